import pytest

from voicehost.cards.card import Card, Category
from voicehost.judge.answers import good_answers, judge, other_answers, slots_inside_other_names
from voicehost.judge.joining import is_a_joining
from voicehost.judge.verdict import Good

BIRDS = Card(("Robin", "Raven"), Category.LETTER, "R", also=("Rook", "Rhea", "Ravens", "Red kite/Kite"))
LIGHT = Card(("Night", "Bright"), Category.RHYME, "LIGHT")
SUN = Card(("Sunshine", "Sunset"), Category.ADD_ON, "SUN_")
PAPER = Card(("Clip", "Towel"), Category.BLANK, "PAPER _", also=("Bag", "Towel holder", "Work"))
SEATS = Card(("Sofa", "Carpet"), also=("Couch", "Car", "Pet"))


@pytest.mark.parametrize(
    ("card", "typed", "hits", "good"),
    [
        (BIRDS, "um, rooks, robin, wren, a rhea, rook", "A", "Rook Rhea"),
        (BIRDS, "ravens", "B", ""),
        (BIRDS, "kite", "", "Red kite"),
        (LIGHT, "fight knight kite white eight zight light", "A", "Fight White"),
        (LIGHT, "right", "", "Right"),
        (LIGHT, "that is right, it might be", "", ""),
        (LIGHT, "shite", "", ""),
        (SUN, "sunburn, sun roof, flower, sunsets", "B", "Sunburn Sunroof Sunflower"),
        (SUN, "sunk, suns, sun, sunpotato, table", "", ""),
        (PAPER, "paper bag, paperwork, clip", "A", "Bag Work"),
        (PAPER, "towel holder", "", "Towel holder"),
        (PAPER, "towel, holder", "B", ""),
        (SEATS, "couch", "", "Couch"),
        (SEATS, "carpet", "B", ""),
    ],
)
def test_a_word_is_a_bullseye_a_good_answer_or_neither(card, typed, hits, good):
    assert "".join(verdict.slot for verdict in judge(typed, card)) == hits
    assert " ".join(each.answer for each in good_answers(typed, card)) == good


def test_a_good_answer_keeps_the_words_that_were_said():
    assert good_answers("Rooks!", BIRDS) == [Good("rooks", "Rook")]


def test_other_answers_leave_out_what_would_take_a_slot():
    assert other_answers(BIRDS) == ("rook", "rhea", "red kite", "kite")


def test_a_slot_said_only_inside_another_name_is_known():
    card = Card(("Sea", "Sand"))
    assert slots_inside_other_names("sea lion, sand", card) == {"A"}
    assert slots_inside_other_names("sea lion, sea", card) == set()


@pytest.mark.parametrize(
    "pair",
    "free_:freeway free_:freedom sun_:sunny break_:breakfast _man:sportsman _nut:walnut time_:timer "
    "_cycle:bicycle good_:goodbye _day:monday wood_:woodpecker _berry:raspberry _grown:outgrown "
    "grand_:grandma safe_:safety north_:northern _space:cyberspace _ness:happiness".split(),
)
def test_a_real_joining(pair):
    assert is_a_joining(*reversed(pair.split(":")))


@pytest.mark.parametrize(
    "pair",
    "free_:freeze car_:card _lock:clock pin_:pink fat_:father _king:thinking _band:husband pan_:panda "
    "tea_:teacher rat_:rate sun_:sun _ness:guinness".split(),
)
def test_mere_letters(pair):
    assert not is_a_joining(*reversed(pair.split(":")))
