"""Puts one step at a time to the table, and gives the cues that move it through its stages."""

import itertools
import math
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import replace

from voicehost.hearing.breaths import BREATH_S, LONG_BREATH_S
from voicehost.hearing.window import Heard, Phrase, Window
from voicehost.host.grammar import phrases
from voicehost.host.holds import Busy, Holds
from voicehost.host.rig import Rig
from voicehost.host.speech import Speech
from voicehost.host.stages import Asked, Cue, Stage
from voicehost.host.step import Step

LONG_PAUSE_S = 15.0  # any longer would be free thinking time; any shorter, and a spilt drink costs the card
EAGER_S = 0.4  # people start to answer before a question has quite ended
LONGEST_HOLD_S = 120.0  # of one wait, so that a forgotten dialog does not stop the game
LAST_WORD_S = 3.0  # the least that is left of a wait after the host has talked through it
STUMBLE_S, MOST_STUMBLES = 6.0, 4  # with no limit, table talk would keep the wait open for ever
WINDOWS_REMEMBERED = 32

Key = tuple[object, ...]


class Asking:
    def __init__(
        self,
        rig: Rig,
        speech: Speech,
        commands: Callable[[], tuple[Phrase, ...]],
        announce: Callable[[Step], None],
        players: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self.current = Asked(Step(()), Stage.DONE)
        self.holds = Holds()
        self.aside: tuple[Step, Key] | None = None  # a side question, and the step that it was put over
        self.wake = tuple(phrase.text for phrase in phrases("common.wake"))
        self._rig, self._speech, self._commands, self._announce = rig, speech, commands, announce
        self._players = players
        self.commands_listed: tuple[Phrase, ...] = ()
        self._answers_count = False
        self._window_ids = itertools.count(1)
        self._windows: OrderedDict[int, Key] = OrderedDict()
        self._suspended: Asked | None = None  # a wait whose time is kept
        self._underlying: Key = ()
        self._turns = 0

    @property
    def clock(self) -> Asked | None:
        waiting = self._suspended and self._suspended.step.key == self._underlying
        asked = self._suspended if self._suspended and waiting else self.current
        return asked if asked.step.is_clock else None

    @property
    def listening(self) -> bool:
        return self.current.stage in (Stage.LISTENING, Stage.HELD) and self.current.step.listens

    @property
    def decides(self) -> bool:
        """Whether silence will settle something, and not just bring the question again."""
        asked, step = self.current, self.current.step
        last_chance = asked.asked_again or not step.asks_twice
        return bool(step.seconds and step.on_silence and step.counts_down and last_chance)

    @property
    def stamp(self) -> tuple[str, str]:
        """Names the conversation's own step, and the one that is being asked."""
        return f"{self._turns}-{_digest(self._underlying)}", _digest(self.current.step.key)

    def forget(self) -> None:
        """A new conversation may use the old one's keys."""
        self.current, self._suspended, self.aside = Asked(Step(()), Stage.DONE), None, None
        self._underlying = ()
        self._windows.clear()

    def follow(self, underlying: Step) -> None:
        """Note the conversation's own step. What was meant for the one before lapses."""
        if self.aside and self.aside[1] != underlying.key:
            self.aside = None
        if underlying.key != self._underlying:
            self._underlying = underlying.key
            self._turns += 1
            self.holds.release(None, Busy.ASKED)
            self.give_time_afresh()

    def give_time_afresh(self) -> None:
        """A clock's time is kept even so, since an undo may come back to it."""
        if self._suspended and not self._suspended.step.is_clock:
            self._suspended = None

    def ask(self, step: Step, underlying: Step) -> None:
        """Turn to a new step. `underlying` is the conversation's own, which `step` may be interrupting."""
        previous, interrupted = self.current, self.current.step.key == underlying.key
        keeps_time = previous.step.is_clock or (previous.step.keeps_time and interrupted)
        if keeps_time and previous.can(Cue.INTERRUPT):
            self._cue(Cue.INTERRUPT)
            self._suspended = previous
            if previous.step.is_clock and interrupted:
                self._speech.hush()
        kept = self._suspended if self._suspended and self._suspended.step.key == step.key else None
        if kept:
            self._suspended = None
        if kept and step.is_clock:
            self._go_on(kept, step)
            return
        self.current = Asked(step, lines=step.lines(), now=self._rig.now())
        if kept:
            self.current.left = max(kept.left or 0.0, LAST_WORD_S)
        self._speech.say(*self.current.lines)
        self.listen(answers=step.interruptible)

    def _go_on(self, clock: Asked, step: Step) -> None:
        self.current = clock
        if self._rig.now() - clock.since > LONG_PAUSE_S and step.on_stale:
            self._cue(Cue.GO_STALE)
            step.on_stale()
            return
        self._cue(Cue.GO_ON)
        if not clock.opened:
            self._speech.say(*clock.lines)
        self.listen(answers=True)

    def update(self, step: Step) -> None:
        """The same question, in which the card or the phrases may have changed."""
        asked, before = self.current, self.current.step
        asked.step = step
        left = asked.seconds_left(now := self._rig.now())
        if (
            left
            and step.seconds
            and before.seconds
            and (step.seconds, step.untimed) != (before.seconds, before.untimed)
        ):
            afresh = step.untimed or before.untimed
            asked.set_left(
                step.seconds if afresh else max(left + step.seconds - before.seconds, LAST_WORD_S), now
            )
        if step.card != before.card or step.phrases != before.phrases:
            self.listen(answers=step.interruptible or self.listening)

    def bear_with(self, false_start: bool) -> None:
        """Words came that settled nothing. Someone who is not to be hurried may be on the way to more."""
        asked, step, now = self.current, self.current.step, self._rig.now()
        left = asked.seconds_left(now)
        if step.untimed and left and step.seconds:
            asked.set_left(step.seconds, now)
        grace = STUMBLE_S if not step.is_clock else LAST_WORD_S * (false_start and self.listening)
        if step.unhurried and left is not None and left < grace and asked.stumbles < MOST_STUMBLES:
            asked.stumbles += 1
            if asked.stage is Stage.SETTLING:
                self.ask_again()
            asked.set_left(grace, now)

    def window(self, number: int, start: float) -> Window:
        """All that may be said at this step."""
        step = self.current.step
        hang_on = phrases("common.wait") if step.seconds and not step.is_clock else ()
        # Until the choices have been read out, talk is no likelier to be one of them.
        offered = step.offered if self.listening else ()
        listed = step.phrases + hang_on
        breath = 0.0 if step.is_clock else LONG_BREATH_S if step.unhurried else BREATH_S
        commands, context = self._commands(), self._context(step)
        return Window(
            number, start, step.card, step.leniency, listed, self.wake, commands, offered, breath, context
        )

    def _context(self, step: Step | None = None) -> tuple[str, ...]:
        named = [ways for slot in step.slots.values() for ways in slot.values()] if step else []
        question = [step.card.question] if step and step.card else []
        texts = (*self._players(), *(next(iter(ways), "") for ways in named), *question)
        return tuple({text.casefold(): text for text in reversed(texts) if text}.values())[::-1]

    def listen(self, answers: bool, eager: bool = False) -> None:
        """Open a window for commands, and for the step's answers if they count yet."""
        number, start = next(self._window_ids), self._rig.now() - (EAGER_S if eager else 0)
        if answers:
            self._windows[number] = self.current.step.key
            if len(self._windows) > WINDOWS_REMEMBERED:
                self._windows.popitem(last=False)
            window = self.window(number, start)
        else:
            window = Window(number, start, wake=self.wake, commands=self._commands(), breath_s=BREATH_S)
            window = replace(window, context=self._context())
        self.commands_listed, self._answers_count = window.commands, answers
        self._rig.listen(window)

    def refresh_commands(self) -> None:
        if self._commands() != self.commands_listed:
            self.listen(self._answers_count)

    def count_lost_time(self, seconds: float) -> None:
        """Add time that the rig's clock did not see to the present interruption."""
        if self._suspended:
            self._suspended.since -= seconds

    def answers(self, heard: Heard, step: Step) -> bool:
        """Whether the blurt began while this step's answers counted."""
        return self._windows.get(heard.window) == step.key

    def open(self) -> list[Heard]:
        """The lines have been spoken, so start the wait. Returns the blurts that were held for it."""
        asked = self.current
        step, resumed = asked.step, asked.opened and asked.step.is_clock
        self._cue(Cue.SPOKEN)
        if step.offered or not step.interruptible:
            self.listen(answers=True, eager=True)
        first_time, asked.opened = not asked.opened, True
        if first_time and step.then:
            step.then()
        if step.waits_for and not resumed:
            self._announce(step)
        early, asked.early = asked.early, []
        return early

    def ask_again(self, *lines: str) -> None:
        """The whole wait starts over, once these have been said."""
        self._cue(Cue.ASK_AGAIN)
        self.current.left = self.current.step.seconds
        self._speech.say(*lines)
        self.listen(answers=self.current.step.interruptible)

    def ask_once_more(self, line: str) -> bool:
        """Ask again, unless that has been done already."""
        if self.current.asked_again:
            return False
        self.current.asked_again = True
        self.ask_again(line)
        return True

    def make_way(self) -> None:
        """The host is about to reply, so the wait stops until it has."""
        asked = self.current
        if asked.stage is Stage.SPEAKING or not asked.step.listens or asked.step.is_clock:
            return
        left = asked.seconds_left(self._rig.now())
        self.ask_again()
        if asked.step.keeps_time:
            asked.left = max(left or 0.0, LAST_WORD_S)

    @property
    def to_be_held(self) -> bool:
        asked, step, now = self.current, self.current.step, self._rig.now()
        holdable = bool(step.seconds) and not step.is_clock and asked.held_for(now) < LONGEST_HOLD_S
        return holdable and self.holds.any_on(step.player, now)

    def mind_holds(self) -> bool:
        """Stop or restart the time as people become busy or free. Returns whether it did."""
        cue = Cue.HOLD if self.to_be_held else Cue.RELEASE
        if not self.current.can(cue):
            return False
        self._cue(cue)
        if cue is Cue.RELEASE:
            self.current.left = max(
                self.current.left or 0.0, min(LAST_WORD_S, self.current.step.seconds or 0)
            )
        return True

    def expire(self) -> None:
        """The wait is over. Nothing more is done until hearing has decided this far."""
        asked = self.current
        self._cue(Cue.TIME_UP)
        self.listen(answers=False)
        if asked.step.on_buzzer:
            asked.step.on_buzzer()
        self._rig.settle(asked.since)

    def settled(self, until: float) -> bool:
        """Whether this is what the current step was waiting for."""
        asked = self.current
        if asked.can(Cue.SETTLED) and (until > asked.since or math.isclose(until, asked.since)):
            self._cue(Cue.SETTLED)
            return True
        return False

    def _cue(self, cue: Cue) -> None:
        self.current.move(cue, self._rig.now())


def _digest(key: Key) -> str:
    return f"{zlib.crc32(repr(key).encode()):x}"
