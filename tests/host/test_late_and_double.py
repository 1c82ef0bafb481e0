"""An input says what it was answering, so a late or a doubled one lands on nobody else."""

import contextlib

import pytest

from tests.host.test_bonkers_round import at_the_guess
from tests.host.test_commands import after_the_reveal
from tests.host.test_imaginiff_round import at_the_vote
from tests.support.party import BIRDS, Party, bonkers
from voicehost.cards.card import Card, Category
from voicehost.decks.load import load_bonkers
from voicehost.host.request import Stale
from voicehost.table.keys import Keys


def double_tap(party, *words, seat=None):
    step = party.view(seat=seat)["step"]
    party.tap(*words, seat=seat, step=step)
    party.wait(0.25)
    with contextlib.suppress(Stale):
        party.tap(*words, seat=seat, step=step)


@pytest.mark.parametrize("verb", ["pass", "miss"])
def test_a_double_tap_settles_one_bystander(verb):
    party = at_the_guess(players="Ana,Ben,Cleo")
    double_tap(party, verb)
    assert party.waiting == ("guess", "Cleo")


@pytest.mark.parametrize("words", [("vote", "4"), ("away",)])
def test_a_double_tap_answers_for_one_voter(words):
    party = at_the_vote()
    party.say("ready")
    double_tap(party, *words)
    assert party.waiting == ("vote", "Ben")


def test_a_double_tap_draws_one_bonus_card():
    party = at_the_vote(printed=True)
    double_tap(party, "bonus_card", "2")
    assert party.state.hands["Ana"] == (2,)


def test_a_double_tap_gives_once_and_undoes_once():
    party = after_the_reveal()
    double_tap(party, "toggle", "B")
    assert party.state.positions["Ana"] == 3
    double_tap(party, "undo")
    assert party.state.positions["Ana"] == 1 and party.waiting == ("ready", "Ben")


@pytest.mark.parametrize("words", [("give", "B", "Ana"), ("take", "A", "Ana")])
def test_saying_what_should_be_so_twice_is_one_deed(words):
    party = after_the_reveal()
    before = party.state
    party.tap(*words)
    party.tap(*words)
    party.tap("undo")
    assert party.state == before


def test_a_double_tap_saves_an_own_card_once(home):
    party = bonkers(reader="player")
    for _ in range(2):
        party.tap("write_card", "blank", "HOT _", "", "Dog", "Tub", "Sauce", "Air", seat="Ben")
    assert len(load_bonkers([home / "my-cards.csv"])) == 1


@pytest.mark.parametrize(
    ("words", "seat", "judges"),
    [(("say", "raven"), None, "true"), (("say", "raven"), "Ana", "true"), (("give", "B"), "Cleo", "false")],
)
def test_what_was_sent_for_the_clock_wins_nothing_for_a_bystander(words, seat, judges):
    party = bonkers("Ana,Ben,Cleo", reader="player")
    party.tap("host_judges", judges)
    party.say("ready")
    step = party.view(seat=seat)["step"]
    party.run_out()
    with pytest.raises(Stale):
        party.tap(*words, seat=seat, step=step)
    assert party.waiting == ("guess", "Ben") and not party.state.round.awards


def test_a_reader_who_taps_what_the_host_has_just_heard_does_not_take_it_back():
    party = bonkers("Ana,Ben,Cleo", reader="player")
    party.say("ready", "robin")
    party.tap("toggle", "A", seat="Cleo")
    assert party.state.round.winners("A")
    party.wait(3)
    party.tap("toggle", "A", seat="Cleo")
    assert party.said.endswith("A is taken back.") and "Robin" not in party.said


@pytest.mark.parametrize(
    "words", ["wren owl tit crow raven gull duck swan", "wren raven owl", "wren owl crow"]
)
def test_a_typed_list_with_no_commas_is_not_one_guess(words):
    party = at_the_guess()
    party.tap("say", words, seat="Ben")
    assert party.said.endswith("Which is it?") and party.waiting == ("guess", "Ben")
    party.tap("say", words, seat="Ben")
    assert party.of("round_scored")[0]["positions"]["Ben"] == 0


def test_a_guess_may_hold_the_word_or():
    card = Card(("Trick or Treat", "Tombstone", "Toffee", "Torch"), Category.LETTER, "T", "Halloween with T")
    party = at_the_guess(cards=[card])
    party.tap("say", "trick or treat", seat="Ben")
    assert party.of("round_scored")[0]["won_by"]["A"] == "Ben"


def press(keys, party, text):
    for key in text:
        keys.press("c-m" if key == "\r" else key)
        party.run()


def test_a_key_that_bounces_acts_once_and_y_is_redo():
    party = bonkers()
    keys = Keys(party.host)
    party.say("ready", "robin")
    party.wait(0.5)
    press(keys, party, "abb")
    assert party.state.round.open_slots == ("C", "D"), "the host had only just called A"
    press(keys, party, "uu")
    assert party.state.round.open_slots == ("B", "C", "D")
    press(keys, party, "y")
    assert party.state.round.open_slots == ("C", "D")
    party.wait(3)
    press(keys, party, "b")
    assert party.state.round.open_slots == ("B", "C", "D")


@pytest.mark.parametrize(("before", "after", "judges"), [("trav", "en\r", "true"), ("", "b", "false")])
def test_keys_that_outlive_the_buzzer_win_nothing_for_a_bystander(before, after, judges):
    party = Party().start("bonkers", "Ana,Ben,Cleo", [BIRDS], spaces=50, reader="player")
    keys = Keys(party.host)
    party.tap("host_judges", judges)
    party.say("ready")
    press(keys, party, before)
    party.run_out()
    press(keys, party, after)
    assert party.notices == ["Just too late!"] and not party.state.round.awards
