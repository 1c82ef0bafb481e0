"""The cards of both games."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

SLOTS = ("A", "B", "C", "D")


class Category(StrEnum):
    BLANK = "blank"
    ADD_ON = "add-on"
    LETTER = "letter"
    RHYME = "rhyme"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Pack(StrEnum):
    CHILDREN = "children"
    FOOD = "food"
    ANIMALS = "animals"
    SPORT = "sport"
    FILMS_MUSIC = "films-music"
    HOLIDAYS = "holidays"


class Region(StrEnum):
    UK = "uk"
    US = "us"


CATEGORY_TITLES = {
    Category.BLANK: "What the Blank?",
    Category.ADD_ON: "Add Ons",
    Category.LETTER: "Letter Perfect",
    Category.RHYME: "Rhyme Time",
}


def title_of(category: Category | None) -> str:
    """An own card may be any question, and then has no category."""
    return CATEGORY_TITLES[category] if category else "Our Own"


@dataclass(frozen=True)
class Card:
    """A Bonkers question. A printed card, which the host never sees, has no answers."""

    answers: tuple[str, ...] = ()
    category: Category | None = None
    key: str = ""
    question: str = ""
    chips: tuple[int, ...] = ()  # the deck's own stacks for A to D, where it gives them
    level: Level | None = None
    also: tuple[str, ...] = field(default=(), hash=False)  # right answers that are no Bullseye
    # These do not make it another card, so a game saved without them still knows what it has dealt.
    packs: tuple[Pack, ...] = field(default=(), compare=False)
    region: Region | None = field(default=None, compare=False)  # the only table that it suits
    clues: tuple[str, ...] = field(default=(), compare=False)  # for A to D, or none
    author: str = field(default="", compare=False)
    own: bool = field(default=False, compare=False)  # the table's own, mixed in among the deck's


@dataclass(frozen=True)
class ImaginiffCard:
    """A question with `_` for the Subject, and six options. A printed card has neither."""

    question: str = ""
    options: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = field(default=(), compare=False)
    region: Region | None = field(default=None, compare=False)
    own: bool = field(default=False, compare=False)


def is_by(card: Card | ImaginiffCard, player: str) -> bool:
    """Whether they had a hand in it. Authors, or a shared seat, may be "Ana, Ben and Cleo"."""
    if not (isinstance(card, Card) and card.author and player):
        return False
    return not _people(card.author).isdisjoint(_people(player))


def _people(names: str) -> set[str]:
    return {names.casefold(), *re.split(r" ?[;,&] ?| and ", names.casefold())} - {""}
