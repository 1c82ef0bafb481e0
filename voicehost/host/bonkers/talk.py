"""Hosting Bonkers: which step each phase of the rules calls for."""

from collections.abc import Callable, Iterable, Sequence

from voicehost.cards.card import CATEGORY_TITLES, Card, Category, Level
from voicehost.decks.wording import spoken_question
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.events import Event
from voicehost.games.bonkers.state import Phase, State
from voicehost.hearing.window import Heard, Phrase, Relistened
from voicehost.host.bonkers.board import board
from voicehost.host.bonkers.chips import stacks_for
from voicehost.host.bonkers.clock import Clock
from voicehost.host.bonkers.disputes import Disputes
from voicehost.host.bonkers.guesses import Guesses
from voicehost.host.bonkers.narration import Narration
from voicehost.host.bonkers.reader import ReaderDesk
from voicehost.host.conversation import Audience, View
from voicehost.host.dealer import deal
from voicehost.host.game import READY, READY_S, GameTalk, Venue
from voicehost.host.grammar import parts, phrases, usual_words
from voicehost.host.lines import listed
from voicehost.host.step import Choice, Handlers, Step, Tap
from voicehost.judge.verdict import Leniency
from voicehost.saves.match import Match

CATEGORY_S = 12.0
TAUGHT_FOR_ROUNDS = 2  # after that, "say ready" goes without saying


