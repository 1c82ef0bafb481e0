"""Hosting iMAgiNiff: which step each phase of the rules calls for."""

import functools
from collections.abc import Iterable, Sequence

from voicehost.cards.card import ImaginiffCard
from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.events import Event
from voicehost.games.imaginiff.state import Phase, State
from voicehost.hearing.window import Heard, Phrase
from voicehost.host.company.talk import CompanyTalk
from voicehost.host.context import GameContext
from voicehost.host.conversation import Audience, View
from voicehost.host.grammar import phrases
from voicehost.host.imaginiff.ballots import Ballots
from voicehost.host.imaginiff.board import board
from voicehost.host.imaginiff.drawing import draw_question
from voicehost.host.imaginiff.house import House
from voicehost.host.imaginiff.moves import move_step, partner_step
from voicehost.host.imaginiff.narration import tell, tell_of_rewind
from voicehost.host.imaginiff.picking import Picking
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.imaginiff.ring import add_name, replace_name
from voicehost.host.imaginiff.seating import Seating
from voicehost.host.imaginiff.story import ImaginiffStory
from voicehost.host.imaginiff.voting import RollCall
from voicehost.host.step import READY, Handlers, Step, Tap
from voicehost.saves.match import Match

LULL_S, ARGUMENT_S = 12.0, 60.0  # the next roll comes after so long a quiet, or so long an argument
CARDS_PER_BONUS = 12
_STOCK = "your_vote your_number countdown pick argue favourite split once_more partner".split()


class ImaginiffTalk(CompanyTalk[State, do.Action, Event]):
    play: ImaginiffPlay

    def __init__(
        self,
        context: GameContext,
        match: Match[State, do.Action, Event],
        deck: Sequence[ImaginiffCard],
        resumed: bool,
    ) -> None:
        play = ImaginiffPlay(context.table, match)
        super().__init__(context, play, resumed)
        self._deck = deck
        self.card_choice.offer(deck)
        self._argued = match.state.phase is Phase.ROLL  # before the game was resumed
        self._arguing_until = 0.0
        self.ballots = Ballots(play)
        self.seating = Seating(play)
        self.house = House(play, context, deck)
        self.picking = Picking(play)
        self.roll_call = RollCall(play, self.ballots.excuse)
        play.on_event.append(functools.partial(tell, play))
        play.on_rewind.append(functools.partial(tell_of_rewind, play))

    def step(self) -> Step:
        state = self.state
        key = (state.phase, state.round.number, state.round.kind, state.draws)
        match state.phase:
            case Phase.ROLL if last_call := self.stopping.last_call():
                return last_call
            case Phase.ROLL if state.can_mend and not self._argued:
                return self._argument_step(key)
            case Phase.ROLL:
                return Step(key, then=lambda: self._roll(key))
            case Phase.MOVE:
                return move_step(self.play, key)
            case Phase.PARTNER:
                return partner_step(self.play, key)
            case Phase.DRAW:
                return Step(key, then=self._draw)
            case Phase.VOTE if state.owing:
                return self.picking.step(key)
            case Phase.VOTE | Phase.SHOW:
                return self.roll_call.step(key)
            case Phase.FINISH:
                first = state.contenders[0]
                return self.ending.last_call(
                    (*key, first), lambda: [self.line("at_the_centre", player=first)], do.Crown()
                )
            case Phase.OVER:
                return self.ending.podium()

    def rules(self) -> list[str]:
        *lines, last = self.line.all("rules")
        lines.insert(3, self.line("by_phone" if self.table.phones_open() else "by_hand"))
        return [*lines, self.play.goal(), last]

    def story(self) -> ImaginiffStory:
        return ImaginiffStory(self.match.states)

    def stock_lines(self) -> Iterable[str]:
        return self.line.foreseen(_STOCK, player=self.state.seats)

    def everyone(self) -> Sequence[str]:
        return self.state.ring

    def ranking(self) -> list[str]:
        """Whoever reached the centre comes first, in the order in which the tiebreak left them."""
        order = dict.fromkeys((*self.state.contenders, *self.state.dropped, *super().ranking()))
        return sorted(order, key=lambda name: name != self.state.winner)

    def keeps_secrets(self) -> bool:
        state = self.state
        return state.phase is Phase.VOTE and bool(state.round.secret_votes or any(state.hands.values()))

    def commands(self) -> tuple[Phrase, ...]:
        return super().commands() + self.ballots.commands() + self.seating.commands() + self.house.commands()

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            **self.ballots.handlers(),
            **self.seating.handlers(),
            "skip": self._skip,
            **self.house.handlers(),
            "replace_name": functools.partial(replace_name, self.play),
            "add_to_ring": functools.partial(add_name, self.play),
        }

    def is_timeless(self, verb: str) -> bool:
        return verb in ("join", "replace_name", "add_to_ring") or super().is_timeless(verb)

    def permits(self, tap: Tap) -> bool:
        own = tap.verb in ("secret_vote", "secret_bonus", "back") and tap.arguments[:1] == (tap.seat,)
        return own or tap.verb == "add_to_ring"

    def board(self, audience: Audience) -> View:
        return board(self.state, audience)

    def view(self, audience: Audience) -> View:
        return super().view(audience) | self.house.view()

    def _skip(self) -> None:
        self.act(do.Discard())
        self.table.hush()
        self.say(self.line("fresh_card"))

    def _roll(self, key: tuple[object, ...]) -> None:
        self._argued = False
        self.act(do.Roll(self.dice(*key).randint(1, 6)))

    def _draw(self) -> None:
        self.table.new_round()
        dice = self.dice(
            "draw", self.state.draws
        )  # so an undone move, made again, draws the same Bonus cards
        if self.options.printed:
            self.act(do.Draw(ImaginiffCard()))
        elif dice.randrange(CARDS_PER_BONUS) == 0:
            self.play.draw_bonus(dice.choice((1, 2)))
        else:
            card, reshuffled = draw_question(self.play, self._deck, self.context.history, dice)
            self.act(do.Draw(card))
            self.say(self.line("reshuffled") if reshuffled else "")

    def _argument_step(self, key: tuple[object, ...]) -> Step:
        first_time = self.state.round.number == self.play.first_round + 1

        def start() -> None:
            self._arguing_until = self.table.now() + ARGUMENT_S

        def let_them_argue(heard: Heard) -> bool:
            if not heard.meaning and self.table.now() < self._arguing_until:
                self.table.ask_again()
            return False

        return Step(
            (*key, "argument"),
            lambda: [self.line("argue_taught" if first_time else "argue")],
            then=start,
            waits_for="ready",
            situation="arguing",
            hint=self.line("argue_hint"),
            phrases=phrases("common.ready"),
            handlers={"ready": lambda: self._roll(key)},
            choices=READY,
            on_words=let_them_argue,
            seconds=LULL_S,
            on_silence=lambda: self._roll(key),
        )
