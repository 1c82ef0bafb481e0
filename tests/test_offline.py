"""Once the models are fetched, nothing touches the network: shown at the level of system calls."""

import json
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from tests.support.commands import VOICEHOST
from tests.support.labelled import BUILT_IN
from tests.support.sound_card import SoundCard, needs_sound_card
from tests.support.system_calls import as_a_user_has_it, needs_strace, network_calls, traced
from voicehost.hearing.prepare import prepare_hearing
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

pytestmark = needs_strace

# A grandchild process connects through the C library, where no hook in Python would see it.
LEAK = """
import ctypes, socket, struct, sys
libc = ctypes.CDLL(None)
address = struct.pack("=H", socket.AF_INET) + struct.pack("!H4B8x", int(sys.argv[1]), 127, 0, 0, 1)
sys.exit(libc.connect(libc.socket(socket.AF_INET, socket.SOCK_STREAM, 0), address, len(address)))
"""


@pytest.fixture
def fetched():
    prepare_hearing(Settings())
    prepare_voice("")


def test_the_check_sees_a_connection_made_by_native_code_in_a_worker(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        parent = f"import subprocess, sys; subprocess.check_call([sys.executable, '-c', {LEAK!r}, '{port}'])"
        subprocess.run(traced([sys.executable, "-c", parent], tmp_path / "calls"), check=True)
    [call] = network_calls(tmp_path / "calls")
    assert "connect(" in call
    assert f"htons({port})" in call


def test_judging_a_recording_uses_no_network(fetched, tmp_path):
    answers = ["Peach", "Pear", "Pineapple", "Plum"]
    command = traced(
        [VOICEHOST, "judge", BUILT_IN / "letter-fruit.ogg", "--answers", *answers], tmp_path / "calls"
    )
    environment = as_a_user_has_it() | {"VOICEHOST_HOME": str(tmp_path / "home")}
    printed = subprocess.check_output(command, env=environment, text=True)
    assert "Bullseye C: Pineapple, at 2." in printed
    assert network_calls(tmp_path / "calls") == []
    assert not (tmp_path / "home").exists()


@needs_sound_card
def test_a_live_game_uses_no_network(fetched, tmp_path):
    deck, events = tmp_path / "deck.csv", tmp_path / "events.jsonl"
    deck.write_text(
        "category,key,question,a,b,c,d\nletter,P,Fruits that start with P,Peach,Pear,Papaya,Plum\n"
    )
    events.touch()
    ready = open_voice("").render("I'm ready.")
    flags = ["--no-page", "--quick", "--players", "Ana,Ben", "--deck", deck, "--events", events]
    with SoundCard(tmp_path) as card:
        card.hiss()
        game = subprocess.Popen(
            traced([VOICEHOST, "play", "bonkers", *flags], tmp_path / "calls"),
            env=as_a_user_has_it(card.env) | {"VOICEHOST_HOME": str(tmp_path / "home")},
            stdin=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            seen, deadline = [], time.monotonic() + 180
            while "clock_started" not in seen:
                assert game.poll() is None and time.monotonic() < deadline, seen
                for line in events.read_text().split("\n")[len(seen) : -1]:
                    seen.append((event := json.loads(line))["type"])
                    if event.get("for") == "ready":
                        card.say(*ready)
                time.sleep(0.1)
        finally:
            # As Ctrl-C does, so that whatever a library sends on its way out is seen too.
            if game.poll() is None:
                os.killpg(game.pid, signal.SIGINT)
            game.wait(30)
    assert network_calls(tmp_path / "calls") == []
