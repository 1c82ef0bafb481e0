"""How soon a change reaches sixteen screens on loopback.

    python scripts/bench_page.py

It starts a typed game of Bonkers, gives and takes a Bullseye again and again, and times each tap until the
last of sixteen sockets has the update. Then it does the same in Chromium, from a key press until the page's
next frame, while the sockets stay connected. Exits 1 if either 95th percentile is over 100 ms.
"""

import argparse
import asyncio
import json
import os
import re
import socket
import statistics
import sys
import tempfile
import time
from pathlib import Path

import aiohttp
from environment import find
from playwright.async_api import async_playwright

CLIENTS = 16
TARGET_MS = 100
GAP_S = 0.15  # between taps, which keeps them within the rate limit
PLAYERS = "Ana,Ben,Cleo,Dev,Eve,Fay,Gus,Hal"

KEY_TO_FRAME = """() => new Promise((done) => {
  const began = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => done(performance.now() - began));
  });
  watcher.observe(document.querySelector(".bullseye"), { attributeFilter: ["aria-label"] });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
})"""


async def note_changes(link: aiohttp.ClientWebSocketResponse, arrivals: asyncio.Queue[float]) -> None:
    was_won = False
    async for message in link:
        board = json.loads(message.data).get("view", {}).get("board")
        if board and board["phase"] == "clock" and bool(board["round"]["slots"][0]["won_by"]) != was_won:
            was_won = not was_won
            arrivals.put_nowait(time.perf_counter())


async def time_sockets(
    table: aiohttp.ClientWebSocketResponse, arrivals: asyncio.Queue[float], taps: int
) -> list[float]:
    waits = []
    for _ in range(taps):
        began = time.perf_counter()
        await table.send_json(["tap", "toggle", "A"])
        async with asyncio.timeout(10):
            waits.append(1000 * (max([await arrivals.get() for _ in range(CLIENTS)]) - began))
        await asyncio.sleep(GAP_S)
    return waits


async def time_chromium(address: str, taps: int) -> list[float]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find("chromium"))
        page = await browser.new_page(viewport={"width": 1280, "height": 720})
        await page.goto(address)
        await page.wait_for_selector(".bullseye")
        waits = []
        for _ in range(taps):
            await asyncio.sleep(1)  # the flip has ended
            waits.append(await page.evaluate(KEY_TO_FRAME))
        return waits


async def measure(address: str, taps: int) -> dict[str, list[float]]:
    origin, key = address.split("/#")
    arrivals: asyncio.Queue[float] = asyncio.Queue()
    async with aiohttp.ClientSession() as session:
        links = [await session.ws_connect(f"{origin}/socket", origin=origin) for _ in range(CLIENTS)]
        for link in links:
            await link.send_json(["table", key])
        readers = [asyncio.create_task(note_changes(link, arrivals)) for link in links]
        await asyncio.sleep(5)  # the dictionaries load
        await links[0].send_json(["tap", "ready"])
        await asyncio.sleep(1)
        waits = {
            f"tap to the last of {CLIENTS} sockets": await time_sockets(links[0], arrivals, taps),
            "key to Chromium's next frame": await time_chromium(address, taps // 5),
        }
        for reader in readers:
            reader.cancel()
        return waits


async def run(taps: int, home: str) -> bool:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = f"play bonkers --typed --quick --seed 1 --seconds 600 --players {PLAYERS} --port {port}"
    game = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("voicehost"),
        *flags.split(),
        env=os.environ | {"VOICEHOST_HOME": home},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        assert game.stderr
        notice = (await game.stderr.readline()).decode()
        address = re.search(r"http://\S+", notice) or sys.exit(notice)
        results = await measure(address[0], taps)
    finally:
        if game.returncode is None:
            game.terminate()
        await game.wait()
    slowest = 0.0
    for name, waits in results.items():
        usual, high = statistics.median(waits), statistics.quantiles(waits, n=20, method="inclusive")[-1]
        print(f"{name}: median {usual:.1f} ms, 95% {high:.1f} ms, worst {max(waits):.1f} ms, n={len(waits)}")
        slowest = max(slowest, high)
    return slowest <= TARGET_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--taps", type=int, default=200, help="Chromium gets a fifth as many")
    taps = max(10, parser.parse_args().taps)
    with tempfile.TemporaryDirectory() as home:
        sys.exit(0 if asyncio.run(run(taps, home)) else 1)


if __name__ == "__main__":
    main()
