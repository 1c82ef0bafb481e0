"""What the host does in any conversation: pause, repeat, volume, quit, and riding out faults."""

import time

from voicehost.host.grammar import phrases
from voicehost.host.holds import Busy
from voicehost.host.lines import Lines, seconds_in_words
from voicehost.host.parts import HostParts
from voicehost.host.rig import Fault, Trouble
from voicehost.host.step import Choice, Handlers, Step
from voicehost.host.table import Table

VOLUMES = (0.25, 0.45, 0.7, 1.0, 1.4, 2.0)


class Controls:
    def __init__(self, host: HostParts, table: Table) -> None:
        self.paused = False
        self.troubles: dict[Trouble, float] = {}  # and when each began
        self._host, self._table = host, table
        self._line = Lines()
        self._dozing = self._lightened = False
        self._volume = VOLUMES.index(1.0)

    def handlers(self) -> Handlers:
        host = self._host
        return {
            "pause": self._pause,
            "resume": self._resume,
            "wait": self._hang_on,
            "repeat": self._repeat,
            "whose_turn": self._say_whose_turn,
            "time_left": self._say_time_left,
            "louder": lambda: self._turn(+1),
            "quieter": lambda: self._turn(-1),
            "help": lambda: host.speech.say(self._line("help")),
            "confirm_quit": lambda: self._table.confirm(self._line("really_quit"), self._quit),
            "quit": self._quit,
        }

    def interruption(self, underlying: Step) -> Step | None:
        """What takes the place of the conversation's own step, if anything does."""
        if Trouble.NO_DEVICE in self.troubles or (Trouble.LOADING in self.troubles and underlying.is_clock):
            return Step(("stalled",), hint=self._line("stalled"))
        if not self.paused:
            return None
        return Step(
            ("paused",),
            lambda: [self._line("dozing" if self._dozing else "paused")],
            waits_for="resume",
            situation="dozing" if self._dozing else "paused",
            hint=self._line("resume_hint"),
            phrases=phrases("common.ready") if self._dozing else (),
            handlers={"ready": self._wake_up} if self._dozing else {},
            choices=(Choice("Resume", "resume"),),
        )

    def between_rounds(self) -> None:
        """Say what would have got in the way of a question."""
        if self._lightened:
            self._lightened = False
            self._host.speech.say(self._line(Trouble.LIGHTER_HEARING))

    def doze(self) -> None:
        """Nobody answers, so pause. Whoever comes back need only say "ready"."""
        self.paused = self._dozing = True

    def fault(self, fault: Fault) -> None:
        host, trouble = self._host, fault.trouble
        if fault.active and trouble is Trouble.LIGHTER_HEARING:
            self._lightened = True
        elif fault.active and trouble not in self.troubles:
            self.troubles[trouble] = time.monotonic()
            if trouble is Trouble.NO_VOICE:
                host.notify(self._line(trouble))
            elif trouble is not Trouble.LOADING:
                host.speech.say(self._line(trouble))
        elif not fault.active and trouble in self.troubles:
            began = self.troubles.pop(trouble)
            if trouble is Trouble.NO_DEVICE:
                host.asking.count_lost_time(time.monotonic() - began)
                host.speech.hush()
            if trouble in (Trouble.NO_DEVICE, Trouble.SILENT_MICROPHONE):
                host.speech.say(self._line("mended"))

    def _pause(self) -> None:
        if not self.paused:
            self._table.withdraw()
            self.paused, self._dozing = True, False

    def _resume(self) -> None:
        if self.paused:
            self.paused = False
            self._host.speech.hush()
            self._host.speech.say(self._line("resumed"))

    def _hang_on(self) -> None:
        host = self._host
        if host.asking.current.step.is_clock:
            self._pause()  # a clock cannot be held, and a long pause costs its card
        else:
            host.asking.holds.add(None, Busy.ASKED, host.rig.now())
            host.speech.say(self._line("no_rush"))

    def _wake_up(self) -> None:
        self.paused = False
        step = self._host.conversation.step()
        if "ready" in step.handlers:
            step.handlers["ready"]()

    def _repeat(self) -> None:
        host = self._host
        lines = host.asking.current.lines or [host.caption]
        host.speech.hush()
        host.speech.say(*lines)

    def _say_whose_turn(self) -> None:
        player = self._host.conversation.step().player
        self._table.say(self._line("turn_of", player=player) if player else self._line("turn_of_all"))

    def _say_time_left(self) -> None:
        left = self._table.seconds_left() if self._host.asking.clock else None
        self._table.say(self._line("no_clock_running") if left is None else seconds_in_words(left))

    def _turn(self, notches: int) -> None:
        wanted = self._volume + notches
        self._volume = min(max(wanted, 0), len(VOLUMES) - 1)
        self._host.rig.set_volume(VOLUMES[self._volume])
        self._host.speech.say(self._line("volume" if wanted == self._volume else "volume_limit"))

    def _quit(self) -> None:
        self._host.speech.hush()
        self._host.on_quit()
