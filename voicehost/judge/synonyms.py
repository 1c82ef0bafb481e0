"""Other words for the same thing: lorry for Truck, couch for Sofa, bravery for Brave."""

from collections import defaultdict
from functools import cache

from voicehost.judge.lexicon import own_list, own_words
from voicehost.judge.spelling import readings, words_of


@cache
def _sets(name: str, either_way: bool) -> dict[str, set[str]]:
    found: defaultdict[str, set[str]] = defaultdict(set)
    for line in own_list(name):
        same = line.split(", ")
        for each in same:
            if either_way or not each.endswith("*"):
                found[each.removesuffix("*")].update(
                    other.removesuffix("*") for other in same if other != each
                )
    return dict(found)


def same_as(phrase: str, name: str, either_way: bool = False) -> set[str]:
    """Its companions in a list. A word with a star has other meanings, so it has none unless `either_way`."""
    return _sets(name, either_way).get(phrase, set())


def across_the_atlantic(phrase: str, in_any_sense: bool = True) -> set[str]:
    return same_as(phrase, "uk_and_us.txt", in_any_sense)


def synonyms_of(phrase: str) -> set[str]:
    return same_as(phrase, "everyday_synonyms.txt") | same_as(phrase, "synonyms.txt")


def are_one_thing(first: str, second: str) -> bool:
    one, other = (" ".join(readings(words_of(text))[0]) for text in (first, second))
    return other in across_the_atlantic(one) | synonyms_of(one) | same_as(one, "short_forms.txt", True)


@cache
def _derivations() -> dict[str, str]:
    found: dict[str, str] = {}
    for root, made in (pair.split(":") for pair in own_words("derivations.txt")):
        found[root] = f"{found.get(root, '')} {made}"
        found[made] = f"{found.get(made, '')} {root}"
    return found


def derived_from(word: str) -> set[str]:
    """The same quality or act as another part of speech, whichever of the two was made from the other."""
    return set(_derivations().get(word, "").split())
