"""All that a Bonkers table can ask for beyond the printed rules."""

from collections.abc import Mapping, Sequence

from voicehost.cards.card import Card
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import Phase
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.allowing import Allowing
from voicehost.host.bonkers.coop import Cooperation
from voicehost.host.bonkers.hints import Hints
from voicehost.host.bonkers.overrules import Overrules
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.context import GameContext
from voicehost.host.conversation import View
from voicehost.host.ending import Ending
from voicehost.host.house.points import Points
from voicehost.host.house.rules import COOP, GOOD_ANSWERS, HouseRules, is_on
from voicehost.host.house.swapping import LAST, THIS, Swapping
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers

HOUSE_RULES = (COOP, GOOD_ANSWERS)


class House:
    def __init__(
        self,
        play: BonkersPlay,
        context: GameContext,
        deck: Sequence[Card],
        overrules: Overrules,
        ending: Ending,
    ) -> None:
        self._play, self._ending = play, ending
        self.coop = Cooperation(play, context.household)
        self._rules = HouseRules(lambda: HOUSE_RULES, lambda: play.options, self._switch)
        self.hints = Hints(play, deck)
        self.allowing = Allowing(play, overrules)
        self._points = Points(play)
        self._swapping = Swapping(
            play, context.history, deck, do.Swap, self._cards_at_hand, self._swap_warning
        )
        self._parts = (self.hints, self.allowing, self._points, self._swapping, self._rules)

    def commands(self) -> tuple[Phrase, ...]:
        return tuple(phrase for part in self._parts for phrase in part.commands())

    def handlers(self) -> Handlers:
        return {verb: handler for part in self._parts for verb, handler in part.handlers().items()}

    def board(self) -> View:
        return self.hints.board() | self.allowing.board()

    def view(self) -> View:
        return self._points.view() | self._swapping.view() | self._rules.view() | self.coop.view()

    def announce(self, taught: bool) -> None:
        """The rules that a game starts with. Where it is being taught, the lesson gives the goal."""
        self._tell_of({rule: True for rule in HOUSE_RULES if is_on(self._play.options, rule)}, not taught)

    def _switch(self, wanted: Mapping[str, bool], deed: str) -> None:
        play = self._play
        house = {**play.options.house, **wanted}
        if play.state.winner and wanted.get(COOP):
            self._ending.play_again(house=house)
            return
        changes = {rule: on for rule, on in wanted.items() if on != is_on(play.options, rule)}
        if not changes:
            raise AlreadySo(" ".join(self._rules.announcement(wanted)))
        play.match.amend({"house": house}, deed)
        self.coop.follow_the_rule()
        self._tell_of(changes)

    def _tell_of(self, changes: Mapping[str, bool], with_goal: bool = True) -> None:
        play = self._play
        for (rule, on), line in zip(changes.items(), self._rules.announcement(changes), strict=False):
            alone = rule == COOP and on and not play.state.seats[1:]
            play.say(play.line("coop_on_alone") if alone else line)
            if rule == COOP and not play.state.winner:
                under_way = play.state.cards_played > 0
                play.say(play.scores() if under_way else play.goal() if with_goal else "")
                play.say(self.coop.record_to_beat() if on and with_goal else "")

    def _cards_at_hand(self) -> dict[str, Card]:
        """Until the clock only a Card Reader has seen the new card, so "that card" is the last one."""
        state = self._play.state
        this = {THIS: state.round.card} if state.round.card and state.phase is not Phase.FINISH else {}
        last = {LAST: state.last.card} if state.last and state.last.card and state.last.card.answers else {}
        return this | last if state.round.reader else last | this

    def _swap_warning(self) -> str:
        current = self._play.state.round
        at_stake = current.time_up and (current.awards or current.allowed)
        return self._play.line("really_swap", player=current.hot) if at_stake else ""
