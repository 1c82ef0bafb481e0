"""Where a sentence names a player or a choice, by spelling or by sound."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voicehost.judge.lexicon import is_ordinary, plurals, zipf
from voicehost.judge.names import is_first_name, nicknames_of, short_forms_of
from voicehost.judge.sounds import sounds_of
from voicehost.understanding.offer import Ways
from voicehost.understanding.words import NAME, THING, Words, bare, plain_words

LONGEST_WAY = 8  # words
EVERYDAY = 4.6  # Zipf; a commoner word is itself, however like a name it sounds
LONG_NAME = 6  # sounds, from which two may be wrong
SHORTEST_CLIPPING = 3  # letters: "Olu"

SPELT, SOUNDED, SHORTENED, NEAR, FAR = range(5)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    value: str
    mask: str = THING
    distance: int = SPELT


def mentions_of(
    words: Words, ways: Ways, usual: Container[str], mask: str = THING, loosest: int = NEAR
) -> list[Mention]:
    """`usual` has the words that are taken for a name only when they are spelt like it."""
    found = [
        Mention(start, end, value, mask, distance)
        for value, said in ways.items()
        for way in dict.fromkeys(filter(None, map(plain_words, said)))
        for start in range(len(words))
        for end in range(start + 1, min(start + len(way) + 1, start + LONGEST_WAY, len(words)) + 1)
        if (distance := _distance(words[start:end], way, usual, mask)) is not None and distance <= loosest
    ]
    # A word that is as near to two of them names neither.
    return apart(
        one
        for one in found
        if not any(
            (other.start, other.end) == (one.start, one.end)
            and other.value != one.value
            and other.distance <= one.distance
            for other in found
        )
    )


def apart(mentions: Iterable[Mention]) -> list[Mention]:
    """Of those that overlap, the closest and then the longest."""
    kept: list[Mention] = []
    for one in sorted(mentions, key=lambda one: (one.distance > SOUNDED, one.start - one.end, one.distance)):
        if all(one.end <= other.start or other.end <= one.start for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def masked(words: Words, mentions: Sequence[Mention]) -> tuple[Words, list[Mention]]:
    """The sentence with a placeholder for each mention, and the mentions at their new places."""
    result: list[str] = []
    moved, at = [], 0
    for mention in mentions:
        result += words[at : mention.start]
        moved.append(replace(mention, start=len(result), end=len(result) + 1))
        result += [mention.mask, "'s"] if words[mention.end - 1].endswith("'s") else [mention.mask]
        at = mention.end
    return (*result, *words[at:]), moved


def people_in(words: Words, people: Ways, usual: Container[str], loosest: int = NEAR) -> list[Mention]:
    return mentions_of(words, people, usual, NAME, loosest)


def _distance(said: Words, way: Words, usual: Container[str], mask: str) -> int | None:
    if {NAME, THING, "'s"}.intersection(said):  # masked already
        return None
    stem = (*said[:-1], said[-1].removesuffix("'s"))
    if bare("".join(way)) in (bare("".join(said)), "".join(stem)):
        return SPELT
    if len(said) > 2 and len(way) == 1:
        return None
    distance = _by_ear(stem, way)
    if distance == SOUNDED and mask == NAME and len(stem) > len(way) and all(word in usual for word in stem):
        return FAR  # "hang on a minute" has no Ana in it
    if distance is None or distance == SOUNDED:
        return distance
    everyday = any(bare(word) in usual or (zipf(word) >= EVERYDAY and not _is_a_name(word)) for word in stem)
    if len(stem) > 1 and distance == NEAR and everyday:
        return None
    return FAR if everyday else distance


@lru_cache(maxsize=8192)
def _by_ear(said: Words, way: Words) -> int | None:
    if " ".join(said) in _other_forms(way):
        return SHORTENED
    pairs = [(one, other) for one in sounds_of(said) for other in sounds_of(way)]
    if any(one == other for one, other in pairs):
        return SOUNDED
    if len(said) == len(way) == 1 and _is_clipping(said[0], way[0]):
        return SHORTENED
    for one, other in pairs:
        if len(other) > 2 and Levenshtein.distance(one, other) <= 1 + (len(other) >= LONG_NAME):
            return NEAR
    # Accents differ most in their vowels: Ana and Anna, Cleo and Chloe.
    if len(said) == 1 and any(
        _consonants(one) == _consonants(other) and len(one) > 2 for one, other in pairs
    ):
        return NEAR if _is_a_name(said[0]) else FAR
    return None


@lru_cache(maxsize=512)
def _other_forms(way: Words) -> frozenset[str]:
    last = [" ".join((*way[:-1], form)) for form in plurals(way[-1])]
    return frozenset((*last, *short_forms_of(" ".join(way)), *(() if way[1:] else nicknames_of(way[0]))))


def _is_clipping(word: str, name: str) -> bool:
    return len(word) >= SHORTEST_CLIPPING and name.startswith(word) and not is_ordinary(name)


def _is_a_name(word: str) -> bool:
    return is_first_name(word) and not is_ordinary(word)


def _consonants(phones: Sequence[str]) -> list[str]:
    return [phone for phone in phones if phone[0] not in "AEIOU"]


def runs(words: Words, is_open: Sequence[bool]) -> Iterator[Mention]:
    """Each stretch of open words, as a mention of itself."""
    start = None
    for at, open_ in enumerate([*is_open, False]):
        if open_ and start is None:
            start = at
        elif not open_ and start is not None:
            yield Mention(start, at, " ".join(words[start:at]))
            start = None
