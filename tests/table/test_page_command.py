"""The page as the command starts it."""

import contextlib
import os
import re
import socket
import subprocess
import time
from types import SimpleNamespace

import pytest

from tests.support.commands import VOICEHOST
from voicehost.table.web import network
from voicehost.table.web.network import LOOPBACK

PLAY = [VOICEHOST, "play", "bonkers", "--players", "Ana,Ben", "--typed", "--quick", "--seed", "1"]


@contextlib.contextmanager
def playing(*flags, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PLAY, *flags], env=os.environ | environment, text=True, **pipes) as game:
        try:
            yield game, next(found[0] for line in game.stderr if (found := re.search(r"http://\S+", line)))
            assert game.communicate(timeout=60)[1] == ""
            assert game.returncode == 0
        finally:
            game.kill()


@pytest.fixture
def desktop(tmp_path):
    """A browser that only notes the address that it was given."""
    browser = tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/opening && mv {tmp_path}/opening {tmp_path}/opened\n'
    )
    browser.chmod(0o755)
    return {"DISPLAY": ":99", "BROWSER": str(browser)}


def test_a_chosen_port_shows_typed_play_live_and_opens_no_browser(devices, desktop, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    with playing("--port", str(port), **desktop) as (game, _):
        watcher = devices.open(f"http://localhost:{port}/")
        watcher.sees(".hot-seat", "Ana")
        game.stdin.write("ready\n")
        game.stdin.flush()
        watcher.sees(".kicker", "in the Hot Seat")
    watcher.sees("h1", "Thanks for playing!")
    assert not (tmp_path / "opened").exists()


def test_a_desktop_gets_the_page_with_the_tables_key(desktop, tmp_path):
    with playing(**desktop) as (_, address):
        deadline = time.monotonic() + 30
        while not (tmp_path / "opened").exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", address)
    assert (tmp_path / "opened").read_text() == f"{address}\n"


def test_a_busy_port_is_refused_before_the_game_begins(home):
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        done = subprocess.run([*PLAY, "--port", str(port)], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"Port {port} is in use. Pick another with --port, or play with --no-page.\n"
    assert not list(home.rglob("*.jsonl"))


def test_the_usual_port_gives_way_when_it_is_busy(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as busy:
        monkeypatch.setattr(network, "USUAL_PORT", busy.getsockname()[1])
        with network.listen(LOOPBACK, None) as other:
            assert other.getsockname() != busy.getsockname()


def test_phones_are_offered_the_home_network_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.4",
        "wlan0": "192.168.1.20",
        "tun0": "10.8.0.2",
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    assert network.local_addresses() == ["192.168.1.20", "10.0.0.5"]
