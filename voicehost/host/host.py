"""The host: takes each message in turn, and keeps the conversation moving."""

import math
from collections.abc import Callable, Iterable

from voicehost.errors import VoicehostError
from voicehost.hearing.window import Heard, Phrase, Relistened
from voicehost.host.asking import Asking
from voicehost.host.controls import Controls
from voicehost.host.conversation import Conversation
from voicehost.host.grammar import phrases
from voicehost.host.replies import Replies
from voicehost.host.rig import Failed, Fault, Played, Report, Rig, Settled
from voicehost.host.speech import Speech
from voicehost.host.stages import Stage
from voicehost.host.step import Step, Tap
from voicehost.host.table import Table
from voicehost.voice.effects import Effect

TICKING_S = 5

Event = dict[str, object]


class Host:
    conversation: Conversation  # set by `switch`

    def __init__(self, rig: Rig, typed: bool = False, half_duplex: bool = False) -> None:
        self.rig = rig
        self.typed = typed
        self.half_duplex = half_duplex  # its own sounds deafen it, so it keeps quiet on the clock
        self.has_screen: Callable[[], bool] = lambda: typed
        self.has_phone: Callable[[str], bool] = lambda seat: False
        self.phones_open: Callable[[], bool] = lambda: False
        self.on_event: list[Callable[[Event], None]] = []
        self.on_change: list[Callable[[], None]] = []
        self.on_notice: list[Callable[[str], None]] = []
        self.on_quit: Callable[[], None] = self.finish
        self.finished = False
        self.failure: str | None = None
        self.caption = ""
        self.speech = Speech(rig, self._captioned)
        self.asking = Asking(rig, self.speech, self.commands, self._announce, self._players)
        self.table = Table(self)
        self.controls = Controls(self, self.table)
        self.replies = Replies(self, self.controls, self.table)
        self._verdict: Relistened | None = None  # of an appeal, kept until a pause is over
        self._ticked = math.inf

    # What the evening and the table may do.

    def switch(self, conversation: Conversation) -> None:
        if hasattr(self, "conversation"):
            self.conversation.end()
        self.conversation, self._verdict = conversation, None
        self.controls.paused = False
        self.asking.forget()
        conversation.begin()

    def aside(self, step: Step | None) -> None:
        """Put a side question, which lapses when the conversation moves on. None withdraws it."""
        if step:
            self.table.ask(step)
        else:
            self.table.withdraw()

    def new_round(self) -> None:
        self.replies.recent.clear()
        self.rig.new_round()

    def emit(self, kind: str, /, **fields: object) -> None:
        for watcher in self.on_event:
            watcher({"type": kind, **fields})

    def notify(self, text: str) -> None:
        """Tell whoever set the device up, on the screen only."""
        for watcher in self.on_notice:
            watcher(text)

    def finish(self) -> None:
        if not self.finished:
            self.finished = True
            self.conversation.end()

    def commands(self) -> tuple[Phrase, ...]:
        return phrases("common.commands") + self.conversation.commands()

    # What the outside may do.

    def report(self, report: Report) -> None:
        if self.finished:
            return
        match report:
            case Played(line):
                self.speech.played(line)
            case Heard():
                self.replies.hear(report)
            case Settled(until) if self.asking.settled(until):
                self._silence()
            case Relistened():
                self._verdict = report
            case Fault():
                self.controls.fault(report)
            case Failed(message):
                self.failure = message
                self.finish()
        self.drive()

    def tap(self, tap: Tap) -> None:
        """Raises `VoicehostError` where the tap is not allowed."""
        if self.finished:
            raise VoicehostError("The game is closed.")
        try:
            self.replies.tap(tap)
        finally:
            self.drive()

    def tick(self) -> None:
        """Call this several times a second."""
        if not self.finished and self.asking.mind_holds():
            self.drive()
        left = self.asking.current.seconds_left(self.rig.now())
        if self.finished or left is None or not self.asking.listening:
            return
        if left <= 0:
            self.run_out()
        elif (meanwhile := self.asking.current.step.meanwhile) and meanwhile():
            self.drive()
        elif self.asking.current.step.is_clock and math.ceil(left) != self._ticked:
            self._ticked = math.ceil(left)
            if self._ticked <= TICKING_S and not (self.half_duplex or self.asking.current.step.untimed):
                self.rig.play(Effect.TICK)

    def run_out(self) -> None:
        """End the present wait as if its time had passed."""
        self.table.end_wait()
        self.drive()

    def drive(self) -> None:
        """Go as far as the conversation can without hearing more, then tell the screens."""
        while not self.finished and self._advance():
            pass
        if not self.finished:
            self.asking.refresh_commands()
            self.asking.mind_holds()
        for watcher in self.on_change:
            watcher()

    def _advance(self) -> bool:
        asking = self.asking
        if self._verdict and (asking.aside or not self.controls.paused):
            verdict, self._verdict = self._verdict, None
            self._attempt(lambda: self.conversation.relistened(verdict))
        asked, underlying = asking.current, self.conversation.step()
        asking.follow(underlying)
        if asked.step.is_clock and asked.stage is Stage.SETTLING:
            return False
        step = asking.aside[0] if asking.aside else self.controls.interruption(underlying) or underlying
        step = self.conversation.paced(step)
        if step.key != asked.step.key or asked.stage is Stage.DONE:
            if step.waits_for == "ready":
                self.controls.between_rounds()
            asking.ask(step, underlying)
            return True
        asking.update(step)
        if asked.stage is Stage.SPEAKING and not self.speech.busy:
            for heard in asking.open():
                self.replies.hear(heard)
            return True
        return False

    def _silence(self) -> None:
        step = self.asking.current.step
        if self.asking.to_be_held:  # someone got busy at the last moment
            self.asking.make_way()
        elif step.asks_twice and self.asking.ask_once_more(step.hint):
            pass
        elif step.on_silence:
            self._attempt(step.on_silence)
        elif not step.is_clock:
            self.controls.doze()

    def _attempt(self, work: Callable[[], object]) -> None:
        """With nobody's request to refuse, what the rules turn down is said aloud."""
        try:
            work()
        except VoicehostError as refusal:
            self.speech.say(str(refusal))

    def _captioned(self, text: str) -> None:
        self.caption = text
        self.emit("said", text=text)

    def _players(self) -> Iterable[str]:
        return self.conversation.slots().get("player", {})

    def _announce(self, step: Step) -> None:
        self.emit("listening", **{"for": step.waits_for, "player": step.player})
