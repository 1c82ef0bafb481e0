import pytest

from tests.support.party import BIRDS, Party, bonkers, imaginiff
from tests.support.rounds import bonkers_round, imaginiff_round, resumed, worth
from voicehost.errors import VoicehostError


def test_having_to_go_crowns_whoever_leads():
    party = bonkers()
    bonkers_round(party, 1)
    bonkers_round(party, 4)
    party.say("hey host we have to go")
    assert party.of("game_over") == [{"type": "game_over", "winner": "Ben"}]
    assert "again" not in party.of("said")[-1]["text"], "a table that has to go is not offered a rematch"
    assert resumed(party).state.winner == "Ben"


def test_bullseyes_of_the_round_that_is_cut_short_count():
    party = bonkers()
    bonkers_round(party, 1)
    party.say("ready", worth(party, 3), "hey host we have to go")
    assert party.state.positions == {"Ana": 1, "Ben": 3} and party.state.winner == "Ben"


def test_a_level_game_goes_to_whoever_had_fewer_turns():
    party = bonkers()
    bonkers_round(party, 2)
    bonkers_round(party, 3)
    bonkers_round(party, 1)
    party.tap("finish")
    assert party.state.winner == "Ben" and "Ben has had fewer turns" in party.said


def test_a_level_game_with_equal_turns_goes_to_whoever_got_there_first():
    party = bonkers()
    bonkers_round(party, 2)
    bonkers_round(party, 2)
    party.tap("finish")
    assert party.state.winner == "Ana" and "Ana got there first" in party.said


def test_nobody_is_crowned_before_anything_was_played():
    party = bonkers()
    party.tap("finish")
    assert not party.of("game_over") and party.host.finished


def test_a_finish_that_was_misheard_can_be_undone():
    party = bonkers()
    bonkers_round(party, 1)
    before = party.state
    party.tap("finish")
    party.tap("undo")
    assert party.state == before and party.waiting == ("ready", "Ben")


def test_imaginiff_can_finish_early_too():
    party = imaginiff()
    imaginiff_round(party, Ana=1, Ben=2, Cleo=2)
    leaders = [
        name for name, at in party.state.positions.items() if at == max(party.state.positions.values())
    ]
    party.say("hey host we have to go")
    assert party.state.winner in leaders and len(party.view()["awards"]) == 3


@pytest.mark.parametrize(("players", "minutes"), [("Ana", 5), ("Ana,Ben", 10), ("Ana,Ben,Cleo,Dev", 20)])
def test_a_timed_game_ends_near_its_time_with_equal_turns(players, minutes):
    party = bonkers(players, spaces=5)
    party.tap("play_for", str(minutes))
    while party.waiting[0] != "rematch":
        party.now += 40
        bonkers_round(party, 3)
        if party.waiting[0] != "ready":
            party.run_out()
    turns = [event["player"] for event in party.of("clock_started")]
    seats = players.split(",")
    assert len({turns.count(player) for player in seats}) == 1
    assert abs(party.now - 60 * minutes) <= 45 * len(seats) / 2
    assert party.said.count("Last time round" if seats[1:] else "Last card") == 1
    assert max(party.state.positions.values()) > 5, "the old finish line is gone"


def test_a_timed_game_of_imaginiff_gives_everyone_as_many_rolls():
    party = imaginiff(minutes=5)
    while not party.state.winner:
        party.now += 50
        imaginiff_round(party, Ana=1, Ben=1, Cleo=2)
        if party.host.asking.current.step.situation == "objection":
            party.run_out()
    assert [event["roller"] for event in party.of("round_scored")] == ["Ana", "Ben", "Cleo"] * 2


def test_the_time_limit_is_announced_saved_and_can_be_undone():
    party = bonkers()
    party.say("hey host play for twenty minutes")
    assert "20 minutes" in party.said and party.view()["minutes_left"] == 20
    party.now += 300
    bonkers_round(party, 1)
    assert resumed(party).view()["minutes_left"] == 15
    party = bonkers()
    party.tap("play_for", "20")
    party.tap("undo")
    assert party.view()["minutes_left"] is None and party.state.spaces == 50


@pytest.mark.parametrize("minutes", ["0", "241", "soon", ""])
def test_a_time_that_cannot_be_is_refused(minutes):
    party = bonkers()
    with pytest.raises(VoicehostError):
        party.tap("play_for", minutes)
    assert party.view()["minutes_left"] is None


def test_minutes_answer_the_lobbys_question_about_length():
    party = Party().open(game="bonkers")
    party.say("singles", "two", "twenty minutes", "ready", "skip")
    assert party.view()["minutes_left"] == 20


def test_a_rematch_gets_the_whole_time_again():
    party = Party().start("bonkers", "Ana,Ben", (BIRDS,), minutes=10)
    party.now += 400
    bonkers_round(party, 1)
    party.tap("finish")
    party.tap("yes")
    assert party.view()["minutes_left"] == 10
