"""Someone who stammers, or answers slowly, is not cut off."""

import pytest

from tests.support.party import bonkers, imaginiff
from voicehost.host.asking import MOST_STUMBLES, STUMBLE_S
from voicehost.host.bonkers.guesses import GUESS_S


def at_bens_guess(*care):
    party = bonkers()
    for verb in care:
        party.tap(verb, "Ben")
    party.say("ready")
    party.run_out()
    return party


def speak(party, *pieces):
    """A number is that many seconds of silence."""
    for piece in pieces:
        party.say(piece) if isinstance(piece, str) else party.wait(piece)


def bens_chips(party):
    party.wait(8)
    return party.of("round_scored")[0]["positions"]["Ben"]


@pytest.mark.parametrize("care", [(), ("more_time",)])
@pytest.mark.parametrize(
    ("pieces", "chips"),
    [
        (("r-r-r-raven",), 2),
        (("red red raven",), 2),
        (("road road roadrunner",), 4),
        (("robin robin rabbit",), 0),
        (("r", "r", 2, "robin"), 1),
        (("ro", "ro ro", "robin"), 1),
        (("rob", 1, "robin"), 1),
        (("roo", 1, "roo roo rooster"), 3),
        (("road", 1, "runner"), 4),
    ],
)
def test_a_guess_that_comes_in_pieces_is_one_guess(care, pieces, chips):
    party = at_bens_guess(*care)
    speak(party, *pieces)
    assert bens_chips(party) == chips


def test_the_host_says_nothing_until_an_unhurried_player_has_finished():
    party = at_bens_guess("more_time")
    said = party.said
    speak(party, "row", 2, "row", 2, "row", 2, "roadrunner")
    assert party.said == said and bens_chips(party) == 4


def test_the_wait_does_not_tell_a_right_guess_from_a_wrong_one():
    def wait_for_read_back(guess):
        party = at_bens_guess("more_time")
        party.say(guess)
        said, began = party.said, party.now
        while party.said == said:
            party.wait(0.25)
        return party.now - began

    assert wait_for_read_back("robin") == wait_for_read_back("rabbit")


def test_a_second_guess_replaces_the_first_and_is_not_added_to_it():
    party = at_bens_guess("more_time")
    speak(party, "robin", 1, "rabbit")
    assert bens_chips(party) == 0


def test_a_slow_answer_is_waited_for_while_it_is_coming():
    party = at_bens_guess("more_time")
    speak(party, 2 * GUESS_S - 2, "um", 4, "I think it's", 4, "er", 4, "raven")
    assert bens_chips(party) == 2


def test_table_talk_cannot_keep_that_wait_open_for_ever():
    party = at_bens_guess("more_time")
    while party.waiting[0] == "guess":
        assert party.now < 5 + 2 * GUESS_S + (MOST_STUMBLES + 1) * STUMBLE_S
        speak(party, "where's my drink", 2)


def test_the_buzzer_waits_for_a_word_that_an_unhurried_player_has_begun():
    def hits(*pieces):
        party = bonkers()
        speak(party, "hey host more time for Ana", "ready", 43.5, *pieces)
        return [hit for hit in party.of("bullseye") if hit["player"] == "Ana"]

    assert hits("r r", 2.5, "robin") and not hits("rabbit", 2.5, "robin")


def test_a_slow_voter_gets_longer_and_the_others_do_not():
    party = imaginiff()
    party.say("hey host more time for Ben")
    while party.waiting[0] != "vote":
        party.say("ready") if party.state.round.card else party.run_out()
    anas = party.host.table.seconds_left()
    party.say("one")
    assert party.waiting == ("vote", "Ben") and party.host.table.seconds_left() == 2 * anas
