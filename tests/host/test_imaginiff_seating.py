"""Joining and leaving a game of iMAgiNiff."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.party import Party, imaginiff
from voicehost.errors import VoicehostError
from voicehost.games.imaginiff.state import Kind

FOUR = "Ana,Ben,Cleo,Dev"


def with_a_question(party):
    while not party.state.round.card:
        if party.waiting[0] == "ready":
            party.say("ready")
        party.run_out()
    return party


def all_vote(party, option="1"):
    for seat in with_a_question(party).state.owing:
        party.tap("secret_vote", seat, option)


@pytest.mark.parametrize(
    "ask",
    [
        lambda party: party.say("hey host Eve wants to play too"),
        lambda party: party.say("hey host add a player", "I'm Eve"),
        lambda party: party.tap("say", "hey host, Eve is joining"),
        lambda party: party.tap("join", "Eve"),
    ],
)
def test_a_newcomer_starts_level_with_last_place_and_gets_on_the_ring(ask):
    party = imaginiff()
    all_vote(party)
    last = min(party.state.positions.values())
    ask(party)
    assert party.state.positions["Eve"] == last > 0 and "Eve" in party.state.ring


def test_a_newcomer_votes_on_the_open_question_with_the_needs_that_are_remembered():
    imaginiff("Ana,Ben,Eve", juniors=("Eve",)).host.finish()
    party = with_a_question(imaginiff())
    party.tap("join", "Eve")
    assert "Eve" in party.state.owing and party.view()["juniors"] == ["Eve"]


def test_leaving_asks_first_and_can_be_undone():
    party = imaginiff(FOUR)
    all_vote(party)
    before = party.state.positions
    party.say("hey host Cleo has to go", "no")
    assert party.state.positions == before
    party.say("hey host Cleo has to go", "yes")
    assert party.state.seats == ("Ana", "Ben", "Dev") and "Cleo" in party.state.ring
    party.tap("undo")
    assert party.state.positions == before


def test_the_round_is_scored_without_the_last_voter_who_has_left():
    party = with_a_question(imaginiff(FOUR))
    assert party.state.round.kind is Kind.NORMAL
    for seat in ("Ana", "Ben", "Cleo"):
        party.tap("secret_vote", seat, "2")
    party.tap("leave", "Dev")
    assert party.of("round_scored")[0]["votes"] == {"Ana": 2, "Ben": 2, "Cleo": 2}


def test_when_the_roller_leaves_the_next_player_rolls():
    party = with_a_question(imaginiff(FOUR))
    party.tap("leave", "Ana")
    assert party.state.round.roller == "Ben" and not party.of("round_scored")


@pytest.mark.parametrize("tap", [("leave", "Ana"), ("leave", "Zed"), ("join", "ana"), ("join", "x" * 40)])
def test_what_the_game_cannot_take_is_refused(tap):
    party = imaginiff()
    before = party.state
    with pytest.raises(VoicehostError):
        party.tap(*tap)
    assert party.state == before


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["join", "leave", "vote", "vote", "wait", "undo"]), min_size=8), st.randoms())
def test_people_can_come_and_go_at_any_moment_and_the_game_resumes_as_it_was(moves, dice):
    party = imaginiff(FOUR, seed=dice.randrange(50), spaces=99)
    for move in moves:
        name = dice.choice((*FOUR.split(","), "Eve", "Finn"))
        try:
            if move == "vote":
                party.tap("secret_vote", name, "1")
            elif move == "wait":
                party.run_out()
            else:
                party.tap(move, *([] if move == "undo" else [name]))
        except VoicehostError:
            continue
        state = party.state
        assert (
            set(state.positions) == set(state.hands) == set(state.seats) >= {state.round.roller, *state.owing}
        )
    party.host.finish()
    later = Party().open()
    later.say("yes")
    assert (later.state.seats, later.state.positions) == (party.state.seats, party.state.positions)
    later.host.finish()
