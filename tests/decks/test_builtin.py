"""What the built-in decks promise. Whether the recogniser hears them is scripts/hear_deck.py's to measure."""

import re
import tomllib
from collections import Counter

import pytest

from voicehost.cards.card import SLOTS, Category, Level, Pack, Region
from voicehost.cards.notation import forms
from voicehost.decks.checks import bonkers_warnings, imaginiff_warnings, unjoined
from voicehost.decks.load import BONKERS_FILES, IMAGINIFF_FILES, load_bonkers, load_imaginiff
from voicehost.decks.wording import spoken_question
from voicehost.judge.answers import judge
from voicehost.judge.lexicon import zipf
from voicehost.judge.manners import censor
from voicehost.resources import GRAMMARS
from voicehost.saves.history import card_id

CARDS = load_bonkers()
QUESTIONS = load_imaginiff()
# As 0.1.0 wrote them, for cards of every kind.
KEPT_IDS = """1075c7606b14b0de d57f6709040fd756 735603fbd0120c50 3e089c61462adc2b
70aa65977dad067a 33a576a8b97e7bed d485cec8207a6aed""".split()
# Real, but not for a table with children and grandparents at it.
UNKIND = re.compile(
    r"\b(?:jerk|drunk|ugly|kill|murder|slave|suck|thug|tramp|vodka|brandy|strangle|fat)\b", re.I
)


def test_there_are_enough_cards():
    counts = Counter(card.category for card in CARDS)
    assert min(counts[category] for category in Category) >= 500
    assert len(CARDS) >= 2200
    assert len(QUESTIONS) >= 400


def test_every_pack_has_questions_for_a_whole_game():
    counts = Counter(pack for card in QUESTIONS for pack in card.packs)
    assert min(counts[pack] for pack in Pack) >= 25
    assert counts[Pack.CHILDREN] >= 70


def test_every_pack_and_region_has_cards_in_every_category():
    for category in Category:
        cards = [card for card in CARDS if card.category is category]
        packs = Counter(pack for card in cards for pack in card.packs)
        assert min(packs[pack] for pack in Pack) >= 20
        assert packs[Pack.CHILDREN] >= 50
        assert {card.region for card in cards} == {None, *Region}


def test_a_card_for_young_children_has_a_clue_to_each_answer():
    assert [card.key for card in CARDS if Pack.CHILDREN in card.packs and len(card.clues) != 4] == []


def test_every_card_lists_other_right_answers_unless_there_are_only_four():
    assert [card.question or card.key for card in CARDS if not card.also] == [
        f"States in the USA that start with {letter}" for letter in "AW"
    ]


def test_every_add_on_is_a_real_joining():
    assert unjoined(dict(enumerate(CARDS))) == []


def test_the_play_history_of_the_first_release_still_finds_its_cards():
    known = {card_id(card) for card in (*CARDS, *QUESTIONS)}
    assert set(KEPT_IDS) <= known


def test_the_quick_reader_gives_what_the_full_one_does():
    assert list(map(vars, CARDS)) == list(map(vars, load_bonkers(BONKERS_FILES)))
    assert list(map(vars, QUESTIONS)) == list(map(vars, load_imaginiff(IMAGINIFF_FILES)))


@pytest.mark.slow
def test_no_card_bends_a_rule_confuses_two_slots_or_repeats_another():
    cards = dict(enumerate(CARDS))
    assert [(cards[problem.line], problem.cause) for problem in bonkers_warnings(cards)] == []
    assert imaginiff_warnings(dict(enumerate(QUESTIONS))) == []


@pytest.mark.slow
def test_each_answer_takes_its_own_slot_and_nothing_else_said_in_a_round_takes_any():
    common, bonkers = (
        tomllib.loads((GRAMMARS / f"{name}.toml").read_text("utf-8")) for name in ("common", "bonkers")
    )
    said = ". ".join(
        [*common["wake"]["wake"], *common["ready"]["ready"], *bonkers["guess"]["pass"], "final answer"]
    )
    wrong = []
    for card in CARDS:
        for slot, answer in zip(SLOTS, card.answers, strict=True):
            wrong += [
                (card.key, form)
                for form in forms(answer)
                if [hit.slot for hit in judge(form, card)] != [slot]
            ]
        wrong += [(card.key, hit) for text in (said, spoken_question(card)) for hit in judge(text, card)]
    assert wrong == []


def test_every_card_has_its_chips_and_every_category_has_easy_cards_for_juniors():
    assert [card.key for card in CARDS if sorted(card.chips) != [1, 2, 3, 4] or not card.level] == []
    easy = Counter(card.category for card in CARDS if card.level is Level.EASY)
    assert min(easy[category] for category in Category) >= 60


def test_the_hardest_answer_is_not_given_away_by_its_slot():
    hardest = Counter(card.chips.index(4) for card in CARDS)
    assert max(hardest.values()) < 0.35 * len(CARDS)


def test_every_card_is_fit_for_a_family():
    texts = [" ".join([card.key, card.question, *card.answers]) for card in CARDS]
    assert [text for text in texts if censor(text) != text or UNKIND.search(text)] == []
    assert [answer for card in CARDS for answer in card.also if UNKIND.search(answer)] == []
    texts = [" ".join([card.question, *card.options]) for card in QUESTIONS]
    assert [text for text in texts if censor(text) != text] == []


def test_no_answer_is_obscure():
    assert [answer for card in CARDS for answer in card.answers if max(map(zipf, forms(answer))) < 1.5] == []


def test_no_question_guesses_the_subjects_gender():
    texts = [" ".join([card.question, *card.options]) for card in QUESTIONS]
    assert [
        text for text in texts if re.search(r"\b(?:he|she|him|her|his|hers|himself|herself)\b", text, re.I)
    ] == []
