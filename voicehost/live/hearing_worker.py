"""The process that listens."""

import os
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicehost.audio.sound import HEARING_RATE
from voicehost.hearing.window import Appeal, Window
from voicehost.host.rig import Fault, Settled, Trouble
from voicehost.live.pace import Pace
from voicehost.live.tape import samples_of
from voicehost.live.wire import Alive
from voicehost.live.worker import Link

if TYPE_CHECKING:
    from voicehost.hearing.listener import Listener
    from voicehost.saves.settings import Settings

# Each is enough for a Raspberry Pi. Longer leaves the table deaf when hearing has really hung.
PATIENCE_S, SLOW_JOB_PATIENCE_S, LOADING_PATIENCE_S = 10.0, 60.0, 180.0
REPORT_EVERY_S = 0.25
# Taking in the microphone's messages, which goes on in a hung worker, costs less than this.
VOUCH_EVERY_S, WORKING_CPU_S = 2.0, 0.05
# A word begun before the buzzer has this long to end. So has a microphone that has stopped.
SETTLE_WITHIN_S, MICROPHONE_STOPPED_S = 2.0, 1.0
# Sound that has waited this long is skipped, so that the backlog has a limit.
STALE_S = 45.0
THREADS = min(2, os.cpu_count() or 1)


@dataclass(frozen=True)
class Feed:
    start: float
    pcm: bytes
    sent: float  # on the monotonic clock, which processes share


@dataclass(frozen=True)
class HostSaid:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Settle:
    until: float


class NewRound:
    pass


@dataclass(frozen=True)
class Strengthen:
    settings: "Settings"


@dataclass(frozen=True)
class Progress:
    fed_until: float
    decided_until: float


class Working:
    pass


class HearingReady:
    pass


class Session:
    def __init__(self, link: Link, listener: "Listener", start: float) -> None:
        self._link, self._listener = link, listener
        self._fed_until, self._fed_at, self._reported_at = start, time.monotonic(), 0.0
        self._window: Window | None = None
        self._settling: list[float] = []
        self._pace = Pace()
        self._skipping = False
        self._stronger: Settings | None = None
        listener.reset(start)

    @property
    def step_age_s(self) -> float:
        return time.monotonic() - self._reported_at

    def step(self) -> None:
        match self._link.receive(REPORT_EVERY_S):
            case Feed() as feed:
                self._feed(feed)
            case Window() as window:
                self._window = window
                self._listener.listen(window)
            case HostSaid(text, start, end):
                self._listener.host_said(text, start, end)
            case Settle(until):
                self._settling.append(until)
            case Appeal() as appeal:
                self._link.send(Alive(SLOW_JOB_PATIENCE_S))
                self._link.send(self._listener.listen_again(appeal))
                self._link.send(Alive(PATIENCE_S))
                self._pace.excuse()
            case NewRound():
                self._new_round()
            case Strengthen(settings):
                self._stronger = settings
        self._settle()
        if self._stronger and self._is_between_rounds():
            self._strengthen(self._stronger)
        if time.monotonic() - self._reported_at >= REPORT_EVERY_S:
            self._reported_at = time.monotonic()
            self._link.send(Progress(self._fed_until, self._listener.decided_until))

    def _feed(self, feed: Feed) -> None:
        samples = samples_of(feed.pcm)
        seconds, waited_s = len(samples) / HEARING_RATE, time.monotonic() - feed.sent
        self._pace.note(waited_s, seconds)
        self._fed_until, self._fed_at = feed.start + seconds, time.monotonic()
        if waited_s > (REPORT_EVERY_S if self._skipping else STALE_S):
            self._skipping = True
            return
        if self._skipping:
            self._skipping = False
            self._listener.reset(feed.start)
            if self._window:
                self._listener.listen(self._window)
        self._send_all(self._listener.feed(samples))

    def _settle(self) -> None:
        stopped = self._link.inbox.empty() and time.monotonic() - self._fed_at > MICROPHONE_STOPPED_S
        for until in list(self._settling):
            if stopped or until <= max(self._listener.decided_until, self._fed_until - SETTLE_WITHIN_S):
                self._settling.remove(until)
                self._send_all([*self._listener.settle(until), Settled(until)])

    def _new_round(self) -> None:
        self._listener.new_round()
        if self._pace.fell_behind():
            self._link.send(Alive(LOADING_PATIENCE_S))
            if self._listener.lighten():
                self._link.send(Fault(Trouble.LIGHTER_HEARING))
            self._link.send(Alive(PATIENCE_S))
            self._pace.excuse()

    def _is_between_rounds(self) -> bool:
        """A reply is awaited with no card in play, so the next clock is a reply and a question away."""
        window = self._window
        return bool(window and window.phrases and not window.card and self._link.inbox.empty())

    def _strengthen(self, settings: "Settings") -> None:
        self._stronger = None
        self._link.send(Alive(LOADING_PATIENCE_S))
        self._listener.strengthen(settings)
        self._link.send(Alive(PATIENCE_S))
        self._pace.excuse()

    def _send_all(self, reports: Iterable[object]) -> None:
        for report in reports:
            self._link.send(report)


def _vouch_while_working(link: Link, session: Session) -> None:
    """A worker that is only slow or starved is not hung, and a restart would put it further behind."""
    while True:
        worked = time.process_time()
        time.sleep(VOUCH_EVERY_S)
        if time.process_time() - worked > WORKING_CPU_S and session.step_age_s < SLOW_JOB_PATIENCE_S:
            link.send(Working())


def serve(link: Link, setup: tuple["Settings", float]) -> None:
    link.send(Alive(LOADING_PATIENCE_S))
    from voicehost.hearing.listener import open_listener  # the game imports this module, but not the models

    settings, start = setup
    session = Session(link, open_listener(settings, THREADS), start)
    link.send(Alive(PATIENCE_S))
    link.send(HearingReady())
    threading.Thread(target=_vouch_while_working, args=[link, session], daemon=True).start()
    while True:
        session.step()
