import os
import subprocess

import pytest
from typer.testing import CliRunner

from tests.support.commands import VOICEHOST
from tests.support.party import NAMES, bonkers
from voicehost.cli.main import app
from voicehost.errors import VoicehostError
from voicehost.models.fetch import cache_folder
from voicehost.saves.care import Care, Time
from voicehost.saves.household import Household


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: tmp_path / "cache")
    (cache_folder() / "lines").mkdir(parents=True)


def run(*arguments, typed=None):
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False).output


@pytest.fixture
def household():
    for players in ("Ben,Colin", "Zoë,Ben"):
        bonkers(players, [NAMES]).host.finish()
    bonkers("Ana,Ben", [NAMES]).host.finish()
    household = Household.load(pytest.fail)
    household.note_needs("Zoë", True, Care(time=Time.UNTIMED), "Zo-ee")
    household.note_best("Zoë", "round", 7)
    household.note_result("one", "bonkers", ["Zoë", "Ben"], ["Zoë"])
    household.note_result("two", "imaginiff", ["Ana and Zoë", "Ben", "Colin"], ["Ben"])
    (cache_folder() / "lines" / "abc.wav").touch()
    return household


def test_with_no_past_it_says_so_and_writes_nothing(home):
    assert run("memory") == "I remember nothing yet.\n" and "No game" in run("league")
    assert not home.exists()


def test_all_that_is_remembered_is_listed(household):
    listing = run("memory")
    for fact in (
        'Zoë: said "Zo-ee", junior cards, no clock, best round 7',
        "Ben: won 1 of 2",
        "bonkers, Ana, Ben",
        "1 card that you have had",
        "1 sentence",
    ):
        assert fact in listing
    assert run("league", "bonkers") == "Zoë: won 1 of 1\nBen: won 0 of 1\n"


def test_a_forgotten_person_is_in_no_file_and_the_others_keep_their_wins(household, home):
    (home / "household-old.damaged").write_text('{"people": [{"name": "Zoë"', "utf-8")
    assert "1 saved game" in run("forget", "ZOË", typed="y\n")
    assert not [path for path in home.rglob("*.*") if b'"Zo' in path.read_bytes()]
    assert len(list(home.glob("saves/*.jsonl"))) == 2 and not list((cache_folder() / "lines").iterdir())
    assert "Ben: won 1 of 2" in run("league")


def test_an_answer_on_a_card_is_nobody(household, home):
    run("forget", "Colin", "--yes")
    assert len(list(home.glob("saves/*.jsonl"))) == 2


def test_forgetting_everything_spares_the_settings_and_our_own_cards(household, home):
    for name in ("settings.toml", "my-cards.csv"):
        (home / name).write_text("# ours")
    run("forget", "--everything", "--yes")
    assert {path.name for path in home.rglob("*.*") if path.stat().st_size} == {
        "settings.toml",
        "my-cards.csv",
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Zoë"], "Nothing is forgotten"),
        (["--everything"], "Nothing is forgotten"),
        (["Zo", "--yes"], "nobody called Zo"),
        (["--yes"], "either a name"),
        (["Ana", "--everything", "--yes"], "either a name"),
    ],
)
def test_a_no_or_a_mistake_forgets_nothing(household, arguments, cause):
    before = run("memory")
    with pytest.raises(VoicehostError, match=cause):
        run("forget", *arguments, typed="n\n")
    assert run("memory") == before


def test_nobody_is_forgotten_in_the_middle_of_their_game():
    party = bonkers()
    with pytest.raises(VoicehostError, match="Close it first"):
        run("forget", "Ana", "--yes")
    assert "Ana, Ben" in run("memory") and party.waiting == ("ready", "Ana")


def test_a_terminal_that_lacks_a_letter_still_gets_the_league(household):
    shown = subprocess.check_output([VOICEHOST, "league"], env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"Zo?: won 1 of 1" in shown
