"""Everyone against the host."""

import pytest

from tests.support.party import bonkers
from tests.support.rounds import bonkers_round, resumed
from voicehost.saves.household import Household


def together(players="Ana,Ben", **options):
    """Two players get four cards, and need 19."""
    return bonkers(players, house={"coop": True}, **{"spaces": 10, **options})


def play_out(party, *hits):
    while party.state.phase != "finish":
        bonkers_round(party, *hits)
    party.run_out()
    return party


def records():
    return list(Household.load(print).remembered.records.values())


def test_all_chips_go_in_one_pile_and_the_host_keeps_its_pace():
    party = together()
    assert "4 cards to win 19 chips" in party.said
    bonkers_round(party, 1, 4, guesses=[3])
    assert party.of("round_scored")[-1]["positions"] == {"Team": 8, "Host": 4}
    assert party.view()["coop"] == {
        "target": 19, "cards": 4, "played": 1, "record": None, "chips": {"Ana": 5, "Ben": 3},
    }  # fmt: skip


@pytest.mark.parametrize(("last_card", "winner"), [((4,), "Team"), ((3,), "Host")])
def test_the_target_wins_and_one_less_loses(last_card, winner):
    party = together()
    for _ in range(3):
        bonkers_round(party, 1, 4)
    assert "Last card, and you need 4!" in party.said
    play_out(party, *last_card)
    assert party.of("game_over") == [{"type": "game_over", "winner": winner}]
    assert [prize["player"] for prize in party.view()["awards"]] == ["Ana", "Ben"]
    assert party.view()["league"] == []


def test_every_card_is_played_though_the_target_is_reached():
    party = play_out(together(), 1, 2, 3, 4)
    assert party.state.positions == {"Team": 40, "Host": 18}
    assert party.said.count("That's the target!") == 1
    assert "dead heat" not in party.said


@pytest.mark.parametrize("players", range(1, 9))
def test_everyone_gets_the_same_number_of_turns(players):
    party = together(",".join("ABCDEFGH"[:players]), spaces=None)
    assert party.state.coop.cards % players == 0
    assert 10 <= party.state.coop.cards <= 16


def test_nobody_takes_what_is_missed():
    for party in (together("Ana"), together(reader="player")):
        bonkers_round(party, 2)
        assert party.state.last.gains == {"Ana": 2}


def test_the_record_is_kept_told_and_beaten():
    play_out(together(), 4)
    assert records() == [16]
    worse = together()
    assert "The record is 16." in worse.said
    assert worse.state.coop.target == 18  # halfway from 19
    assert "stays at 16" in play_out(worse, 3).said
    assert "20 is a new record" in play_out(together(), 1, 4).said
    assert records() == [20]
    assert "record is" not in together("Ana").said


def test_an_undone_win_gives_the_record_back():
    play_out(together(), 4)
    party = play_out(together(), 1, 4)
    party.tap("undo")
    assert records() == [16]


def test_given_points_can_win_but_set_no_record():
    party = together()
    party.tap("award", "Ben", "10")
    assert play_out(party, 3).state.winner == "Team"
    assert records() == [12]


def test_an_appeal_can_turn_the_last_card():
    party = together()
    for _ in range(4):
        bonkers_round(party, 4)
    assert party.state.front_runner == "Host"
    party.tap("give", "ABCD"[party.state.last.chips.index(3)])
    party.run_out()
    assert party.state.winner == "Team"


def test_a_resumed_game_has_its_target_and_its_pile():
    party = together()
    bonkers_round(party, 4)
    later = resumed(party)
    assert later.state == party.state
    assert "You need 15 more, with 3 cards left." in later.said


def test_joining_brings_no_chips_and_leaving_takes_none():
    party = together()
    bonkers_round(party, 4)
    party.tap("join", "Cleo")
    party.tap("leave", "Ana")
    bonkers_round(party, 1)
    party.tap("join", "Ana")
    assert party.state.positions["Team"] == 5


def test_a_race_is_pooled_and_undo_brings_it_back():
    party = bonkers(spaces=10)
    bonkers_round(party, 4, guesses=[2])
    race = party.state
    party.say("hey host, let's all play against you")
    assert party.state.positions["Team"] == 6
    party.tap("undo")
    assert party.state == race
    party.tap("redo")
    play_out(party, 4)
    assert records() == []


@pytest.mark.parametrize(("chips", "winner"), [(4, "Team"), (3, "Host")])
def test_having_to_go_is_won_by_keeping_up(chips, winner):
    party = together()
    bonkers_round(party, chips)
    party.tap("finish")
    assert party.state.winner == winner
    assert records() == []


def test_finishing_on_the_clock_counts_the_chips_in_hand():
    party = together()
    bonkers_round(party, 3)
    party.say("ready", "robin")
    party.tap("finish")
    assert party.state.winner == "Team"


def test_a_timed_game_goes_by_the_minutes_and_not_the_cards():
    party = together()
    party.tap("play_for", "10")
    while not party.state.winner:
        party.now += 60
        bonkers_round(party, 1, 4)
        if "That's our time!" in party.said:
            party.run_out()
    assert party.state.winner == "Team"
    assert party.state.cards_played in (8, 10)


def test_the_podium_starts_one_and_a_rematch_keeps_it():
    party = play_out(bonkers(spaces=4), 4)
    party.say("hey host, everyone against you")
    assert party.state.positions == {"Team": 0, "Host": 0}
    play_out(party, 4).say("rematch")
    assert party.state.coop
    assert not party.state.winner
