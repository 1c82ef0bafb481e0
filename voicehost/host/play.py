"""One game being played: what each of its phases, and whoever watches it, is given."""

import contextlib
import math
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Generic, Protocol, TypeVar

from voicehost.games.seats import HOST
from voicehost.host.grammar import people
from voicehost.host.lines import Lines, counted, listed
from voicehost.host.table import Table
from voicehost.saves.match import Action, Event, Match
from voicehost.saves.options import Options
from voicehost.voice.effects import Effect

NEARLY_HOME = 4  # spaces


class Race(Protocol):
    @property
    def seats(self) -> tuple[str, ...]: ...
    @property
    def spaces(self) -> int: ...
    @property
    def positions(self) -> Mapping[str, int]: ...
    @property
    def winner(self) -> str | None: ...


State = TypeVar("State", bound=Race)


class Play(Generic[State, Action, Event]):
    def __init__(self, table: Table, match: Match[State, Action, Event], line: Lines) -> None:
        self.table, self.match, self.line = table, match, line
        self.say = table.say
        self.on_event: list[Callable[[Event], None]] = []  # of the rules, once it is in the journal
        self.on_rewind: list[Callable[[State], None]] = []  # after an undo or a redo, with the state before
        self.on_round_over: list[Callable[[], None]] = []  # once its result has been told
        self.on_victory: list[Callable[[], None]] = []  # likewise
        self.on_close: list[Callable[[], None]] = []  # the result can no longer change
        self.on_join: list[Callable[[str], None]] = []
        self.on_care: list[Callable[[Options], None]] = []  # needs have changed; with the options before
        self.old_hands = False  # everyone has played this game before
        self._acted_together: int | None = None

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def options(self) -> Options:
        return self.match.options

    def act(self, action: Action, durable: bool = False) -> None:
        events = self.match.act(action, durable, joined=bool(self._acted_together))
        if self._acted_together is not None:
            self._acted_together += 1
        for event in events:
            for watcher in self.on_event:
                watcher(event)

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """One undo takes back all the actions in this block, by the name of the first."""
        self._acted_together = 0
        try:
            yield
        finally:
            self._acted_together = None

    def welcome(self, player: str) -> None:
        """They have just joined."""
        for watcher in self.on_join:
            watcher(player)

    def dice(self, *occasion: object) -> random.Random:
        """Chance that depends on the occasion alone, so that a resumed game rolls as it would have."""
        return random.Random(repr((self.options.seed, *occasion)))

    def names(self, names: Iterable[str]) -> dict[str, tuple[str, ...]]:
        return people(names, self.options.pronunciations)

    @property
    def minutes_left(self) -> int | None:
        """Of a timed game, as of its last round."""
        minutes = self.options.minutes
        return minutes and max(0, math.ceil(minutes - self.options.seconds_played / 60))

    def goal(self) -> str:
        if self.options.minutes:
            return self.line("rules_timed", minutes=counted(self.options.minutes, "minute"))
        return self.line("rules_finish", spaces=self.state.spaces)

    def scores(self, line: str = "") -> str:
        ranked = sorted(self.state.positions.items(), key=lambda entry: -entry[1])
        return self.line(
            line or ("timed_scores" if self.options.minutes else "scores"),
            scores=listed(f"{name} {at}" for name, at in ranked),
            spaces=self.state.spaces,
            minutes=counted(self.minutes_left or 1, "minute"),
        )

    def standing(self) -> str:
        """One short line on who is in front."""
        furthest = max(self.state.positions.values())
        leaders = [name for name, at in self.state.positions.items() if at == furthest]
        if not furthest or furthest >= self.state.spaces:
            return ""
        if len(leaders) > 1:
            return self.line("level", position=furthest)
        if leaders == [HOST]:
            return self.line("host_leads", position=furthest)
        to_go = self.state.spaces - furthest
        return self.line(
            "nearly" if to_go <= NEARLY_HOME else "leads", player=leaders[0], position=furthest, to_go=to_go
        )

    def round_is_over(self) -> None:
        for watcher in self.on_round_over:
            watcher()

    def celebrate(self, winner: str, line: str = "winner") -> None:
        self.table.play(Effect.FANFARE)
        self.say(self.line(line, player=winner), self.scores("final_scores"))
        self.table.emit("game_over", winner=winner)
        for watcher in self.on_victory:
            watcher()
