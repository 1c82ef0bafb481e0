"""A game of Bonkers being played, and what all of its phases need to know of it."""

from collections.abc import Callable

from voicehost.cards.card import SLOTS, Card
from voicehost.cards.notation import spoken
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.events import Event
from voicehost.games.bonkers.state import TEAM, Phase, Round, State
from voicehost.games.seats import HOST, require
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.turns import Turns
from voicehost.host.grammar import numbers, phrases
from voicehost.host.lines import Lines, counted
from voicehost.host.play import Play
from voicehost.host.request import number_in
from voicehost.host.table import Table
from voicehost.judge.verdict import Good, Leniency
from voicehost.saves.match import Match

TAUGHT_FOR_ROUNDS = 1  # after that, the table knows how a round goes


class BonkersPlay(Play[State, do.Action, Event]):
    def __init__(self, table: Table, match: Match[State, do.Action, Event]) -> None:
        super().__init__(table, match, Lines("bonkers", "house"))
        self.turns = Turns()
        self.on_good: list[Callable[[str, Good], None]] = []  # who said it; once for each answer to a card
        self._good: dict[tuple[int, Card | None], list[tuple[str, Good]]] = {}
        self._first_round = match.state.round.number

    def good_of(self, played: Round) -> list[tuple[str, Good]]:
        return self._good.setdefault((played.number, played.card), [])

    def is_teaching(self, played: Round) -> bool:
        familiar = self.old_hands and not played.reader  # they may never have had a Card Reader
        return not familiar and played.number < self._first_round + TAUGHT_FOR_ROUNDS

    def goal(self) -> str:
        if not (coop := self.state.coop):
            return super().goal()
        if self.options.minutes:
            return self.line("coop_goal_timed", minutes=counted(self.options.minutes, "minute"))
        return self.line("coop_goal", cards=counted(coop.cards, "card"), target=coop.target)

    def scores(self, line: str = "") -> str:
        state = self.state
        if self.is_alone:
            return self._you_and_me(
                "alone_final" if state.winner else "alone_scores", goal=self._still_to_go()
            )
        if not state.coop:
            return super().scores(line)
        both = {"total": state.positions[TEAM], "host": state.positions[HOST]}
        if state.winner or state.front_runner:
            return self.line("coop_final" if state.winner else "coop_scores", **both)
        to_go = state.coop.target - state.positions[TEAM]
        rest = self.line(
            "coop_minutes_left" if self.options.minutes else "coop_to_go" if to_go > 0 else "coop_cards_left",
            to_go=to_go,
            cards=counted(state.coop.cards - state.cards_played, "card"),
            minutes=counted(self.minutes_left or 1, "minute"),
        )
        return f"{self.line('coop_scores', **both)} {rest}"

    def standing(self) -> str:
        """A team is told after every card."""
        if self.is_alone:
            return self._you_and_me("alone_standing") if not self.state.front_runner else ""
        return "" if self.state.coop else super().standing()

    @property
    def is_alone(self) -> bool:
        """One person races the host, and is called "you"."""
        return not (self.state.seats[1:] or self.state.coop) and HOST in self.state.positions

    def _you_and_me(self, line: str, **fields: object) -> str:
        positions = self.state.positions
        return self.line(line, yours=positions[self.state.seats[0]], mine=positions[HOST], **fields)

    def _still_to_go(self) -> str:
        if self.options.minutes:
            return self.line("alone_minutes", minutes=counted(self.minutes_left or 1, "minute"))
        return self.goal()

    def leniency_for(self, player: str) -> Leniency:
        return Leniency.GENEROUS if player in self.options.juniors else self.options.leniency

    @property
    def reads_aloud(self) -> bool:
        """A player reads the question out, and the host does not."""
        current = self.state.round
        printed = current.card is not None and not current.card.answers
        return bool(current.reader) and (printed or self.options.reader_speaks)

    @property
    def card_to_judge(self) -> Card | None:
        current = self.state.round
        judging = self.options.host_judges or not current.reader
        return current.card if judging and current.card and current.card.answers else None

    @property
    def keeping_quiet(self) -> bool:
        return self.table.half_duplex and self.state.phase is Phase.CLOCK

    def stack_calls(self) -> tuple[Phrase, ...]:
        return () if self.card_to_judge else phrases("bonkers.stack", chips=numbers(range(1, 5)))

    def slot_with(self, chips: str) -> str:
        stacks = self.state.round.chips
        require(not self.card_to_judge and number_in(chips) in stacks, "There is no such stack to call.")
        return SLOTS[stacks.index(int(chips))]

    def stacks(self) -> str:
        return self.line("stacks", stacks=", ".join(map(str, self.state.round.chips)))

    def name_answer(self, slot: str) -> None:
        if not self.keeping_quiet:
            self.say(self.line("as_on_card", answer=answer_in(self.state.round, slot)))

    def discard(self, line: str, skip: bool = False) -> None:
        self.act(do.Discard(skip))
        self.table.hush()
        self.say(self.line(line))

    def stop_clock(self) -> None:
        self.turns.close(self.state.round.hot, self.table.now())
        self.act(do.StopClock())

    def stop_if_swept(self) -> None:
        if self.state.phase is Phase.CLOCK and not self.state.round.open_slots:
            self.stop_clock()


def answer_in(played: Round, slot: str) -> str:
    if played.card and played.card.answers:
        return spoken(played.card.answers[SLOTS.index(slot)])
    return f"the stack of {played.stack(slot)}"
