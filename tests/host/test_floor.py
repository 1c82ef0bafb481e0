"""Words that could answer the host, said in and around the table's own talk."""

from dataclasses import replace

import pytest

from tests.host.test_imaginiff_round import at_the_vote
from tests.host.test_own_words import CONVERSATION, at_the_guess
from tests.support.party import Party, bonkers
from voicehost.hearing.understand import understand
from voicehost.host.step import Tap

READY, CLOCK = ("ready", "Ana"), ("answers", "Ana")


def say_after(party, seconds, words, **changes):
    party.wait(seconds)
    start, party.now = party.now, party.now + 0.5
    party.report(replace(understand(words, party.rig.window, start, party.now), **changes))


@pytest.mark.parametrize("nod", ["yeah", "okay", "alright", "right", "yes"])
def test_a_nod_straight_after_the_question_starts_the_clock(nod):
    party = bonkers()
    say_after(party, 1, nod)
    assert party.waiting == CLOCK


@pytest.mark.parametrize("nod", ["yeah", "okay", "alright", "right", "yes", "uh huh"])
def test_a_nod_to_someone_who_is_talking_gets_no_answer(nod):
    party = bonkers()
    before = party.said
    for _ in range(3):
        say_after(party, 1, CONVERSATION)
        say_after(party, 1, nod)
    assert (party.waiting, party.said) == (READY, before)
    say_after(party, 1, "ready")
    assert party.waiting == CLOCK


def test_a_late_okay_is_asked_about_and_a_late_yes_is_not():
    party = bonkers()
    say_after(party, 6, "okay")
    assert party.waiting == READY and "Sorry?" in party.said
    say_after(party, 6, "okay")
    assert party.waiting == CLOCK
    party = bonkers()
    say_after(party, 6, "yes")
    assert party.waiting == CLOCK


def test_a_nod_after_a_remark_counts_when_it_is_said_again():
    party = bonkers()
    for words in ("careful", "yeah", "mind the", "yeah"):
        say_after(party, 6, words)
    assert party.waiting == READY and party.said.count("Sorry?") == 1
    say_after(party, 1, "yeah")
    assert party.waiting == CLOCK


@pytest.mark.parametrize(("clarity", "after_one_nod"), [(0.9, CLOCK), (0.1, READY)])
def test_a_nod_is_asked_about_after_a_request_that_was_barely_heard(clarity, after_one_nod):
    party = bonkers()
    say_after(party, 1, "what was that", clarity=clarity)
    say_after(party, 1, "okay")
    assert party.waiting == after_one_nod
    say_after(party, 1, "yeah")
    assert party.waiting == CLOCK


def test_a_prompt_nod_is_asked_about_where_the_question_broke_into_a_conversation():
    party = at_the_guess()
    say_after(party, 0, CONVERSATION)
    party.tap("pass")
    say_after(party, 1, "yeah")
    assert party.waiting == ("ready", "Ben") and "Sorry?" in party.said
    say_after(party, 1, "yeah")
    assert party.waiting == ("answers", "Ben")


@pytest.mark.parametrize("words", ["no", "nope"])
def test_no_to_someone_who_is_talking_is_no_pass(words):
    party = at_the_guess()
    say_after(party, 0, CONVERSATION)
    say_after(party, 1, words)
    assert party.waiting == ("guess", "Ben")


def test_a_yes_that_was_asked_for_cuts_through_talk_and_a_yeah_does_not():
    party = Party().open(game="bonkers")
    say_after(party, 0, CONVERSATION)
    say_after(party, 1, "yeah")
    assert party.host.asking.current.step.situation == "teams"
    say_after(party, 1, CONVERSATION)
    say_after(party, 1, "yes")
    assert party.host.asking.current.step.situation == "count"


def test_what_only_sounded_like_a_number_is_a_vote_at_first_and_after_talk_if_said_twice():
    party = at_the_vote()
    party.say("ready")
    say_after(party, 1, "three", by_sound_alone=True)
    say_after(party, 1, CONVERSATION)
    say_after(party, 1, "two", by_sound_alone=True)
    assert party.state.round.votes == {"Ana": 3}
    say_after(party, 1, CONVERSATION)
    say_after(party, 1, "two", by_sound_alone=True)
    assert party.state.round.votes == {"Ana": 3, "Ben": 2}


@pytest.mark.parametrize(("gap", "votes"), [(0, {}), (1, {"Ana": 4})])
def test_the_tail_of_a_long_sentence_is_no_vote(gap, votes):
    party = at_the_vote()
    party.say("ready")
    say_after(party, 0, CONVERSATION)
    say_after(party, gap, "I said four")
    assert party.state.round.votes == votes


def test_someone_who_rallies_the_table_starts_no_clock():
    party = bonkers()
    say_after(party, 1, "right then I think we're all ready to go")
    assert party.waiting == READY and "Sorry?" in party.said
    say_after(party, 1, "we're ready")
    assert party.waiting == CLOCK


def test_a_nod_during_a_read_back_neither_ends_it_nor_draws_it_out():
    party = at_the_vote()
    party.say("ready", "we all said three")
    say_after(party, 0, CONVERSATION)
    say_after(party, 0.5, "yeah")
    assert party.waiting[0] == "correction" and "Sorry?" not in party.said


def test_a_team_locks_in_its_guess_in_the_midst_of_its_own_talk():
    party = at_the_guess(teams=True)
    say_after(party, 0, CONVERSATION)
    say_after(party, 0, "our final answer is prune")
    assert party.said.endswith("Prune?")


def test_typed_words_are_always_for_the_host():
    party = bonkers()
    say_after(party, 6, CONVERSATION)
    party.host.tap(Tap("say", ("yeah",)))
    assert party.run().waiting == CLOCK


@pytest.mark.parametrize(
    "talk",
    ["I'm just gonna finish off the last one", "no no, you go", "that's us", "have you finished yours"],
)
def test_talk_of_finishing_ends_no_turn(talk):
    party = bonkers()
    party.say("ready", talk)
    party.wait(2)
    assert party.waiting == CLOCK
