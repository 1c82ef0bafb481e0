"""What a blurt means once it has also been written down as a sentence."""

from dataclasses import replace
from itertools import product

from rapidfuzz.distance import Levenshtein

from voicehost.hearing.understand import understand, words_of
from voicehost.hearing.window import Heard, Window
from voicehost.judge.sounds import sounds_of

NEAR = 0.4  # the share of sounds or letters by which a word may differ from the answer that was spotted there


def with_sentence(spotted: Heard, sentence: str, window: Window, addressed: bool) -> Heard:
    """The sentence has the small words right. Spotting is better at a card's answers, and at commands."""
    words = words_of(sentence)
    for verdict in spotted.verdicts:
        words = _mended(words, words_of(verdict.heard))
    read = understand(" ".join(words), window, spotted.start, spotted.end, addressed)
    if spotted.addressed and not read.addressed:
        return spotted
    if spotted.meaning and not read.meaning and len(words) <= len(words_of(spotted.transcript)) + 1:
        return replace(spotted, wording=" ".join(words))  # which may yet overrule the phrase
    return replace(read, transcript=sentence, wording=" ".join(words))


def _mended(words: list[str], answer: list[str]) -> list[str]:
    """With the answer in place of the words that sound most like it, if any do."""

    def difference(span: tuple[int, int]) -> float:
        said = words[slice(*span)]
        pairs = product(sounds_of(tuple(said)), sounds_of(tuple(answer)))
        by_spelling = Levenshtein.normalized_distance("".join(said), "".join(answer))
        return min([by_spelling, *(Levenshtein.normalized_distance(*pair) for pair in pairs)])

    spans = [(at, at + count) for count in range(1, len(answer) + 2) for at in range(len(words) - count + 1)]
    start, end = nearest = min(spans, key=difference, default=(0, 0))
    return [*words[:start], *answer, *words[end:]] if spans and difference(nearest) <= NEAR else words
