from dataclasses import replace

from tests.support.party import BIRDS, Party, bonkers
from voicehost.cards.card import Card, Category
from voicehost.voice.effects import Effect

MORE_BIRDS = replace(BIRDS, also=("Rook", "Rhea"))


def test_a_good_answer_has_its_own_sound_is_shown_once_and_wins_nothing():
    party = bonkers(cards=[MORE_BIRDS])
    party.say("ready", "rook", "rabbit", "rooks", "robin")
    assert party.rig.effects == [Effect.GOOD, Effect.CLICK, Effect.GOOD, Effect.CHIME]
    assert party.view()["board"]["round"]["good"] == [{"answer": "Rook", "player": "Ana"}]
    assert [event["player"] for event in party.of("good")] == ["Ana"]
    assert party.state.round.gains["Ana"] == 1


def test_a_good_guess_is_told_so_and_stays_on_view_after_the_reveal():
    party = bonkers(cards=[MORE_BIRDS])
    party.say("ready")
    party.run_out()
    party.say("rhea")
    party.run_out()
    assert "Good one, but" in party.said
    board = party.view()["board"]
    assert (board["last"]["good"], board["round"]["good"]) == ([{"answer": "Rhea", "player": "Ben"}], [])
    assert party.state.positions == {"Ana": 0, "Ben": 0}


def test_any_rhyme_is_good_and_a_speaker_that_deafens_the_host_stays_silent():
    card = Card(("Night", "Bright", "Fight", "Flight"), Category.RHYME, "LIGHT")
    party = Party(half_duplex=True).start("bonkers", "Ana,Ben", [card], spaces=50)
    party.say("ready", "white")
    assert len(party.of("good")) == 1
    assert Effect.GOOD not in party.rig.effects


def test_the_sound_is_explained_once_a_household():
    said = ""
    for _ in range(2):
        party = bonkers(cards=[MORE_BIRDS])
        party.say("ready", "rook")
        party.run_out(2)
        said += party.said
    assert said.count("soft note") == 1
