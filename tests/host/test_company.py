import random
import re

import pytest

from tests.support.party import BIRDS, WEATHER, Party, bonkers, imaginiff
from tests.support.rounds import bonkers_round, imaginiff_round
from voicehost.cards.card import Card, Category
from voicehost.host.lines import Lines

RHYME = Card(("Spoon", "Soon", "Noon", "Tune"), Category.RHYME, "Moon", "Rhymes with moon", (1, 2, 3, 4))
KINDS = "first best comeback streak nearly_swept big_steal unanimous nearly_unanimous".split()


def remarks(party):
    """Each as (kind, wording, text), in the order said."""
    return [
        (kind, wording, event["text"])
        for event in party.of("said")
        for kind in KINDS
        for wording in Lines("company").all(f"remark_{kind}")
        if re.fullmatch(re.sub(r"\\\{\w+\\\}", r"\\w+", re.escape(wording)), event["text"])
    ]


def kinds(party):
    return [kind for kind, _, _ in remarks(party)]


def test_a_first_bullseye_is_noticed_once_in_a_players_life():
    party = bonkers()
    for _ in range(3):
        bonkers_round(party, 1)
    assert kinds(party) == ["first", "first"]
    party.host.finish()
    later = bonkers()
    bonkers_round(later, 1)
    assert not kinds(later)


def test_a_personal_best_is_measured_against_earlier_evenings():
    party = bonkers()
    bonkers_round(party, 4, 1)
    party.host.finish()
    later = bonkers()
    bonkers_round(later, 4, 1)
    bonkers_round(later)
    assert not kinds(later), "equalling it is no record"
    bonkers_round(later, 4, 2)
    assert kinds(later) == ["best"]


def test_a_streak_a_near_miss_and_a_comeback_are_noticed():
    party = bonkers()
    for _ in range(3):
        bonkers_round(party, 1, 2)
        bonkers_round(party)
    assert kinds(party) == ["first", "streak"]
    bonkers_round(party)
    bonkers_round(party, 1, 2, 3, 4)
    assert kinds(party)[-1] == "comeback" and "Ben" in remarks(party)[-1][2]
    bonkers_round(party)
    bonkers_round(party, 1, 2, 3)
    assert kinds(party)[-1] == "nearly_swept"


def test_a_unanimous_vote_is_noticed():
    party = imaginiff(spaces=50)
    while not party.state.last or party.state.last.kind != "normal":
        imaginiff_round(party, Ana=3, Ben=3, Cleo=3)
    assert "unanimous" in kinds(party)


def test_no_remark_is_repeated_in_an_evening_or_made_about_someone_who_won_nothing():
    party, dice = bonkers("Ana,Ben,Cleo", spaces=60), random.Random(1)
    for _ in range(2):
        while not party.state.winner:
            hits = dice.sample(range(1, 5), dice.randrange(5) if party.state.round.hot != "Cleo" else 0)
            bonkers_round(party, *hits)
            if party.waiting[0] != "ready" and not party.state.winner:
                party.run_out()
        party.tap("yes")
    wordings = [wording for _, wording, _ in remarks(party)]
    assert len(wordings) == len(set(wordings)) > 8
    assert not [text for _, _, text in remarks(party) if "Cleo" in text]


def test_everybody_gets_an_award_that_is_true_of_their_game():
    party = bonkers("Ana,Ben,Cleo")
    bonkers_round(party, 1, 2, 3, 4)
    bonkers_round(party)
    bonkers_round(party, guesses=[0, 1])
    party.tap("finish")
    awards = {award["player"]: award["reason"] for award in party.view()["awards"]}
    assert awards == {
        "Ana": "for a turn with all four",
        "Ben": "for stealing a Bullseye",
        "Cleo": "for a turn in the Hot Seat",
    }
    assert all(f"goes to {player}" in party.said for player in awards)


def test_an_award_follows_a_correction():
    party = bonkers()
    bonkers_round(party, 1, 2, 3, 4)
    party.tap("take", "D")
    party.tap("finish")
    assert "all four" not in party.view()["awards"][0]["reason"]


def test_a_category_is_explained_when_the_household_first_meets_it_and_when_asked():
    party = bonkers()
    bonkers_round(party)
    assert party.said.count("Z for zebra") == 1
    party.host.finish()
    later = bonkers()
    assert "zebra" not in later.said
    later.say("hey host give me an example")
    assert "zebra" in later.said and later.waiting == ("ready", "Ana")


def test_an_example_gives_nothing_on_the_card_away():
    party = bonkers(cards=[RHYME])
    assert "mouse for house" in party.said and "spoon" not in party.said.casefold()


@pytest.mark.parametrize("game", ["bonkers", "imaginiff"])
def test_with_no_screen_or_phones_neither_is_mentioned(game):
    party = Party().start(game, "Ana,Ben,Cleo", [BIRDS if game == "bonkers" else WEATHER], quick=False)
    party.say("skip", "hey host help")
    for _ in range(3):
        bonkers_round(party, 1) if game == "bonkers" else imaginiff_round(party, Ana=1, Ben=1, Cleo=2)
    party.tap("finish")
    assert party.state.winner and not re.search(r"\b(screen|phones?|page|tap|scan)\b", party.said, re.I)


def test_one_person_is_called_you_and_is_told_once_how_the_host_scores():
    party = bonkers("Ana")
    bonkers_round(party, 4)
    bonkers_round(party, 2, 4)
    party.say("hey host score")
    assert "6 for you and 2 for me." in party.said and "You have 10, and I have 5." in party.said
    party.tap("finish")
    party.tap("yes")
    assert party.said.count("You're racing me") == 1 and "Host" not in party.said


def test_after_the_first_round_the_host_does_not_talk_over_a_run_of_hits():
    party = bonkers()
    bonkers_round(party)
    party.say("ready")
    before = len(party.of("said"))
    party.say("robin", "raven", "rooster")
    assert len(party.of("bullseye")) == 3 and len(party.of("said")) == before + 1


def test_the_reveal_gives_one_wording_of_each_answer():
    party = bonkers(cards=[Card(("Air/Aero", "Jet", "Sea", "Paper"), Category.BLANK, "_ plane")])
    bonkers_round(party)
    assert "I had Air, Jet, Sea and Paper." in party.said
