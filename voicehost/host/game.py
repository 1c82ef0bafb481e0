"""What the conversation of every game has in common, and what a game registers."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from voicehost.hearing.window import Phrase
from voicehost.host.card_choice import CardChoiceInGame
from voicehost.host.context import GameContext
from voicehost.host.conversation import Audience, Conversation, View
from voicehost.host.ending import Ending
from voicehost.host.grammar import phrases
from voicehost.host.household.in_game import HouseholdInGame
from voicehost.host.household.needs import at_their_pace
from voicehost.host.play import Play, State
from voicehost.host.pronouncing import ask_whose_name
from voicehost.host.step import Choice, Handlers, Slots, Step
from voicehost.host.undoing import Undoing
from voicehost.saves.match import Action, Event, Match, Rules
from voicehost.saves.options import Options


@dataclass(frozen=True)
class GameKit:
    """All that the lobby and the saves know of a game."""

    title: str
    said_as: tuple[str, ...]
    rules: Rules[Any, Any, Any]
    load_deck: Callable[[Sequence[Path]], Sequence[Any]]
    complete: Callable[[Options], Options]  # fills in what the table left open
    talk: Callable[[GameContext, Match[Any, Any, Any], Sequence[Any], bool], Conversation]
    headcounts: range
    has_teams: bool = False  # and so can go by colours
    ring_names: int = 0
    guests_write: bool = False  # it deals the cards that guests write
    house_rules: tuple[str, ...] = ()  # each is a verb, with its lines in `script/house.toml`


class GameTalk(Conversation, Generic[State, Action, Event]):
    def __init__(self, context: GameContext, play: Play[State, Action, Event], resumed: bool) -> None:
        self.context, self.play, self.match = context, play, play.match
        self.table, self.line, self.say = play.table, play.line, play.say
        self.act, self.dice = play.act, play.dice
        self.ending = Ending(play, context)
        self._undoing = Undoing(play)
        self._household = HouseholdInGame(play, context.household)
        self.card_choice = CardChoiceInGame(play)
        self._resumed = resumed

    @abstractmethod
    def rules(self) -> list[str]: ...

    @abstractmethod
    def board(self, audience: Audience) -> View: ...

    def stock_lines(self) -> Iterable[str]:
        """What is worth rendering before it is needed, most urgent first."""
        return ()

    def pick_up(self) -> None:
        """Put right whatever was cut off when the saved game stopped."""

    def keeps_secrets(self) -> bool:
        """Whether even who acted last must not be shown."""
        return False

    def everyone(self) -> Sequence[str]:
        return self.state.seats

    def ranking(self) -> list[str]:
        positions = self.state.positions
        return sorted(positions, key=lambda name: (name != self.state.winner, -positions[name]))

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def options(self) -> Options:
        return self.match.options

    @property
    def saved_as(self) -> str | None:
        return self.match.journal.path.name if self.match.journal else None

    def begin(self) -> None:
        self.table.pronounce(self.options.pronunciations)
        for observer in self.context.observers:
            observer(self.play)
        needs = self._household.begin(self._resumed)
        if self._resumed:
            self.table.emit("resumed", positions=dict(self.state.positions))
            self.say(self.line("welcome_back"), self.play.scores(), *needs)
            self.pick_up()
        else:
            self.say(self.line("welcome"), *needs, self.card_choice.announcement())
            if not self.options.quick:
                self.teach()
        self.table.prepare(self.stock_lines())

    def end(self) -> None:
        while self.play.on_close:
            self.play.on_close.pop(0)()
        self.match.close()

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("common.game_commands") + self._household.commands() + self.card_choice.commands()

    def slots(self) -> Slots:
        return {"player": self.play.names(self.state.seats), **self.card_choice.slots()}

    def handlers(self) -> Handlers:
        """What can be asked for at any step of any game."""
        return {
            "score": lambda: self.say(self.play.scores()),
            "rules": self.teach,
            "pronounce": lambda: ask_whose_name(self.table, self.everyone(), self._pronounce),
            **self.card_choice.handlers(),
            **self._undoing.handlers(),
            **self._household.handlers(),
        }

    def is_timeless(self, verb: str) -> bool:
        return verb in ("score", "rules", "pronounce", "pack", "region") or verb in self._household.handlers()

    def paced(self, step: Step) -> Step:
        return at_their_pace(step, self.options, self.state.seats)

    def view(self, audience: Audience) -> View:
        state, options = self.state, self.options
        return {
            "screen": options.game,
            "title": self.line("title"),
            "seats": list(state.seats),
            "juniors": list(options.juniors),
            "teams": options.teams,
            "spaces": state.spaces,
            "positions": dict(state.positions),
            "ranking": self.ranking(),
            "winner": state.winner,
            "cards": self.card_choice.view(),
            "board": self.board(audience),
            **self._household.view(),
            **self._undoing.view(named=not self.keeps_secrets()),
        }

    def teach(self) -> None:
        self.table.ask(
            Step(
                ("rules",),
                self.rules,
                then=self.table.withdraw,
                situation="rules",
                hint=self.line("skip_hint"),
                phrases=phrases("common.skip") + phrases("common.ready"),
                handlers={"ready": lambda: self.table.withdraw()},
                choices=(Choice("Skip the rules", "ready"),),
            )
        )

    def _pronounce(self, name: str, said: str) -> None:
        self.match.change(pronunciations={**self.options.pronunciations, name: said})
        self._household.follow()
        self.say(self.line("pronounced", player=name))
