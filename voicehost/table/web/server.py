"""The web server: the pages' files, and one WebSocket for each browser."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Self

from aiohttp import WSMsgType, web
from pydantic import Field, TypeAdapter, ValidationError

from voicehost.errors import VoicehostError
from voicehost.host.host import Host
from voicehost.table.web import invitation, limits
from voicehost.table.web.gate import Gate, drop
from voicehost.table.web.limits import Allowance
from voicehost.table.web.listeners import Listeners
from voicehost.table.web.memory import Seating, TableMemory
from voicehost.table.web.network import LOOPBACK, local_addresses
from voicehost.table.web.room import Room
from voicehost.table.web.screen import Role, Screen

LEVELS_PER_S = 10
PULSE_S = 2  # a page that hears nothing for a few of these takes its link for dead
HEARTBEAT_S = 10.0
FAREWELL_S = 0.5
NOT_ADMITTED, MISBEHAVED = 4001, 4002  # close codes; static/js/link.js shows their reasons

_STATIC = Path(__file__).with_name("static")
_PAGES = {"/": "/table.html", "/phone": "/phone.html"}
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_MESSAGE: TypeAdapter[list[str]] = TypeAdapter(Annotated[list[str], Field(min_length=1)])

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

# A stranger's malformed request is not worth a traceback across the game's terminal.
_LOG = logging.getLogger(__name__)
_LOG.addFilter(lambda record: not (record.exc_info and hasattr(record.exc_info[1], "code")))


class PageServer:
    def __init__(
        self,
        host: Host,
        listener: socket.socket,
        addresses: Callable[[], list[str]] = local_addresses,
        memory: TableMemory | None = None,
    ) -> None:
        self.room = Room(host, self.switch_phones, memory)
        self._host, self._listener, self._addresses = host, listener, addresses
        self._port: int = listener.getsockname()[1]
        self.room.ports, self.room.on_return = [self._port], self._welcome_back
        self._files = {
            f"/{path.relative_to(_STATIC).as_posix()}": path.read_bytes()
            for path in _STATIC.rglob("*")
            if path.suffix in _TYPES
        }
        self._tasks: set[asyncio.Task[None]] = set()
        self._listeners = Listeners(self._start)

    @property
    def address(self) -> str:
        """With the table's key, in the part of an address that a browser never sends on."""
        return f"http://{LOOPBACK}:{self._port}/#{self.room.key}"

    @property
    def on_show(self) -> bool:
        return any(screen.role is not Role.PHONE for screen in self.room.screens)

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._guard])
        app.add_routes([web.get("/socket", self._socket), web.get("/{path:.*}", self._file)])
        self._runner = web.AppRunner(app, access_log=None, logger=_LOG, shutdown_timeout=FAREWELL_S)
        await self._runner.setup()
        assert self._runner.server
        self._here, self.network = Gate(self._runner.server), Gate(self._runner.server)
        self.failure: asyncio.Future[None] = asyncio.Future()  # raises what a task of the server raised
        self._listeners.adopt(self._listener, self._here)
        self._start(self._pulse())
        self._host.on_change.append(self.room.changed)
        self.room.changed()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._host.on_change.remove(self.room.changed)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_S):
                await asyncio.gather(*map(self._say_farewell, self.room.screens))
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._here.drop_all()
        self.network.drop_all()
        await self._runner.cleanup()

    def switch_phones(self, on: bool) -> None:
        if on:
            self._open_to_phones()
        else:
            self._close_to_phones()
        self.room.changed()

    def follow_network(self) -> None:
        """Takes up an address that has come since phones were switched on, and drops one that has gone."""
        if self.room.phone_page and self._open_to_phones():
            self.room.changed()

    def _welcome_back(self, seating: Seating) -> None:
        for port in self.room.ports:
            self._listeners.open(LOOPBACK, port, self._here)
        if seating.phones or self.room.phone_page:
            self._open_to_phones()

    def _open_to_phones(self) -> bool:
        """Returns whether the phones' address has changed."""
        addresses, pages = self._addresses(), []
        self._listeners.keep_only({LOOPBACK, *addresses})
        for address in addresses:
            if port := self._listeners.open(address, self._port, self.network, or_another=True):
                pages.append(f"http://{address}:{port}/phone")
            for earlier in self.room.ports[1:]:
                self._listeners.open(address, earlier, self.network)
        best, *others = pages or [f"http://{LOOPBACK}:{self._port}/phone"]
        if best == self.room.phone_page:
            return False
        if not pages:
            self._host.notify("This machine is on no network, so no phone can reach it. Join a Wi-Fi first.")
        self.room.phone_page = best
        link = f"{best}#{self.room.code}"
        self._host.notify(f"Phones on the same network can scan this, or open {link}")
        self._host.notify(invitation.for_terminal(link))
        for page in others:
            self._host.notify(f"On this machine's other network, that is {page}#{self.room.code}")
        return True

    def _close_to_phones(self) -> None:
        self.room.phone_page = None
        self._listeners.keep_only({LOOPBACK})
        for screen in self.room.screens:
            if screen.role is Role.PHONE:
                self._start(_dismiss(screen.socket, NOT_ADMITTED, "Phones are switched off."))
        asyncio.get_running_loop().call_later(FAREWELL_S, self._drop_network)

    def _drop_network(self) -> None:
        if not self.room.phone_page:
            self.network.drop_all()

    def _start(self, work: Awaitable[None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self.failure.done():
            self.failure.set_exception(error)

    def _is_own_name(self, name: str) -> bool:
        if name.lower() in {"localhost", *self._listeners.addresses}:
            return True
        return (
            bool(self.room.phone_page)
            and name.lower() == f"{socket.gethostname().partition('.')[0].lower()}.local"
        )

    async def _pulse(self) -> None:
        level = 0.0
        while True:
            for beat in range(PULSE_S * LEVELS_PER_S):
                await asyncio.sleep(1 / LEVELS_PER_S)
                before, level = level, round(self._host.rig.level(), 1)
                for screen in self.room.screens:
                    if beat == 0 or (level != before and screen.role is not Role.PHONE):
                        screen.tell(level=level)

    async def _say_farewell(self, screen: Screen) -> None:
        screen.refresh()
        await screen.flush(self.room.look)
        await screen.socket.close()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site can point its own name at this machine, or open a socket to it. Both stop here."""
        name, _, port = request.headers.get("Host", "").partition(":")
        origin = request.headers.get("Origin")
        response: web.StreamResponse
        if not self._is_own_name(name) or not ((port.isascii() and port.isdigit()) or port == ""):
            response = web.Response(status=403, text="Use the address that the host shows.\n")
        elif origin != f"http://{request.host}" and (origin or request.path == "/socket"):
            response = web.Response(status=403, text="Other web sites cannot use this table.\n")
        elif request.method != "GET" and request.method != "HEAD":
            response = web.Response(status=405, text="There is nothing to send here.\n")
        else:
            response = await handler(request)
        response.force_close()  # one request a connection, so that the gate's limits cover requests too
        return response

    async def _file(self, request: web.Request) -> web.Response:
        path = _PAGES.get(request.path, request.path)
        if path not in self._files:
            return web.Response(status=404, text="There is no such page.\n")
        headers = {name: value.format(host=request.host) for name, value in _HEADERS.items()}
        return web.Response(body=self._files[path], content_type=_TYPES[Path(path).suffix], headers=headers)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        link = web.WebSocketResponse(
            max_msg_size=limits.LARGEST_MESSAGE,
            heartbeat=HEARTBEAT_S,
            timeout=FAREWELL_S,
            autoping=False,  # so that pings count against the allowance
            compress=False,
        )
        transport = request.transport
        # The library takes a key that is not ASCII for its own failure.
        if (
            not transport
            or not request.headers.get("Sec-WebSocket-Key", "").isascii()
            or not link.can_prepare(request)
        ):
            return web.Response(status=400, text="This address is for the page's own link.\n")
        on_this_machine = transport.get_extra_info("sockname")[0] == LOOPBACK == request.remote
        await link.prepare(request)
        try:
            screen = self.room.admit(link, _parsed((await link.receive()).data), on_this_machine)
        except VoicehostError as refusal:
            await _dismiss(link, NOT_ADMITTED, str(refusal))
            return link
        self._here.keep(transport)
        self.network.keep(transport)
        self.room.screens.add(screen)
        self.room.changed()
        sending = self._start(screen.keep_up(self.room.look))
        sending.add_done_callback(lambda _: drop(transport))
        try:
            await self._take_messages(screen)
        finally:
            sending.cancel()
            self.room.screens.discard(screen)
            self.room.changed()
        return link

    async def _take_messages(self, screen: Screen) -> None:
        allowance = Allowance(limits.MESSAGE_BURST, limits.MESSAGES_PER_S)
        async for message in screen.socket:
            if not allowance.spend():
                await _dismiss(screen.socket, MISBEHAVED, "Too many taps at once. Give it a moment.")
            elif message.type is WSMsgType.PING:
                await screen.socket.pong(message.data)
            elif message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                try:
                    self.room.obey(screen, _parsed(message.data))
                    screen.reply(None)
                except VoicehostError as refusal:
                    screen.reply(str(refusal))
            await asyncio.sleep(0)  # messages that came in one packet would otherwise keep the loop


def _parsed(message: object) -> list[str]:
    with contextlib.suppress(ValidationError):
        if isinstance(message, str):
            return _MESSAGE.validate_json(message)
    raise VoicehostError("A message is a JSON list of strings.")


async def _dismiss(link: web.WebSocketResponse, code: int, reason: str) -> None:
    await link.close(code=code, message=reason.encode(), drain=False)
