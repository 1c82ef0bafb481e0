"""All that a Bonkers table can ask for beyond the printed rules."""

from collections.abc import Sequence

from voicehost.cards.card import Card
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import Phase
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.allowing import Allowing
from voicehost.host.bonkers.hints import Hints
from voicehost.host.bonkers.overrules import Overrules
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.context import GameContext
from voicehost.host.conversation import View
from voicehost.host.house.points import Points
from voicehost.host.house.swapping import LAST, THIS, Swapping
from voicehost.host.lines import Lines
from voicehost.host.step import Handlers


class House:
    def __init__(self, play: BonkersPlay, context: GameContext, deck: Sequence[Card], overrules: Overrules):
        self._play = play
        self.hints = Hints(play, deck)
        self.allowing = Allowing(play, overrules)
        self._points = Points(play)
        self._swapping = Swapping(
            play, context.history, deck, do.Swap, self._cards_at_hand, self._swap_warning
        )
        self._parts = (self.hints, self.allowing, self._points, self._swapping)

    def commands(self) -> tuple[Phrase, ...]:
        return tuple(phrase for part in self._parts for phrase in part.commands())

    def handlers(self) -> Handlers:
        return {verb: handler for part in self._parts for verb, handler in part.handlers().items()}

    def board(self) -> View:
        return self.hints.board() | self.allowing.board()

    def view(self) -> View:
        return self._points.view() | self._swapping.view()

    def _cards_at_hand(self) -> dict[str, Card]:
        """Until the clock only a Card Reader has seen the new card, so "that card" is the last one."""
        state = self._play.state
        this = {THIS: state.round.card} if state.round.card and state.phase is not Phase.FINISH else {}
        last = {LAST: state.last.card} if state.last and state.last.card and state.last.card.answers else {}
        return this | last if state.round.reader else last | this

    def _swap_warning(self) -> str:
        current = self._play.state.round
        at_stake = current.time_up and (current.awards or current.allowed)
        return Lines("house")("really_swap", player=current.hot) if at_stake else ""
