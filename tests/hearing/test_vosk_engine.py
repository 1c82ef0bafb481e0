"""The Vosk engine on the real library. The English tests need VOICEHOST_VOSK_MODEL."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.support.commands import VOICEHOST
from tests.support.labelled import every_labelled_round, slots
from tests.support.system_calls import needs_strace, network_calls, traced
from tests.support.vosk_model import in_korean, korean_model
from voicehost.audio.files import write_wav
from voicehost.cards.card import Card
from voicehost.errors import VoicehostError
from voicehost.hearing import vosk_engine
from voicehost.hearing.batch import CaseJudge
from voicehost.hearing.engine import RATE, Expected
from voicehost.hearing.interpret import expected_in
from voicehost.hearing.listener import Listener
from voicehost.hearing.recording import heard_in, hits_in
from voicehost.hearing.vosk_engine import VoskEngine, vosk_folder
from voicehost.hearing.window import Phrase, Window
from voicehost.models import fetch
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

# The model makes little of espeak-ng's Korean. HELLO is the one word that it finds every time.
HELLO, SCHOOL, COUNTRY, PERSON, TODAY = "안녕하세요", "학교", "나라", "사람", "오늘"
CARD = Card((HELLO, SCHOOL, COUNTRY, PERSON))
ON_THE_CARD = expected_in(Window(0, card=CARD))


@pytest.fixture(scope="module")
def engine():
    return VoskEngine(korean_model())


def in_chunks(sound):
    return np.array_split(sound, len(sound) // 320)


def reading_of(engine, sound, expected=ON_THE_CARD):
    utterance = engine.begin(expected)
    utterance.feed(sound)
    [reading] = utterance.finish()
    return reading


def counted(reading):
    return [spot.text for spot in reading.spots if spot.chance >= 0.5]


@pytest.mark.parametrize("gain", [1, 0.01])
def test_a_round_through_the_listener_hits_what_was_said_when_it_was_said(engine, gain):
    [hit] = hits_in(Listener(engine), in_chunks(in_korean(TODAY, HELLO, TODAY) * gain), CARD)
    assert hit.slot == "A"
    assert hit.start == pytest.approx(len(in_korean(TODAY)) / RATE + 0.6, abs=0.2)


def test_the_grammar_finds_an_answer_that_the_transcript_misses(engine):
    reading = reading_of(engine, in_korean(HELLO))
    assert counted(reading) == ["annyeonghaseyo"]
    assert "".join(word.text for word in reading.words) not in ("", HELLO)


def test_a_wrong_word_that_the_grammar_forces_onto_an_answer_does_not_count(engine):
    reading = reading_of(engine, in_korean(TODAY), expected_in(Window(0, card=Card((HELLO, "아니요")))))
    assert reading.spots
    assert counted(reading) == []


def test_silence_noise_and_no_sound_at_all_count_for_nothing(engine):
    noise = np.random.default_rng(0).normal(0, 0.05, RATE // 2).astype(np.float32)
    for sound in (noise, noise * 0, noise[:0], noise[:1]):
        assert counted(reading_of(engine, sound)) == []


@pytest.mark.parametrize("texts", [(), ("",), ("xqzzy",), ('"], [\\', "<eps>", "a  b", "\0")])
def test_texts_that_make_no_grammar_still_give_a_transcript(engine, texts):
    reading = reading_of(engine, in_korean(PERSON), Expected(answers=texts))
    assert reading.words
    assert reading.spots == ()


def test_a_blurt_survives_another_that_begins_in_its_middle_and_is_dropped(engine):
    sound = in_korean(HELLO)
    utterance = engine.begin(ON_THE_CARD)
    utterance.feed(sound[:RATE])
    engine.begin(ON_THE_CARD).feed(in_korean(PERSON)[:RATE])
    utterance.feed(sound[RATE:])
    [reading] = utterance.finish()
    assert counted(reading) == ["annyeonghaseyo"]
    assert reading.spots[0].start == pytest.approx(0.6, abs=0.2)


def test_a_cut_off_model_that_would_crash_the_library_is_named(tmp_path):
    shutil.copytree(korean_model(), tmp_path / "model", copy_function=os.symlink)
    (graph := tmp_path / "model" / "graph" / "HCLr.fst").unlink()
    with (korean_model() / "graph" / "HCLr.fst").open("rb") as whole:
        graph.write_bytes(whole.read(100_000))
    with pytest.raises(VoicehostError, match="damaged"):
        VoskEngine(tmp_path / "model")


def test_the_model_is_the_one_named_or_one_in_models_or_the_download(tmp_path, monkeypatch):
    monkeypatch.setattr(vosk_engine, "MODELS", tmp_path)
    monkeypatch.setattr(fetch, "MODELS", tmp_path)
    monkeypatch.setattr(fetch, "cache_folder", lambda: tmp_path / "cache")
    with pytest.raises(VoicehostError, match="--fetch vosk-model-small-en-us"):
        vosk_folder(Settings(), download=False)
    with pytest.raises(VoicehostError, match="not a Vosk model"):
        vosk_folder(Settings(model=str(tmp_path)), download=False)
    (tmp_path / "mine").symlink_to(korean_model())
    for name in ("", "mine", str(tmp_path / "mine")):
        assert vosk_folder(Settings(model=name), download=False) == tmp_path / "mine"


@needs_strace
def test_the_judge_command_hears_through_vosk_with_no_network(tmp_path):
    write_wav(tmp_path / "round.wav", in_korean(HELLO))
    (tmp_path / "cases").write_text(json.dumps({"audio": "round.wav", "answers": CARD.answers}))
    command = [
        VOICEHOST,
        "judge",
        "--batch",
        tmp_path / "cases",
        "--engine",
        "vosk",
        "--model",
        korean_model(),
    ]
    environment = os.environ | {"VOICEHOST_HOME": str(tmp_path)}
    done = subprocess.run(
        traced(command, tmp_path / "calls"), env=environment, capture_output=True, check=True
    )
    assert (slots(json.loads(done.stdout)["hits"]), done.stderr) == (["A"], b"")
    assert network_calls(tmp_path / "calls") == []


@pytest.fixture(scope="module")
def english():
    if not (folder := os.environ.get("VOICEHOST_VOSK_MODEL")):
        pytest.skip("VOICEHOST_VOSK_MODEL names no English model")
    return CaseJudge(Settings(engine="vosk", model=folder))


@every_labelled_round
def test_in_english_a_labelled_round_gives_its_bullseyes(english, labelled):
    assert slots(english.bullseyes(labelled)) == sorted(labelled.expected)


def test_in_english_a_command_is_understood(english):
    prepare_voice("")
    pause = np.zeros(RATE, np.float32)
    sound = np.concatenate([pause, open_voice("").render("Hey host, repeat.").at_rate(RATE), pause])
    window = Window(0, wake=("hey host",), commands=(Phrase("repeat", "repeat"), Phrase("pause", "pause")))
    listener = Listener(VoskEngine(Path(english.settings.model)))
    assert [heard.meaning for heard in heard_in(listener, in_chunks(sound), window)][-1:] == ["repeat"]
