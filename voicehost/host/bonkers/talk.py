"""Hosting Bonkers: which step each phase of the rules calls for."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicehost.cards.card import Card
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.events import Event
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Phase, State
from voicehost.hearing.window import Phrase, Relistened
from voicehost.host import guest_cards
from voicehost.host.bonkers.appeals import Appeals
from voicehost.host.bonkers.board import board
from voicehost.host.bonkers.clock import Clock
from voicehost.host.bonkers.dealing import Dealing
from voicehost.host.bonkers.explaining import Explaining
from voicehost.host.bonkers.good import explain_the_sound
from voicehost.host.bonkers.guesses import Guesses
from voicehost.host.bonkers.house import House
from voicehost.host.bonkers.keeping import Keeping
from voicehost.host.bonkers.narration import Narration
from voicehost.host.bonkers.overrules import Overrules
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.bonkers.reader import CardReader
from voicehost.host.bonkers.ready import Ready
from voicehost.host.bonkers.seating import Seating
from voicehost.host.bonkers.story import BonkersStory
from voicehost.host.company.talk import CompanyTalk
from voicehost.host.context import GameContext
from voicehost.host.conversation import Audience, View
from voicehost.host.step import Handlers, Step, Tap
from voicehost.saves.match import Match

RACING_ALONE = "racing the host"


class BonkersTalk(CompanyTalk[State, do.Action, Event]):
    play: BonkersPlay

    def __init__(
        self, context: GameContext, match: Match[State, do.Action, Event], deck: Sequence[Card], resumed: bool
    ) -> None:
        play = BonkersPlay(context.table, match)
        super().__init__(context, play, resumed)
        self.narration = Narration(play)
        play.on_event.append(lambda event: explain_the_sound(play, context.household, event))
        self.keeping = Keeping(play, context)
        self.dealing = Dealing(play, deck, context.history, context.guest_cards)
        self.card_choice.offer(deck, self.dealing.suit_the_table)
        self.explaining = Explaining(play, context.household, lambda: self.dealing.categories, self.teach)
        self.ready = Ready(play, self._begin_round, self.explaining)
        self.clock = Clock(play)
        self.guesses = Guesses(play)
        self.overrules = Overrules(play)
        self.house = House(play, context, deck, self.overrules, self.ending)
        self.appeals = Appeals(play, self.overrules.give, self.house.allowing.offer)
        self.reader = CardReader(play, context.own_deck)
        self.seating = Seating(play)

    def step(self) -> Step:
        state = self.state
        key = (state.phase, state.round.number, state.round.hot, state.deals)
        match state.phase:
            case Phase.SPIN:
                return self.stopping.last_call() or Step(key, then=self.dealing.spin)
            case Phase.CHOOSE:
                return self.dealing.choose_step(key)
            case Phase.DEAL:
                return Step(key, then=self.dealing.deal)
            case Phase.READY:
                return self.ready.step(key)
            case Phase.CLOCK:
                return replace(self.clock.step(key), meanwhile=self.house.hints.help_if_stuck)
            case Phase.GUESS:
                return self.guesses.step((*key, state.round.guesser))
            case Phase.REVEAL:
                return Step(key, then=lambda: self.act(do.Reveal(), durable=True))
            case Phase.FINISH:
                return self.ending.last_call(
                    (*key, state.front_runner),
                    lambda: [
                        self.line(
                            "coop_last_call" if state.coop else "over_the_line", player=state.front_runner
                        )
                    ],
                    do.Crown(),
                )
            case Phase.OVER:
                return self.ending.podium()

    def rules(self) -> list[str]:
        lines, current = self.line.all("rules"), self.state.round
        extra = [self.line("rules_bystanders")] if current.bystanders else []
        if self.state.coop:
            return [*lines[:4], *extra, self.line("coop_rules"), self.play.goal(), *lines[5:]]
        if current.leftover_taker:
            extra.append(self.line("rules_reader" if current.reader else "rules_solo"))
        return [*lines[:4], *extra, lines[4], self.play.goal(), *lines[5:]]

    def story(self) -> BonkersStory:
        return BonkersStory(self.match.states)

    def explain(self, topic: str = "") -> None:
        self.explaining.explain(topic)

    def stock_lines(self) -> Iterable[str]:
        return self.narration.stock_lines()

    def begin(self) -> None:
        if self.context.recorder:
            self.say(self.line("recording"))
        self.house.coop.follow_the_rule()
        super().begin()
        self._tell_of_racing_alone()
        self.house.announce(taught=not self._resumed and not self.options.quick)

    def _tell_of_racing_alone(self) -> None:
        """A household that knows the game, and so hears no rules, may not know this one."""
        household = self.context.household
        if self.play.is_alone and not household.was_taught(RACING_ALONE):
            household.note_taught(RACING_ALONE)
            self.say(self.line("rules_solo") if self.options.quick else "")

    def pick_up(self) -> None:
        if self.state.phase is Phase.CLOCK:
            self.act(do.Discard())
            self.say(self.line("interrupted"))

    def commands(self) -> tuple[Phrase, ...]:
        return (
            super().commands()
            + self.house.commands()
            + self.overrules.commands()
            + self.appeals.commands()
            + self.seating.commands()
        )

    def handlers(self) -> Handlers:
        return {
            **super().handlers(),
            "skip": lambda: self.play.discard("fresh_card", skip=True),
            **self.overrules.handlers(),
            **self.appeals.handlers(),
            **self.house.handlers(),
            **self.reader.handlers(),
            **self.seating.handlers(),
            **({} if self.options.printed else self.context.guest_cards.handlers()),
        }

    def is_timeless(self, verb: str) -> bool:
        return verb in ("join", *guest_cards.VERBS) or super().is_timeless(verb)

    def permits(self, tap: Tap) -> bool:
        return (
            self.reader.permits(tap) or self.house.hints.permits(tap) or self.context.guest_cards.permits(tap)
        )

    def card_in_dispute(self) -> Card | None:
        played = disputable(self.state)
        return played.card if played else None

    def relistened(self, result: Relistened) -> None:
        self.appeals.relistened(result)

    def view(self, audience: Audience) -> View:
        ours = None if self.options.printed else self.context.guest_cards.view(audience)
        return super().view(audience) | {"our_cards": ours} | self.house.view()

    def board(self, audience: Audience) -> View:
        return board(self.play, audience) | self.house.board()

    def _begin_round(self) -> None:
        self.keeping.close_last_round()
        self.clock.begin()
