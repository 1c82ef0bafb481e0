"""The real models, on the built-in rounds and on flite's voice."""

import subprocess
from dataclasses import replace

import numpy as np
import pytest

from tests.support.sounds import room
from voicehost.audio.files import read_chunks
from voicehost.bench.compare import BUILT_IN
from voicehost.cards.card import Card, Category
from voicehost.errors import VoicehostError
from voicehost.hearing.engine import RATE
from voicehost.hearing.interpret import expected_in
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing, whisper_folders
from voicehost.hearing.recording import heard_in, hits_in
from voicehost.hearing.understand import words_of
from voicehost.hearing.whisper.network import Network, any_blurt
from voicehost.hearing.whisper.search import letters_of
from voicehost.hearing.window import Appeal, Phrase, Window
from voicehost.host.grammar import numbers, phrases
from voicehost.judge.answers import good_answers
from voicehost.saves.settings import Settings

BIRDS = Card(("Robin", "Raven", "Rooster", "Roadrunner"), Category.LETTER, "R")
ASKING = Window(
    1,
    phrases=(Phrase("ready", "ready"), Phrase("four", "4"), Phrase("five", "5"), Phrase("Zorbo", "zorbo")),
    wake=("hey host",),
    commands=(Phrase("pause", "pause"), Phrase("skip card", "skip")),
)
NAMES = ("Siobhan", "Zorbek", "José")
PICKING = Window(2, phrases=tuple(Phrase(name, name) for name in NAMES), offered=NAMES)


@pytest.fixture(scope="module")
def listener():
    prepare_hearing(Settings())
    return open_listener(Settings())


@pytest.fixture
def spoken(tmp_path):
    def speak(text):
        subprocess.run(["flite", "-voice", "rms", "-t", text, "-o", tmp_path / "said.wav"], check=True)
        sound = np.concatenate(list(read_chunks(tmp_path / "said.wav")))
        return room(len(sound) / RATE + 1.5, (0.7, sound), hiss=0.001)

    return speak


def test_a_sentence_is_written_as_talk_with_the_tables_names(listener, spoken):
    window = replace(ASKING, breath_s=0.6, context=("Ana", "Cleo"))
    [heard] = heard_in(listener, [spoken("Not a clue, so leave it to Cleo")], window)
    assert words_of(heard.transcript) == "not a clue so leave it to cleo".split()


def test_texts_are_matched_by_their_letters():
    assert letters_of(" Number 4!") == letters_of("number-four") == "numberfour"


def test_a_branch_of_the_tree_is_blind_to_the_others(listener):
    network = Network(whisper_folders(Settings())[0], threads=1)

    def chances_of_blue(neighbour, is_its_parent):
        tree = network.hear(any_blurt())
        parents = [tree.root, len(tree) if is_its_parent else tree.root]
        return tree.grow(parents, [network.texts.index(word) for word in (neighbour, " blue")])[0][1]

    # Passes of one shape round alike, so this holds to the last bit on any processor.
    assert np.array_equal(chances_of_blue(" red", False), chances_of_blue(" elephant", False))
    assert np.abs(chances_of_blue(" red", True) - chances_of_blue(" elephant", True)).max() > 1


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Ready", "ready"),
        ("Four", "4"),
        ("Zorbo", "zorbo"),
        ("Hey host, skip card", "skip"),
        ("Pause", None),
        ("The dinner is not ready yet", None),
        ("A ghost", None),
    ],
)
def test_phrases_and_commands(listener, spoken, text, meaning):
    [heard] = heard_in(listener, [spoken(text)], ASKING)
    assert (heard.meaning, heard.addressed) == (meaning, "host," in text)


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Is it a raven?", "B"),
        ("robin rabbit rooster", "AC"),
        ("Rabbit", ""),
        ("oh I know this one it must be a rooster", "C"),
    ],
)
def test_answers_are_found_among_other_words(listener, spoken, text, slots):
    assert {hit.slot for hit in hits_in(listener, [spoken(text)], BIRDS)} == set(slots)


