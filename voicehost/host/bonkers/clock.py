"""The Hot Seat's time: the question, the blurts and the buzzer."""

from voicehost.decks.wording import spoken_question, written_question
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import Phase
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard
from voicehost.host.bonkers.good import good_blurt
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.bonkers.turns import Turns
from voicehost.host.grammar import phrases
from voicehost.host.household.needs import clock_seconds, is_untimed
from voicehost.host.request import AlreadySo
from voicehost.host.step import Choice, Step
from voicehost.judge.verdict import Verdict
from voicehost.voice.effects import Effect


class Clock:
    def __init__(self, play: BonkersPlay) -> None:
        self._play = play

    def begin(self) -> None:
        play = self._play
        play.act(do.Begin())
        play.turns = Turns(play.state.round.number)
        play.table.new_round()
        if play.state.round.reader and not play.reads_aloud:
            play.say(play.stacks())

    def step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        current = play.state.round
        card, aloud = current.card, play.reads_aloud
        assert card
        untimed = is_untimed(play.options, current.hot)
        return Step(
            key,
            lambda: [play.line("go") if aloud else spoken_question(card)],
            then=self._start,
            waits_for="answers",
            player=current.hot,
            phrases=play.stack_calls() + (phrases("bonkers.done") if untimed else ()),
            handlers={"stack": self._called, "give_up": play.table.end_wait},
            choices=(Choice("I'm done", "give_up"),) if untimed else (),
            untimed=untimed,
            card=play.card_to_judge,
            leniency=play.leniency_for(current.hot),
            on_words=self._blurt,
            seconds=clock_seconds(play.options, current.hot),
            on_buzzer=play.stop_clock,
            on_stale=lambda: play.discard("long_pause"),
        )

    def _start(self) -> None:
        play = self._play
        current = play.state.round
        assert current.card
        play.turns.started = play.table.now()
        question = written_question(current.card) if current.card.answers else ""
        play.table.emit("clock_started", question=question, player=current.hot)

    def _called(self, chips: str) -> None:
        slot = self._play.slot_with(chips)
        if slot not in self._play.state.round.open_slots:
            raise AlreadySo("That Bullseye is gone.")
        self._hit(slot)

    def _blurt(self, heard: Heard) -> bool:
        play = self._play
        if heard.meaning or not play.card_to_judge:
            return False
        for verdict in heard.verdicts:
            if verdict.slot in play.state.round.open_slots and play.state.round.begun:
                play.turns.verdicts.append(verdict)
                self._hit(verdict.slot, verdict)
        running = play.state.phase is Phase.CLOCK and not play.table.half_duplex
        good = play.state.round.begun and good_blurt(play, heard)
        if running and not good and not heard.verdicts and words_of(heard.transcript):
            play.table.play(Effect.CLICK)
        return True

    def _hit(self, slot: str, verdict: Verdict | None = None) -> None:
        play = self._play
        play.act(do.Hit(slot, verdict.heard if verdict else ""))
        play.turns.hit_at[slot] = play.table.now()
        if verdict and verdict.lenient:
            play.name_answer(slot)
        play.stop_if_swept()
