"""Answers that the transcript holds and the search or the fit lost, on scripted lattices."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.support.sounds import room
from voicehost.cards.card import Card, Category
from voicehost.hearing.engine import COUNTS
from voicehost.hearing.interpret import expected_in, interpret
from voicehost.hearing.whisper.engine import WhisperUtterance
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import Lattice, Place
from voicehost.hearing.whisper.spotting import reading_of
from voicehost.hearing.window import Window

FRUITS = Card(("Peach", "Papaya", "Pineapple", "Pomegranate"), Category.LETTER, "P")


def lattice(model, transcript, chance, wordless=0.0, **others):
    """Each word takes 0.4 s and has this chance. `others` are what else the first may have been."""
    places = []
    for at, word in enumerate(transcript.split()):
        chances = {word: chance, **({} if at else others)}
        places.append(Place(0.1 + 0.4 * at, 0.8, word, chance, chances, chances))
    return Lattice(places, 0.6 + 0.4 * len(places), wordless, model)


@pytest.fixture
def hear(monkeypatch):
    """Gives the slots that score, and how many of the models listened."""

    def hear(card, *lattices):
        listens, window = [], Window(1, card=card)
        monkeypatch.setattr(
            "voicehost.hearing.whisper.engine.search", lambda network, *_: listens.append(network) or network
        )
        engine = SimpleNamespace(
            networks=lattices, effort="normal", vocabulary=None, prepared=lambda each, _: (Field(each), None)
        )
        utterance = WhisperUtterance(engine, expected_in(window))
        utterance.feed(room(1))
        *_, reading = utterance.finish()
        return "".join(each.slot for each in interpret(reading, window, 0, 1, False).verdicts), len(listens)

    return hear


@pytest.mark.parametrize("pieces", ["panic granite", "home granite", "palm a granite"])
def test_a_long_answer_that_comes_out_as_other_words_is_heard_again_and_scores(hear, pieces):
    assert hear(FRUITS, lattice("base", pieces, 0.4), lattice("small", "pomegranate", 0.2)) == ("D", 2)


def test_the_likeness_alone_scores_nothing(hear):
    listens = [lattice(model, "panic granite", 0.4) for model in ("base", "small")]
    assert hear(FRUITS, *listens) == ("", 2)


@pytest.mark.parametrize("words", ["plum", "passion fruit", "beach"])
def test_words_unlike_any_long_answer_are_heard_once(hear, words):
    assert hear(FRUITS, lattice("base", words, 0.9), lattice("small", "peach", 0.9)) == ("", 1)


def test_an_answer_that_the_table_can_read_in_the_transcript_scores(hear):
    first = lattice("base", "pear", 0.09, plum=0.08)
    assert hear(FRUITS, first, lattice("small", "peach", 0.05, pear=0.04, plum=0.04)) == ("A", 2)


@pytest.mark.parametrize(("likelier", "slots"), [("papaya", "B"), ("pear", "")])
def test_it_gives_way_to_a_likelier_answer_even_one_that_is_no_bullseye(hear, likelier, slots):
    listens = lattice("base", likelier, 0.09, plum=0.09), lattice("small", "peach", 0.1, **{likelier: 0.3})
    assert hear(replace(FRUITS, also=("Pear",)), *listens) == (slots, 2)


def test_it_does_not_score_where_the_first_listen_heard_a_noise():
    noise = lattice("base", "pear", 0.09, wordless=0.2, plum=0.08)
    listens = [noise, lattice("small", "peach", 0.05, pear=0.04, plum=0.04)]
    [spot] = reading_of(listens, Field(expected_in(Window(1, card=FRUITS)))).spots
    assert spot.text == "peach" and spot.chance < COUNTS


def test_it_does_not_score_deep_in_a_sentence(hear):
    assert hear(FRUITS, lattice("base", "so we sat on the peach all day", 0.05))[0] == ""