class BonkersTalk(GameTalk[State, do.Action, Event]):
    def __init__(
        self, venue: Venue, match: Match[State, do.Action, Event], deck: Sequence[Card], resumed: bool
    ):
        super().__init__(venue, match, resumed)
        piles = {category: [card for card in deck if card.category is category] for category in Category}
        self._piles = {category: pile for category, pile in piles.items() if pile or self.options.printed}
        self._readies = 0
        self.narration = Narration(self)
        self.clock = Clock(self)
        self.guesses = Guesses(self)
        self.disputes = Disputes(self)
        self.desk = ReaderDesk(self)

    def step(self) -> Step:
        state = self.state
        key = (state.phase, state.round.number, state.round.hot, state.deals)
        match state.phase:
            case Phase.SPIN:
                return Step(key, then=self._spin)
            case Phase.CHOOSE:
                return self._choose_step(key)
            case Phase.DEAL:
                return Step(key, then=self._deal)
            case Phase.READY:
                return self._ready_step((*key, self.desk.reads_aloud))
            case Phase.CLOCK:
                return self.clock.step(key)
            case Phase.GUESS:
                return self.guesses.step((*key, state.round.guesser))
            case Phase.REVEAL:
                return Step(key, then=lambda: self.act(do.Reveal(), durable=True))
            case Phase.FINISH:
                line = "over_the_line"
                return self.last_call(
                    (*key, state.front_runner),
                    lambda: [self.line(line, player=state.front_runner)],
                    do.Crown(),
                )
            case Phase.OVER:
                return self.rematch_step()

    def leniency_for(self, player: str) -> Leniency:
        return Leniency.GENEROUS if player in self.options.juniors else self.options.leniency

    def narrate(self, event: Event) -> None:
        self.narration.tell(event)

    def rules(self) -> list[str]:
        lines, current = self.line.all("rules"), self.state.round
        extra = [self.line("rules_bystanders")] if current.bystanders else []
        if current.leftover_taker:
            extra.append(self.line("rules_reader" if current.reader else "rules_solo"))
        return [*lines[:4], *extra, lines[4], self.line("rules_finish", spaces=self.state.spaces), *lines[5:]]

    def stock_lines(self) -> Iterable[str]:
        return self.narration.stock_lines()

    def begin(self) -> None:
        if self.venue.recorder:
            self.say(self.line("recording"))
        super().begin()

    def pick_up(self) -> None:
        if self.state.phase is Phase.CLOCK:
            self.discard("interrupted")

    def end(self) -> None:
        self.clock.close_last_round()
        super().end()

    def commands(self) -> tuple[Phrase, ...]:
        return super().commands() + self.disputes.commands() + self.desk.commands()

    def handlers(self) -> Handlers:
        return {**super().handlers(), **self.disputes.handlers(), **self.desk.handlers()}

    def permits(self, tap: Tap) -> bool:
        return self.desk.permits(tap)

    def make_out(self, request: Heard) -> bool:
        return self.disputes.make_out(request)

    def relistened(self, result: Relistened) -> None:
        self.disputes.relistened(result)

    def board(self, audience: Audience) -> View:
        return board(self, audience)

    def skip(self) -> None:
        self.discard("fresh_card", skip=True)

    def discard(self, line: str, skip: bool = False) -> None:
        self.act(do.Discard(skip))
        self.host.speech.hush()
        self.say(self.line(line))

    def undo(self) -> None:
        self.disputes.undo()

    def _spin(self) -> None:
        outcomes: list[Category | None] = [*self._piles, None] if len(self._piles) > 1 else [*self._piles]
        self.act(do.Spin(self.dice("spin", self.state.round.number).choice(outcomes)))

    def _choose_step(self, key: tuple[object, ...]) -> Step:
        hot = self.state.round.hot
        titles = listed((CATEGORY_TITLES[category].rstrip("?") for category in self._piles), "or")

        def pick_for_them() -> None:
            self.say(self.line("host_picks"))
            self.act(do.Choose(self.dice(*key).choice(list(self._piles))))

        names = tuple(said for said in phrases("bonkers.category") if parts(said.meaning)[0] in self._piles)
        return Step(
            key,
            lambda: [
                self.line("hot_seat", player=hot),
                self.line("your_choice"),
                self.line("categories", categories=titles),
            ],
            waits_for="category",
            player=hot,
            hint=self.line("category_hint", categories=titles),
            phrases=names,
            offered=usual_words(names),
            handlers={category: self._chooser(category) for category in self._piles},
            choices=tuple(Choice(CATEGORY_TITLES[category], category) for category in self._piles),
            seconds=CATEGORY_S,
            asks_twice=True,
            on_silence=pick_for_them,
        )

    def _chooser(self, category: Category) -> Callable[[], None]:
        return lambda: self.act(do.Choose(category))

    def _deal(self) -> None:
        current, history = self.state.round, self.venue.history
        assert current.category
        if self.options.printed:
            self.act(do.Deal(Card(category=current.category), (1, 2, 3, 4)))
            return
        junior = current.hot in self.options.juniors
        card, reshuffled = deal(
            self._piles[current.category],
            self.match.shown,
            history,
            self.dice("deal", self.state.deals),
            prefer=lambda card: card.level is Level.EASY or not junior,
        )
        self.act(do.Deal(card, stacks_for(card, history)))
        if reshuffled:
            self.say(self.line("reshuffled"))

    def _ready_step(self, key: tuple[object, ...]) -> Step:
        aloud = self.desk.reads_aloud
        return Step(
            key,
            self._introduce_round,
            waits_for="ready",
            player=self.state.round.hot,
            hint=self.line("go_hint" if aloud else "ready_hint"),
            phrases=phrases("common.ready") + (phrases("bonkers.go") if aloud else ()),
            handlers={"ready": self.clock.begin},
            choices=(Choice("Start the clock", "ready"),) if aloud else READY,
            seconds=READY_S * (2 if self.state.round.reader else 1),
            asks_twice=True,
        )

    def _introduce_round(self) -> list[str]:
        current = self.state.round
        assert current.category and current.card
        self._readies += 1
        teaching = self._readies <= TAUGHT_FOR_ROUNDS
        title = CATEGORY_TITLES[current.category]
        lines = [] if current.your_choice else [self.line("hot_seat", player=current.hot)]
        lines.append(title if title.endswith("?") else f"{title}.")
        if current.reader:
            lines += self.desk.instructions(teaching)
        else:
            lines.append(self.narration.stacks())
        if not self.desk.reads_aloud:
            lines.append(self.line("say_ready" if teaching else "all_set"))
        if current.card.answers:
            self.host.speech.prepare([*lines, spoken_question(current.card), *self.narration.answer_lines()])
        return lines
