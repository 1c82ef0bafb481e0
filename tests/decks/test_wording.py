import pytest

from voicehost.cards.card import Card, Category
from voicehost.decks.wording import spoken_question, written_question


@pytest.mark.parametrize(
    ("category", "key", "question", "written", "said"),
    [
        ("blank", "PAPER _", "", "Fill in the blank: PAPER ____", "Complete: paper, blank."),
        (
            "blank",
            "_ POLE",
            "",
            "Fill in the blank: ____ POLE",
            "Complete, with P, O, L, E: blank, pole.",
        ),
        ("blank", "", "HAPPY _!", "HAPPY _!", "Happy blank!"),
        ("add-on", "_BALL", "", "Words that end with BALL", "Words that end with: ball."),
        ("add-on", "WIND_", "", "Words that start with WIND", "Words that start with W, I, N, D: wind."),
        (
            "rhyme",
            "CAKE",
            "",
            "Rhymes with CAKE, 4 letters or more",
            "Four letters or more, rhyming with: cake.",
        ),
        ("rhyme", "CAKE", "Rhyme CAKE", "Rhyme CAKE", "Four letters or more. Rhyme cake."),
        ("rhyme", "SEA", "Rhyme SEA", "Rhyme SEA", "The word is S, E, A. Three letters or more. Rhyme sea."),
        ("letter", "A", "A fruit with 'A'", "A fruit with 'A'", "A fruit with A, as in alphabet."),
        ("letter", "CH", "", "Words that start with CH", "Words that start with C, H."),
        ("letter", "P", "Fruits", "Fruits", "Fruits, starting with P, as in perfect."),
        (
            "letter",
            "T",
            "TV shows that start with T?",
            "TV shows that start with T?",
            "TV shows that start with T, as in tomorrow?",
        ),
    ],
)
def test_wording(category, key, question, written, said):
    card = Card(("One", "Two", "Three", "Four"), Category(category), key, question)
    assert written_question(card) == written
    assert spoken_question(card) == said


def test_the_word_that_names_a_letter_is_never_an_answer():
    assert spoken_question(Card(("Echo",), Category.LETTER, "E")) == "Words that start with E, as in every."


def test_a_printed_card_has_no_question():
    assert (
        written_question(Card(category=Category.RHYME))
        == spoken_question(Card(category=Category.LETTER))
        == ""
    )
