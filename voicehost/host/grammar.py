"""The phrases of `grammars/`, filled in for the game at hand."""

import functools
import itertools
import tomllib
from collections.abc import Iterable, Mapping

from voicehost.hearing.window import Phrase
from voicehost.resources import GRAMMARS

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
).split()
_SAME_SOUND = {1: ("won",), 2: ("to", "too"), 4: ("for", "fore"), 8: ("ate",)}
_NO_NAME = frozenset("the and team of to in on an my is it no we us mr mrs ms dr mr. mrs. ms. dr.".split())

Fill = Mapping[str, Iterable[str]]  # an argument of the meaning -> the ways to say it


@functools.cache
def _table(name: str) -> dict[str, list[str]]:
    file, section = name.rsplit(".", 1)
    table: dict[str, list[str]] = tomllib.loads((GRAMMARS / f"{file}.toml").read_text("utf-8"))[section]
    return table


def phrases(name: str, **fills: Fill) -> tuple[Phrase, ...]:
    """The phrases of `file.table`. A meaning is its key, then an argument for each fill that it uses.

    `file` is in `grammars/`, or is the whole path of one that a game keeps in its own folder.
    """
    frozen = tuple(
        (field, tuple((argument, way) for argument, said in fill.items() for way in said))
        for field, fill in fills.items()
    )
    return _filled(name, frozen)


@functools.lru_cache(maxsize=256)  # the host asks for all of its commands after every message
def _filled(name: str, frozen: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]) -> tuple[Phrase, ...]:
    found, fills = [], dict(frozen)
    for verb, templates in _table(name).items():
        for template in templates:
            used = [field for field in fills if f"{{{field}}}" in template]
            for picked in itertools.product(*(fills[field] for field in used)):
                text = template.format(**{field: way for field, (_, way) in zip(used, picked, strict=True)})
                found.append(Phrase(text, meaning(verb, *(argument for argument, _ in picked))))
    return tuple(dict.fromkeys(found))


def usual_words(listed: Iterable[Phrase]) -> tuple[str, ...]:
    """The first text of each meaning."""
    texts: dict[str, str] = {}
    for phrase in listed:
        texts.setdefault(phrase.meaning, phrase.text)
    return tuple(texts.values())


def ways_in(listed: Iterable[Phrase], wanted: str) -> tuple[str, ...]:
    return tuple(phrase.text for phrase in listed if phrase.meaning == wanted)


def meaning(verb: str, *arguments: str) -> str:
    return "\t".join((verb, *arguments))


def parts(meaning: str) -> list[str]:
    return meaning.split("\t")


def numbers(values: Iterable[int], sound_alikes: bool = True) -> dict[str, tuple[str, ...]]:
    return {
        str(value): (NUMBER_WORDS[value], str(value), *(_SAME_SOUND.get(value, ()) if sound_alikes else ()))
        for value in values
    }


def people(names: Iterable[str], pronunciations: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Each name as pronounced and as written, and any word of it that no other name has."""
    words = {name: name.casefold().split() for name in names}
    shared = [word for own in words.values() for word in own]
    return {
        name: (
            pronunciations.get(name, name),
            name,
            *(
                word
                for word in own
                if shared.count(word) == 1 and word not in _NO_NAME and word[1:] and own[1:]
            ),
        )
        for name, own in words.items()
    }
