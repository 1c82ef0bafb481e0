"""A game in progress: its options, its state, and the journal that they can be rebuilt from."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from pydantic import TypeAdapter

from voicehost.errors import VoicehostError
from voicehost.games.seats import IllegalAction, require
from voicehost.saves.deeds import Aftermath, Deed, Role
from voicehost.saves.journal import DamagedSave, Journal, Record, Save
from voicehost.saves.options import Options

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Rules(Generic[State, Action, Event]):
    start: Callable[[Options], State]
    apply: Callable[[State, Action], tuple[State, list[Event]]]
    actions: object  # the union of the action classes
    card: type
    # What an action is to undo, given the state before it and the latest deed.
    role: Callable[[State, Action, Deed | None], Role] = lambda state, action, latest: Deed("that")
    # Puts the pawns where a save says that they stood.
    place: Callable[[State, Mapping[str, int]], State] | None = None


@dataclass(frozen=True)
class _Change:
    options: Mapping[str, object]
    name: str = ""


@dataclass(frozen=True)
class _Entry:
    move: Any  # an action or a `_Change`
    role: Role
    before: tuple[Any, Options]


@dataclass(frozen=True)
class _Undone:
    deed: Deed | None
    entries: list[_Entry]
    position: tuple[Any, Options]
    left: int  # how many entries there were once it was undone


@functools.cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _as_json(value: object) -> Any:
    kind: type = type(value)
    return _adapter(kind).dump_python(value, mode="json")


class Match(Generic[State, Action, Event]):
    def __init__(self, rules: Rules[State, Action, Event], options: Options, own_cards: Sequence[Any] = ()):
        self.options = options
        self.own_cards = own_cards  # kept in the save, so that it outlives the deck file; empty is built-in
        self.state = rules.start(options)
        self.shown: set[Any] = set()  # an undo does not make a card unseen
        self.journal: Journal | None = None
        self._rules = rules
        self._entries: list[_Entry] = []
        self._undone: list[_Undone] = []
        self._redoable = 0

    @classmethod
    def replayed(cls, rules: Rules[State, Action, Event], save: Save) -> "Match[State, Action, Event]":
        line = 1
        try:
            cards = [_adapter(rules.card).validate_python(card) for card in save.header["cards"]]
            match = cls(rules, Options.model_validate(save.header["options"]), cards)
            for index, record in enumerate(save.records):
                line = save.line_of(index)
                match._replay(record)
        except (LookupError, TypeError, ValueError, VoicehostError) as error:
            raise DamagedSave(save.path, line) from error
        return match

    def header(self) -> Record:
        return {"options": _as_json(self.options), "cards": [_as_json(card) for card in self.own_cards]}

    @property
    def actions(self) -> list[Action]:
        """All that has been done and not undone, in order."""
        return [entry.move for entry in self._entries if not isinstance(entry.move, _Change)]

    @property
    def states(self) -> list[State]:
        """Before each of the actions, and now."""
        earlier = [entry.before[0] for entry in self._entries if not isinstance(entry.move, _Change)]
        return [*earlier, self.state]

    def act(self, action: Action, durable: bool = False, joined: bool = False) -> list[Event]:
        """It is in the journal before its events are returned. `joined` makes it part of the last deed."""
        before = self._positions()
        events = self._enter(action, joined)
        self._write(self._record(action, joined), before, durable)
        return events

    def change(self, **changes: object) -> None:
        """Change options for good: no undo takes this back."""
        self.amend(changes)

    def amend(self, changes: Mapping[str, object], name: str = "", joined: bool = False) -> None:
        """Change options as a deed of this name, or as part of the last deed."""
        change = _Change(changes, name)
        self._enter(change, joined)
        self._write(self._record(change, joined), self._positions())

    @property
    def undoable(self) -> Deed | None:
        for entry in reversed(self._entries):
            if isinstance(entry.role, Deed):
                return entry.role
            if entry.role is Aftermath.SEALS:
                break
        return None

    @property
    def redoable(self) -> Deed | None:
        return self._undone[-1].deed if self._redoable else None

    def undo(self) -> None:
        deed, entries, before = self.undoable, self._entries, self._positions()
        require(deed, "There is nothing to undo.")
        assert deed
        at = max(index for index, entry in enumerate(entries) if entry.role is deed)
        while deed.since and not deed.since(entries[at].move):
            at -= 1
        then = self._go_back(at, [*_standing(entries[at:]), *deed.then])
        self._write({"undo": at, "then": then}, before, durable=True)

    def redo(self) -> None:
        require(self.redoable, "There is nothing to put back.")
        before = self._positions()
        then = self._go_forward(_standing(self._entries[self._undone[-1].left :]))
        self._write({"redo": True, "then": then}, before, durable=True)

    def close(self) -> None:
        if self.journal:
            self.journal.close()
            self.journal = None

    def _enter(self, move: Any, joined: bool = False) -> list[Event]:
        before, events = (self.state, self.options), list[Event]()
        role: Role
        if isinstance(move, _Change):
            self.options = self.options.changed(**move.options)
            role = Deed(move.name) if move.name else Aftermath.STANDS
        else:
            self.state, events = self._rules.apply(self.state, move)
            role = self._rules.role(before[0], move, self.undoable)
            if card := getattr(move, "card", None):
                self.shown.add(card)
        role = Aftermath.FOLLOWS if joined else role
        self._entries.append(_Entry(move, role, before))
        if role not in (Aftermath.FOLLOWS, Aftermath.STANDS):
            self._redoable = 0
        return events

    def _go_back(self, at: int, then: Iterable[Any]) -> list[Record]:
        deed, entries, position = self.undoable, self._entries, (self.state, self.options)
        self.state, self.options = entries[at].before
        self._entries = entries[:at]
        records = self._enter_again(then, redoable=self._redoable + 1)
        self._undone.append(_Undone(deed, entries, position, len(self._entries)))
        return records

    def _go_forward(self, then: Iterable[Any]) -> list[Record]:
        undone = self._undone.pop()
        self._entries, (self.state, self.options) = undone.entries, undone.position
        return self._enter_again(then, redoable=max(0, self._redoable - 1))

    def _enter_again(self, moves: Iterable[Any], redoable: int) -> list[Record]:
        records = []
        for move in moves:
            with contextlib.suppress(IllegalAction):
                self._enter(move)
                records.append(self._record(move))
        self._redoable = redoable
        return records

    def _replay(self, record: Record) -> None:
        """An undo's line says where it went and what it kept, so today's idea of a deed cannot move it."""
        if "undo" in record:
            self._go_back(record["undo"], map(self._move, record["then"]))
        elif "redo" in record:
            self._go_forward(map(self._move, record["then"]))
        else:
            self._enter(self._move(record), record.get("joined", False))
        if self._rules.place and "positions" in record and record["positions"] != self._positions():
            saved = _adapter(dict[str, int]).validate_python(record["positions"])
            self.state = self._rules.place(self.state, saved)

    def _move(self, record: Record) -> Any:
        if "options" in record:
            return _Change(record["options"], record.get("name", ""))
        actions = {action.__name__: action for action in get_args(self._rules.actions)}
        return _adapter(actions[record["do"]]).validate_python(record["with"])

    def _record(self, move: Any, joined: bool = False) -> Record:
        record: Record = {"joined": True} if joined else {}
        if not isinstance(move, _Change):
            return record | {"do": type(move).__name__, "with": _as_json(move)}
        record["options"] = self.options.model_dump(mode="json", include=set(move.options))
        return record | ({"name": move.name} if move.name else {})

    def _positions(self) -> dict[str, int]:
        return dict(getattr(self.state, "positions", {}))

    def _write(self, record: Record, before: dict[str, int], durable: bool = False) -> None:
        """A line that scores says where the pawns ended up, so that no later rule can score it afresh."""
        if self.journal:
            positions = self._positions()
            scores = {"positions": positions} if durable or positions != before else {}
            self.journal.append(scores | record, durable)


def _standing(entries: Iterable[_Entry]) -> list[Any]:
    return [entry.move for entry in entries if entry.role is Aftermath.STANDS]
