"""Shorter names for the same thing: Mike for Michael, hippo for Hippopotamus."""

import re
from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING

from voicehost.judge.lexicon import own_list
from voicehost.judge.synonyms import same_as

if TYPE_CHECKING:
    from nicknames import NickNamer

_PET_ENDING = re.compile(r"(?<=.[^aeiu])(?:ey|ie|y|i)$")
_FEMININE_ENDINGS = ("a", "la", "le", "ne", "ina", "ine")


@cache
def _namer() -> "NickNamer":
    from nicknames import NickNamer

    return NickNamer()


@cache
def _irregular() -> dict[str, set[str]]:
    found = defaultdict(set)
    for name, nicknames in (line.split(":") for line in own_list("nicknames.txt")):
        found[name].update(nicknames.split())
        for nickname in nicknames.split():
            found[nickname].add(name)
    return dict(found)


def _stem(name: str) -> str:
    """Without its pet ending or the spelling that goes with one: Vicky and Vic, Tommy and Tom."""
    return re.sub(r"(.)\1", r"\1", re.sub("ck|k", "c", _PET_ENDING.sub("", name)))


def _is_cut_from(nickname: str, name: str) -> bool:
    if name.removeprefix(nickname) in _FEMININE_ENDINGS or _irregular().get(nickname) == set():
        return False  # Paula is not Paul, nor Marion Mary
    if _stem(name) == _stem(nickname).removesuffix("e") or _stem(name).removesuffix("e") == _stem(nickname):
        return bool(_PET_ENDING.search(name)) != bool(_PET_ENDING.search(nickname))
    return len(nickname) < len(name) + 2 and (
        _stem(name).startswith(_stem(nickname))
        or (len(nickname) <= 5 and _stem(name).endswith(_stem(nickname)) and len(name) > len(nickname) + 1)
    )


def _full_and_short(name: str) -> set[str]:
    return {
        *(short for short in _namer().nicknames_of(name) if short.isalpha() and _is_cut_from(short, name)),
        *(full for full in _namer().canonicals_of(name) if full.isalpha() and _is_cut_from(name, full)),
        *_irregular().get(name, ()),
    }


def nicknames_of(name: str) -> set[str]:
    """The name's nicknames, the names that it is short for, and its own pet forms: Bob and Bobby."""
    found = _full_and_short(name)
    siblings = {other for full in found if len(full) > len(name) for other in _full_and_short(full)}
    stem = _stem(name).removesuffix("e")
    return (found | {other for other in siblings if _stem(other).removesuffix("e") == stem}) - {name}


def is_first_name(word: str) -> bool:
    return bool(_namer().nicknames_of(word) or _namer().canonicals_of(word) or word in _irregular())


def short_forms_of(phrase: str) -> set[str]:
    """The phrase's everyday short forms, or what it is short for."""
    return same_as(phrase, "short_forms.txt") | same_as(phrase, "short_names.txt")
