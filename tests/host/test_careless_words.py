"""What people say and type when they have not read how to."""

import pytest

from tests.host.test_bonkers_round import at_the_guess
from tests.host.test_commands import after_the_reveal
from tests.host.test_imaginiff_round import at_the_vote
from tests.support.party import bonkers
from voicehost.cards.card import Card, Category


def on_the_podium():
    party = after_the_reveal(spaces=1)
    party.wait(6)
    return party


@pytest.mark.parametrize("word", ["undo", "redo", "pause", "quit", "score", "rules"])
@pytest.mark.parametrize("scene", [after_the_reveal, at_the_guess, at_the_vote, on_the_podium])
def test_a_lone_command_never_answers_the_question(scene, word):
    party = scene()
    game, before = party.host.conversation, party.state
    party.events.clear()
    party.say(word)
    assert party.host.conversation is game and party.state == before and party.said


def test_a_lone_undo_asks_first_and_asks_again_if_it_is_repeated():
    party = after_the_reveal()
    party.say("hey host give B", "undo", "hey host undo")
    assert party.said.count("Shall I undo giving B to Ana?") == 2
    party.say("yes")
    assert party.state.positions["Ana"] == 1


def test_a_command_that_is_on_the_card_is_a_guess():
    card = Card(("Score", "Floor", "More", "Four"), Category.RHYME, "DOOR")
    party = at_the_guess(cards=[card])
    party.say("score")
    party.wait(2)
    assert party.of("round_scored")[0]["won_by"]["A"] == "Ben"


def test_a_bullseye_is_given_by_letter_and_name():
    party = after_the_reveal()
    party.say("hey host give D to Ben")
    assert party.state.last.winners("D") == ("Ben",)


@pytest.mark.parametrize("words", ["ready", "no", "never mind", "cancel"])
def test_a_change_of_mind_is_not_a_newcomers_name(words):
    party = bonkers()
    party.say("hey host add a player", words)
    assert (party.state.seats, party.waiting) == (("Ana", "Ben"), ("ready", "Ana"))
