"""Taking a person, or everybody, out of the household's memory and the saved games."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.saves.home import home
from voicehost.saves.remembered import Remembered

# Where a save or a memory file has people's names. A card's answer may be a name too, and is nobody.
_NAME_FIELDS = {
    "players", "ring", "juniors", "care", "pronunciations", "positions", "colours",
    "player", "partner", "old", "new", "name",
}  # fmt: skip


def includes(seat: str, name: str) -> bool:
    """Whether the seat is this person's, alone or in a pair."""
    seat, name = plain(seat).casefold(), plain(name).casefold()
    return name in (seat, *seat.split(" and "))


def forget_person(kept: Remembered, name: str) -> None:
    """The others keep their wins. The last table goes whole, since it is no longer the same table."""
    kept.people = [person for person in kept.people if not includes(person.name, name)]
    for result in kept.results.values():
        result.players = [seat for seat in result.players if not includes(seat, name)]
        result.winners = [seat for seat in result.winners if not includes(seat, name)]
    kept.results = {save: result for save, result in kept.results.items() if result.players}
    if any(includes(seat, name) for seat in _names_in(kept.last_table)):
        kept.last_table, kept.last_deck = {}, []


def game_files() -> list[Path]:
    """Saved games, whole or damaged."""
    return sorted(path for path in (home() / "saves").glob("*") if path.suffix in (".jsonl", ".damaged"))


def set_aside_files() -> list[Path]:
    return sorted(home().glob("household-*.damaged"))


def history_files() -> list[Path]:
    return sorted(home().glob("history-*.jsonl"))


def names(path: Path, name: str) -> bool:
    """Whether the file names this person. Where it is damaged, any mention counts."""
    try:
        lines = path.read_bytes().splitlines()
    except (FileNotFoundError, IsADirectoryError):
        return False
    spellings = "|".join(re.escape(each) for each in (plain(name), json.dumps(plain(name))[1:-1]))
    mention = re.compile(rf"(?<!\w)(?:{spellings})(?!\w)", re.IGNORECASE)
    for line in lines:
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        if isinstance(record, dict):
            if any(includes(seat, name) for seat in _names_in(record)):
                return True
        elif mention.search(line.replace(b"\0", b"").decode(errors="replace")):
            return True
    return False


def _names_in(value: Any, of_people: bool = False) -> Iterator[str]:
    if isinstance(value, str) and of_people:
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _names_in(each, of_people)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from [key] if of_people else _names_in(each, key in _NAME_FIELDS)


def require_none_in_play(games: Sequence[Path]) -> None:
    """A host that is playing one of these would write it all down again."""
    for path in games:
        try:
            with FileLock(path.with_suffix(".lock"), blocking=False):
                pass
        except Timeout:
            raise VoicehostError(f"Another voicehost is playing {path}. Close it first.") from None
