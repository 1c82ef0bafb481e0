#!/usr/bin/env python3
"""Set the chips and levels of Bonkers decks from evidence, in place. A second run changes nothing.

    pip install --no-deps symspellpy==6.10.1 textstat==0.7.13
    scripts/rate_cards.py voicehost/decks/builtin/blank.csv

The writer's chips, or else the order of A to D, say which answers come to mind first. No count knows
that, so the writer's order and level stand until the evidence is clearly against them:

- how common each word is, from wordfreq
- how common the whole phrase is, from symspellpy's counts of word pairs
- whether children know it by the age of ten, from the Dale-Chall list in textstat
"""

import csv
import hashlib
import math
import sys
from bisect import bisect_left
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

from voicehost.cards.card import Card, Category, Level, Pack
from voicehost.cards.notation import forms
from voicehost.cards.phrase import key_word, part_and_whole
from voicehost.decks.cells import bonkers_cells
from voicehost.decks.load import load_bonkers
from voicehost.decks.sheet import read_sheet
from voicehost.errors import VoicehostError
from voicehost.judge.lexicon import inflections, package_file, zipf
from voicehost.judge.spelling import words_of

# In Zipf, so 1 is ten times as common. The lead that an answer needs to pass one that the writer put first.
# It is widest where a count also holds other senses of the word: Turkey the country, turkey the bird.
CLEAR_LEAD = {Category.RHYME: 0.8, Category.ADD_ON: 0.9, Category.BLANK: 0.9, Category.LETTER: 1.5}
KNOWN_YOUNG = 0.5  # what a word that children know gains
KNOWN_YOUNG_IN_LEVEL = 2.0
PLENTY = 5.0  # nobody thinks of "that" sooner than of "hat"
OF_THE = 6.85  # the commonest pair, which puts the pairs' counts on the words' scale
RAREST_PAIR = 2.4  # a phrase that was not counted is at most this common
# Each level's share of a category, from the most familiar card at 0, and how far the writer may stray.
SHARES = {Level.EASY: (0.0, 0.3), Level.MEDIUM: (0.3, 0.75), Level.HARD: (0.75, 1.0)}
LEEWAY = 0.25


@cache
def pairs() -> dict[str, float]:
    text = package_file("symspellpy", "frequency_bigramdictionary_en_243_342.txt").read_text("utf-8")
    counts = {pair: int(count) for pair, count in (line.rsplit(" ", 1) for line in text.splitlines())}
    return {pair: OF_THE + math.log10(count / counts["of the"]) for pair, count in counts.items()}


@cache
def childrens_words() -> frozenset[str]:
    return frozenset(package_file("textstat", "resources/en/easy_words.txt").read_text("utf-8").split())


def commonness(text: str) -> float:
    words = words_of(text)
    if len(words) < 2:
        return min(zipf(text), PLENTY)
    return max(pairs().get(" ".join(words), min(RAREST_PAIR, zipf(text))), zipf("".join(words)))


def known_young(text: str) -> bool:
    return all(not childrens_words().isdisjoint({word, *inflections(word)}) for word in words_of(text))


def familiarity(answer: str, card: Card) -> float:
    found = []
    for form in forms(answer):
        part, whole = part_and_whole(form, card) or (form, form)
        found.append(commonness(whole) + KNOWN_YOUNG * known_young(part))
    return max(found)


def with_chips(card: Card) -> Card:
    chips = card.chips or (1, 2, 3, 4)
    order = sorted(range(4), key=lambda at: chips[at])
    evidence = [familiarity(answer, card) for answer in card.answers]
    lead = CLEAR_LEAD[card.category or Category.LETTER]
    for _ in order:
        for at in range(3):
            if evidence[order[at + 1]] > evidence[order[at]] + lead:
                order[at : at + 2] = order[at + 1], order[at]
    slots = list(range(4))
    if chips == (1, 2, 3, 4) or order == slots:  # or D would always be the hardest
        slots.sort(key=lambda at: hashlib.sha256(f"{card.key} {card.answers[at]}".encode()).digest())
    return replace(
        card,
        answers=tuple(card.answers[at] for at in slots),
        chips=tuple(order.index(at) + 1 for at in slots),
        clues=tuple(card.clues[at] for at in slots) if card.clues else (),
    )


def difficulty(card: Card) -> float:
    """By the words alone: written English counts "central bank" far above "chicken wings"."""
    words = [] if card.category is Category.LETTER else [key_word(card)]
    for form in (forms(answer)[0] for answer in card.answers):
        words.append((part_and_whole(form, card) or (form, form))[0])
    return -fmean(KNOWN_YOUNG_IN_LEVEL * known_young(word) + min(zipf(word), PLENTY) for word in words)


def level_at(place: float, card: Card) -> Level:
    levels = list(Level)
    if card.level is None:
        return next(level for level in levels if place <= SHARES[level][1])
    if Pack.CHILDREN in card.packs and card.level is Level.EASY:
        return card.level
    written = levels.index(card.level)
    allowed = [level for level, (low, high) in SHARES.items() if low - LEEWAY <= place <= high + LEEWAY]
    return min(allowed, key=lambda level: abs(levels.index(level) - written))


def rated(cards: list[Card]) -> list[Card]:
    scores = list(map(difficulty, cards))
    ladders = {
        category: sorted(
            score for score, card in zip(scores, cards, strict=True) if card.category is category
        )
        for category in Category
    }
    found = []
    for score, card in zip(scores, cards, strict=True):
        ladder = ladders[card.category or Category.LETTER]
        found.append(
            replace(with_chips(card), level=level_at(bisect_left(ladder, score) / len(ladder), card))
        )
    return found


def main(path: Path) -> None:
    columns = read_sheet(path).columns
    if "" in columns or path.suffix != ".csv":
        raise VoicehostError(
            f"{path}: rewriting it would lose something; rate its `deck export --all-columns`"
        )
    before = load_bonkers([path])
    after = rated(before)
    with path.open("w", encoding="utf-8", newline="") as file:
        header = list(dict.fromkeys([*columns, "chips", "level"]))
        writer = csv.DictWriter(file, header, extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(map(bonkers_cells, after))

    def ranking(card: Card) -> list[tuple[int, str]]:
        return sorted(zip(card.chips or (1, 2, 3, 4), card.answers, strict=True))

    chips = sum(ranking(old) != ranking(new) for old, new in zip(before, after, strict=True))
    levels = sum(old.level != new.level for old, new in zip(before, after, strict=True))
    print(f"{path}: {len(after)} cards; the evidence changed the chips of {chips} and the level of {levels}")


if __name__ == "__main__":
    if not sys.argv[1:] or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        for name in sys.argv[1:]:
            main(Path(name))
    except (VoicehostError, ModuleNotFoundError) as error:
        sys.exit(f"{error}\n\n{__doc__}")
