"""A game whose host is good company: it remarks, gives awards, and can end early or on time."""

from abc import abstractmethod

from voicehost.hearing.window import Phrase
from voicehost.host.company.company import Company
from voicehost.host.company.stopping import Stopping
from voicehost.host.company.story import Story
from voicehost.host.context import GameContext
from voicehost.host.conversation import Audience, View
from voicehost.host.game import GameTalk
from voicehost.host.grammar import phrases
from voicehost.host.play import Play, State
from voicehost.host.step import Handlers
from voicehost.saves.match import Action, Event


class CompanyTalk(GameTalk[State, Action, Event]):
    """Its rules take `EndEarly` and `MoveFinish`, and it offers `stopping.last_call` between rounds."""

    def __init__(self, context: GameContext, play: Play[State, Action, Event], resumed: bool) -> None:
        super().__init__(context, play, resumed)
        self._company = Company(play, context, self.story)
        self.stopping = Stopping(play, self.ending, self.story)

    @abstractmethod
    def story(self) -> Story: ...

    def explain(self, topic: str = "") -> None:
        self.teach()

    def commands(self) -> tuple[Phrase, ...]:
        return super().commands() + self.stopping.commands() + phrases("common.explain")

    def handlers(self) -> Handlers:
        return {**super().handlers(), **self.stopping.handlers(), "explain": self.explain}

    def is_timeless(self, verb: str) -> bool:
        return verb in ("finish", "play_for", "explain") or super().is_timeless(verb)

    def view(self, audience: Audience) -> View:
        return {**super().view(audience), **self._company.view(), **self.stopping.view()}
