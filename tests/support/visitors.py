"""Plain sockets that stand for pages and phones, to a server of the test's own."""

import asyncio
import json

import aiohttp

from tests.support.served_game import NETWORK, ServedGame
from voicehost.table.web.network import LOOPBACK


class Link:
    def __init__(self, socket):
        self.socket, self.view, self.notes, self.reason = socket, {}, {}, None

    async def until(self, done):
        while not done():
            message = await self.socket.receive(timeout=20)
            if message.type is not aiohttp.WSMsgType.TEXT:
                self.reason = message.extra
                break
            frame = json.loads(message.data)
            self.view |= frame.pop("view", {})
            self.notes |= frame
        return self

    async def ask(self, *message):
        """The refusal, or None."""
        self.notes = {}
        await self.socket.send_json(message)
        await self.until(lambda: self.notes.keys() & {"accepted", "refused"})
        return self.notes.get("refused", self.reason)

    async def closed(self):
        await self.until(lambda: False)
        return self.reason


class Visitor:
    def __init__(self, game, session):
        self.game, self.session = game, session

    async def link(self, *greeting, at=LOOPBACK, port=None):
        origin = f"http://{at}:{port or self.game.port}"
        link = Link(await self.session.ws_connect(f"{origin}/socket", origin=origin))
        await link.socket.send_json(greeting)
        return await link.until(lambda: link.view)

    def table(self):
        return self.link("table", self.game.key)

    async def phone(self, seat=None):
        link = await self.link("phone", self.game.code, "", at=NETWORK)
        if seat:
            assert await link.ask("claim", seat) is None
            link.token = link.notes["token"]
        return link


def visit(game, test):
    async def run():
        async with aiohttp.ClientSession() as session:
            return await test(Visitor(game, session), game)

    return asyncio.run(run())


def visiting(players="Ana,Ben,Cleo", **settings):
    def decorate(test):
        def run():
            with ServedGame(players, **{"game": "bonkers"} | settings) as game:
                visit(game, test)

        return run

    return decorate
