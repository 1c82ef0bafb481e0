"""One connected browser: who it is, and what it has yet to be sent."""

import asyncio
from collections.abc import Callable
from enum import StrEnum

from aiohttp import web

from voicehost.host.conversation import View
from voicehost.table.web import limits

FRAME_GAP_S = 0.015  # changes that come closer together than this share a frame


class Role(StrEnum):
    TABLE = "table"  # has the table's key
    WATCHER = "watcher"  # on this machine, with no credential
    PHONE = "phone"  # has the QR's code, or a seat's token


class Screen:
    """Nothing queues here. A slow browser skips to the latest view, and holds up no other."""

    def __init__(self, socket: web.WebSocketResponse, role: Role, token: str = "", invited: bool = False):
        self.socket, self.role, self.token = socket, role, token
        self.invited = invited  # it may take a seat
        self.peeking = self.writing = False
        self._sent: View = {}
        self._notes: View = {}
        self._stale = True
        self._wake = asyncio.Event()
        self._wake.set()

    def refresh(self) -> None:
        self._stale = True
        self._wake.set()

    def tell(self, **notes: object) -> None:
        self._notes |= notes
        self._wake.set()

    def reply(self, refusal: str | None) -> None:
        """Several may share a frame, so `replies` has them all, in the order of the messages."""
        self.tell(replies=[*self._notes.get("replies", ()), refusal])
        self.tell(**{"refused": refusal} if refusal else {"accepted": True})

    async def keep_up(self, look: Callable[["Screen"], View]) -> None:
        """Returns once the browser has stalled or gone."""
        while await self._wake.wait() and await self.flush(look):
            await asyncio.sleep(FRAME_GAP_S)

    async def flush(self, look: Callable[["Screen"], View]) -> bool:
        self._wake.clear()
        frame, self._notes = self._notes, {}
        if self._stale:
            seen, sent = look(self), self._sent
            self._stale, self._sent = False, seen
            changed = {key: part for key, part in seen.items() if key not in sent or sent[key] != part}
            if changes := changed | dict.fromkeys(sent.keys() - seen.keys()):
                frame["view"] = changes
        try:
            if frame:
                async with asyncio.timeout(limits.STALLED_S):
                    await self.socket.send_json(frame)
        except (TimeoutError, ConnectionError):
            return False
        return True
