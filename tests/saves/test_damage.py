"""Saves as disks, editors and later rules leave them."""

import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.saves.test_resume import KEPT, play_round, resumed, stopped_game
from tests.support.party import BIRDS, Party, bonkers
from voicehost.games.bonkers.state import Round
from voicehost.host.kits import KITS
from voicehost.host.recorder import Recorder
from voicehost.host.saved_games import last_unfinished
from voicehost.saves.deeds import Aftermath
from voicehost.saves.journal import read_save, save_paths
from voicehost.saves.match import Match


@pytest.mark.parametrize(("name", "positions"), json.loads((KEPT / "scores.json").read_text()).items())
def test_a_save_of_the_first_release_resumes_with_its_scores_and_can_be_played_on(home, name, positions):
    (home / "saves").mkdir(parents=True)
    shutil.copy(KEPT / name, home / "saves")
    party = resumed()
    assert party.of("resumed")[0]["positions"] == positions
    party.tap("ready") if party.waiting[0] == "ready" else party.run_out(2)
    party.tap("confirm_undo")
    party.tap("yes")
    assert last_unfinished().match.state == party.state


def test_a_later_rule_does_not_score_an_old_round_afresh(monkeypatch):
    stopped_game()
    gains = Round.gains.fget
    monkeypatch.setattr(
        Round, "gains", property(lambda self: {seat: 3 * n for seat, n in gains(self).items()})
    )
    assert resumed().state.positions == {"Ana": 1, "Ben": 0}


def test_a_later_idea_of_undo_does_not_move_an_old_one():
    party = bonkers()
    party.say("ready", "robin", "raven")
    party.tap("undo")
    later = replace(KITS["bonkers"].rules, role=lambda *_: Aftermath.FOLLOWS)
    assert Match.replayed(later, read_save(save_paths()[0])).state == party.state


def test_redo_outlasts_a_restart():
    party = bonkers()
    play_round(party)
    party.tap("give", "D")
    party.tap("undo")
    party.host.finish()
    again = resumed()
    again.tap("redo")
    assert again.state.positions["Ana"] == 5


@pytest.mark.parametrize("ending", [b"\n", b"\r\n \n", b'{"do": "Be\x00\x00\n', b"\xff\xfe\n\n"])
def test_a_blank_or_garbled_last_line_costs_nothing(ending):
    path = stopped_game()
    path.write_bytes(path.read_bytes() + ending)
    party = resumed()
    play_round(party)
    assert last_unfinished().match.state.positions == {"Ana": 1, "Ben": party.state.last.stack("A")}


def test_what_is_no_save_is_passed_over():
    path = stopped_game()
    path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07 Mac OS X\n")
    path.with_name("gone.jsonl").symlink_to("nowhere")
    assert resumed().state.positions["Ana"] == 1


def test_a_save_that_is_damaged_further_up_offers_its_intact_rounds():
    party = bonkers()
    play_round(party)
    play_round(party)
    party.host.finish()
    [path] = save_paths()
    before, _, after = path.read_bytes().rpartition(b'"Begin"')
    path.write_bytes(damaged := before + b"\x00" + after)
    party = resumed()
    assert "Ana 1 and Ben 0" in party.said and "damaged at line" in party.notices[0]
    party.say("yes")
    assert party.waiting == ("ready", "Ben") and last_unfinished().match.state == party.state
    assert path.with_suffix(".damaged").read_bytes() == damaged


@pytest.mark.parametrize("recovers", [True, False])
def test_quitting_saves_the_round_that_the_disk_refused_or_does_not_claim_to(monkeypatch, recovers):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    party = bonkers()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        play_round(party)
        if recovers:
            disk.undo()
        party.tap("quit")
    assert ("Your game is saved" in party.said) == recovers
    assert last_unfinished().match.state.positions["Ana"] == recovers


def test_a_resume_in_mid_clock_still_says_that_it_is_recording(tmp_path):
    party = bonkers(cards=[BIRDS])
    party.say("ready")
    party.host.finish()
    again = Party(recorder=Recorder(tmp_path, print))
    again.evening.resume(last_unfinished())
    again.run()
    assert all(words in again.said for words in ("being recorded", "Welcome back", "cut short"))
