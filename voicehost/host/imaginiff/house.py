"""All that an iMAgiNiff table can ask for beyond the printed rules."""

from collections.abc import Sequence

from voicehost.cards.card import ImaginiffCard
from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import Phase
from voicehost.hearing.window import Phrase
from voicehost.host.context import GameContext
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.house.points import Points
from voicehost.host.house.rules import HouseRules
from voicehost.host.house.swapping import LAST, THIS, Swapping
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.lines import Lines
from voicehost.host.step import Handlers


class House:
    def __init__(self, play: ImaginiffPlay, context: GameContext, deck: Sequence[ImaginiffCard]) -> None:
        self._play, self._line = play, Lines("house")
        self._rules = HouseRules(tuple, lambda: play.options, lambda changes, deed: None)  # it has none
        self._points = Points(play)
        self._swapping = Swapping(play, context.history, deck, do.Swap, self._cards_at_hand)

    def commands(self) -> tuple[Phrase, ...]:
        return (
            phrases("house.hint")
            + self._points.commands()
            + self._swapping.commands()
            + self._rules.commands()
        )

    def handlers(self) -> Handlers:
        return {
            "hint": lambda: self._play.say(self._line("hint_imaginiff")),
            **self._rules.handlers(),
            **self._points.handlers(),
            **self._swapping.handlers(),
        }

    def view(self) -> View:
        return self._points.view() | self._swapping.view() | self._rules.view()

    def _cards_at_hand(self) -> dict[str, ImaginiffCard]:
        state = self._play.state
        if state.round.card and state.phase is not Phase.FINISH:
            return {THIS: state.round.card}
        return {LAST: state.last.card} if state.last and state.last.card and state.last.card.options else {}
