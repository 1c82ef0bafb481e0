"""The game in a terminal: a live panel with keys, or plain lines where there is no terminal."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Iterator

from rich.console import Console
from rich.live import Live
from rich.text import Text

from voicehost.cards.text import plain
from voicehost.host.conversation import Audience
from voicehost.host.host import Event, Host
from voicehost.host.tasks import watched
from voicehost.host.view import view
from voicehost.table.panel import panel

FRAMES_PER_S = 5
FIRST_WORD_S = 0.5


@contextlib.contextmanager
def terminal(host: Host) -> Iterator[None]:
    with _live_panel(host) if sys.stdout.isatty() and not host.typed else plain_lines(host):
        yield


@contextlib.contextmanager
def plain_lines(host: Host) -> Iterator[None]:
    def write(line: str) -> None:
        try:
            sys.stdout.buffer.write(f"{plain(line)}\n".encode(sys.stdout.encoding, "replace"))
            sys.stdout.flush()
        except OSError as error:  # a closed pipe or a full disk must not stop the game
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if not isinstance(error, BrokenPipeError):
                notice(f"Cannot write the captions: {error.strerror}. The game goes on without them.")

    def notice(text: str) -> None:
        with contextlib.suppress(OSError):
            print(text, file=sys.stderr, flush=True)

    def caption(event: Event) -> None:
        if event["type"] == "said":
            write(str(event["text"]))
        elif event["type"] == "clock_started" and host.typed and sys.stdout.isatty():
            write("(Type your answers. An empty line ends your time.)")

    host.on_event.append(caption)
    host.on_notice.append(notice)
    if not host.typed:
        host.replies.on_words.append(lambda words: write(f"> {words}"))
    yield


@contextlib.contextmanager
def _live_panel(host: Host) -> Iterator[None]:
    console = Console(highlight=False)

    def caption(event: Event) -> None:
        if event["type"] == "said":
            console.print(Text(plain(str(event["text"]))))

    async def redraw() -> None:
        await asyncio.sleep(FIRST_WORD_S)
        from voicehost.table.keys import Keys  # slow to import, so the first word goes ahead of it

        drawn = None
        with Keys(host) as keys:
            while True:
                seen = (view(host, Audience()), round(host.rig.level(), 1), keys.typing)
                if seen != drawn:
                    live.update(panel(*seen), refresh=True)
                    drawn = seen
                await asyncio.sleep(1 / FRAMES_PER_S)

    host.on_event.append(caption)
    host.on_notice.append(lambda text: console.print(Text(text, "yellow")))
    with Live(console=console, auto_refresh=False, transient=True) as live:
        drawing = watched(redraw(), "The terminal's panel", host.report)
        try:
            yield
        finally:
            drawing.cancel()
