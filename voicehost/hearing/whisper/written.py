"""What the transcript itself says for an answer, whatever the search and the fit made of it."""

from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from voicehost.hearing.engine import COUNTS, Spot, Word
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import letters_of

# Many wrong words are this like a shorter answer, and each would cost a second listen.
LONG_ANSWER_SOUNDS, MUCH_ALIKE = 7, 0.6
MOST_PIECES = 3  # words that one answer may come out as


def as_written(spot: Spot, spots: list[Spot], words: tuple[Word, ...]) -> Spot:
    """The table sees the transcript, so an answer that stands in it scores, unless another won its place."""
    under = [word for word in words if spot.covers(word)]
    is_written = letters_of(" ".join(word.text for word in under)) == letters_of(spot.text)
    is_taken = any(other.chance >= COUNTS and other.covers(word) for other in spots for word in under)
    return replace(spot, chance=COUNTS) if is_written and not is_taken else spot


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
        for said in (_runs(words, field) if long else ())
        for sounds in long
    )


def _runs(words: list[Word], field: Field) -> Iterator[tuple[str, ...]]:
    each = [min(field.sounds(letters_of(word.text)), default=()) for word in words]
    for first in range(len(each)):
        for count in range(1, min(MOST_PIECES, len(each) - first) + 1):
            yield sum(each[first : first + count], ())
