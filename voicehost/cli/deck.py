"""`voicehost deck`: check, export and start decks of your own."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from voicehost.errors import VoicehostError

# Sounding a card out takes a few milliseconds, and nobody wants to wait for 20,000 of them.
MOST_BY_EAR = 2000

app = typer.Typer(no_args_is_help=True, help="Check, export or start a deck of your own cards.")


class Game(StrEnum):
    BONKERS = "bonkers"
    IMAGINIFF = "imaginiff"


_EXAMPLES = {
    Game.BONKERS: (
        ("blank", "BIRTHDAY _", "", "Cake", "Party", "Present/Gift", "Card(s)"),
        ("add-on", "SUN_", "", "Sunshine", "Sunflower", "Sunset", "Sunglasses"),
        ("letter", "B", "Things at a picnic that start with B", "Blanket", "Basket", "Bread", "Bees"),
        ("rhyme", "CAKE", "", "Bake", "Lake", "Snake", "Shake"),
    ),
    Game.IMAGINIFF: (
        (
            "Imagine if _ were part of a picnic. Which would _ be?",
            *("The blanket", "The lemonade", "The ants", "The frisbee", "The cake", "The sudden rain"),
        ),
    ),
}


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A deck of either game, as CSV or .xlsx.")],
    thorough: Annotated[
        bool, typer.Option("--thorough", help=f"Sound out even a deck of over {MOST_BY_EAR} cards.")
    ] = False,
) -> None:
    """List a deck's errors and warnings, each with its line. Only errors keep it from being played.

    Example: voicehost deck check birthday.xlsx
    """
    from voicehost.decks.cells import bonkers_card, imaginiff_card
    from voicehost.decks.checks import bonkers_warnings, imaginiff_warnings, unjoined
    from voicehost.decks.load import cards_of
    from voicehost.decks.misread import misreadings
    from voicehost.decks.sheet import read_sheet

    sheet = read_sheet(file)
    by_ear = thorough or len(sheet.rows) <= MOST_BY_EAR
    if sheet.is_imaginiff:
        questions, errors = cards_of(sheet, imaginiff_card)
        count, warnings = len(questions), imaginiff_warnings(questions)
    else:
        cards, errors = cards_of(sheet, bonkers_card)
        count, warnings = len(cards), bonkers_warnings(cards, by_ear) + (unjoined(cards) if by_ear else [])
    warnings = sorted(misreadings(sheet) + warnings, key=lambda problem: problem.line)
    for kind, problems in (("warning", warnings), ("error", errors)):
        print("".join(f"{file}, line {each.line}: {kind}: {each.cause}\n" for each in problems), end="")
    if not by_ear and not sheet.is_imaginiff:
        print("A deck this large was not checked for rhymes or sound-alikes; --thorough does that.")
    game = "iMAgiNiff" if sheet.is_imaginiff else "Bonkers"
    tally = (
        _counted(count, f"{game} card"),
        _counted(len(errors), "error"),
        _counted(len(warnings), "warning"),
    )
    print(f"{', '.join(tally)}. {'Mend the errors to play it.' if errors else 'Ready to play.'}")
    if errors:
        raise typer.Exit(1)


@app.command()
def export(
    file: Annotated[
        Path | None, typer.Argument(help="A deck of either game. Default: the built-in one.")
    ] = None,
    game: Annotated[Game, typer.Option(case_sensitive=False, help="Which built-in deck.")] = Game.BONKERS,
    all_columns: Annotated[bool, typer.Option("--all-columns", help="Add the optional columns.")] = False,
) -> None:
    """Print a deck as clean CSV.

    Example: voicehost deck export --game imaginiff > questions.csv
    """
    from voicehost.decks.cells import bonkers_card, bonkers_cells, imaginiff_card, imaginiff_cells
    from voicehost.decks.load import load_bonkers, load_imaginiff, playable
    from voicehost.decks.misread import misreadings
    from voicehost.decks.sheet import (
        BONKERS_COLUMNS,
        EXTRA_COLUMNS,
        IMAGINIFF_COLUMNS,
        LIST_COLUMNS,
        SUITING_COLUMNS,
        read_sheet,
    )

    sheet = read_sheet(file) if file else None
    for problem in misreadings(sheet) if sheet else ():
        print(f"{file}, line {problem.line}: warning: {problem.cause}", file=sys.stderr)
    if sheet.is_imaginiff if sheet else game is Game.IMAGINIFF:
        questions = playable(sheet, imaginiff_card) if sheet else load_imaginiff()
        _print(
            _csv(
                IMAGINIFF_COLUMNS + (SUITING_COLUMNS if all_columns else ()), map(imaginiff_cells, questions)
            )
        )
    else:
        cards = playable(sheet, bonkers_card) if sheet else load_bonkers()
        optional: tuple[str, ...] = EXTRA_COLUMNS + LIST_COLUMNS if all_columns else ()
        if not any(card.author for card in cards):
            optional = tuple(name for name in optional if name != "author")
        _print(_csv(BONKERS_COLUMNS + optional, map(bonkers_cells, cards)))


@app.command()
def new(
    file: Annotated[Path | None, typer.Argument(help="The CSV file to make. Default: print it.")] = None,
    game: Annotated[Game, typer.Option(case_sensitive=False, help="Which game it is for.")] = Game.BONKERS,
) -> None:
    """Make a template with example cards, to fill in with a spreadsheet.

    Example: voicehost deck new birthday.csv
    """
    from voicehost.decks.sheet import BONKERS_COLUMNS, IMAGINIFF_COLUMNS, csv_text

    text = csv_text([IMAGINIFF_COLUMNS if game is Game.IMAGINIFF else BONKERS_COLUMNS, *_EXAMPLES[game]])
    if file is None:
        _print(text)
        return
    if file.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise VoicehostError(
            f"{file}: the template is CSV, so name it {file.stem}.csv; a spreadsheet opens that"
        )
    try:
        # Excel takes a CSV file for UTF-8 only if it has a byte-order mark.
        with file.open("x", encoding="utf-8-sig") as template:
            template.write(text)
    except FileExistsError:
        raise VoicehostError(f"{file} already exists; choose another name") from None
    except OSError as error:
        raise VoicehostError(f"{file}: cannot write the template: {error.strerror}") from error
    print(f"Made {file}. Put your cards in place of the examples, then: voicehost play {game} --deck {file}")


def _csv(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    from voicehost.decks.sheet import csv_text

    return csv_text([columns, *([row[name] for name in columns] for row in rows)])


def _print(text: str) -> None:
    """As UTF-8 whatever the terminal's encoding, since it is bound for a file."""
    sys.stdout.buffer.write(text.encode())


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
