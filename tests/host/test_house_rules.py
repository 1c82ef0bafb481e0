from dataclasses import replace

import pytest

from tests.support.party import BIRDS, Party, bonkers, imaginiff
from tests.support.rounds import bonkers_round, resumed
from voicehost.errors import VoicehostError

CARD = replace(BIRDS, also=("Rook", "Rhea", "Redwing", "Rail", "Redstart"))
ANNOUNCED = "House rule: other right answers"


def scoring(**options):
    party = bonkers(cards=(CARD,), **options)
    party.say("hey host good answers score")
    return party


def rules_on(party):
    return [rule["rule"] for rule in party.view()["house"] if rule["on"]]


def test_a_good_answer_wins_nothing_unless_asked_for():
    party = bonkers(cards=(CARD,))
    party.say("ready", "rook")
    party.run_out(2)
    assert party.state.positions == {"Ana": 0, "Ben": 0}


def test_good_answers_win_a_chip_each_once_and_three_at_most():
    party = scoring()
    assert ANNOUNCED in party.said
    party.say("ready", "rook", "rooks", "rhubarb", "raven")
    assert party.state.round.gains["Ana"] == 3
    party.say("rhea", "redwing", "rail")
    party.run_out(2)
    assert party.state.positions == {"Ana": 5, "Ben": 0}


def test_a_bystanders_good_guess_scores_and_one_undo_takes_it_back():
    party = scoring(players="Ana,Ben,Cleo")
    party.say("ready")
    party.run_out()
    party.tap("say", "rook", seat="Ben")
    assert party.state.round.gains["Ben"] == 1
    assert "One chip!" in party.said
    party.tap("undo")
    assert (party.waiting, party.state.round.gains["Ben"]) == (("guess", "Ben"), 0)


def test_the_rule_is_saved_announced_again_and_undone():
    later = resumed(scoring())
    assert rules_on(later) == ["good_answers"]
    assert ANNOUNCED in later.said
    later.tap("undo")
    assert rules_on(later) == []


def test_the_printed_rules_drop_them_all_and_chips_won_stay_won():
    party = scoring()
    party.tap("coop")
    party.say("ready", "rook")
    party.run_out(2)
    party.say("hey host printed rules")
    assert rules_on(party) == []
    party.say("ready", "rhea")
    party.run_out(2)
    assert party.state.positions == {"Ana": 1, "Ben": 0}


def test_a_second_tap_changes_nothing_and_a_bad_one_is_refused():
    party = scoring()
    party.tap("good_answers", "true")
    with pytest.raises(VoicehostError):
        party.tap("good_answers", "maybe")
    party.tap("undo")
    assert rules_on(party) == []


@pytest.mark.parametrize("start", [bonkers, imaginiff])
def test_a_table_with_no_house_rules_is_told_so(start):
    party = start()
    party.say("hey host printed rules")
    assert "by the printed rules" in party.said


def test_asking_in_the_lobby_picks_bonkers_and_skips_the_teams_question():
    party = Party().open()
    party.say("hey host, everyone against you")
    assert party.waiting[0] == "count"
    party.say("two", "short", "ready")
    assert party.state.coop.cards == 6


def test_the_lobby_can_drop_a_rule_that_last_time_had():
    first = Party().open(game="bonkers", players=("Ana", "Ben"), quick=True, house={"coop": True})
    bonkers_round(first)
    first.host.finish()
    party = Party().open(game="bonkers")
    party.say("no")
    assert party.waiting[0] == "same"
    party.say("hey host printed rules", "yes")
    assert (party.state.seats, party.state.coop) == (("Ana", "Ben"), None)
