"""Fetching and converting the larger recogniser while a game is played with the smaller."""

import asyncio
import contextlib
import ctypes
import math
import os
import signal
import sys
from collections.abc import Callable

from voicehost.hearing.prepare import prepare_larger_model
from voicehost.live.supervisor import Supervisor
from voicehost.live.wire import Alive, Broke
from voicehost.live.worker import Link
from voicehost.saves.settings import Settings

# The waits after each failure in a row. The last is repeated, for a device that gets online later.
RETRY_WAITS_S = (2.0, 10.0, 60.0, 600.0)
LOWEST_PRIORITY, IDLE_PRIORITY_CLASS = 19, 0x40


class Prepared:
    pass


class LargerModel:
    """The game's end. The work is in a process of the lowest priority, which gives its memory back."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings, self._notify = settings, notify
        self._prepared = self._held = False
        self.supervisor = Supervisor("voicehost.live.larger_model", self)

    async def prepare(self) -> None:
        """Returns once the model can be loaded."""
        self._notify("A larger speech model is coming in the background, once only. --effort light skips it.")
        failures = 0
        while True:
            why = await self.supervisor.run_once()
            if self._prepared:
                self._notify("The larger speech model is here, and listens from the next round.")
                return
            # One failure is nothing: a server may drop a connection that a clock has held up.
            if failures == 1:
                cause = why.message if why else "It may have run out of memory."
                self._notify(f"The game goes on with the smaller speech model, and keeps trying. {cause}")
            await asyncio.sleep(RETRY_WAITS_S[min(failures, len(RETRY_WAITS_S) - 1)])
            failures += 1

    def hold(self, held: bool) -> None:
        """Freeze the work for now. Even at the lowest priority it takes disk and cache from hearing."""
        self._held = held
        if sys.platform != "win32" and (pid := self.supervisor.pid):
            with contextlib.suppress(OSError):
                os.kill(pid, signal.SIGSTOP if held else signal.SIGCONT)

    def opening(self) -> list[object]:
        self.hold(self._held)
        return [self._settings]

    def received(self, message: object) -> None:
        self._prepared = isinstance(message, Prepared)

    def lost(self, why: Broke | None) -> None: ...


def serve(link: Link, settings: Settings) -> None:
    link.send(Alive(math.inf))  # the download has a patience of its own
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), IDLE_PRIORITY_CLASS)
    else:
        os.nice(LOWEST_PRIORITY)
    prepare_larger_model(settings)
    link.send(Prepared())
