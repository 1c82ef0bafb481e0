"""Introducing a round, and waiting until the Hot Seat is ready for it."""

from collections.abc import Callable

from voicehost.cards.card import SLOTS
from voicehost.decks.wording import spoken_question
from voicehost.host.bonkers.explaining import Explaining, titled
from voicehost.host.bonkers.play import BonkersPlay, answer_in
from voicehost.host.grammar import phrases
from voicehost.host.holds import Busy
from voicehost.host.household.needs import is_untimed
from voicehost.host.step import READY, READY_S, Choice, Step


class Ready:
    def __init__(self, play: BonkersPlay, begin: Callable[[], None], explaining: Explaining) -> None:
        self._play, self._begin, self._explaining = play, begin, explaining
        self._told_of_no_clock: set[str] = set()

    def step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        aloud = play.reads_aloud
        return Step(
            (*key, aloud),
            self._introduce,
            waits_for="ready",
            player=play.state.round.hot,
            hint=play.line("go_hint" if aloud else "ready_hint"),
            phrases=phrases("common.ready") + (phrases("bonkers.go") if aloud else ()),
            handlers={"ready": self._go},
            choices=(Choice("Start the clock", "ready"),) if aloud else READY,
            seconds=READY_S * (2 if play.state.round.reader else 1),
            asks_twice=True,
        )

    def _go(self) -> None:
        play, current = self._play, self._play.state.round
        if current.reader and play.table.is_busy(Busy.CARD):
            question = play.line("still_writing", player=current.reader)
            play.table.confirm(question, self._begin, player=current.hot)
        else:
            self._begin()

    def _introduce(self) -> list[str]:
        play, current = self._play, self._play.state.round
        assert current.card
        teaching = play.is_teaching(current)
        category = current.card.category or current.category
        notes = [self._explaining.if_new(category) if category and current.card.key else ""]
        notes += [play.line("written_by", author=current.card.author)] if current.card.author else []
        notes += self._for_the_reader(teaching) if current.reader else [play.stacks() if teaching else ""]
        if is_untimed(play.options, current.hot) and current.hot not in self._told_of_no_clock:
            self._told_of_no_clock.add(current.hot)
            notes.append(play.line("no_clock"))
        lines = [titled(category), *filter(None, notes)] if teaching or current.ours or any(notes) else []
        if teaching or current.reader:
            lines = lines if current.your_choice else [play.line("hot_seat", player=current.hot), *lines]
            lines += [] if play.reads_aloud else [play.line("say_ready" if teaching else "all_set")]
        elif current.your_choice:
            lines = [*(lines or [titled(category)]), play.line("all_set")]
        else:  # the question itself says what kind it is
            lines.append(play.line("all_set" if play.is_alone else "up_next", player=current.hot))
        if current.card.answers:
            answers = (play.line("as_on_card", answer=answer_in(current, slot)) for slot in SLOTS)
            play.table.prepare([*lines, spoken_question(current.card), *answers])
        return lines

    def _for_the_reader(self, teaching: bool) -> list[str]:
        play, line, current = self._play, self._play.line, self._play.state.round
        if current.card and not current.card.answers:
            lines = [line("printed_reader", player=current.reader), line("printed_calls") if teaching else ""]
        else:
            lines = [] if current.own_card else [line("reader_looks", player=current.reader)]
        return [*lines, line("reader_reads")] if play.reads_aloud else lines
