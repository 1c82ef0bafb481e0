"""Whole games by voice through a virtual sound card, with the host's own voice echoing back."""

import functools
import subprocess

import numpy as np
import pytest

from tests.support.playing import ANSWERS, deck_in, following
from tests.support.sound_card import SoundCard, needs_sound_card
from voicehost.audio.sound import HEARING_RATE, silence
from voicehost.voice.voices import open_voice, prepare_voice

pytestmark = needs_sound_card


@functools.cache
def player():
    prepare_voice("john")
    return open_voice("john")


@functools.cache
def speech(*blurts):
    sounds = [player().render(words).at_rate(HEARING_RATE) for words in blurts]
    return np.concatenate([part for sound in sounds for part in (silence(0.8, HEARING_RATE), sound)])


def play(tmp_path, arguments, reply):
    """Answers each `listening` event until someone wins. Returns the events and the speaker's sound."""
    seen = []
    with SoundCard(tmp_path) as card, card.speaker_recording() as recording:
        card.hiss()
        with following(tmp_path, "play", *arguments, env=card.env, stdout=subprocess.DEVNULL) as (_, events):
            for event in events:
                seen.append(event)
                if event["type"] == "game_over":
                    return seen, recording()
                if event["type"] == "listening":
                    card.say(speech(*reply(event, seen)))
    raise AssertionError(f"the host left early: {seen[-5:]}")


@pytest.mark.parametrize(("voice", "spaces", "winner"), [("", 7, "Ben"), ("system", 3, "Ana")])
def test_bonkers_to_a_winner(tmp_path, voice, spaces, winner):
    worth = {"Fruits that start with P": [1, 3, 2, 0], "Animals that start with E": [3, 2, 1, 0]}

    def reply(event, seen):
        if event["for"] != "answers":
            return ["Pass." if event["for"] == "guess" else "Ready!"]
        question = seen[-2]["question"]
        three, four = (f"{ANSWERS[question][slot]}!" for slot in worth[question][2:])
        return ["Banana!", three] if event["player"] == "Ana" else [three, "Giraffe!", four]

    flags = [
        "--players",
        "Ana,Ben",
        "--quick",
        "--seconds",
        "7",
        "--deck",
        deck_in(tmp_path),
        "--voice",
        voice,
    ]
    events, sound = play(tmp_path, ["bonkers", *flags, "--spaces", str(spaces), "--seed", "1"], reply)
    hits = [(event["player"], event["chips"]) for event in events if event["type"] == "bullseye"]
    assert hits == [("Ana", 3), ("Ben", 3), ("Ben", 4)][: 3 if winner == "Ben" else 1]
    assert events[-1]["winner"] == winner
    assert np.count_nonzero(np.abs(sound) > 0.02) > 5 * HEARING_RATE, "the host spoke"


def test_imaginiff_to_a_winner(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("question,1,2,3,4,5,6\nWhich pet is _?,Cat,Dog,Fish,Pony,Mouse,Bird\n")
    votes = {"Ana": "Number four.", "Ben": "Number four.", "Cleo": "Number six."}

    def reply(event, seen):
        by_question = {"direction": "Clockwise.", "vote": votes.get(event["player"]), "correction": "Yes."}
        return [by_question.get(event["for"], "Ready!")]

    flags = ["--players", "Ana,Ben,Cleo", "--quick", "--seed", "2", "--spaces", "2", "--deck", deck]
    events, _ = play(tmp_path, ["imaginiff", *flags], reply)
    [scored] = [event for event in events if event["type"] == "round_scored"]
    assert (scored["votes"], events[-1]["winner"]) == ({"Ana": 4, "Ben": 4, "Cleo": 6}, "Ana")
