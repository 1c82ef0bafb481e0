import random
from dataclasses import replace

import pytest

from voicehost.cards.card import Card, Category, ImaginiffCard, Level, Pack, Region, is_by
from voicehost.cards.phrase import whole_phrases
from voicehost.decks.load import load_bonkers
from voicehost.host.dealer import Wish, deal, own_is_due
from voicehost.saves.history import EVENING_S, History

PAPER = Card(("Clip(s)", "Towel", "Bag", "Cut"), Category.BLANK, "PAPER _")
CLIP = Card(("Paper", "Hair", "Video", "Bulldog"), Category.BLANK, "_ CLIP")
FOOT = Card(("Football", "Footprint", "Footpath", "Footstep"), Category.ADD_ON, "FOOT_")
BALL = Card(("Foot", "Beach", "Golf", "Crystal"), Category.BLANK, "_ BALL")


def cards(count, **fields):
    return [Card(tuple("abcd"), Category.LETTER, "A", f"{fields} {at}", **fields) for at in range(count)]


def dealt(pile, count, history=None, seed=0, **wish):
    history, shown, dice, found = history or History(), set(), random.Random(seed), []
    for _ in range(count):
        found.append(deal(pile, shown, history, dice, wish=Wish(**wish))[0])
        shown.add(found[-1])
    return found


@pytest.mark.parametrize(("first", "twin"), [(PAPER, CLIP), (CLIP, PAPER), (FOOT, BALL)])
def test_a_twin_stays_away_for_the_evening_and_no_longer(first, twin):
    now, [other] = [0.0], cards(1)
    history = History(now=lambda: now[0])
    history.note_dealt(first)
    assert {dealt([twin, other], 1, history, seed)[0] for seed in range(5)} == {other}
    now[0] += EVENING_S + 1
    assert dealt([twin, other], 1, history) == [twin]


def test_no_phrase_comes_twice_in_three_games_of_the_built_in_deck():
    pile, history = [card for card in load_bonkers() if card.category is Category.BLANK], History()
    evening = [card for game in range(3) for card in dealt(pile, 30, history, game)]
    phrases = [phrase for card in evening for phrase in whole_phrases(card)]
    assert len(set(phrases)) == len(phrases) >= 350


def test_twins_and_bans_outlast_a_restart(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    banned, forgiven = cards(2)
    before = History.load(pytest.fail)
    before.note_dealt(PAPER)
    before.ban(banned)
    before.ban(forgiven)
    before.unban(forgiven)
    assert dealt([CLIP, banned, forgiven], 1, History.load(pytest.fail)) == [forgiven]
    assert banned not in dealt([CLIP, banned, forgiven], 9, History.load(pytest.fail))


def test_a_deck_of_twins_is_still_played_through():
    assert set(dealt([PAPER, CLIP], 2)) == {PAPER, CLIP}


def test_a_pack_comes_first_and_then_the_rest_rather_than_a_repeat():
    food = cards(3, packs=(Pack.FOOD, Pack.CHILDREN))
    got = dealt(cards(5) + food, 8, packs=(Pack.FOOD, Pack.SPORT))
    assert (set(got[:3]), len(set(got))) == (set(food), 8)


def test_a_table_gets_its_own_regions_cards_and_not_the_others():
    neutral, uk, us = cards(3), cards(3, region=Region.UK), cards(3, region=Region.US)
    assert set(dealt(neutral + uk + us, 6, region=Region.UK)) == {*neutral, *uk}
    assert set(dealt(neutral + uk + us, 3)) == set(neutral)


def test_a_junior_gets_a_childs_card_even_one_that_the_household_has_had():
    childs, history = cards(2, level=Level.EASY, packs=(Pack.CHILDREN,)), History()
    dealt(childs, 2, history)
    assert set(dealt(cards(9, level=Level.HARD) + childs, 2, history, junior=True)) == set(childs)
    question = ImaginiffCard("_ as a toy?", packs=(Pack.CHILDREN,))
    assert dealt([*(ImaginiffCard(f"_ {at}") for at in range(9)), question], 1, junior=True) == [question]


@pytest.mark.parametrize("level", Level)
def test_easier_or_harder(level):
    pile = [card for each in Level for card in cards(4, level=each)]
    assert {card.level for card in dealt(pile, 4, level=level)} == {level}


def test_an_author_gets_a_repeat_sooner_than_their_own_card():
    others = cards(2)
    assert set(dealt(cards(5, author="ana and Ben") + others, 7, asked="Ana")) == set(others)
    assert not is_by(replace(PAPER, author="Anabel"), "Ana")


def test_one_round_of_every_three_is_for_an_own_card_and_not_always_the_same_one():
    dice, rounds = random.Random(0), []
    for _ in range(300):
        rounds.append(own_is_due(rounds, dice))
    assert all(sum(rounds[at : at + 3]) == 1 for at in range(0, 300, 3))
    assert all(20 < sum(rounds[place::3]) < 47 for place in range(3))
