import errno
import shutil
from pathlib import Path

import pytest

from tests.support.party import BIRDS, FRUITS, Party, bonkers
from voicehost.errors import VoicehostError
from voicehost.host.saved_games import last_unfinished
from voicehost.saves.journal import save_paths

KEPT = Path(__file__).parent / "kept"


def resumed():
    party = Party()
    party.evening.resume(last_unfinished())
    return party.run()


def play_round(party, hits=1):
    party.say(*["letter perfect"] * (party.waiting[0] == "category"), "ready")
    party.say(*party.state.round.card.answers[:hits])
    party.run_out(2)


def stopped_game():
    party = bonkers()
    play_round(party)
    party.host.finish()
    return save_paths()[0]


def test_a_resumed_game_goes_on_as_if_it_had_never_stopped(home, monkeypatch):
    def questions(*parties):
        return [event["question"] for party in parties for event in party.of("clock_started")]

    unbroken = bonkers(cards=(), seed=5, seconds=17)
    for _ in range(6):
        play_round(unbroken)
    monkeypatch.setenv("VOICEHOST_HOME", str(home / "other"))
    first = bonkers(cards=(), seed=5, seconds=17)
    for _ in range(3):
        play_round(first)
    first.host.finish()
    second = resumed()
    for _ in range(3):
        play_round(second)
    assert questions(first, second) == questions(unbroken)
    assert (second.state, second.host.conversation.options.seconds) == (unbroken.state, 17)


def test_an_interrupted_clock_restarts_on_a_fresh_card_without_its_hits():
    party = bonkers(cards=[BIRDS, FRUITS])
    card = party.state.round.card
    party.say("ready", card.answers[0])
    party.host.finish()
    again = resumed()
    assert again.waiting == ("ready", "Ana")
    assert again.state.round.card != card and not again.state.round.awards


def test_every_action_is_saved_before_it_is_announced():
    party = bonkers()
    saved = []
    party.host.on_event.append(lambda event: saved.append(last_unfinished().match.state == party.state))
    play_round(party, hits=2)
    assert len(saved) > 10 and all(saved)


def test_a_save_cut_at_any_byte_opens_and_can_be_played_on():
    path = stopped_game()
    whole = path.read_bytes()
    for size in range(whole.index(b"\n") + 1, len(whole), 37):
        path.write_bytes(whole[:size])
        resumed().host.finish()
        # Once the last guess is saved, the reveal follows by itself.
        assert last_unfinished().match.state.positions["Ana"] == (b'"heard": ""}}\n' in whole[:size])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version": 1', b'"version": 2', "newer"),
        (b'"do": "Begin"', b'"do": "Beg\x00', "damaged at line 4"),
        (b'"do": "Begin"', b'"do": "Reveal"', "damaged at line 4"),
        (b'"bonkers"', b'"chess"', "damaged at line 1"),
    ],
)
def test_a_corrupt_or_newer_save_is_named_and_left_untouched(old, new, message):
    path = stopped_game()
    content = path.read_bytes().replace(old, new)
    path.write_bytes(content)
    with pytest.raises(VoicehostError, match=message) as refusal:
        resumed()
    assert str(path) in str(refusal.value)
    party = Party().open()
    assert str(path) in party.notices[0] and party.waiting[0] == "same"
    assert path.read_bytes() == content


def test_two_hosts_never_write_one_save():
    party = bonkers()
    with pytest.raises(VoicehostError, match="Another voicehost"):
        resumed()
    party.host.finish()
    assert resumed().of("resumed")


def test_a_home_that_cannot_be_written_warns_once_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    party = bonkers()
    play_round(party)
    assert party.of("round_scored") and party.said.count("can't save") == 1


def test_what_a_full_disk_refused_is_written_once_there_is_room(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    party = bonkers()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        play_round(party)
    assert "No space left" in party.notices[0]
    play_round(party)
    assert last_unfinished().match.state == party.state


@pytest.mark.parametrize(
    ("name", "positions", "waiting"),
    [
        ("bonkers-1.jsonl", {"Ana": 11, "Ben": 5, "Cleo": 0}, "ready"),
        ("imaginiff-1.jsonl", {"Ana": 6, "Ben": 2, "Cleo": 5}, "direction"),
    ],
)
def test_saves_from_released_versions_still_open(home, name, positions, waiting):
    (home / "saves").mkdir(parents=True)
    shutil.copy(KEPT / name, home / "saves")
    party = resumed()
    assert (party.of("resumed")[0]["positions"], party.waiting[0]) == (positions, waiting)
