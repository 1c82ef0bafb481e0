"""The game's end of hearing. It keeps what a restarted worker needs, so that nothing said is lost."""

import asyncio
import time
from collections import deque
from typing import TypeVar

from voicehost.hearing.window import Appeal, Heard, Relistened, Window
from voicehost.host.rig import Failed, Fault, Post, Settled, Trouble
from voicehost.live.hearing_worker import Feed, HearingReady, HostSaid, NewRound, Progress, Settle, Strengthen
from voicehost.live.supervisor import Supervisor
from voicehost.live.wire import Broke
from voicehost.saves.settings import Settings

# A new worker hears this much again before the point that the last one reached, to learn the room.
RUN_UP_S = 2.0
MOST_REPLAYED_S = 30.0
# The game goes on without an answer after these.
SETTLE_PATIENCE_S, APPEAL_PATIENCE_S = 20.0, 40.0
# This many failures with no quiet spell between them will not mend themselves.
MOST_FAILURES, QUIET_SPELL_S = 6, 60.0

Key = TypeVar("Key")


class Ears:
    def __init__(self, settings: Settings, post: Post) -> None:
        self._settings, self._post = settings, post
        self.fed_until = self._now = self._decided_until = self._reported_until = self._repeats_until = 0.0
        self._undecided: deque[tuple[float, Feed | Window | HostSaid]] = deque()
        self._earlier_window: Window | None = None
        self._settles: list[tuple[float, asyncio.TimerHandle]] = []
        self._appeals: list[tuple[str, asyncio.TimerHandle]] = []
        self._ready = False
        self._failures, self._failed_at = 0, 0.0
        self.supervisor = Supervisor("voicehost.live.hearing_worker", self)

    def feed(self, pcm: bytes, now: float) -> None:
        feed, self._now = Feed(self._now, pcm, time.monotonic()), now
        self._send(feed, now)
        stale = max(self._decided_until - RUN_UP_S, now - MOST_REPLAYED_S)
        while self._undecided and self._undecided[0][0] < stale:
            if isinstance(message := self._undecided.popleft()[1], Window):
                self._earlier_window = message

    def listen(self, window: Window) -> None:
        self._send(window, self._now)

    def host_said(self, text: str, start: float, end: float) -> None:
        self._send(HostSaid(text, start, end), end)

    def settle(self, until: float) -> None:
        timer = asyncio.get_running_loop().call_later(SETTLE_PATIENCE_S, self.received, Settled(until))
        self._settles.append((until, timer))
        self.supervisor.send(Settle(until))

    def listen_again(self, appeal: Appeal) -> None:
        loop, not_found = asyncio.get_running_loop(), Relistened(appeal.slot, False, None)
        timer = loop.call_later(APPEAL_PATIENCE_S if self.supervisor.pid else 0, self.received, not_found)
        self._appeals.append((appeal.slot, timer))
        self.supervisor.send(appeal)

    def new_round(self) -> None:
        self.supervisor.send(NewRound())

    def strengthen(self, settings: Settings) -> None:
        self._settings = settings
        self.supervisor.send(Strengthen(settings))

    def close(self) -> None:
        for _, timer in (*self._settles, *self._appeals):
            timer.cancel()

    def _send(self, message: Feed | Window | HostSaid, matters_until: float) -> None:
        self._undecided.append((matters_until, message))
        self.supervisor.send(message)

    def opening(self) -> list[object]:
        replay = [message for _, message in self._undecided]
        start = next((message.start for message in replay if isinstance(message, Feed)), self._now)
        window = [self._earlier_window] if self._earlier_window else []
        self._repeats_until = self._reported_until
        return [(self._settings, start), *window, *replay, *(Settle(until) for until, _ in self._settles)]

    def received(self, message: object) -> None:
        match message:
            case HearingReady():
                self._ready = True
                self._post(Fault(Trouble.LOADING, active=False))
            case Progress(fed_until, decided_until):
                self.fed_until, self._decided_until = fed_until, max(decided_until, self._decided_until)
                self._reported_until = max(self._reported_until, self._decided_until)
            case Heard() if (message.start + message.end) / 2 >= self._repeats_until:
                self._reported_until = max(self._reported_until, message.end)
                self._post(message)
            case Settled(until) if _answered(self._settles, until):
                self._post(message)
            case Relistened(slot) if _answered(self._appeals, slot):
                self._post(message)
            case Fault(Trouble.LIGHTER_HEARING):
                lighter = "normal" if self._settings.effort == "careful" else "light"
                self._settings = self._settings.overridden(effort=lighter)
                self._post(message)

    def lost(self, why: Broke | None) -> None:
        if time.monotonic() - self._failed_at > QUIET_SPELL_S and self._ready:
            self._failures = 0
        self._failures, self._failed_at = self._failures + 1, time.monotonic()
        if self._ready:
            self._ready = False
            self._post(Fault(Trouble.LOADING))
        for slot, _ in list(self._appeals):
            self.received(Relistened(slot, False, None))
        if why and why.mendable:
            self._post(Failed(why.message))
        elif self._failures == MOST_FAILURES:
            cause = why.message if why else "the machine may be short of memory"
            self._post(
                Failed(f"Hearing keeps stopping ({cause}). Try --effort light, or run: voicehost doctor")
            )


def _answered(waiting: list[tuple[Key, asyncio.TimerHandle]], key: Key) -> bool:
    """Strike off one request. Each is answered once, by the worker or by its timer."""
    for entry in waiting:
        if entry[0] == key:
            entry[1].cancel()
            waiting.remove(entry)
            return True
    return False
