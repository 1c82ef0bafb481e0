"""Finding a game to go on with."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicehost.errors import VoicehostError
from voicehost.host.kits import KITS
from voicehost.saves.journal import DamagedSave, Save, read_save, save_paths
from voicehost.saves.match import Match


@dataclass(frozen=True)
class SavedGame:
    save: Save
    match: Match[Any, Any, Any]
    damaged_at: int | None = None  # the line at which the file goes wrong; this is the game before it


def _opened(path: Path, damaged_at: int | None = None) -> SavedGame | None:
    try:
        save = read_save(path, damaged_at)
        if not save:
            return None
        try:
            rules = KITS[save.header["options"]["game"]].rules
        except (KeyError, TypeError) as error:
            raise DamagedSave(path, 1) from error
        return SavedGame(save, Match.replayed(rules, save), damaged_at)
    except DamagedSave as damage:
        intact = _opened(path, damage.line) if damage.line > 1 else None
        if not intact or not any(intact.match.state.positions.values()):
            raise  # there is no score to rescue
        return intact


def _saved_games() -> Iterator[SavedGame]:
    return filter(None, map(_opened, save_paths()))


def last_unfinished() -> SavedGame:
    for game in _saved_games():
        if not game.match.state.winner:
            return game
    raise VoicehostError("There is no unfinished game. Start one with: voicehost play bonkers")


def worth_offering() -> SavedGame | None:
    """The latest game, if it is unfinished. One that the table has since moved on from is not offered."""
    latest = next(_saved_games(), None)
    return latest if latest and not latest.match.state.winner else None
