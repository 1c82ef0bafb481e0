"""The life of one question, as a state machine. Every transition is in `TRANSITIONS`."""

from enum import Enum, auto

from voicehost.hearing.window import Heard
from voicehost.host.step import Step

Span = tuple[float, float]


class Stage(Enum):
    SPEAKING = auto()
    LISTENING = auto()
    HELD = auto()  # still listening, but someone is busy, so the time stands still
    SUSPENDED = auto()  # something else is being asked meanwhile
    SETTLING = auto()  # time is up, but the last blurts are still being decided
    DONE = auto()


class Cue(Enum):
    SPOKEN = auto()
    HOLD = auto()
    RELEASE = auto()
    ASK_AGAIN = auto()
    INTERRUPT = auto()
    GO_ON = auto()
    GO_STALE = auto()
    TIME_UP = auto()
    SETTLED = auto()


TRANSITIONS: dict[Stage, dict[Cue, Stage]] = {
    Stage.SPEAKING: {
        Cue.SPOKEN: Stage.LISTENING,
        Cue.ASK_AGAIN: Stage.SPEAKING,
        Cue.INTERRUPT: Stage.SUSPENDED,
    },
    Stage.LISTENING: {
        Cue.HOLD: Stage.HELD,
        Cue.ASK_AGAIN: Stage.SPEAKING,
        Cue.INTERRUPT: Stage.SUSPENDED,
        Cue.TIME_UP: Stage.SETTLING,
    },
    Stage.HELD: {
        Cue.RELEASE: Stage.LISTENING,
        Cue.ASK_AGAIN: Stage.SPEAKING,
        Cue.INTERRUPT: Stage.SUSPENDED,
        Cue.TIME_UP: Stage.SETTLING,
    },
    Stage.SUSPENDED: {Cue.GO_ON: Stage.SPEAKING, Cue.GO_STALE: Stage.DONE},
    Stage.SETTLING: {Cue.SETTLED: Stage.DONE, Cue.ASK_AGAIN: Stage.SPEAKING},
    Stage.DONE: {Cue.ASK_AGAIN: Stage.SPEAKING},
}


class Asked:
    """A step that has been put to the table. Its stage changes only by `move`."""

    def __init__(
        self, step: Step, stage: Stage = Stage.SPEAKING, lines: list[str] | None = None, now: float = 0.0
    ) -> None:
        self.step, self.lines = step, lines or []
        self.left = step.seconds  # to wait, as of `since`
        self.since = 0.0
        self.put_at = now  # when the host last finished asking it, or began to
        self.opened = self.asked_again = False
        self.stumbles = 0
        self.early: list[Heard] = []  # blurts over the question's last words
        self._stage = stage
        self._held_for = 0.0
        self._listened: list[Span] = []

    @property
    def stage(self) -> Stage:
        return self._stage

    def can(self, cue: Cue) -> bool:
        return cue in TRANSITIONS[self._stage]

    def move(self, cue: Cue, now: float) -> None:
        """A cue that the stage does not take raises, and changes nothing."""
        following = TRANSITIONS[self._stage][cue]
        self.left = 0.0 if cue is Cue.TIME_UP else self.seconds_left(now)
        self._held_for, self._listened = self.held_for(now), self.listened(now)
        self._stage, self.since = following, now
        if cue in (Cue.SPOKEN, Cue.ASK_AGAIN):
            self.put_at = now

    def seconds_left(self, now: float) -> float | None:
        if self.left is None or self._stage is not Stage.LISTENING:
            return self.left
        return max(0.0, self.left - (now - self.since))

    def set_left(self, seconds: float, now: float) -> None:
        self.left = seconds + (now - self.since if self._stage is Stage.LISTENING else 0.0)

    def held_for(self, now: float) -> float:
        return self._held_for + (now - self.since if self._stage is Stage.HELD else 0.0)

    def listened(self, now: float) -> list[Span]:
        """When its time was running."""
        return [*self._listened, (self.since, now)] if self._stage is Stage.LISTENING else self._listened
