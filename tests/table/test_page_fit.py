"""Every built-in card, and the longest that a deck may hold, at every size of screen."""

import functools

from tests.support.measuring import SIZES, spills, try_texts
from tests.support.served_game import ServedGame
from voicehost.decks.cells import LONGEST_ANSWER, LONGEST_QUESTION
from voicehost.decks.load import load_bonkers, load_imaginiff
from voicehost.decks.wording import written_question

LONG_NAME = "Maximiliana Featherstonehaugh"
# The smallest built-in text, in pixels: on a screen 1920 wide and in proportion, and held in the hand.
ACROSS_THE_ROOM = {"question": 32, "answer": 22}
IN_THE_HAND = {"question": 15, "answer": 9}


def longest(length):
    return [("Wide words " * length)[:length], "W" * length, "長" * length]


@functools.cache
def bonkers_texts():
    cards = load_bonkers()
    return sorted({written_question(card) for card in cards}), sorted(
        {a for card in cards for a in card.answers}
    )


@functools.cache
def imaginiff_texts():
    cards = load_imaginiff()
    texts = ({card.question for card in cards}, {option for card in cards for option in card.options})
    return [sorted(text.replace("_", LONG_NAME) for text in kind) for kind in texts]


def assert_all_fit(device, size, places):
    width, height = SIZES[size]
    device.resize(width, height)
    assert spills(device.page) == [], size
    for kind, selector, box, texts, shape in places:
        built_in = try_texts(device.page, selector, box, texts, shape)
        assert (built_in["measured"], built_in["spills"]) == (len(texts), []), size
        least = ACROSS_THE_ROOM[kind] * width / 1920 if width > height else IN_THE_HAND[kind]
        assert built_in["smallest"] >= least, (size, built_in["hardest"])
        own = longest(LONGEST_QUESTION if kind == "question" else LONGEST_ANSWER)
        assert try_texts(device.page, selector, box, own, shape)["spills"] == [], size


def test_every_card_of_bonkers_fits(devices):
    questions, answers = bonkers_texts()
    with ServedGame(f"{LONG_NAME},Ben,Cleo", game="bonkers", reader="player") as game:
        game.start_clock()
        game.tap("give", "A")
        game.tap("allow", "Zebra")  # its row takes room from the question
        table, phone = devices.table(game), devices.seated(game, "Cleo")
        table.sees(".answer", "")
        question = ("question", ".question", ".question-card", questions, "phrased")
        for size in SIZES:
            assert_all_fit(
                table, size, [question, ("answer", ".answer .fitted", ".answer", answers, "wrapping")]
            )
        assert_all_fit(phone, "phone", [question, ("answer", ".slot .fitted", ".slot", answers, "wrapping")])


def test_every_card_of_imaginiff_fits(devices):
    questions, options = imaginiff_texts()
    with ServedGame(f"{LONG_NAME},Ben,Cleo,Dev,Eve", game="imaginiff") as game:
        game.pick_subject()
        table, phone = devices.table(game), devices.seated(game, "Cleo")
        table.sees(".option", "")
        places = [
            ("question", ".question", ".question-card", questions, None),
            ("answer", ".option-text", ".option", options, None),
        ]
        for size in SIZES:
            assert_all_fit(table, size, places)
        assert_all_fit(phone, "phone", places)
