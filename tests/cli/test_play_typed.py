import os
import signal
import subprocess

import pytest

from tests.support.commands import VOICEHOST
from tests.support.playing import deck_in, events_in, following, typed

ALL_OF_BOTH = "peach, papaya, pineapple, pomegranate, elephant, eagle, emu, earthworm"


def test_a_typed_game_is_played_to_its_winner(tmp_path):
    events = tmp_path / "events.jsonl"
    flags = ["--players", "Ana,Bén", "--deck", deck_in(tmp_path), "--spaces", "10", "--events", events]
    done = typed("play", "bonkers", *flags, lines=f"ready\r\nkiwi\n\npass\nready\n{ALL_OF_BOTH}\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert events_in(events, "game_over") == [{"type": "game_over", "winner": "Bén"}]
    assert done.stdout.splitlines() == [event["text"] for event in events_in(events, "said")]


def test_the_end_of_input_saves_and_resume_goes_on(tmp_path):
    deck, events = deck_in(tmp_path), tmp_path / "events.jsonl"
    first = typed("play", "bonkers", "--players", "Ana,Ben", "--deck", deck, lines=f"ready\n{ALL_OF_BOTH}\n")
    assert "saved" in first.stdout
    deck.unlink()
    typed("resume", "--events", events, lines=f"ready\n{ALL_OF_BOTH}\n")
    assert events_in(events, "resumed")[0]["positions"] == {"Ana": 10, "Ben": 0}
    assert events_in(events, "round_scored")[0]["positions"] == {"Ana": 10, "Ben": 10}


def test_the_flags_of_the_house_rules(tmp_path):
    events = tmp_path / "events.jsonl"
    flags = ["--coop", "--good-answers", "--players", "Ana", "--deck", deck_in(tmp_path), "--spaces", "4"]
    done = typed("play", *flags, "--events", events, lines=f"ready\n{ALL_OF_BOTH}\n\n")
    assert "House rule" in done.stdout
    assert events_in(events, "game_over") == [{"type": "game_over", "winner": "Team"}]
    assert "rules of Bonkers" in typed("play", "imaginiff", "--coop", lines="").stderr


def test_typed_imaginiff(tmp_path):
    events = tmp_path / "events.jsonl"
    flags = ["--players", "Ana,Ben,Cleo", "--quick", "--seed", "2", "--spaces", "2", "--events", events]
    typed("play", "imaginiff", *flags, lines="clockwise\nready\n4\nnumber four\nto\n\n")
    assert events_in(events, "round_scored")[0]["votes"] == {"Ana": 4, "Ben": 4, "Cleo": 2}
    assert events_in(events, "game_over")[0]["winner"] == "Ana"


def test_the_clock_runs_by_itself_and_ctrl_c_leaves_quietly(tmp_path):
    flags = ["--players", "Ana", "--deck", deck_in(tmp_path), "--seconds", "1", "--typed"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with following(tmp_path, "play", "bonkers", *flags, **pipes) as (host, events):
        host.stdin.write(b"ready\n")
        host.stdin.flush()
        assert next(e for e in events if e["type"] == "round_scored")["positions"] == {"Ana": 0, "Host": 5}
        host.send_signal(signal.SIGINT)
        assert (host.wait(30), host.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "bonkers", "--players", "Ana,ana"], "twice"),
        (["play", "bonkers", "--players", "Ana", "--reader", "player"], "two seats"),
        (["play", "imaginiff", "--players", "Ana,Ben"], "three players"),
        (["play", "bonkers", "--deck", "missing.csv"], "missing.csv"),
        (["play", "bonkers", "--players", "Ana", "--juniors", "Ben"], "Ben"),
        (["resume"], "no unfinished game"),
    ],
)
def test_a_mistake_gets_one_clear_line(arguments, cause):
    done = typed(*arguments)
    assert done.returncode == 1 and cause in done.stderr and len(done.stderr.splitlines()) == 1


def test_a_name_cannot_drive_the_terminal():
    done = typed("play", "bonkers", "--players", "\x1b[2JAna,[red]Ben{0}", lines="hey host score\n")
    assert "\x1b" not in done.stdout and "[red]Ben{0} 0" in done.stdout


def test_with_no_sound_card_it_says_how_to_mend_it_and_offers_typed_play(tmp_path):
    (tmp_path / "asound.conf").touch()
    no_card = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "asound.conf")}
    command = [VOICEHOST, "play", "bonkers", "--no-page", "--input", "no such microphone"]
    done = subprocess.run(command, env=no_card, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 1 and "--typed" in done.stderr and "Traceback" not in done.stderr
