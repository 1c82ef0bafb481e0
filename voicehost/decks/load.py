"""Decks from files, and cards into them."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from voicehost.cards.card import SLOTS, Card, Category, ImaginiffCard, Level, Pack, Region
from voicehost.cards.text import plain
from voicehost.decks.cells import bonkers_card, bonkers_cells, imaginiff_card
from voicehost.decks.sheet import (
    BONKERS_COLUMNS,
    Cells,
    Sheet,
    csv_text,
    decoded,
    edited,
    mended,
    read_sheet,
    sheet_of,
)
from voicehost.errors import VoicehostError

_BUILT_IN = Path(__file__).parent / "builtin"
BONKERS_FILES = tuple(_BUILT_IN / f"{category}.csv" for category in Category)
IMAGINIFF_FILES = (_BUILT_IN / "imaginiff.csv",)

AnyCard = TypeVar("AnyCard", Card, ImaginiffCard)


class OtherGame(VoicehostError):
    """The deck is for another game than the one being played."""


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    cause: str


def load_bonkers(paths: Sequence[Path] = ()) -> list[Card]:
    """The cards of these files, or the built-in deck if there are none."""
    if not paths:
        return [_built_in_card(row) for row in _built_in_rows(BONKERS_FILES)]
    return [card for path in paths for card in _load(path, bonkers_card, imaginiff=False)]


def load_imaginiff(paths: Sequence[Path] = ()) -> list[ImaginiffCard]:
    """The questions of these files, or the built-in deck if there are none."""
    if not paths:
        return [
            ImaginiffCard(row["question"], tuple(row[number] for number in "123456"), *_suits(row))
            for row in _built_in_rows(IMAGINIFF_FILES)
        ]
    return [card for path in paths for card in _load(path, imaginiff_card, imaginiff=True)]


def _built_in_rows(paths: Sequence[Path]) -> Iterator[Cells]:
    """Every start waits for this, so it cleans nothing. A test holds it to what the full reader gives."""
    for path in paths:
        with path.open(encoding="utf-8", newline="") as file:
            yield from csv.DictReader(file)


def _built_in_card(row: Cells) -> Card:
    return Card(
        (row["a"], row["b"], row["c"], row["d"]),
        Category(row["category"]),
        row["key"],
        row["question"],
        tuple(map(int, row["chips"].split())),
        Level(row["level"]) if row["level"] else None,
        _listed(row.get("also")),
        *_suits(row),
        _listed(row.get("clues")),
    )


def _suits(row: Cells) -> tuple[tuple[Pack, ...], Region | None]:
    return tuple(map(Pack, _listed(row.get("packs")))), Region(row["region"]) if row.get("region") else None


def _listed(cell: str | None) -> tuple[str, ...]:
    return tuple(cell.replace("; ", ";").split(";")) if cell else ()


def load_either(path: Path) -> list[Card] | list[ImaginiffCard]:
    """The cards of whichever game the file is for."""
    sheet = read_sheet(path)
    return playable(sheet, imaginiff_card) if sheet.is_imaginiff else playable(sheet, bonkers_card)


def cards_in(path: Path) -> list[Card]:
    """The Bonkers cards of a file that can be played, whatever is wrong with the rest."""
    return list(cards_of(read_sheet(path), bonkers_card)[0].values())


def cards_of(sheet: Sheet, make: Callable[[Cells], AnyCard]) -> tuple[dict[int, AnyCard], list[Problem]]:
    """The playable cards by their line, and what is wrong with the others."""
    cards, errors = {}, []
    for row in sheet.rows:
        try:
            if row.fault:
                raise VoicehostError(row.fault)
            cards[row.line] = make(row.cells)
        except VoicehostError as error:
            errors.append(Problem(row.line, str(error)))
    if not sheet.rows:
        errors.append(Problem(1, "there are no cards under the header"))
    return cards, errors


def _load(path: Path, make: Callable[[Cells], AnyCard], imaginiff: bool) -> list[AnyCard]:
    sheet = sheet_of(path.read_text("utf-8"), path) if path.parent == _BUILT_IN else read_sheet(path)
    if sheet.is_imaginiff != imaginiff:
        games = ("a Bonkers", "iMAgiNiff") if imaginiff else ("an iMAgiNiff", "Bonkers")
        raise OtherGame(f"{path}: this is {games[0]} deck, and the game is {games[1]}")
    return playable(sheet, make)


def playable(sheet: Sheet, make: Callable[[Cells], AnyCard]) -> list[AnyCard]:
    """Every card of the sheet, or an error for the first that cannot be played."""
    cards, errors = cards_of(sheet, make)
    if errors:
        more = f" (and {len(errors) - 1} more: `voicehost deck check` lists them)" if errors[1:] else ""
        raise VoicehostError(f"{sheet.path}, line {errors[0].line}: {errors[0].cause}{more}")
    return list(cards.values())


def card_from_fields(
    category: str, key: str, question: str, answers: Sequence[str], author: str = ""
) -> Card:
    """A card that someone has typed, read just as a row of a deck is."""
    if len(answers) > len(SLOTS):
        raise VoicehostError(f"a card has four answers, not {len(answers)}")
    fields = map(mended, (category, key, question, *answers))
    return bonkers_card(dict(zip(BONKERS_COLUMNS, fields, strict=False), author=plain(author)))


def append_card(path: Path, card: Card, instead_of: Card | None = None) -> None:
    """Add the card to a CSV deck, or start the deck with it. A correction takes out the one it mends."""
    _rewrite(path, bonkers_cells(card), instead_of)


def remove_card(path: Path, card: Card) -> None:
    _rewrite(path, {}, card)


def _rewrite(path: Path, new: Cells, old: Card | None) -> None:
    try:
        text = decoded(path.read_bytes()) if path.exists() else ""
        blank = csv_text([BONKERS_COLUMNS])
        text, sheet = (text, read_sheet(path)) if text.strip() else (blank, sheet_of(blank, path))
        if sheet.is_imaginiff or not sheet.delimiter:
            raise VoicehostError(f"{path}: cards can be added only to a Bonkers deck in CSV")
        cards = cards_of(sheet, bonkers_card)[0] if old else {}
        copies = [line for line, card in cards.items() if old and bonkers_cells(card) == bonkers_cells(old)]
        text = edited(text, sheet, new, without=copies[-1:])
        path.parent.mkdir(parents=True, exist_ok=True)
        # Through a second file, so that a full disk cannot cost the cards already there.
        draft = path.with_name(path.name + ".new")
        draft.write_text(text, "utf-8-sig", newline="")
        draft.replace(path)
    except OSError as error:
        raise VoicehostError(f"{path}: cannot save the card: {error.strerror}") from error
