"""Keeping one worker process running: started, watched, and started again when it hangs or dies."""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, Protocol

from voicehost.live.wire import HEADER, Alive, Broke, packed

# Imports from a cold SD card can take this long. Once running, a worker states its own patience.
STARTING_PATIENCE_S = 30.0
WATCH_EVERY_S = 0.5
# The waits before each start in a row that fails. The last is repeated, and sets how soon a device is back.
RESTART_WAITS_S = (0.0, 0.3, 1.0, 1.5)
SETTLED_IN_S = 10.0
# A process that is stuck in a USB driver cannot even be killed.
DYING_S = 2.0
SIGKILL = 9  # Windows has no name for it, and ends a process on any number

# In a group of its own, a worker does not get the terminal's Ctrl-C.
_APART: dict[str, Any]
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _APART = {"process_group": 0}


class Owner(Protocol):
    def opening(self) -> list[object]:
        """What a new worker is sent first: its setup, then anything that it must catch up on."""

    def received(self, message: object) -> None: ...

    def lost(self, why: Broke | None) -> None:
        """The worker is gone, and another will be started. One that hung or was killed gives no reason."""


class Supervisor:
    def __init__(self, module: str, owner: Owner) -> None:
        self._module, self._owner = module, owner
        self._process: asyncio.subprocess.Process | None = None
        self._patience_s = self._quiet_s = 0.0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def send(self, message: object) -> None:
        """Never blocks. Between workers the message is dropped, and `opening` makes up for it."""
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(packed(message))

    def restart(self) -> None:
        # Process.kill can reap a worker that has just died, and asyncio then warns on the terminal.
        if self._process and self._process.returncode is None:
            with contextlib.suppress(OSError):
                os.kill(self._process.pid, SIGKILL)

    async def run(self) -> None:
        """Runs until it is cancelled, and leaves no process behind."""
        clock, failures = asyncio.get_running_loop().time, 0
        while True:
            started = clock()
            self._owner.lost(await self.run_once())
            failures = 0 if clock() - started > SETTLED_IN_S else failures + 1
            await asyncio.sleep(RESTART_WAITS_S[min(failures, len(RESTART_WAITS_S) - 1)])

    async def run_once(self) -> Broke | None:
        """One worker, to its end."""
        try:
            process = self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "voicehost.live.worker", self._module),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # NumPy's thread pool would spin on the cores that hearing needs.
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
                **_APART,
            )
        except OSError as error:
            return Broke(f"a worker would not start: {error.strerror}", mendable=False)
        assert process.stdin and process.stdout
        self._patience_s, self._quiet_s = STARTING_PATIENCE_S, 0
        watchdog = asyncio.create_task(self._watch())
        try:
            for message in self._owner.opening():
                self.send(message)
            return await self._read(process.stdout, self._owner.received)
        finally:
            watchdog.cancel()
            self.restart()
            self._process = None
            process.stdin.close()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(DYING_S):
                    await process.stdout.read()
                    await process.wait()

    async def _read(self, pipe: asyncio.StreamReader, deliver: Callable[[object], None]) -> Broke | None:
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                [size] = HEADER.unpack(await pipe.readexactly(HEADER.size))
                message = pickle.loads(await pipe.readexactly(size))
                self._quiet_s = 0
                if isinstance(message, Broke):
                    return message
                if isinstance(message, Alive):
                    self._patience_s = message.patience_s
                else:
                    deliver(message)
        return None

    async def _watch(self) -> None:
        # Ticks are counted, not timed, so that a suspended laptop does not wake to find its workers "hung".
        while self._quiet_s <= self._patience_s:
            await asyncio.sleep(WATCH_EVERY_S)
            self._quiet_s += WATCH_EVERY_S
        self.restart()
