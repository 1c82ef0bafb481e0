"""Carries one step at a time through its life: speaking, listening, timing out."""

import itertools
import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from voicehost.hearing.window import Heard, Phrase, Window
from voicehost.host.grammar import phrases
from voicehost.host.rig import Rig
from voicehost.host.speech import Speech
from voicehost.host.step import Step

LONG_PAUSE_S = 15.0  # any longer would be free thinking time; any shorter, and a spilt drink costs the card
EAGER_S = 0.4  # people start to answer before a question has quite ended
WINDOWS_REMEMBERED = 32


class Stage(Enum):
    SPEAKING = auto()
    LISTENING = auto()
    SETTLING = auto()  # time is up, but the last blurts are still being decided
    DONE = auto()


@dataclass
class Asked:
    step: Step
    stage: Stage = Stage.SPEAKING
    lines: list[str] = field(default_factory=list)
    left: float | None = None  # the seconds to wait, as of `since`
    since: float = 0.0
    opened: bool = False
    asked_again: bool = False
    early: list[Heard] = field(default_factory=list)  # blurts over the question's last words

    def seconds_left(self, now: float) -> float | None:
        if self.left is None or self.stage is not Stage.LISTENING:
            return self.left
        return max(0.0, self.left - (now - self.since))


class Asking:
    def __init__(
        self,
        rig: Rig,
        speech: Speech,
        commands: Callable[[], tuple[Phrase, ...]],
        announce: Callable[[Step], None],
    ) -> None:
        self.current = Asked(Step(()), Stage.DONE)
        self._rig, self._speech, self._commands, self._announce = rig, speech, commands, announce
        self.wake = tuple(phrase.text for phrase in phrases("common.wake"))
        self._listed: tuple[Phrase, ...] = ()
        self._answers_count = False
        self._window_ids = itertools.count(1)
        self._windows: OrderedDict[int, tuple[object, ...]] = OrderedDict()
        self._held: Asked | None = None  # a clock that was interrupted

    @property
    def clock(self) -> Asked | None:
        asked = self._held or self.current
        return asked if asked.step.is_clock else None

    @property
    def listening(self) -> bool:
        return self.current.stage is Stage.LISTENING and self.current.step.listens

    def forget(self) -> None:
        """A new conversation may use the old one's keys."""
        self.current, self._held = Asked(Step(()), Stage.DONE), None
        self._windows.clear()

    def ask(self, step: Step, underlying: Step) -> None:
        """Turn to a new step. `underlying` is the conversation's own, which `step` may be interrupting."""
        previous, now = self.current, self._rig.now()
        if previous.step.is_clock and previous.step.key == underlying.key != step.key:
            previous.left, previous.since, previous.stage = previous.seconds_left(now), now, Stage.SPEAKING
            self._held = previous
            self._speech.hush()
        if self._held and self._held.step.key != underlying.key:
            self._held = None
        if self._held and self._held.step.key == step.key:
            self._go_on(self._held, step)
            return
        self.current = Asked(step, lines=step.lines(), left=step.seconds)
        self._speech.say(*self.current.lines)
        self.listen(answers=step.interruptible)

    def _go_on(self, held: Asked, step: Step) -> None:
        self._held, self.current = None, held
        if self._rig.now() - held.since > LONG_PAUSE_S and step.on_stale:
            held.stage = Stage.DONE
            step.on_stale()
            return
        if not held.opened:
            self._speech.say(*held.lines)
        self.listen(answers=True)

    def listen(self, answers: bool, eager: bool = False) -> None:
        """Open a window for commands, and for the step's answers if they count yet."""
        step, number = self.current.step, next(self._window_ids)
        start = self._rig.now() - (EAGER_S if eager else 0)
        self._listed, self._answers_count = self._commands(), answers
        if answers:
            self._windows[number] = step.key
            if len(self._windows) > WINDOWS_REMEMBERED:
                self._windows.popitem(last=False)
            # Until the choices have been read out, talk is no likelier to be one of them.
            offered = step.offered if self.current.stage is Stage.LISTENING else ()
            window = Window(
                number, start, step.card, step.leniency, step.phrases, self.wake, self._listed, offered
            )
        else:
            window = Window(number, start, wake=self.wake, commands=self._listed)
        self._rig.listen(window)

    def refresh_commands(self) -> None:
        if self._commands() != self._listed:
            self.listen(self._answers_count)

    def count_lost_time(self, seconds: float) -> None:
        """Add time that the rig's clock did not see to the present interruption."""
        if self._held:
            self._held.since -= seconds

    def answers(self, heard: Heard, step: Step) -> bool:
        """Whether the blurt began while this step's answers counted."""
        return self._windows.get(heard.window) == step.key

    def open(self) -> list[Heard]:
        """The lines have been spoken, so start the wait. Returns the blurts that were held for it."""
        asked = self.current
        step, resumed = asked.step, asked.opened and asked.step.is_clock
        asked.stage, asked.since = Stage.LISTENING, self._rig.now()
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
        asked = self.current
        asked.stage, asked.left = Stage.SPEAKING, asked.step.seconds
        self._speech.say(*lines)
        self.listen(answers=asked.step.interruptible)

    def expire(self) -> None:
        """The wait is over. Nothing more is done until hearing has decided this far."""
        asked = self.current
        asked.stage, asked.left, asked.since = Stage.SETTLING, 0.0, self._rig.now()
        self.listen(answers=False)
        if asked.step.on_buzzer:
            asked.step.on_buzzer()
        self._rig.settle(asked.since)

    def settled(self, until: float) -> bool:
        """Whether this is what the current step was waiting for."""
        asked = self.current
        if asked.stage is Stage.SETTLING and (until > asked.since or math.isclose(until, asked.since)):
            asked.stage = Stage.DONE
            return True
        return False
