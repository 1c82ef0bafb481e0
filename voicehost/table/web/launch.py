"""Runs the page beside a game that has already begun to speak."""

import asyncio
import importlib
import os
import socket
import sys
import threading
import webbrowser

from voicehost.host.host import Host
from voicehost.table.web.network import USUAL_PORT

NETWORK_CHECK_S = 2.0


async def serve_page(host: Host, listener: socket.socket, phones: bool, chosen_port: bool) -> None:
    """Serves until it is cancelled."""
    # The web library takes a few tenths of a second to import, which the game's loop cannot spare.
    await asyncio.to_thread(importlib.import_module, "voicehost.table.web.server")
    from voicehost.table.web.memory import TableMemory
    from voicehost.table.web.server import PageServer

    async with PageServer(host, listener, memory=TableMemory.load(host.notify)) as page:
        other_screen = host.has_screen
        host.has_screen = lambda: page.on_show or other_screen()
        if not chosen_port and listener.getsockname()[1] != USUAL_PORT:
            host.notify(f"Port {USUAL_PORT} is in use, so the page has another.")
        host.notify(f"The table page, with its controls: {page.address}")
        if phones:
            page.switch_phones(True)
        if not chosen_port and _has_desktop():
            threading.Thread(target=webbrowser.open, args=(page.address,), daemon=True).start()
        # At boot the network comes up after the host, and a laptop may join another in mid-game.
        while not (await asyncio.wait([page.failure], timeout=NETWORK_CHECK_S))[0]:
            page.follow_network()
        page.failure.result()


def _has_desktop() -> bool:
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
