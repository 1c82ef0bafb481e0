"""Right answers that are no Bullseye. They score nothing here: the judge finds them in the transcript."""

from voicehost.hearing.engine import COUNTS, Spot, Word
from voicehost.hearing.whisper.field import Field


def _covers(spot: Spot, other: Spot | Word) -> bool:
    shared = min(spot.end, other.end) - max(spot.start, other.start)
    return shared > min(spot.end - spot.start, other.end - other.start) / 2


def with_good_answers(words: tuple[Word, ...], spots: list[Spot], field: Field) -> tuple[Word, ...]:
    """Each good answer that was heard takes the place of what Whisper wrote for it."""
    counting = [spot for spot in spots if spot.chance >= COUNTS]
    taken: list[Spot] = []
    for spot in sorted(counting, key=lambda spot: -spot.chance):
        is_part = any(other.holds(spot) and _covers(other, spot) for other in counting)
        if not is_part and not any(_covers(other, spot) for other in taken):
            taken.append(spot)
    good = [Word(spot.text, spot.start, spot.end, spot.chance) for spot in taken if spot.text in field.good]
    rest = [
        word for word in words if not any(_covers(spot, word) for spot in taken if spot.text in field.good)
    ]
    return tuple(sorted([*rest, *good], key=lambda word: word.start))
