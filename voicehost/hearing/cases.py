"""A card and what was said to it, as one line of JSON: for `judge --batch` and labelled folders."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from voicehost.cards.card import CATEGORY_TITLES, SLOTS, Card, Category
from voicehost.errors import VoicehostError
from voicehost.judge.answers import MOST_CHARACTERS
from voicehost.judge.verdict import Leniency

LABELS = "rounds.jsonl"
LONGEST_TYPED = 10_000
LONGEST_CELL = 500
MOST_ALSO = 500  # other right answers

_Cell = Annotated[str, Field(max_length=LONGEST_CELL)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


_CATEGORIES = {
    _letters(name): category for category, title in CATEGORY_TITLES.items() for name in (category, title)
}


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    answers: tuple[_Cell, ...]
    also: Annotated[tuple[_Cell, ...], Field(max_length=MOST_ALSO)] | None = None
    category: Category | None = None
    key: _Cell | None = None
    question: _Cell | None = None
    leniency: Leniency | None = None
    audio: Path | None = None
    typed: Annotated[str, Field(max_length=MOST_CHARACTERS)] | None = None

    @field_validator("answers")
    @classmethod
    def _fill_the_slots(cls, answers: tuple[str, ...]) -> tuple[str, ...]:
        if not 1 <= len(answers) <= len(SLOTS):
            raise ValueError(f"a card has one to four, not {len(answers)}")
        for slot, answer in zip(SLOTS, answers, strict=False):
            if not any(map(str.isalnum, answer)):
                raise ValueError(f"{slot} has no words")
        return answers

    @field_validator("also", mode="before")
    @classmethod
    def _as_in_a_deck(cls, also: object) -> object:
        return also.split(";") if isinstance(also, str) else also

    @field_validator("category", mode="before")
    @classmethod
    def _by_name_or_title(cls, name: object) -> object:
        return _CATEGORIES.get(_letters(name), name.strip() or None) if isinstance(name, str) else name

    @field_validator("leniency", mode="before")
    @classmethod
    def _in_any_case(cls, name: object) -> object:
        return name.strip().lower() or None if isinstance(name, str) else name

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.audio is None) == (self.typed is None):
            raise ValueError('give exactly one of "audio" and "typed"')
        return self

    @property
    def card(self) -> Card:
        return Card(self.answers, self.category, self.key or "", self.question or "", also=self.also or ())


class LabelledRound(Case):
    audio: Path
    expected: frozenset[Literal["A", "B", "C", "D"]]  # the slots that were really said

    @field_validator("expected", mode="before")
    @classmethod
    def _slots_in_any_case(cls, slots: object) -> object:
        return frozenset(str(slot).strip().upper() for slot in slots) if isinstance(slots, list) else slots


@contextmanager
def explained(where: str = "") -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field = f"{problem['loc'][0]}: " if problem["loc"] else ""
        raise VoicehostError(where + field + problem["msg"].removeprefix("Value error, ")) from error


def read_case(fields: dict[str, object], folder: Path) -> Case:
    """A relative recording is looked for in `folder` first, then in the current folder."""
    with explained():
        case = Case.model_validate(fields)
    if case.audio and (folder / case.audio).exists():
        return case.model_copy(update={"audio": folder / case.audio})
    return case


def labelled_rounds(folder: Path) -> list[LabelledRound]:
    """The rounds of a labelled folder, each with the whole path of its recording."""
    rounds = []
    for number, line in numbered_lines(folder / LABELS):
        with explained(f"{folder / LABELS}, line {number}: "):
            labelled = LabelledRound.model_validate_json(line)
        rounds.append(labelled.model_copy(update={"audio": folder / labelled.audio}))
    return rounds


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. A byte that is not UTF-8 spoils only its own line."""
    try:
        with path.open("rb") as file:
            lines = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="surrogateescape")
            yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    except OSError as error:
        raise VoicehostError(f"{path}: {error.strerror}") from error
    except UnicodeError as error:
        raise VoicehostError(f"{path} is not whole Unicode text. Save it as UTF-8.") from error
