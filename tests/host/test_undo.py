"""Undo takes back the last thing that a person did, and says what that was."""

import pytest

from tests.host.test_commands import after_the_reveal
from tests.host.test_imaginiff_round import at_the_vote, first_party
from tests.support.party import BIRDS, FRUITS, NAMES, bonkers
from voicehost.errors import VoicehostError
from voicehost.games.imaginiff.state import CHALLENGE_SPACE


def won(played):
    return {award.slot: award.player for award in played.awards}


def swept(players):
    party = bonkers(players)
    party.say("ready", *BIRDS.answers)
    return party


def test_undoing_a_take_gives_that_bullseye_back_and_leaves_the_others():
    party = bonkers()
    party.say("ready", "robin", "raven")
    party.tap("give", "C")
    party.tap("take", "A")
    party.tap("undo")
    assert won(party.state.round) == {"A": "Ana", "B": "Ana", "C": "Ana"}
    assert party.said.endswith("Ana has A again.")


def test_undoing_a_hit_does_not_set_the_clock_back():
    party = bonkers()
    party.say("ready", "robin")
    party.wait(10)
    left = party.view()["clock"]["left"]
    party.tap("undo")
    assert party.view()["clock"]["left"] == left
    party.run_out()
    party.tap("redo")
    assert (won(party.state.round), party.waiting) == ({"A": "Ana"}, ("guess", "Ben"))
    party.tap("undo")
    assert (won(party.state.round), party.waiting) == ({}, ("guess", "Ben"))


@pytest.mark.parametrize("overrule", [("give", "C", "Ana"), ("take", "A")])
def test_undoing_an_overrule_leaves_a_bystanders_guess(overrule):
    party = bonkers("Ana,Ben,Cleo")
    party.say("ready", "robin")
    party.run_out()
    party.tap("say", "raven")
    party.tap(*overrule)
    party.tap("undo")
    assert (won(party.state.round), party.waiting) == ({"A": "Ana", "B": "Ben"}, ("guess", "Cleo"))


@pytest.mark.parametrize(
    "ask",
    [lambda party: party.say("hey host Ana is leaving"), lambda party: party.tap("confirm_leave", "Ana")],
)
def test_leaving_asks_first_and_undo_brings_the_player_back(ask):
    party = swept("Ana,Ben,Cleo")
    ask(party)
    party.run_out()
    assert "Ana" in party.state.seats
    ask(party)
    party.say("yes")
    assert "Ana" not in party.state.seats
    party.tap("undo")
    assert party.state.positions == {"Ana": 10, "Ben": 0, "Cleo": 0}
    assert "Ana is back in the game." in party.said


def test_leaving_and_joining_again_are_undone_in_turn():
    party = swept("Ana,Ben,Cleo")
    party.tap("leave", "Ana")
    party.tap("join", "Ana")
    assert party.state.positions["Ana"] == 0
    party.tap("take", "D")
    assert party.state.positions["Ana"] == 0, "a correction does not move whoever has joined since"
    party.tap("undo")
    party.tap("undo")
    assert party.state.positions == {"Ben": 0, "Cleo": 0}
    party.tap("undo")
    assert party.state.positions["Ana"] == 10


def test_a_newcomer_starts_level_with_last_place_even_if_that_is_the_host():
    party = swept("Ana,Ben")
    party.tap("leave", "Ben")
    party.tap("join", "Cy")
    assert party.state.positions == {"Ana": 10, "Cy": 0}


def test_voiding_a_round_asks_first_and_keeps_its_number_but_not_its_card():
    party = bonkers(cards=[BIRDS, FRUITS, NAMES])
    card = party.state.round.card
    party.say("ready", *card.answers)
    party.tap("undo")
    assert party.waiting[0] == "confirmation" and party.state.positions["Ana"] == 10
    party.tap("yes")
    assert (party.state.round.number, party.waiting) == (1, ("ready", "Ana"))
    assert party.state.round.card != card
    party.say("hey host redo")
    assert party.waiting == ("ready", "Ben")
    assert [event["positions"]["Ana"] for event in party.of("round_corrected")] == [0, 10]


def test_a_new_deed_leaves_nothing_to_redo():
    party = after_the_reveal()
    party.tap("give", "B")
    party.tap("undo")
    assert party.view()["redo"]["label"] == "giving B to Ana"
    party.tap("give", "C")
    with pytest.raises(VoicehostError, match="nothing to put back"):
        party.tap("redo")


def test_an_undo_button_never_undoes_what_came_after_it_was_drawn():
    party = bonkers()
    party.say("ready", "robin")
    button = party.view()["undo"]["tap"]
    party.say("raven")
    with pytest.raises(VoicehostError, match="too late"):
        party.tap(*button)


def test_a_win_can_be_undone_and_the_round_put_right():
    party = after_the_reveal(spaces=1)
    party.wait(6)
    party.tap("undo")
    party.wait(10)
    party.tap("take", "A")
    assert not party.state.winner and party.waiting == ("ready", "Ben")


@pytest.mark.parametrize("calls", [["four", "skip"], ["four", "four", "skip", "yes"]])
def test_undo_after_not_here_asks_that_voter_again_and_keeps_the_other_votes(calls):
    party = at_the_vote()
    card, votes = party.state.round.card, calls.count("four")
    party.say("ready", *calls)
    party.tap("undo")
    assert party.waiting == ("vote", party.state.seats[votes])
    assert (party.state.round.card, len(party.state.round.votes)) == (card, votes)


@pytest.mark.parametrize("comes_back", [lambda party: party.say("hey host Cleo is back"), lambda party: None])
def test_a_skipped_player_who_comes_back_can_vote(comes_back):
    party = at_the_vote()
    party.say("hey host skip Cleo")
    comes_back(party)
    for seat in ("Cleo", "Ana", "Ben"):
        party.tap("secret_vote", seat, "2", seat=seat)
    assert party.state.positions == {"Ana": 2, "Ben": 1, "Cleo": 1}


def test_a_wrong_vote_can_be_mended_until_the_next_roll():
    party = at_the_vote()
    party.say("ready", "four", "four", "five")
    party.wait(10)
    party.say("hey host Cleo said four")
    assert party.of("round_corrected")[0]["positions"] == {"Ana": 2, "Ben": 1, "Cleo": 1}
    party.say("ready")
    with pytest.raises(VoicehostError, match="until the next roll"):
        party.tap("mend", "Cleo", "5")
    die = party.state.round.die
    party.tap("undo")
    party.tap("mend", "Cleo", "5")
    party.say("ready")
    assert (party.state.positions["Cleo"], party.state.round.die) == (0, die)


def test_undoing_the_tokens_move_does_not_cost_the_bonus_card_that_was_drawn():
    def draws_a_bonus(party):
        if CHALLENGE_SPACE in party.state.landings.values():
            return False
        party.say("clockwise")
        return party.state.hands["Ana"]

    party = first_party(draws_a_bonus)
    hand = party.state.hands["Ana"]
    party.tap("undo")
    party.say("anticlockwise")
    assert party.state.hands["Ana"] == hand


def test_undo_does_not_tell_that_a_bonus_was_played():
    party = at_the_vote(printed=True)
    party.say("bonus two")
    before = party.view()
    party.tap("secret_bonus", "Ana", "2", seat="Ana")
    assert party.view() == before
    party.events.clear()
    party.tap("undo")
    assert party.said == "I've taken back Ana's secret choice."
