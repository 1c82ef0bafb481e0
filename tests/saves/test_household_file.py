import json
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.party import BIRDS, WEATHER
from voicehost.cards.card import Level
from voicehost.saves import memory_file
from voicehost.saves.care import Care, Time
from voicehost.saves.history import History, card_id
from voicehost.saves.household import Household, household_path
from voicehost.saves.options import Options
from voicehost.saves.settings import Settings, load_settings

NEEDS = Care(level=Level.EASY, time=Time.MORE)


def reopened():
    return Household.load(pytest.fail)


def write(data):
    household_path().parent.mkdir(exist_ok=True)
    household_path().write_bytes(data)


def test_all_that_is_noted_is_there_next_evening():
    table = Options(game="bonkers", players=("Zoë", "Ben"), seconds=45, care={"Zoë": NEEDS})
    tonight = reopened()
    tonight.note_needs("Zoë", True, NEEDS, "Zo-ee")
    tonight.note_done("Zoë", "Bullseye")
    for score in (7, 4):
        tonight.note_best("zoë", "round", score)
        tonight.note_record("together", score)
    tonight.note_taught("rhyme")
    tonight.note_table(table.changed(seed=5, quick=True))

    later = reopened()
    person = later.person("ZOË")
    assert (person.name, person.junior, person.care, person.said_as) == ("Zoë", True, NEEDS, "Zo-ee")
    assert (later.best("Zoë", "round"), later.record("together"), later.best("Ben", "round")) == (7, 7, None)
    assert later.has_done("Zoë", "Bullseye") and not later.has_done("Ben", "Bullseye")
    assert later.was_taught("rhyme") and not later.was_taught("letter")
    assert later.last_table() == table
    assert household_path().stat().st_mode & 0o077 == 0


def test_a_game_counts_once_in_the_league_and_fewer_games_break_a_tie():
    household = reopened()
    household.note_result("one", "bonkers", ["Ana", "Ben"], ["Ben"])
    household.note_result("one", "bonkers", ["Ana", "Ben"], ["Ana"])
    household.note_result("two", "imaginiff", ["ana", "Ben", "Cleo"], ["Cleo"])
    rows = [(row.name.title(), row.won, row.played) for row in reopened().league()]
    assert rows == [("Cleo", 1, 1), ("Ana", 1, 2), ("Ben", 0, 2)]
    assert [row.name for row in reopened().league("bonkers")] == ["Ana", "Ben"]


def test_two_hosts_lose_none_of_each_others_notes():
    kitchen, attic = reopened(), reopened()
    kitchen.note_taught("rhyme")
    attic.note_taught("letter")
    assert reopened().remembered.taught == ["rhyme", "letter"]


def test_a_note_that_cannot_be_written_holds_tonight_and_is_written_with_the_next(home, monkeypatch):
    monkeypatch.setattr(memory_file, "LOCK_PATIENCE_S", 0)
    home.mkdir()
    warnings = []
    household = Household.load(warnings.append)
    with FileLock(home / "household.lock"):
        household.note_taught("rhyme")
        household.note_taught("letter")
    assert household.was_taught("rhyme") and len(warnings) == 1 and not household_path().exists()
    household.note_taught("blank")
    assert reopened().remembered.taught == ["rhyme", "letter", "blank"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1"),
        (b'{"version": 1, "people": [{"na', "line 1"),
        (b"\xff\xfe\xfd", "Unicode"),
        (b"[1]", "version"),
        (b"[" * 100_000, "nested"),
        (b'{"version": 1, "people": [{"name": ""}]}', "people.0.name"),
        (b'{"version": 1, "speech": 9}', "speech"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_set_aside_whole_with_its_cause(home, data, cause):
    write(data)
    warnings = []
    household = Household.load(warnings.append)
    household.note_taught("rhyme")
    [aside], [warning] = home.glob("*.damaged"), warnings
    assert aside.read_bytes() == data and aside.name in warning and cause in warning
    assert reopened().was_taught("rhyme")


def test_a_newer_file_is_left_untouched():
    write(data := b'{"version": 2, "people": 7}')
    warnings = []
    Household.load(warnings.append).note_taught("rhyme")
    assert household_path().read_bytes() == data and len(warnings) == 1 and "newer" in warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_someone_edited_opens_and_keeps_their_note(encoding):
    write(
        '{"version": 1,\r\n"people": [{"name": " Zoe\u0308 ", "note": "left-handed"}]}\r\n'.encode(encoding)
    )
    reopened().note_done("Zoë", "Bullseye")
    assert json.loads(household_path().read_bytes())["people"] == [
        {"name": "Zoë", "firsts": ["Bullseye"], "note": "left-handed"}
    ]


def test_the_history_and_settings_of_the_first_release_open_whole(home):
    shutil.copytree(Path(__file__).with_name("kept_home"), home)
    history = History.load(pytest.fail)
    assert history.dealt == {card_id(BIRDS): 4, card_id(WEATHER): 1}
    assert [history.record_of(BIRDS, answer) for answer in ("Robin", "Roadrunner")] == [(0, 2), (2, 2)]
    assert load_settings() == Settings(
        input="USB",
        output="Küche",
        voice="john",
        engine="vosk",
        model="models/small",
        effort="light",
        echo_cancellation=False,
        speaker_delay_ms=180,
        half_duplex=True,
    )


def test_needs_may_be_typed_in_any_case():
    write(b'{"version": "1", "people": [{"name": "Ana", "care": {"level": " Easy", "time": "MORE "}}]}')
    assert reopened().person("Ana").care == NEEDS
