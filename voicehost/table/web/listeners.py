"""The sockets on which the page takes connections."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable, Collection

from voicehost.table.web.gate import Gate
from voicehost.table.web.network import listen_near

RETRY_S = 0.1  # after a failed accept, which would otherwise spin while the process is out of files


async def accept(listener: socket.socket, gate: Gate) -> None:
    """Runs until it is cancelled. On Windows, asyncio's own server closes its port at one failed accept."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(RETRY_S)
            continue
        with contextlib.suppress(OSError):  # it hung up at once
            await loop.connect_accepted_socket(gate.arrival, connection)


class Listeners:
    """Every address and port that is open, each for as long as it is wanted."""

    def __init__(self, start: Callable[[Awaitable[None]], asyncio.Task[None]]) -> None:
        self._start = start
        self._open: dict[tuple[str, int], tuple[int, asyncio.Task[None]]] = {}

    @property
    def addresses(self) -> set[str]:
        return {address for address, _ in self._open}

    def adopt(self, listener: socket.socket, gate: Gate, wanted: int | None = None) -> None:
        address, port = listener.getsockname()
        task = self._start(accept(listener, gate))
        task.add_done_callback(lambda _: listener.close())
        self._open[address, wanted or port] = port, task

    def open(self, address: str, port: int, gate: Gate, or_another: bool = False) -> int | None:
        """The port that it has; None for an adapter that is down or a port that is busy."""
        if (address, port) not in self._open:
            try:
                listener = listen_near(address, port) if or_another else socket.create_server((address, port))
            except OSError:
                return None
            self.adopt(listener, gate, port)
        return self._open[address, port][0]

    def keep_only(self, addresses: Collection[str]) -> None:
        for place in [place for place in self._open if place[0] not in addresses]:
            self._open.pop(place)[1].cancel()
