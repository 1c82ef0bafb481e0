"""Reads WordNet 3.0's database files, for make_word_list.py."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_KINDS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

Id = tuple[str, str]  # the part of speech and the offset


@dataclass(frozen=True)
class Pointer:
    symbol: str
    target: Id
    source_word: int  # from 1; 0 where it holds for the whole set
    target_word: int


@dataclass(frozen=True)
class Synset:
    id: Id
    topic: int  # the lexicographer's file: 5 is animals
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]
    gloss: str  # without its examples


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Id, Synset] = {}
        for kind, name in _FILES.items():
            lines = (folder / f"data.{name}").read_text("utf-8").splitlines()
            self.licence = [line.strip().lstrip("0123456789").strip() for line in lines if line[0] == " "]
            for synset in (_synset(kind, line) for line in lines if line[0] != " "):
                self.synsets[synset.id] = synset
        # Each word's senses with their counts in WordNet's tagged texts, commonest first.
        self.senses: defaultdict[str, dict[Id, int]] = defaultdict(dict)
        rows = (line.split() for line in (folder / "index.sense").read_text("utf-8").splitlines())
        for key, offset, _, count in sorted(rows, key=lambda row: (-int(row[3]), int(row[2]))):
            word, _, place = key.partition("%")
            self.senses[word.replace("_", " ")][_KINDS[place[0]], offset] = int(count)

    def of_kind(self, word: str, kind: str) -> dict[Id, int]:
        return {sense: count for sense, count in self.senses.get(word, {}).items() if sense[0] == kind}

    def uses(self, word: str, kind: str) -> int:
        return sum(self.of_kind(word, kind).values())

    def broader(self, sense: Id) -> set[Id]:
        above = [each.target for each in self.synsets[sense].pointers if each.symbol in ("@", "@i")]
        return {sense}.union(*map(self.broader, above))

    def relatives(self, word: str, sense: Id) -> list[tuple[str, Id]]:
        """The words that this sense of the word was made from, or that were made from it."""
        synset = self.synsets[sense]
        return [
            (self.synsets[each.target].words[each.target_word - 1], each.target)
            for each in synset.pointers
            if each.symbol in "+\\<" and each.source_word and synset.words[each.source_word - 1] == word
        ]


def _synset(kind: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    offset, topic, _, size, *rest = head.split()
    end = 2 * int(size, 16)
    words = tuple(re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:end:2])
    fields = rest[end + 1 : end + 1 + 4 * int(rest[end])]
    pointers = tuple(
        Pointer(symbol, (target_kind.replace("s", "a"), target), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, target, target_kind, ends in zip(*[iter(fields)] * 4, strict=True)
    )
    return Synset((kind, offset), int(topic), words, pointers, gloss.partition('"')[0].strip("; "))
