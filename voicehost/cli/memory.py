"""`voicehost memory`, `voicehost league` and `voicehost forget`."""

import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.models.fetch import cache_folder
from voicehost.saves import forgetting
from voicehost.saves.history import History
from voicehost.saves.home import home, own_deck_path
from voicehost.saves.household import Household, household_path
from voicehost.saves.journal import read_save
from voicehost.saves.options import Game
from voicehost.saves.remembered import Person
from voicehost.saves.settings import settings_path

_SPEECH = {-2: "much slower", -1: "slower", 1: "faster", 2: "much faster"}


def memory() -> None:
    """List all that the host remembers, and where it is kept.

    Example: voicehost memory
    """
    household = Household.load(_warn)
    kept, last = household.remembered, household.last_table()
    sections = {
        "People": [_described(person) for person in kept.people],
        "League": _league_rows(household),
        "Games won": [
            f"{each.day} {each.game}: {', '.join(each.players)}; won by {', '.join(each.winners) or 'none'}"
            for each in kept.results.values()
        ],
        "Last table": [f"{last.game}: {', '.join(last.players)}", *kept.last_deck] if last else [],
        "Also on its ring": [name for name in last.ring if name not in last.players] if last else [],
        "Speech": [_SPEECH[kept.speech]] if kept.speech else [],
        "Taught": [", ".join(kept.taught)] if kept.taught else [],
        "Household records": [f"{feat}: {score}" for feat, score in kept.records.items()],
        "Play history": _history_rows(),
        "Saved games": [f"{path.name}: {_seats_in(path)}" for path in forgetting.game_files()],
        "Other files": _other_rows(),
    }
    print(plain(f"Kept in {home()}") if any(sections.values()) else "I remember nothing yet.")
    for title, rows in sections.items():
        if rows:
            print(f"\n{title}", *(f"  {plain(row)}" for row in rows), sep="\n")


def league(
    game: Annotated[
        Game | None, typer.Argument(help="Both, if you leave it out.", show_default=False)
    ] = None,
) -> None:
    """Show who has won most, over all evenings.

    Example: voicehost league bonkers
    """
    print("\n".join(_league_rows(Household.load(_warn), game)) or "No game has been finished yet.")


def forget(
    name: Annotated[str | None, typer.Argument(help="A player or a team.", show_default=False)] = None,
    everything: Annotated[
        bool, typer.Option("--everything", help="All but the settings and your own cards.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Forget a person, with the saved games that name them; or forget everything.

    \b
    voicehost forget Ana
    voicehost forget --everything
    """
    if bool(name and plain(name)) == everything:
        raise VoicehostError("Give either a name or --everything, as in: voicehost forget Ana")
    try:
        if name:
            _forget_person(plain(name), yes)
        else:
            _forget_everything(yes)
    except OSError as error:
        raise VoicehostError(f"Not all is forgotten: {error.filename}: {error.strerror}.") from error


def _forget_person(name: str, sure: bool) -> None:
    household = Household.load(_warn)
    without = household.remembered.model_copy(deep=True)
    forgetting.forget_person(without, name)
    games = [path for path in forgetting.game_files() if forgetting.names(path, name)]
    others = [path for path in forgetting.set_aside_files() if forgetting.names(path, name)]
    others += [path for path in [_table_path()] if forgetting.names(path, name)]
    if household.refresh() and without == household.remembered and not (games or others):
        raise VoicehostError(f"I remember nobody called {name}. To see who I know, run: voicehost memory")
    forgetting.require_none_in_play(games)
    also = f", and delete {_counted(len(games), 'saved game')} with that name" if games else ""
    _ask(f"Forget {name}{also}?", sure)
    if not household.change(lambda kept: forgetting.forget_person(kept, name)):
        raise VoicehostError(f"{name} is not forgotten.")
    _delete([*_with_locks(games), *others, *_spoken_lines()])
    print(f"{name} is forgotten.")


def _forget_everything(sure: bool) -> None:
    games = forgetting.game_files()
    forgetting.require_none_in_play(games)
    _ask(f"Forget everybody, the league, the play history and {_counted(len(games), 'saved game')}?", sure)
    _delete(
        [
            *(household_path(), _table_path(), *home().glob(".household-*"), *home().glob(".table-*")),
            *(*_with_locks(games), *forgetting.set_aside_files(), *forgetting.history_files()),
            *_spoken_lines(),
        ]
    )
    print("Everything is forgotten. The settings and your own cards are as they were.")


def _ask(question: str, sure: bool) -> None:
    if sure:
        return
    if not sys.stdin.isatty():
        print(f"{question} This cannot be undone. (--yes answers for you.)", file=sys.stderr)
        question = "Go on?"
    if not typer.confirm(question):
        raise VoicehostError("Nothing is forgotten.")


def _delete(paths: Sequence[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def _with_locks(games: Sequence[Path]) -> list[Path]:
    return [*games, *(path.with_suffix(".lock") for path in games)]


def _spoken_lines() -> list[Path]:
    """Their file names are hashes, so those with one name in them cannot be told from the rest."""
    return list((cache_folder() / "lines").glob("*"))


def _described(person: Person) -> str:
    facts = [
        *([f'said "{person.said_as}"'] if person.said_as else []),
        *person.care.described(person.junior),
        *(f"has had a first {feat}" for feat in person.firsts),
        *(f"best {feat} {score}" for feat, score in person.bests.items()),
    ]
    return f"{person.name}: {', '.join(facts)}" if facts else person.name


def _league_rows(household: Household, game: str | None = None) -> list[str]:
    return [f"{row.name}: won {row.won} of {row.played}" for row in household.league(game)]


def _history_rows() -> list[str]:
    if not forgetting.history_files():
        return []
    cards = _counted(len(History.load(_warn).dealt), "card")
    return [f"{cards} that you have had, and which answers were hit. It names nobody."]


def _seats_in(path: Path) -> str:
    with contextlib.suppress(VoicehostError, LookupError, TypeError):
        if save := read_save(path):
            return f"{save.header['options']['game']}, {', '.join(save.header['options']['players'])}"
    return "cannot be read"


def _other_rows() -> list[str]:
    about = {
        settings_path(): "this device's settings",
        own_deck_path(): "cards that you typed in",
        _table_path(): "the page's key, and the seats and colours of the latest games",
        **dict.fromkeys(forgetting.set_aside_files(), "a damaged memory, set aside"),
    }
    rows = [f"{path.name}: {what}" for path, what in about.items() if path.is_file()]
    if lines := _spoken_lines():
        rows.append(f"{lines[0].parent}: {_counted(len(lines), 'sentence')} in the host's own voice")
    return rows


def _table_path() -> Path:
    return home() / "table.json"


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _warn(problem: str) -> None:
    print(plain(problem), file=sys.stderr)
