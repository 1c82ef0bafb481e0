import json

import pytest

from tests.support.party import BIRDS, bonkers
from voicehost.decks.load import load_bonkers
from voicehost.errors import VoicehostError


def test_only_the_reader_sees_the_card():
    party = bonkers("Ana,Ben,Cleo", reader="player")
    for audience in ({"seat": "Cleo"}, {"peeking": True}):
        assert "Roadrunner" in json.dumps(party.view(**audience))
    for audience in ({"seat": "Ana"}, {"seat": "Ben"}, {}):
        assert not any(secret in json.dumps(party.view(**audience)) for secret in (*BIRDS.answers, "Birds"))


def test_the_reader_places_stacks_overrules_and_wins_half_of_the_rest():
    party = bonkers(reader="player")
    party.tap("restack", "4", "3", "2", "1", seat="Ben")
    party.say("ready", "robin", "raven")
    party.tap("take", "B", seat="Ben")
    party.tap("give", "D", seat="Ben")
    party.run_out()
    scored = party.of("round_scored")[0]
    assert (scored["positions"], scored["reader"]) == ({"Ana": 5, "Ben": 3}, "Ben")


@pytest.mark.parametrize(
    "tap",
    [("restack", "4", "3", "2", "1"), ("give", "A"), ("undo",), ("say", "hey host quit"), ("say", "undo")],
)
def test_another_seat_cannot_act_for_the_reader_or_the_table(tap):
    party = bonkers(reader="player")
    with pytest.raises(VoicehostError):
        party.tap(*tap, seat="Ana")


def test_a_phone_answers_only_on_its_own_turn():
    party = bonkers(teams=True)
    party.say("ready")
    with pytest.raises(VoicehostError):
        party.tap("say", "robin", seat="Ben")
    party.tap("say", "raven", seat="Ana")
    party.run_out()
    party.tap("say", "robin", seat="Ben")
    assert party.state.positions == {"Ana": 2, "Ben": 1}


def test_the_readers_own_reading_scores_nothing():
    party = bonkers(reader="player")
    party.tap("reader_speaks", "true", seat="Ben")
    party.say("birds like a robin", "go")
    assert party.waiting == ("answers", "Ana") and not party.of("bullseye")
    assert "Birds" not in party.said


def test_automatic_judging_can_be_turned_off():
    party = bonkers(reader="player")
    party.tap("host_judges", "false", seat="Ben")
    party.say("ready", "robin", "bullseye, two chips")
    assert [hit["slot"] for hit in party.of("bullseye")] == ["B"]


def test_printed_cards_are_played_by_the_readers_calls_alone():
    party = bonkers("Ana,Ben,Cleo,Dev", cards=(), printed=True, seed=1)
    party.say(*["rhyme time"] * (party.waiting[0] == "category"), "go", "sausage", "bullseye, three chips")
    party.run_out()
    party.say("mustard", "nope", "ketchup", "bullseye four chips")
    assert party.of("round_scored")[0]["positions"] == {"Ana": 3, "Ben": 0, "Cleo": 4, "Dev": 2}


def test_a_card_that_the_reader_types_is_judged_and_kept(home):
    party = bonkers(cards=(), printed=True, seed=1)
    party.say(*["rhyme time"] * (party.waiting[0] == "category"))
    party.tap("write_card", "blank", "HOT _", "", "Dog", "Tub", "Sauce", "Air", seat="Ben")
    party.say("ready", "hot tub")
    assert party.of("bullseye")[0]["slot"] == "B"
    assert load_bonkers([home / "my-cards.csv"])[0].answers == ("Dog", "Tub", "Sauce", "Air")
