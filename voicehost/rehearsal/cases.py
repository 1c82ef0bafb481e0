"""Something said, and the situation that it was said in, as one line of JSON."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from voicehost.cards.card import Card
from voicehost.hearing.cases import LONGEST_CELL, explained, read_case

_Text = Annotated[str, Field(max_length=LONGEST_CELL)]
Situation = Literal[
    "game", "teams", "length", "rematch", "confirm", "category", "ready", "answers", "guess", "direction",
    "vote", "request",
]  # fmt: skip

_USUAL_CARD: dict[str, object] = {
    "category": "letter",
    "key": "R",
    "question": "Birds that start with R",
    "answers": ["Robin", "Raven", "Rooster", "Roadrunner"],
}
_USUAL_OPTIONS = ("Drizzle", "A thunderstorm", "Morning fog", "Sunshine", "Fresh snow", "A gentle breeze")


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    situation: Situation
    typed: str | None = None
    audio: Path | None = None
    players: Annotated[tuple[_Text, ...], Field(min_length=1, max_length=8)] = ("Ana", "Ben", "Cleo", "Dev")
    player: _Text | None = None  # who was asked
    card: dict[str, object] = _USUAL_CARD
    options: Annotated[tuple[_Text, ...], Field(min_length=6, max_length=6)] = _USUAL_OPTIONS
    choices: Annotated[tuple[_Text, ...], Field(min_length=2, max_length=2)] | None = None
    heard: _Text = "plum"  # the guess that is being read back

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if (self.audio is None) == (self.typed is None):
            raise ValueError('give exactly one of "audio" and "typed"')
        if self.player not in (None, *self.players):
            raise ValueError(f"{self.player} is not among the players")
        return self

    @property
    def bonkers_card(self) -> Card:
        return read_case(self.card | {"typed": ""}, Path()).card

    def seats(self, place: int = 0) -> tuple[str, ...]:
        """The players in their order, from where it puts the one who was asked in this place."""
        first = (self.players.index(self.player or self.players[0]) - place) % len(self.players)
        return (*self.players[first:], *self.players[:first])


def case_from(fields: dict[str, object], folder: Path) -> Case:
    """A relative recording is looked for in `folder` first, then in the current folder."""
    with explained():
        case = Case.model_validate({name: value for name, value in fields.items() if value is not None})
    if case.audio and (folder / case.audio).exists():
        return case.model_copy(update={"audio": folder / case.audio})
    return case
