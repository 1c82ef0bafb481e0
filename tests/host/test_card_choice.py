"""Packs and regions, by voice, tap and flag."""

from dataclasses import replace

import pytest

from tests.support.party import BIRDS, FRUITS, NAMES, Party, bonkers
from tests.support.playing import events_in, typed
from voicehost.cards.card import Card, Category, Pack, Region
from voicehost.cli.drafting import choose_cards, draft_from
from voicehost.errors import VoicehostError
from voicehost.saves.options import Options

PIE = Card(("Apple", "Pork", "Cherry", "Mince"), Category.BLANK, "_ PIE", packs=(Pack.FOOD,))
DECK = [replace(BIRDS, packs=(Pack.ANIMALS,)), PIE, NAMES]


def test_a_pack_asked_for_in_a_game_replaces_the_waiting_card_and_can_be_undone():
    party = bonkers(cards=DECK, packs=[Pack.ANIMALS])
    assert party.state.round.card == BIRDS
    party.say("hey host food cards")
    assert (party.state.round.card, party.state.round.category) == (PIE, Category.BLANK)
    assert party.view()["cards"]["packs"] == ["food"]
    party.tap("undo")
    assert (party.state.round.card, party.view()["cards"]["packs"]) == (BIRDS, ["animals"])


def test_a_pack_that_the_deck_lacks_gets_the_ones_that_it_has():
    party = bonkers(cards=DECK)
    party.say("hey host sport cards")
    assert "You can have food or animals." in party.said
    assert party.view()["cards"]["packs"] == []


@pytest.mark.parametrize("seed", range(3))
def test_a_table_gets_the_cards_of_its_region(seed):
    deck = [replace(BIRDS, region=Region.UK), replace(FRUITS, region=Region.US)]
    party = bonkers(cards=deck, region=Region.UK, seed=seed)
    assert party.state.round.card == BIRDS
    party.say("hey host american cards")
    assert party.state.round.card == FRUITS


def test_the_lobby_takes_packs_by_voice_and_tap_and_goes_on_asking():
    party = Party().open()
    party.say("hey host holiday cards", "hey host british cards")
    for tap in (("food", "true"), ("sport", "true"), ("food", "true"), ("holidays", "false")):
        party.tap("pack", *tap)
    cards = party.view()["cards"]
    assert (cards["packs"], cards["region"], party.waiting[0]) == (["food", "sport"], "uk", "game")
    party.say("hey host all the cards")
    assert party.view()["cards"]["packs"] == []


def test_flags_mix_a_file_in_and_choose_a_pack(tmp_path):
    deck, events = tmp_path / "party.csv", tmp_path / "events.jsonl"
    deck.write_text("question,a,b,c,d\nPlaces that Grandma has lived,Leeds,Cork,Toronto,Malta\n")
    flags = ["--players", "Ana", "--quick", "--spaces", "99", "--pack", "Food", "--region", "British"]
    lines = "ready\n\n" * 9  # a spin of Your Choice uses some of them up
    done = typed("play", "bonkers", *flags, "--mix", deck, "--events", events, lines=lines)
    asked = [event["question"] for event in events_in(events, "clock_started")]
    assert asked[:3].count("Places that Grandma has lived") == 1, done.stdout + done.stderr
    assert "food pack" in done.stdout


@pytest.mark.parametrize(
    ("options", "mix", "packs", "region", "cause"),
    [
        ({}, [], ["food,cars"], "", "no pack called cars"),
        ({}, [], [], "france", "uk or us"),
        ({}, ["missing.csv"], [], "", "missing.csv"),
        ({"game": "imaginiff"}, ["party.csv"], [], "", "a Bonkers deck"),
        ({"printed": True}, ["party.csv"], [], "", "--cards printed"),
    ],
)
def test_bad_flags_are_refused_before_a_game(tmp_path, options, mix, packs, region, cause):
    (tmp_path / "party.csv").write_text("question,a,b,c,d\nPlaces,Leeds,Cork,Toronto,Malta\n")
    with pytest.raises(VoicehostError, match=cause):
        choose_cards(draft_from(Options(**options)), [tmp_path / name for name in mix], packs, region)
