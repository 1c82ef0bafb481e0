"""The end of any game: a moment for objections, and the podium."""

from collections.abc import Callable
from typing import Any

from voicehost.host.context import GameContext
from voicehost.host.grammar import phrases
from voicehost.host.play import Play
from voicehost.host.step import Choice, Step

OBJECTION_S = 5.0  # before the fanfare, for an appeal or an undo
REOPENED_S = 30.0  # whoever has undone a win has an objection to make
REMATCH_S = 15.0


class Ending:
    def __init__(self, play: Play[Any, Any, Any], context: GameContext) -> None:
        self._play, self._context = play, context
        self._reopened = self._unanswered = self._leaving = False
        play.on_rewind.append(self._rewound)

    def last_call(self, key: tuple[object, ...], lines: Callable[[], list[str]], crown: object) -> Step:
        def finish() -> None:
            self._reopened = False
            self._play.act(crown, durable=True)

        return Step(
            key,
            lines,
            situation="objection",
            hint=self._play.line("objection_hint"),
            phrases=phrases("common.ready") + phrases("common.no_objection"),
            handlers={"ready": finish},
            choices=(Choice("No objections", "ready"),),
            interruptible=False,
            seconds=REOPENED_S if self._reopened else OBJECTION_S,
            on_silence=finish,
        )

    def say_farewell_instead(self) -> None:
        """A table that has to go is not offered another game."""
        self._leaving = True

    def podium(self) -> Step:
        """It stays until someone leaves it. Once the question has gone by, a bare yes or no is table talk."""
        play, table, quiet = self._play, self._play.table, self._unanswered
        return Step(
            ("rematch", quiet),
            lambda: [] if quiet else [play.line("farewell" if self._leaving else "rematch")],
            waits_for="rematch",
            situation="podium" if quiet or self._leaving else "rematch",
            hint=play.line("podium_hint" if quiet or self._leaving else "rematch_hint"),
            phrases=(() if quiet or self._leaving else phrases("common.yes_no")) + phrases("common.rematch"),
            handlers={"yes": self._rematch, "lobby": self._new_game, "no": table.quit},
            choices=(Choice("Rematch", "yes"), Choice("New game", "lobby"), Choice("We're done", "no")),
            interruptible=False,
            seconds=None if quiet else REMATCH_S,
            asks_twice=not self._leaving,
            on_silence=self._go_quiet,
            counts_down=False,
        )

    def _go_quiet(self) -> None:
        self._unanswered = True
        self._context.unattended()

    def _rematch(self) -> None:
        self.play_again()

    def play_again(self, **changes: object) -> None:
        play = self._play
        first, *rest = play.state.seats
        options = play.options.changed(
            players=(*rest, first), seed=play.options.seed + 1, quick=True, seconds_played=0
        )
        self._context.rematch(options.changed(**changes), play.match.own_cards)

    def _new_game(self) -> None:
        self._context.lobby(self._play.options.changed(players=self._play.state.seats))

    def _rewound(self, before: Any) -> None:
        if before.winner:
            self._reopened, self._unanswered, self._leaving = True, False, False
