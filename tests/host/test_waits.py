"""No wait runs out on someone who is busy, and none but the Hot Seat's decides anything unseen."""

import itertools

import pytest

from tests.host.test_bonkers_round import at_the_guess
from tests.host.test_commands import after_the_reveal
from tests.host.test_imaginiff_round import at_the_vote
from tests.support.party import Party, bonkers
from voicehost.hearing.window import Relistened
from voicehost.host.stages import TRANSITIONS, Asked, Cue, Stage
from voicehost.host.step import Step


def stay_busy(party, seconds, reason, seat=None):
    for _ in range(seconds // 5):
        party.tap("hold", reason, seat=seat)
        party.wait(5)


def test_an_open_dialog_holds_the_crowning_and_its_countdown_shows():
    party = after_the_reveal(spaces=1)
    assert party.view()["asking"]["decides"] and party.view()["asking"]["seconds_left"] > 0
    stay_busy(party, 60, "dialog")
    assert not party.state.winner and party.view()["asking"]["held"]
    party.tap("release", "dialog")
    party.wait(6)
    assert party.state.winner == "Ana"


def test_a_hold_that_is_forgotten_or_lost_does_not_stop_the_game():
    forgotten, lost = at_the_guess(), at_the_guess()
    stay_busy(forgotten, 135, "dialog")
    lost.tap("hold", "dialog")
    lost.wait(26)
    assert forgotten.of("round_scored") and lost.of("round_scored")


@pytest.mark.parametrize(("typist", "guesser"), [("Ben", "Ben"), (None, "Ben"), ("Ana", "Cleo")])
def test_a_half_typed_line_holds_only_its_own_wait(typist, guesser):
    party = at_the_guess(players="Ana,Ben,Cleo")
    stay_busy(party, 15, "typing", typist)
    assert party.waiting == ("guess", guesser)


def test_hang_on_holds_a_guess_and_nothing_holds_the_clock():
    party = bonkers()
    party.say("ready")
    stay_busy(party, 30, "dialog")
    assert party.of("time_up")
    party.tap("release", "dialog")
    party.say("hang on")
    party.wait(25)
    assert party.waiting == ("guess", "Ben")


def test_the_ring_waits_for_guests_who_are_scanning():
    party = Party()
    party.host.phones_open = lambda: True
    party.open(game="imaginiff", players=("Ana", "Ben", "Cleo"))
    party.wait(120)
    assert party.view()["screen"] == "lobby"


def test_the_ring_can_be_changed_during_the_game_and_a_rematch_keeps_the_change():
    party = at_the_vote(spaces=2)
    party.tap("add_to_ring", "Nana", seat="Ben")
    party.tap("replace_name", "Dracula", "Rex")
    party.say("ready", "one", "one", "two", "yes", "no objections")
    party.say("rematch")
    assert party.state.round.number == 1 and {"Nana", "Rex"} <= set(party.state.ring)


def test_ready_asks_first_while_the_reader_is_writing_a_card():
    party = bonkers(reader="player")
    party.tap("hold", "card", seat="Ben")
    party.tap("ready", seat="Ana")
    assert party.said.endswith("Ben is still writing a card. Start without it?")
    party.tap("yes", seat="Ana")
    assert party.waiting == ("answers", "Ana")


def test_a_guest_who_joins_leaves_the_reader_their_card():
    party = bonkers(reader="player")
    party.tap("write_card", "blank", "HOT _", "", "Dog", "Tub", "Sauce", "Air", seat="Ben")
    party.tap("join", "Cleo")
    assert (party.state.round.reader, party.state.round.card.key) == ("Ben", "HOT _")


def test_the_podium_stays_and_leads_back_to_the_lobby():
    party = after_the_reveal(spaces=1)
    party.wait(300)
    party.say("no")
    assert party.view()["winner"] == "Ana" and not party.host.finished
    party.say("new game")
    assert (party.view()["screen"], party.view()["seats"]) == ("lobby", ["Ana", "Ben"])


def test_a_phone_ends_a_pause():
    party = bonkers()
    party.run_out(2)
    assert party.view()["paused"]
    party.tap("resume", seat="Ben")
    assert party.waiting == ("ready", "Ana")


def test_a_pause_earns_a_guess_no_more_time():
    party = at_the_guess()
    party.wait(6)
    party.tap("pause")
    party.wait(60)
    party.tap("resume")
    assert party.view()["asking"]["seconds_left"] == pytest.approx(4)


def test_an_appeal_waits_for_the_end_of_a_pause():
    party = after_the_reveal()
    party.say("hey host I said raven")
    party.tap("pause")
    party.report(Relistened("B", True, (1.0, 1.5)))
    assert party.state.positions["Ana"] == 1
    party.tap("resume")
    assert party.state.positions["Ana"] == 3


def test_ready_warns_before_it_makes_the_phones_vote_aloud():
    party = at_the_vote()
    party.host.has_phone = lambda seat: seat != "Ana"
    party.tap("secret_vote", "Ben", "1", seat="Ben")
    party.say("ready")
    assert party.said.endswith("Cleo can still vote by phone. Go on, and vote aloud?")
    party.run_out()
    party.tap("secret_vote", "Cleo", "1", seat="Cleo")
    party.say("ready")
    assert party.waiting == ("vote", "Ana")


def test_a_question_moves_only_as_its_table_of_transitions_says():
    for stage, cue in itertools.product(Stage, Cue):
        asked = Asked(Step(()), stage)
        if cue in TRANSITIONS[stage]:
            asked.move(cue, 0)
        else:
            with pytest.raises(KeyError):
                asked.move(cue, 0)
        assert asked.stage is TRANSITIONS[stage].get(cue, stage)
    with pytest.raises(AttributeError):
        asked.stage = Stage.DONE
