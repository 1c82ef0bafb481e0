"""Undo and redo, for every game. The journal does the work; this asks first and says what was done."""

from collections.abc import Callable
from typing import Any

from voicehost.games.seats import require
from voicehost.host.conversation import View
from voicehost.host.play import Play
from voicehost.host.request import Stale
from voicehost.host.step import Handlers
from voicehost.saves.deeds import Deed


class Undoing:
    def __init__(self, play: Play[Any, Any, Any]) -> None:
        self._play = play

    def handlers(self) -> Handlers:
        return {"undo": self.undo, "confirm_undo": self._ask_first, "redo": self._redo}

    def view(self, named: bool) -> View:
        """A button sends its label back, so that it never undoes what has been done since it was drawn."""
        match = self._play.match
        return {
            verb: deed
            and {"label": deed.name if named else "", "tap": [verb, deed.name] if named else [verb]}
            for verb, deed in (("undo", match.undoable), ("redo", match.redoable))
        }

    def undo(self, label: str = "") -> None:
        deed = _expected(self._play.match.undoable, label, "There is nothing to undo.")
        if deed.warning:
            self._ask_first()
        else:
            self._undo(deed)

    def _ask_first(self) -> None:
        play = self._play
        deed = _expected(play.match.undoable, "", "There is nothing to undo.")
        play.table.confirm(deed.warning or play.line("really_undo", deed=deed.name), lambda: self._undo(deed))

    def _undo(self, deed: Deed) -> None:
        play = self._play
        require(play.match.undoable is deed, play.line("moved_on"))
        self._rewind(play.match.undo, deed.undone or play.line("undone", deed=deed.name))

    def _redo(self, label: str = "") -> None:
        play = self._play
        deed = _expected(play.match.redoable, label, "There is nothing to put back.")
        self._rewind(play.match.redo, play.line("redone", deed=deed.name))

    def _rewind(self, move: Callable[[], None], line: str) -> None:
        play, table, before = self._play, self._play.table, self._play.state
        move()
        table.withdraw()
        table.pronounce(play.options.pronunciations)
        if not table.on_the_clock:
            table.hush()
        moved = any(before.positions.get(name, at) != at for name, at in play.state.positions.items())
        play.say(line, play.scores() if moved else "")
        for watcher in play.on_rewind:
            watcher(before)


def _expected(deed: Deed | None, label: str, otherwise: str) -> Deed:
    require(deed, otherwise)
    assert deed
    if label and label != deed.name:
        raise Stale
    return deed
