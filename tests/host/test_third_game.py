"""A game that the package has never heard of gets the lobby, saves, undo, the podium and the screens."""

import io
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console

from tests.support.high_card import registered
from tests.support.party import Party
from tests.support.playing import events_in
from voicehost.host.saved_games import last_unfinished
from voicehost.table.panel import panel


@pytest.fixture(autouse=True)
def high_card():
    with registered():
        yield


def right_call(party):
    return "high" if party.host.conversation.dice(party.state.turn).choice(range(1, 11)) > 5 else "low"


def test_it_is_asked_for_in_the_lobby_undone_resumed_and_won():
    party = Party().open(players=("Ana", "Ben"), spaces=2, quick=True)
    party.say("high card")
    party.say(right_call(party))
    party.tap("undo")
    assert party.state.positions["Ana"] == 0 and "I've taken back Ana's call." in party.said
    party.say("hey host redo")
    party.host.finish()

    party = Party()
    party.evening.resume(last_unfinished())
    assert party.run().waiting == ("call", "Ben")
    party.tap(right_call(party), seat="Ben")
    party.say(right_call(party))
    party.wait(6)
    assert party.of("game_over") == [{"type": "game_over", "winner": "Ana"}]
    party.say("rematch")
    assert party.waiting == ("call", "Ben")


def test_the_terminal_draws_it():
    console = Console(file=io.StringIO(), width=100)
    console.print(panel(Party().start("highcard", "Ana,Ben").view(), 0, None))
    assert "Ana, high or low?" in console.file.getvalue()


@pytest.mark.slow
def test_it_plays_typed_from_the_command_line(tmp_path):
    events = tmp_path / "events.jsonl"
    flags = ["--players", "Ana", "--spaces", "1", "--seed", "1", "--typed", "--no-page", "--events", events]
    subprocess.run(
        [sys.executable, "-m", "tests.support.high_card", "play", "highcard", *flags],
        input=b"high\n" * 12,
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    assert events_in(events, "game_over") == [{"type": "game_over", "winner": "Ana"}]
