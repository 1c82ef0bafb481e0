"""Feeds the lines of standard input to the host, each one only while it listens."""

import asyncio
import concurrent.futures
import contextlib
import threading
from collections.abc import Iterator
from typing import TextIO

from voicehost.errors import VoicehostError
from voicehost.host.host import Host
from voicehost.host.step import Tap

MOST_READ = 10_000  # characters of one line, which is far more than the host takes


async def type_into(host: Host) -> None:
    """Returns at the end of the input."""
    lines: asyncio.Queue[str | None] = asyncio.Queue(maxsize=1)
    threading.Thread(target=_read, args=(lines, asyncio.get_running_loop()), daemon=True).start()
    changed = asyncio.Event()
    host.on_change.append(changed.set)

    async def until_listening() -> None:
        while not host.asking.listening or host.speech.busy:
            changed.clear()
            await changed.wait()

    while (line := await lines.get()) is not None:
        await until_listening()
        try:
            host.tap(Tap("say", (line,))) if line else host.run_out()
        except VoicehostError as refusal:
            host.speech.say(str(refusal))
    await until_listening()
    while not host.asking.current.step.waits_for:
        host.run_out()  # a win that only waits for objections still stands
        await until_listening()


def _lines(file: TextIO) -> Iterator[str]:
    while line := file.readline(MOST_READ):
        is_cut = len(line) == MOST_READ and not line.endswith("\n")
        yield line if is_cut else line.strip()  # its start is enough to have it refused
        while line and not line.endswith("\n") and is_cut:
            line = file.readline(MOST_READ)


def _read(lines: asyncio.Queue[str | None], loop: asyncio.AbstractEventLoop) -> None:
    # A reader of its own, since Python aborts at exit if a thread is still inside `sys.stdin`.
    with contextlib.suppress(RuntimeError, concurrent.futures.CancelledError):
        with (
            contextlib.suppress(OSError),
            open(0, encoding="utf-8-sig", errors="replace", closefd=False) as file,
        ):
            for line in _lines(file):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
        asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()
