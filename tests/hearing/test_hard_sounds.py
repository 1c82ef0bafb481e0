"""Sounds that are no answer, through the real models."""

import subprocess

import numpy as np
import pytest

from tests.support.programs import needs
from tests.support.sounds import Scripted, hum, room, said
from voicehost.audio.files import read_chunks
from voicehost.cards.card import Card, Category
from voicehost.hearing.engine import RATE, Reading, Spot
from voicehost.hearing.listener import Listener, open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.recording import hits_in
from voicehost.saves.settings import Settings

CAPTIONS = Card(("Music", "Laughter", "Thank you", "You"))
BACK = Card(("Backpack", "Backbone", "Backyard", "Backfire"), Category.ADD_ON, "BACK_")


@pytest.fixture(scope="module")
def slots_in():
    prepare_hearing(Settings())
    listener = open_listener(Settings())

    def hear(sound, card):
        samples = room(len(sound) / RATE + 1.5, (0.7, sound), hiss=0.001)
        return [hit.slot for hit in hits_in(listener, [samples], card)]

    return hear


def spoken(text, folder, voice="rms"):
    subprocess.run(["flite", "-voice", voice, "-t", text, "-o", folder / "said.wav"], check=True)
    return np.concatenate(list(read_chunks(folder / "said.wav")))


def tune():
    time = np.arange(round(0.3 * RATE)) / RATE
    notes = [220 * 2 ** (step / 12) for step in (0, 4, 7, 12, 7, 4, 5, 9)]
    chords = [
        sum(np.sin(2 * np.pi * note * each * time) / each for each in (1, 1.5, 2, 3)) * np.exp(-3 * time)
        for note in notes
    ]
    return 0.15 * np.concatenate(chords)


@needs("flite")
def test_a_tune_is_not_music_and_a_laugh_is_not_laughter(slots_in, tmp_path):
    assert slots_in(tune(), CAPTIONS) == []
    assert slots_in(spoken("ha ha ha ha", tmp_path), CAPTIONS) == []


@pytest.mark.parametrize(("text", "slot"), [("music", "A"), ("laughter", "B"), ("thank you", "C")])
@needs("flite")
def test_the_words_themselves_still_score(slots_in, tmp_path, text, slot):
    assert slots_in(spoken(text, tmp_path), CAPTIONS) == [slot]


@pytest.mark.parametrize(("text", "slots"), [("back", []), ("back, back", []), ("backpack", ["A"])])
@needs("flite")
def test_the_key_word_is_not_the_answer_that_sounds_like_it(slots_in, tmp_path, text, slots):
    assert slots_in(spoken(text, tmp_path, "slt"), BACK) == slots


@pytest.mark.parametrize("first", [None, "moosic"])
def test_a_near_miss_does_not_add_up_with_a_noise(first):
    noise = Reading(spots=(Spot("music", 0.1, 0.5, 0.45),))
    listener = Listener(Scripted(said(first, music=0.45) if first else noise, noise))
    assert hits_in(listener, [room(4.5, (1, hum(0.5)), (3, hum(0.5)))], CAPTIONS) == []
