from pathlib import Path

from tests.support.high_card import rules
from voicehost.host.game import GameKit, GameTalk
from voicehost.host.grammar import phrases
from voicehost.host.lines import Lines
from voicehost.host.play import Play
from voicehost.host.step import Choice, Step
from voicehost.saves.deeds import Deed
from voicehost.saves.match import Rules

HERE = Path(__file__).parent


class HighCardTalk(GameTalk):
    def __init__(self, context, match, deck, resumed):
        super().__init__(context, Play(context.table, match, Lines(HERE / "script.toml")), resumed)
        self._deck = deck
        self.play.on_event.append(self._tell)

    def step(self):
        state = self.state
        if state.winner:
            return self.ending.podium()
        if state.home:
            return self.ending.last_call(("home",), lambda: [self.line("home")], rules.Crown())
        return Step(
            ("call", state.turn),
            lambda: [self.line("call", player=state.caller)],
            waits_for="call",
            player=state.caller,
            hint=self.line("call", player=state.caller),
            phrases=phrases(f"{HERE}/grammar.call"),
            handlers={"high": lambda: self._call(True), "low": lambda: self._call(False)},
            choices=(Choice("High", "high"), Choice("Low", "low")),
        )

    def rules(self):
        return self.line.all("rules")

    def board(self, audience):
        return {"heading": self.line("call", player=self.state.caller), "lines": self.rules()}

    def _call(self, high):
        self.act(rules.Call(high, self.dice(self.state.turn).choice(self._deck)), durable=True)

    def _tell(self, event):
        if isinstance(event, rules.Crown):
            self.play.celebrate(self.state.winner)
        else:
            self.say(self.line("drawn", number=event.number), self.play.standing())


def role(state, action, latest):
    return Deed(f"{state.caller}'s call" if isinstance(action, rules.Call) else "the win")


HIGH_CARD = GameKit(
    title="High Card",
    said_as=("high card",),
    rules=Rules(rules.start, rules.apply, rules.Call | rules.Crown, int, role),
    load_deck=lambda paths: range(1, 11),
    complete=lambda options: options.changed(spaces=options.spaces or 2),
    talk=HighCardTalk,
    headcounts=range(1, 9),
)
