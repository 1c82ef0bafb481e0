import random

import pytest

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.decks.clues import clues_to
from voicehost.decks.load import load_bonkers
from voicehost.judge.answers import judge
from voicehost.judge.verdict import Leniency

FRUITS = ("Peach", "Pear", "Pineapple", "Plum")


def test_the_cards_own_clue_comes_first_and_letters_second():
    card = Card(FRUITS, Category.LETTER, "P", clues=("Its skin is furry", "", "", ""))
    first, second = clues_to(card, "A")
    assert first == "Its skin is furry."
    assert second.startswith("It starts with P, E.")


def test_a_written_clue_that_holds_an_answer_is_passed_over():
    card = Card(FRUITS, Category.LETTER, "P", clues=("Bigger than a plum", "", "", ""))
    assert clues_to(card, "A")[0] == "It starts with P, E. It has 5 letters."


def test_a_letter_is_no_clue_to_an_answer_that_sounds_like_it():
    card = Card(("Bee", "Pot", "Comb", "Moon"), Category.BLANK, "HONEY _")
    clues = clues_to(card, "A")
    assert clues
    assert not any("B" in clue for clue in clues)


def test_an_add_on_is_clued_by_its_missing_part():
    card = Card(("Football", "Snowball", "Meatball", "Eyeball"), Category.ADD_ON, "_BALL")
    assert clues_to(card, "B")[0] == "The missing part starts with S. It has 4 letters."


def test_another_card_lends_a_phrase():
    hot = Card(("Dog", "Sauce", "Tub", "Air"), Category.BLANK, "HOT _", chips=(1, 2, 3, 4))
    food = Card(("Fast", "Dog", "Junk", "Baby"), Category.BLANK, "_ FOOD")
    assert clues_to(food, "B", [hot, food])[0].startswith("It can also come after the word hot.")


def test_a_good_answer_shows_how_it_starts():
    card = Card(("Robin", "Raven", "Rail", "Rhea"), Category.LETTER, "R", also=("Rooster", "Robot"))
    assert clues_to(card, "A")[1].startswith("It starts with R, O, B, like robot.")


def test_no_example_hides_an_answer():
    card = Card(("Snow", "Sun", "Star", "Sleet"), Category.LETTER, "S", also=("Snowman", "Starlight"))
    said = " ".join(clue for slot in SLOTS for clue in clues_to(card, slot)).lower()
    assert "begins with s, n." in said
    assert "snow" not in said
    assert "star" not in said


def test_a_rhyme_holds_in_every_accent():
    card = Card(("Knock", "Knit", "Kneel", "Know"), Category.LETTER, "KN")
    assert clues_to(card, "A")[1].endswith("ock.")


@pytest.mark.parametrize("answer", ["7", "X", "1984", "Zoë", "東京", "R2-D2", "AC/DC", "It", "?"])
def test_an_odd_answer_of_ones_own_is_not_given_away(answer):
    card = Card((answer, "Paris", "Rome", "Oslo"), question="Things that Grandma likes")
    assert not any(judge(clue, card) for clue in clues_to(card, "A"))


@pytest.mark.slow
def test_built_in_answers_have_two_different_clues_that_hit_nothing():
    deck = load_bonkers(())
    every = [
        (card, clues_to(card, slot, deck)) for card in random.Random(1).sample(deck, 25) for slot in SLOTS
    ]
    assert sum(len(set(clues)) == 2 for _, clues in every) >= 95
    assert not any(judge(clue, card, Leniency.GENEROUS) for card, clues in every for clue in clues)
