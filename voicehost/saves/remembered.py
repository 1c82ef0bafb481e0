"""What the host remembers of a household. These fields are the format of household.json."""

import datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from voicehost.cards.text import plain
from voicehost.saves.care import FASTEST, SLOWEST, Care

FORMAT_VERSION = 1

Text = Annotated[str, AfterValidator(plain)]
Name = Annotated[Text, Field(min_length=1, max_length=80)]  # a pair's seat has two names


def same_name(one: str, other: str) -> bool:
    return plain(one).casefold() == plain(other).casefold()


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow")  # a note that somebody added is kept


class Person(_Part):
    """A player or a team."""

    name: Name
    said_as: Text = ""
    junior: bool = False
    care: Care = Care()
    firsts: list[Text] = []  # what they have done at least once
    bests: dict[Text, int] = {}


class Result(_Part):
    game: Text
    day: datetime.date
    players: list[Name]
    winners: list[Name] = []  # none where the host won, or the winner has been forgotten


class Remembered(_Part):
    people: list[Person] = []
    speech: int = Field(default=0, ge=SLOWEST, le=FASTEST)
    taught: list[Text] = []
    records: dict[Text, int] = {}
    last_table: dict[str, Any] = {}  # fields of `Options`
    last_deck: list[str] = []  # files; none is the built-in cards
    results: dict[Text, Result] = {}  # by the save's name, so that a game counts once

    def find(self, name: str) -> Person | None:
        return next((person for person in self.people if same_name(person.name, name)), None)

    def meet(self, name: str) -> Person:
        if not (person := self.find(name)):
            self.people.append(person := Person(name=name))
        return person
