"""Recordings through the real recogniser. These assert verdicts, never transcripts."""

import csv
import json
import os
import random
import re
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.support.labelled import BUILT_IN, every_labelled_round, slots
from tests.support.recordings import FORMATS, RATE
from voicehost.audio.files import read_chunks, write_wav
from voicehost.errors import VoicehostError
from voicehost.hearing import prepare
from voicehost.hearing.batch import CaseJudge, replies
from voicehost.hearing.cases import Case, labelled_rounds
from voicehost.hearing.whisper.convert import PROMPT
from voicehost.saves.settings import Settings

FRUIT = {"category": "letter", "key": "P", "answers": ["Peach", "Pear", "Pineapple", "Plum"]}
PINEAPPLE = (2.17, 2.96)


@pytest.fixture(scope="module")
def case_judge():
    return CaseJudge(Settings())


def read(path):
    return np.concatenate(list(read_chunks(path)))


@pytest.fixture(scope="module")
def papaya_pineapple():
    return read(BUILT_IN / "letter-fruit.ogg")[: int(3.4 * RATE)]


def assert_only_pineapple(case_judge, path):
    [hit] = case_judge.bullseyes(Case(audio=path, **FRUIT))
    assert hit["slot"] == "C"
    assert (hit["start"], hit["end"]) == pytest.approx(PINEAPPLE, abs=0.4)


@every_labelled_round
def test_a_labelled_round_gives_its_bullseyes(case_judge, labelled):
    assert slots(case_judge.bullseyes(labelled)) == sorted(labelled.expected)


def test_clatter_does_not_score_the_words_that_the_recogniser_is_prompted_with(case_judge):
    answers = re.findall(r"\w+", PROMPT)[-4:]
    assert case_judge.bullseyes(Case(audio=BUILT_IN / "noise.ogg", answers=answers)) == []


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_bullseyes(case_judge, papaya_pineapple, tmp_path, name):
    FORMATS[name](tmp_path / name, papaya_pineapple)
    assert_only_pineapple(case_judge, tmp_path / name)


@pytest.mark.parametrize(
    ("peak", "subtype"), [(0.003, "PCM_16"), (0.0005, "PCM_24"), (3, "PCM_16"), (8, "FLOAT")]
)
def test_very_faint_or_loud_gives_the_same_bullseyes(case_judge, papaya_pineapple, tmp_path, peak, subtype):
    soundfile.write(tmp_path / "a.wav", papaya_pineapple * peak / papaya_pineapple.max(), RATE, subtype)
    assert_only_pineapple(case_judge, tmp_path / "a.wav")


def test_a_batch_finds_its_recordings_and_goes_on_after_one_that_breaks_off(
    case_judge, papaya_pineapple, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "batch").mkdir()
    write_wav(folder / "beside.wav", papaya_pineapple)
    write_wav(tmp_path / "here.wav", papaya_pineapple)
    soundfile.write(folder / "cut.flac", papaya_pineapple, RATE)
    os.truncate(folder / "cut.flac", (folder / "cut.flac").stat().st_size * 4 // 5)
    lines = [json.dumps({"audio": name}) for name in ["cut.flac", "beside.wav", "here.wav"]]
    (folder / "cases.jsonl").write_text("\n".join(lines))
    cut, beside, here = replies(folder / "cases.jsonl", case_judge, FRUIT)
    assert "cut off" in cut["error"]
    assert slots(beside["hits"]) == ["C"]
    assert beside == here


def test_a_model_that_cannot_be_had_is_tried_once_and_typed_cases_go_on(tmp_path, monkeypatch):
    tries = []

    def offline(settings):
        tries.append(settings)
        raise VoicehostError("Could not download")

    monkeypatch.setattr(prepare, "prepare_hearing", offline)
    cases = [{"audio": str(BUILT_IN / "noise.ogg")}] * 2 + [{"typed": "plum"}]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    *errors, typed = replies(tmp_path / "cases.jsonl", CaseJudge(Settings()), FRUIT)
    assert [reply["error"] for reply in errors] == ["Could not download"] * 2
    assert (len(tries), slots(typed["hits"])) == (1, ["D"])


def test_a_bad_label_is_named_with_its_line(tmp_path):
    (tmp_path / "rounds.jsonl").write_text("\n" + json.dumps(FRUIT | {"audio": "a.wav", "expected": ["E"]}))
    with pytest.raises(VoicehostError, match=r"rounds\.jsonl, line 2: expected"):
        labelled_rounds(tmp_path)


@pytest.mark.skipif(not os.environ.get("VOICEHOST_SPEECH"), reason="VOICEHOST_SPEECH names no real voices")
def test_real_voices_hit_the_answers_said_and_no_others(case_judge, tmp_path):
    speech = Path(os.environ["VOICEHOST_SPEECH"])
    with (speech / "words.tsv").open(encoding="utf-8") as table:
        clips = {row["text"]: row["file"] for row in csv.DictReader(table, delimiter="\t")}
    words = iter(random.Random(0).sample(sorted(clips), 24))
    hits = []
    for _ in range(4):
        *answers, wrong, also_wrong = (next(words) for _ in range(6))
        gap = np.zeros(int(0.7 * RATE), np.float32)
        blurts = [read(speech / clips[word]) for word in (answers[0], wrong, *answers[1:3], also_wrong)]
        sound = np.concatenate([part for blurt in blurts for part in (gap, blurt / abs(blurt).max() / 2)])
        write_wav(tmp_path / "round.wav", np.concatenate([sound, gap]))
        hits += slots(case_judge.bullseyes(Case(audio=tmp_path / "round.wav", answers=answers)))
    assert "D" not in hits
    assert len(hits) >= 10  # of 12
