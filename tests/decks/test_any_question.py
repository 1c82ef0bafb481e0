from dataclasses import replace

import pytest

from voicehost.cards.card import Card
from voicehost.decks.checks import bonkers_warnings
from voicehost.decks.load import append_card, load_bonkers, remove_card
from voicehost.decks.wording import spoken_question, written_question
from voicehost.errors import VoicehostError
from voicehost.judge.answers import judge

HEADER = "category,key,question,a,b,c,d\n"
ROW = "Places that Grandma has lived,Leeds,Cork,New York,Malta\n"
CARD = Card(("Leeds", "Cork", "New York", "Malta"), question="Places that Grandma has lived")


def loaded(tmp_path, text):
    path = tmp_path / "birthday.csv"
    path.write_text(text)
    return load_bonkers([path])


@pytest.mark.parametrize(
    "text",
    [f"{HEADER},,{ROW}", f"{HEADER}Our own,,{ROW}", f"Question,Answer 1,Answer 2,Answer 3,Answer 4\n{ROW}"],
)
def test_a_row_with_no_category_and_no_key_is_any_question(tmp_path, text):
    assert loaded(tmp_path, text) == [CARD]


@pytest.mark.parametrize(
    ("row", "message"),
    [(",CAT,,Hat,Mat,Rat,Flat", "the category is empty"), (",,,Hat,Mat,Rat,Flat", "nothing to ask")],
)
def test_a_forgotten_category_or_question_is_still_an_error(tmp_path, row, message):
    with pytest.raises(VoicehostError, match=message):
        loaded(tmp_path, HEADER + row)


def test_it_is_asked_as_written_and_judged():
    assert (written_question(CARD), spoken_question(CARD)) == (CARD.question, f"{CARD.question}.")
    assert [verdict.slot for verdict in judge("London, new york, cork", CARD)] == ["C", "B"]
    assert bonkers_warnings({2: CARD}) == []


def test_a_correction_takes_the_place_of_its_card_and_keeps_the_rest_of_the_file(tmp_path):
    path = tmp_path / "ours.csv"
    notes = "Our cards\ncategory;key;a;b;c;d;notes\nrhyme;CAT;Hat;Mat;Rat;Flat;'=from Ben\n"
    path.write_text(notes)
    (rhyme,) = load_bonkers([path])
    slip = replace(CARD, answers=("Leds", *CARD.answers[1:]))
    append_card(path, slip)
    append_card(path, CARD, instead_of=slip)
    assert load_bonkers([path]) == [rhyme, CARD]
    remove_card(path, CARD)
    assert path.read_text("utf-8-sig") == notes.replace("notes", "notes;question")
