"""Answers of several words: which words may change, and when a longer name is another thing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from voicehost.judge.lexicon import VERY_COMMON, is_in_a_dictionary, is_ordinary, own_list, plurals, zipf
from voicehost.judge.names import is_first_name
from voicehost.judge.spelling import Words

LONGEST_NAME = 3  # words, in the list of names of things

PLACE_KINDS = frozenset(
    "mount lake loch river desert ocean sea island islands isles mountain mountains falls peninsula volcano "
    "rainforest".split()
)
_SMALL_WORDS = frozenset("a an the my your his her its our their one's ones some".split())
_AFTER_A_NAME = ("junior", "senior")


def without_small_words(words: Words) -> Words:
    """Make the bed and make your bed are one answer. Nothing unless two telling words are left."""
    if words[0] in _SMALL_WORDS or words[-1] in _SMALL_WORDS:
        return ()
    telling = tuple(word for word in words if word not in _SMALL_WORDS)
    return telling if len(telling) > 1 else ()


def turned_round(words: Words) -> Iterator[Words]:
    """Eggs and bacon for Bacon and Eggs."""
    if words.count("and") == 1 and _SMALL_WORDS.isdisjoint(words[1:-1]) and len(words) <= 5:
        at = words.index("and")
        if 0 < at < len(words) - 1:
            yield (*words[at + 1 :], "and", *words[:at])


def place_alone(words: Words) -> Iterator[Words]:
    """Everest for Mount Everest, but not red for Red Sea."""
    if len(words) > 1:
        for kind, name in ((words[0], words[1:]), (words[-1], words[:-1])):
            if kind in PLACE_KINDS and not any(
                is_ordinary(word) or zipf(word) >= VERY_COMMON for word in name
            ):
                yield name


def _may_be_a_forename(word: str) -> bool:
    return word.isalpha() and (is_first_name(word) or not is_in_a_dictionary(word))


def may_be_a_middle_name(word: str) -> bool:
    return word.isalpha() and (
        len(word) == 1 or (_may_be_a_forename(word) and zipf(word) < VERY_COMMON + 0.5)
    )


def is_a_full_name(words: Words) -> bool:
    if len(words) < 2 or not all(map(may_be_a_middle_name, words[1:-1])):
        return False
    return _may_be_a_forename(words[0]) or (len(words[1]) == 1 and not is_in_a_dictionary(words[-1]))


def without_middle_names(words: Words) -> Iterator[Words]:
    name = words[:-1] if words[-1] in _AFTER_A_NAME else words
    if is_a_full_name(name):
        if name != words:
            yield name
        if len(name) > 2 and (is_first_name(name[0]) or len(name[1]) == 1):
            yield name[0], name[-1]


def initials(words: Words) -> Iterator[Words]:
    """Three or more that spell no word. Two fit too many things, so those must be in a list."""
    for kept in (words, [word for word in words if word not in ("of", "and", "the")]):
        letters = "".join(word[0] for word in kept)
        if len(letters) > 2 and not is_in_a_dictionary(letters) and not is_first_name(letters):
            yield (letters,)


@dataclass(frozen=True)
class Name:
    """Several words that name one thing."""

    others: frozenset[int]  # the places of the words that alone name something else: both, in "sea lion"
    well_known: bool


@cache
def _names() -> dict[str, str]:
    entries = " ".join(own_list("phrases.txt"))
    return dict(zip(entries.replace("=", "").replace("!", "").split(), entries.split(), strict=True))


def name_of_a_thing(words: Words) -> Name | None:
    for last in (words[-1], *sorted(plurals(words[-1]))):
        if entry := _names().get("_".join((*words[:-1], last))):
            others = frozenset(at for at, word in enumerate(entry.split("_")) if "=" not in word)
            return Name(others, entry.endswith("!"))
    return None
