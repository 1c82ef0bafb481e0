"""A real host with its page, on a thread of its own, for browsers and sockets to play against.

Its clock stands still, so that a slow browser never misses a turn: a wait ends by `run_out` or `let_pass`.
"""

import asyncio
import concurrent.futures
import contextlib
import threading

from voicehost.cli.drafting import draft_from
from voicehost.host.conversation import Audience
from voicehost.host.evening import Evening
from voicehost.host.host import Host
from voicehost.host.saved_games import last_unfinished
from voicehost.host.step import Tap
from voicehost.host.view import view
from voicehost.saves.options import Options
from voicehost.table.web.memory import TableMemory
from voicehost.table.web.network import LOOPBACK, listen
from voicehost.table.web.server import PageServer
from voicehost.typed.rig import SilentRig

# Stands in for the Wi-Fi: the server takes any address but 127.0.0.1 for the network.
NETWORK = "127.0.0.2"


class ServedGame:
    def __init__(
        self,
        players="",
        phones=True,
        addresses=(NETWORK,),
        decks=(),
        speaks_slowly=False,
        port=0,
        resume=False,
        **options,
    ):
        self.port, self._resume, self._now = port, resume, 0.0
        self.draft = draft_from(Options(**{"quick": True, "seed": 1} | options), players, decks=decks)
        self._phones, self._addresses, self._speaks_slowly = phones, addresses, speaks_slowly
        self.events, self.notices, self.errors = [], [], []

    def __enter__(self):
        ready = concurrent.futures.Future()
        self._thread = threading.Thread(target=asyncio.run, args=(self._run(ready),), daemon=True)
        self._thread.start()
        ready.result(timeout=30)
        return self

    def __exit__(self, *_):
        self.call(self.host.finish)
        self._thread.join(timeout=30)
        assert not self._thread.is_alive()
        assert self.errors == []

    async def _run(self, ready):
        self._loop = loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self.errors.append(context))
        with contextlib.closing(listen(LOOPBACK, self.port)) as listener:
            self.port = listener.getsockname()[1]
            rig = SilentRig(lambda report: loop.call_soon(host.report, report), clock=lambda: self._now)
            if self._speaks_slowly:
                rig.say = lambda line, text: None  # the first line never ends
            self.host = host = Host(rig)
            host.on_event.append(self.events.append)
            host.on_notice.append(self.notices.append)
            self.evening = Evening(host)
            if self._resume:
                self.evening.resume(last_unfinished())
            else:
                self.evening.open(self.draft)
            host.drive()
            memory = TableMemory.load(host.notify)
            async with PageServer(host, listener, lambda: self._addresses, memory) as self.page:
                if self._phones and not self._resume:
                    self.page.switch_phones(True)
                ready.set_result(None)
                while not host.finished:
                    await asyncio.sleep(0.02)
                if self.page.failure.done():
                    self.errors.append(self.page.failure.exception())

    def call(self, work):
        """Runs on the host's loop, once the host has said all that it had to say."""

        async def when_quiet():
            while self.host.speech.busy and not self._speaks_slowly and not self.host.finished:
                await asyncio.sleep(0)
            return work()

        if self._thread.is_alive():
            return asyncio.run_coroutine_threadsafe(when_quiet(), self._loop).result(timeout=10)
        return None

    def tap(self, verb, *arguments):
        self.call(lambda: self.host.tap(Tap(verb, tuple(map(str, arguments)))))

    def start_clock(self):
        if self.step.waits_for == "category":
            self.tap("letter")
        self.tap("ready")

    def play_round(self, *slots):
        self.start_clock()
        for slot in slots:
            self.tap("give", slot)
        while self.state.round.begun:
            self.run_out()

    def pick_subject(self):
        """Moves the token to a name, and not to the Challenge."""
        self.tap("way", min(self.state.landings, key=self.state.landings.get))

    def draw_bonus(self, *values):
        self.call(lambda: ([*map(self.host.conversation.play.draw_bonus, values)], self.host.drive()))

    def let_pass(self, seconds):
        for _ in range(seconds):
            self._now += 1
            self.call(self.host.tick)

    def run_out(self):
        self.call(self.host.run_out)

    @property
    def state(self):
        return self.call(lambda: self.host.conversation.state)

    @property
    def view(self):
        return self.call(lambda: view(self.host, Audience()))

    @property
    def step(self):
        return self.call(lambda: self.host.asking.current.step)

    @property
    def key(self):
        return self.page.room.key

    @property
    def code(self):
        return self.page.room.code

    def logged(self, kind):
        return [event for event in self.events if event["type"] == kind]
