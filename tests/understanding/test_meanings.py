"""Sentences put to a real game, as `understand --batch` does."""

import json
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from tests.support.commands import VOICEHOST
from voicehost.audio.sound import to_pcm
from voicehost.hearing.batch import CaseJudge
from voicehost.rehearsal.batch import understood
from voicehost.rehearsal.cases import Case
from voicehost.saves.settings import Settings
from voicehost.understanding import classifier
from voicehost.voice.voices import open_voice, prepare_voice

PLAIN = [
    ("game", "we'd love to play bonkers", "game bonkers"),
    ("teams", "nah, all on our own", "no"),
    ("length", "long, no, actually short", "length short"),
    ("length", "it's been a long week", "-"),
    ("rematch", "go on, one more", "yes"),
    ("confirm", "no, I said pear", "no"),
    ("category", "not letters, rhymes", "category rhyme"),
    ("ready", "not yet, I'm chewing", "wait"),
    ("ready", "is the pizza ready", "-"),
    ("answers", "how many seconds are left", "time_left"),
    ("answers", "oh what's it called", "-"),
    ("guess", "I'll have a punt on rook", "guess rook"),
    ("guess", "no idea, sorry", "pass"),
    ("guess", "is there any more pizza", "-"),
    ("guess", "fair remark", "-"),
    ("guess", "recently", "-"),
    ("guess", "crikey rook innit", "guess rook"),
    ("guess", "nothing but rook", "guess rook"),
    ("guess", "not rook, she said that", "-"),
    ("guess", "why not rook", "guess rook"),
    ("direction", "anyone but Ben", "pick Dev"),
    ("direction", "I fancy going backwards", "pick Dev"),
    ("direction", "go left to Ben", "pick Ben"),
    ("direction", "Ben, pass the salt", "-"),
    ("vote", "me and Ben one, Dev four", "vote Ana=1 Ben=1 Dev=4"),
    ("vote", "everyone three apart from Cleo, she's five", "vote Ana=3 Ben=3 Cleo=5 Dev=3"),
    ("vote", "I said for and been said to", "vote Ana=4 Ben=2"),
    ("vote", "Ben won Cleo to Dev three and me for", "vote Ana=4 Ben=1 Cleo=2 Dev=3"),
    ("vote", "I'll have two sugars", "-"),
    ("vote", "you have three free lives left", "-"),
    ("vote", "it's 100 percent cotton", "-"),
    ("vote", "Cleo's a five", "vote Cleo=5"),
    ("vote", "mine's a six and so is Dev's", "vote Ana=6 Dev=6"),
    ("request", "hey host, Cleo's only six", "junior Cleo"),
    ("request", "hey host, stick Sam in", "join Sam"),
    ("request", "hey host, take a point off Ben", "award Ben"),
    ("request", "I definitely said raven, host", "appeal raven"),
    ("request", "can you turn it up", "-"),
]


def meanings_of(cases):
    ears = CaseJudge(Settings())
    return [
        (situation, typed, understood(Case(situation=situation, typed=typed), ears)["meaning"])
        for situation, typed, _ in cases
    ]


def test_each_situation_is_understood():
    cases = [*PLAIN, ("vote", "the snowy one", "vote Ana=5")]
    assert meanings_of(cases) == cases


def test_typed_play_understands_most_of_it_with_no_download(monkeypatch):
    monkeypatch.setattr(classifier, "installed_encoder", lambda: None)
    assert meanings_of(PLAIN) == PLAIN


def test_the_fit_is_of_todays_examples():
    check = "from example_sentences import fingerprint; print(fingerprint())"
    scripts = Path(__file__).parents[2] / "scripts"
    done = subprocess.run([sys.executable, "-c", check], cwd=scripts, capture_output=True, text=True)
    with np.load(classifier.FITTED) as fitted:
        fitted_to = json.loads(fitted["lists"].tobytes())["fingerprint"]
    assert done.stdout.strip() == fitted_to, "run scripts/fit_understanding.py"


@pytest.mark.slow
def test_a_batch_takes_sound_and_text_and_goes_on_after_a_bad_case(tmp_path):
    prepare_voice("john")
    sound = open_voice("john").render("I think I'll go for the thunderstorm.")
    with wave.open(str(tmp_path / "said.wav"), "wb") as file:
        file.setparams((1, 2, sound.rate, 0, "NONE", ""))
        file.writeframes(to_pcm(sound.samples).tobytes())
    cases = [
        {"id": 1, "situation": "vote", "audio": "said.wav", "player": "Ben"},
        {"id": 2, "situation": "dessert", "typed": "yes"},
        {"id": 3, "situation": "ready", "typed": "go on then", "player": "Zed"},
        {"id": 4, "situation": "ready", "typed": "go on then"},
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    done = subprocess.run([VOICEHOST, "understand", "--batch", tmp_path / "cases.jsonl"], capture_output=True)
    replies = list(map(json.loads, done.stdout.splitlines()))
    assert [each.get("meaning") for each in replies] == ["vote Ben=2", None, None, "ready"]
    assert "situation" in replies[1]["error"] and "Zed" in replies[2]["error"]
