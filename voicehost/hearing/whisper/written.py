"""What the transcript itself says for an answer, whatever the search and the fit made of it."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from voicehost.hearing.engine import Spot, Word
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import letters_of

# A shorter answer is this like half of what is said at its card. A long one seldom is, unless it was meant.
LONG_ANSWER_SOUNDS, MUCH_ALIKE = 7, 0.6
MOST_PIECES = 3  # words that one answer may come out as


def is_written(spot: Spot, words: tuple[Word, ...]) -> bool:
    return letters_of(" ".join(word.text for word in words if spot.covers(word))) == letters_of(spot.text)


def hides_a_long_answer(words: list[Word], field: Field) -> bool:
    """The search may give up on a rare word at its first letters, as "panic granite" for pomegranate."""
    long = [
        sounds
        for answer in field.answers
        for sounds in field.sounds(letters_of(answer))
        if len(sounds) >= LONG_ANSWER_SOUNDS
    ]
    return any(
        Levenshtein.normalized_similarity(said, sounds) >= MUCH_ALIKE
        for sounds in long
        for said in _runs(words, field)
    )


def _runs(words: list[Word], field: Field) -> Iterator[tuple[str, ...]]:
    each = [min(field.sounds(letters_of(word.text)), default=()) for word in words]
    for first in range(len(each)):
        for count in range(1, min(MOST_PIECES, len(each) - first) + 1):
            yield sum(each[first : first + count], ())
