"""The lobby's lists, the ring, own cards, and what the podium and the board show of odd rounds."""

import pytest

from tests.host.test_imaginiff_round import at_the_vote, first_party
from tests.support.party import Party, bonkers, imaginiff
from voicehost.decks.load import load_bonkers
from voicehost.errors import VoicehostError
from voicehost.games.imaginiff.state import CHALLENGE_SPACE
from voicehost.host.lobby.draft import Draft
from voicehost.saves.options import Options

HOT = ("write_card", "blank", "HOT _", "", "Dog", "Tub", "Sauce")


def test_a_list_in_the_lobbys_box_is_several_players_and_the_first_cannot_move_earlier():
    party = Party().open(game="bonkers")
    party.tap("add_player", "Ana, Ben, Cleo")
    party.tap("move_earlier", "Ana")
    with pytest.raises(VoicehostError, match="twice"):
        party.tap("add_player", "Dev, Ben")
    assert party.view()["seats"] == ["Ana", "Ben", "Cleo"]


def test_eight_other_names_do_not_keep_the_players_off_the_ring():
    party = imaginiff(ring=("Gran", "Rex", "Pip", "Flo", "Kit", "Max", "Sam", "Tom"))
    assert set(party.state.ring) == {"Gran", "Rex", "Pip", "Flo", "Kit", "Ana", "Ben", "Cleo"}
    assert "no room for Max, Sam and Tom" in party.notices[0]


@pytest.mark.parametrize(
    ("words", "bonus"), [("one", {"Ana": 1}), ("bonus two", {"Ana": 2}), ("neither", {})]
)
def test_a_holder_of_both_bonus_cards_says_which(words, bonus):
    party = at_the_vote(printed=True)
    party.say("bonus one", "bonus two", "ready", words, "six", "six", "one", "yes")
    assert party.of("round_scored")[0]["bonus"] == bonus


def test_an_own_card_is_checked_announced_and_corrected(home):
    party = bonkers(reader="player")
    with pytest.raises(VoicehostError, match="dog is there twice"):
        party.tap(*HOT, "dog", seat="Ben")
    party.events.clear()
    party.tap(*HOT, "Aor", seat="Ben")
    assert "What the Blank?" in party.said and "Letter Perfect" not in party.said
    assert party.view(seat="Ben")["board"]["own_card"]["answers"][3] == "Aor"
    assert party.view(seat="Ana")["board"]["own_card"] is None
    party.tap(*HOT, "Air", seat="Ben")
    assert [card.answers[3] for card in load_bonkers([home / "my-cards.csv"])] == ["Air"]


def test_an_own_card_is_in_the_next_lobby_of_a_host_that_serves():
    party = Party()
    party.evening.serve(Draft(Options(players=("Ana", "Ben"), reader="player", seed=1)))
    party.evening.start(Options(game="bonkers", players=("Ana", "Ben"), printed=True, quick=True), ())
    party.run().say(*["rhyme time"] * (party.waiting[0] == "category"))
    party.tap(*HOT, "Air")
    party.tap("quit")
    party.tap("play")
    assert "Cards we typed" in party.view()["decks"]


def test_a_challenge_that_is_missed_at_start_shows_no_move():
    party = first_party(lambda party: CHALLENGE_SPACE in party.state.landings.values())
    party.say("challenge", "Cleo", "clockwise")
    party.tap("secret_vote", "Ana", "1")
    party.tap("secret_vote", "Cleo", "2")
    assert party.view()["board"]["last"]["moves"] == {"Ana": 0, "Cleo": 0}
    assert "no going back from Start" in party.said


def test_whoever_loses_the_tiebreak_is_second_on_the_podium():
    party = at_the_vote(players="Ana,Ben,Cleo,Dev", spaces=1)
    for votes in ("1231", "3112", "1112"):
        for seat, option in zip(party.state.seats, votes, strict=True):
            party.tap("secret_vote", seat, option)
        if len(party.state.contenders) == 2:
            party.say("ready")
            party.run_out(2 * (party.waiting[0] == "direction"))
    positions = party.state.positions
    assert positions["Dev"] < min(positions["Ben"], positions["Cleo"])
    assert party.view()["ranking"][:2] == ["Ana", "Dev"]
