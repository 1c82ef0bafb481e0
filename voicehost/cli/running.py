"""Wires a rig, the screens and the event log to one host, and runs it to the end."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace
from pathlib import Path

import typer

from voicehost.audio.devices import NoSoundCard
from voicehost.errors import VoicehostError
from voicehost.hearing.prepare import prepare_hearing, without_waiting
from voicehost.host.evening import Evening
from voicehost.host.event_log import event_log
from voicehost.host.host import Host
from voicehost.host.lobby.lobby import Voices
from voicehost.host.rig import Report, Rig
from voicehost.host.tasks import watched
from voicehost.judge.answers import warm_up
from voicehost.live.awake import kept_awake
from voicehost.live.rig import LiveRig
from voicehost.models.fetch import cached, dropped
from voicehost.saves.settings import Settings
from voicehost.table.terminal import terminal
from voicehost.table.web.launch import serve_page
from voicehost.table.web.network import LOOPBACK, listen
from voicehost.typed.lines import type_into
from voicehost.typed.rig import SilentRig
from voicehost.understanding.classifier import installed_classifier
from voicehost.voice.voices import SYSTEM, full_name, prepare_voice, voice_names

TICK_S = 0.05

Opening = Callable[[Evening], None]


@dataclass(frozen=True)
class Ends:
    """Where the host's sound, pictures and records go."""

    settings: Settings
    typed: bool
    events: Path | None
    record: Path | None
    page: bool
    port: int | None
    phones: bool


def run(ends: Ends, opening: Opening) -> None:
    if ends.typed and ends.record:
        raise VoicehostError("--record keeps sound, and --typed has none.")
    if not ends.page and (ends.phones or ends.port):
        raise VoicehostError("--phones and --port need the page, so leave out --no-page.")
    try:
        if not ends.typed:
            prepare_voice(ends.settings.voice)
            prepare_hearing(without_waiting(ends.settings))
        asyncio.run(_host(ends, opening))
    except NoSoundCard as problem:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise VoicehostError(f"{problem}\nTo play by keyboard instead, add --typed.") from problem
        typer.echo(problem)
        if not typer.confirm("Play by keyboard instead?", default=True):
            raise typer.Exit(1) from problem
        asyncio.run(_host(replace(ends, typed=True, record=None), opening))


async def _host(ends: Ends, opening: Opening) -> None:
    reports: asyncio.Queue[Report] = asyncio.Queue()
    post = reports.put_nowait
    async with contextlib.AsyncExitStack() as stack:
        listener = stack.enter_context(listen(LOOPBACK, ends.port)) if ends.page else None
        log = stack.enter_context(event_log(ends.events))
        rig: Rig = SilentRig(post)
        voices = Voices()
        if not ends.typed:
            at_first = without_waiting(ends.settings)
            rig = live = await stack.enter_async_context(LiveRig(at_first, post))
            live.notify = lambda text: host.notify(text)
            if at_first != ends.settings:
                live.grow_into(ends.settings)
            stack.enter_context(kept_awake(screen_too=ends.page or sys.stdout.isatty()))
            voices = Voices(_voices_at_hand(), full_name(ends.settings.voice), live.set_voice)
        host = Host(rig, ends.typed, ends.settings.half_duplex and not ends.typed)
        host.has_screen = lambda: ends.typed or sys.stdout.isatty()
        host.on_event.append(log)
        stack.enter_context(terminal(host))
        recorder = None
        if ends.record:
            from voicehost.host.recorder import Recorder  # its codecs would delay every game's first word

            recorder = Recorder(ends.record, host.notify)
        opening(Evening(host, recorder=recorder, voices=voices))
        stack.callback(host.finish)
        host.drive()
        if listener:
            await stack.enter_async_context(_page(host, listener, ends))
        warming = threading.Thread(target=_warm_up, daemon=True)
        warming.start()
        stack.callback(warming.join)  # cut off inside onnxruntime, it would abort the program as it exits
        with contextlib.suppress(NotImplementedError):  # Windows has no such signal to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, host.finish)
        await _play(host, reports)
    if host.failure:
        raise VoicehostError(host.failure)


@contextlib.asynccontextmanager
async def _page(host: Host, listener: socket.socket, ends: Ends) -> AsyncIterator[None]:
    serving = watched(serve_page(host, listener, ends.phones, ends.port is not None), "The page", host.report)
    try:
        yield
    finally:
        host.finish()  # so that the last thing that the screens are sent says so
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)


async def _play(host: Host, reports: asyncio.Queue[Report]) -> None:
    typing = asyncio.create_task(type_into(host)) if host.typed else None
    while not host.finished:
        report = None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(TICK_S):
                report = await reports.get()
        if report:
            host.report(report)
        host.tick()
        if typing and typing.done():
            typing.result()
            host.on_quit()
            return


def _voices_at_hand() -> list[str]:
    """The lobby offers no voice that would need the network."""
    return [name for name in voice_names() if name == SYSTEM or dropped(name) or cached(name).is_dir()]


def _warm_up() -> None:
    warm_up()
    installed_classifier()
    gc.freeze()  # or every collection would walk the dictionaries while the clock runs
