import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.notation import forms
from voicehost.decks.load import load_bonkers
from voicehost.judge.answers import MOST_CHARACTERS, judge, spoken_forms
from voicehost.judge.sounds import rhymes, sounds_same
from voicehost.judge.verdict import Leniency, Verdict

DECK = load_bonkers()
NAMES = Card(("William", "Walter", "Wayne", "Warren"), Category.LETTER, "W")
BLUE = Card(("Skies", "Moon", "Whale", "Cheese"), Category.BLANK, "BLUE _")

cards = st.sampled_from(DECK)
leniencies = st.sampled_from(Leniency)
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def slots(text, card, leniency=Leniency.FAIR):
    return "".join(verdict.slot for verdict in judge(text, card, leniency))


def test_a_verdict_says_what_was_heard_and_why():
    assert judge("um, Blue Moon? wail! sky", BLUE) == [
        Verdict("B", "blue moon", "whole phrase"),
        Verdict("C", "wail", "sounds the same"),
        Verdict("A", "sky", "singular or plural", lenient=True),
    ]


def test_strict_takes_only_the_card_and_its_sound():
    assert slots("wail, blue moon", BLUE, Leniency.STRICT) == "CB"
    assert slots("sky, chesee", BLUE, Leniency.STRICT) == ""
    assert slots("will", NAMES, Leniency.STRICT) == ""


def test_generous_waives_the_rule_of_the_card_but_takes_no_other_word():
    assert slots("bill", NAMES, Leniency.GENEROUS) == "A"
    assert slots("wails", BLUE, Leniency.GENEROUS) == "C"
    assert slots("retriever", Card(("Golden Retriever",), Category.LETTER, "G"), Leniency.GENEROUS) == "A"
    assert slots("mood, skis, blue", BLUE, Leniency.GENEROUS) == ""


def test_a_printed_card_has_nothing_to_hit():
    assert judge("moon", Card()) == []
    assert spoken_forms(Card()) == {}


def test_only_the_start_of_an_endless_line_is_judged():
    assert slots("moon " + "x" * MOST_CHARACTERS * 500 + " whale", BLUE) == "B"


def test_spoken_forms_start_with_the_card_and_hold_its_likely_other_forms():
    card = Card(("Charlie", "Chris(topher)", "Calvin", "Colin"), Category.LETTER, "C")
    assert spoken_forms(card)["A"][:2] == ("Charlie", "Charles")
    assert spoken_forms(card)["B"][:2] == ("Chris", "Christopher")
    assert spoken_forms(BLUE)["A"] == ("Skies", "Blue skies", "Sky")
    assert spoken_forms(BLUE, Leniency.STRICT)["A"] == ("Skies", "Blue skies")


@pytest.mark.slow
@quick
@given(cards, leniencies)
def test_each_spoken_form_hits_its_own_slot_alone(card, leniency):
    for slot, texts in spoken_forms(card, leniency).items():
        assert 1 <= len(texts) <= 8
        assert [slots(text, card, leniency) for text in texts] == [slot] * len(texts)


@quick
@given(cards, st.permutations(range(4)), st.sampled_from([str.upper, str.lower, str]), leniencies)
def test_answers_in_one_breath_hit_in_the_order_said(card, order, recase, leniency):
    said = ", ".join(forms(card.answers[at])[0] for at in order)
    assert slots(recase(f"um, {said}!"), card, leniency) == "".join(SLOTS[at] for at in order)


@quick
@given(
    st.text(max_size=60),
    st.lists(st.text(max_size=20), max_size=4),
    st.text(max_size=8),
    leniencies,
    st.data(),
)
def test_any_text_on_any_card_hits_each_slot_at_most_once(text, answers, key, leniency, data):
    card = Card(tuple(answers), data.draw(st.sampled_from([None, *Category])), key)
    hit = slots(" ".join([text, *answers]), card, leniency)
    assert len(set(hit)) == len(hit) <= len(answers)
    assert set(spoken_forms(card, leniency)) == set(SLOTS[: len(answers)])


@pytest.mark.slow
@quick
@given(cards, st.data())
def test_what_a_stricter_judge_takes_a_kinder_one_takes_too(card, data):
    said = data.draw(st.sampled_from([text for texts in spoken_forms(card).values() for text in texts]))
    strict, fair, generous = (set(slots(said, card, leniency)) for leniency in Leniency)
    assert strict <= fair <= generous


@pytest.mark.slow
@quick
@given(st.sampled_from([card for card in DECK if card.category is Category.RHYME]))
def test_another_rhyme_never_scores(card):
    written = [form for answer in card.answers for form in forms(answer)]
    for word in rhymes(card.key)[:25]:
        if not any(sounds_same(word, form) for form in written):
            assert judge(word, card) == [], word


@quick
@given(st.sampled_from([card for card in DECK if card.category is not Category.LETTER]), leniencies)
def test_the_key_word_alone_never_scores(card, leniency):
    assert slots(card.key.replace("_", ""), card, leniency) == ""