@pytest.mark.parametrize(("text", "meaning"), [("Zorbek", "Zorbek"), ("Siobhan", "Siobhan"), ("Pizza", None)])
def test_an_unusual_name_is_heard_where_it_was_offered(listener, spoken, text, meaning):
    [heard] = heard_in(listener, [spoken(text)], PICKING)
    assert heard.meaning == meaning


@pytest.mark.parametrize(
    ("name", "text", "slots"),
    [
        ("Chidinma", "Chidinma", "A"),
        ("Chidinma", "Wuzzleby", "B"),
        ("Chidinma", "Christina", ""),
        pytest.param("Oluwaseun", "Oluwaseun", "A", marks=pytest.mark.xfail(reason="a known miss")),
        ("Oluwaseun", "Oliver", ""),
    ],
)
def test_an_answer_in_no_dictionary_is_hit_and_stays_out_of_the_transcript(
    listener, spoken, name, text, slots
):
    [heard] = heard_in(listener, [spoken(text)], Window(1, card=Card((name, "Wuzzleby"))))
    assert "".join(verdict.slot for verdict in heard.verdicts) == slots
    assert name.lower() not in heard.transcript.lower() and "wuzzleby" not in heard.transcript.lower()


@pytest.mark.parametrize(
    ("text", "slots", "good"),
    [("Rhea", "", ["rhea"]), ("Redwing", "", ["redwing"]), ("Raven", "B", []), ("Rock", "", [])],
)
def test_a_good_answer_is_written_as_the_card_has_it(listener, spoken, text, slots, good):
    card = replace(BIRDS, also=("Rook", "Rhea", "Redwing"))
    [heard] = heard_in(listener, [spoken(text)], Window(1, card=card))
    assert "".join(verdict.slot for verdict in heard.verdicts) == slots
    assert [each.heard.lower() for each in good_answers(heard.transcript, card)] == good


def test_a_vote_counts_among_other_words_whichever_way_whisper_spells_it(listener, spoken):
    votes = Window(1, phrases=phrases("common.number", number=numbers(range(1, 7))))
    assert "for" not in expected_in(votes).phrases
    [heard] = heard_in(listener, [spoken("Okay, four")], votes)
    assert heard.meaning == "number\t4"


@pytest.mark.parametrize("window", [replace(ASKING, card=BIRDS), PICKING])
def test_noise_gives_no_words(listener, window):
    assert list(heard_in(listener, read_chunks(BUILT_IN / "noise.ogg"), window)) == []


def test_the_hosts_echo_scores_only_if_nobody_says_that_it_is_the_host(listener, spoken):
    sound, card = spoken("Bullseye, B"), Card(("Bee", "Sea", "Bullseye"))
    assert hits_in(listener, [sound], card)
    listener.reset()
    listener.listen(Window(1, card=card))
    listener.host_said("Bullseye, B!", 0.45, len(sound) / RATE - 1.05)
    assert listener.feed(sound) == []


def test_an_appeal_finds_only_what_was_said(listener):
    assert not hits_in(listener, read_chunks(BUILT_IN / "letter-birds.ogg"), Card(("Giraffe",)))
    assert [listener.listen_again(Appeal(BIRDS, slot, 0, 9)).found for slot in "BC"] == [True, False]


def test_hearing_lightens_step_by_step_and_still_hears(listener):
    lighter = open_listener(Settings(effort="careful"))
    assert [lighter.lighten() for _ in range(3)] == [True, True, False]
    assert [hit.slot for hit in hits_in(lighter, read_chunks(BUILT_IN / "letter-birds.ogg"), BIRDS)] == [
        "B",
        "D",
    ]


def test_a_folder_that_is_no_model_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("voicehost.hearing.whisper.folders.cache_folder", lambda: tmp_path / "cache")
    settings = Settings(model=str(tmp_path))
    with pytest.raises(VoicehostError, match=r"lacks model\.safetensors"):
        prepare_hearing(settings)
    for name in ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json"):
        (tmp_path / name).write_text("junk")
    with pytest.raises(VoicehostError, match="Could not prepare"):
        prepare_hearing(settings)
    with pytest.raises(VoicehostError, match="not prepared"):
        whisper_folders(settings)
