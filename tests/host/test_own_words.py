"""Whole games, and each kind of request, in people's own words."""

import tomllib
from dataclasses import replace

import pytest

from tests.host.test_imaginiff_round import at_the_vote
from tests.support.party import BIRDS, FRUITS, WEATHER, Party, bonkers
from voicehost.decks.load import load_bonkers
from voicehost.hearing.understand import understand
from voicehost.hearing.window import Heard
from voicehost.host.grammar import meaning
from voicehost.host.lobby.draft import Draft
from voicehost.resources import GRAMMARS
from voicehost.saves.options import Options


def say_unlisted(party, *sentences):
    for sentence in sentences:
        assert not understand(sentence, party.rig.window).meaning, f"{sentence!r} is a listed phrase"
        party.say(sentence)


def at_the_guess(**options):
    party = bonkers(cards=(FRUITS,), **options)
    party.say("ready")
    party.run_out()
    return party


def test_a_whole_game_of_bonkers_needs_no_listed_phrase():
    party = Party().open(quick=True, seed=1)
    say_unlisted(party, "the one where you shout against the clock", "it's every man for himself")
    say_unlisted(party, "there's Ana, Ben and Cleo", "spot on", "we haven't got much time", "off we go")
    assert party.state.seats == ("Ana", "Ben", "Cleo")
    assert party.host.conversation.options.length == "short"
    for _ in range(200):
        waits_for, player = party.waiting
        if party.state.winner:
            break
        if waits_for == "answers":
            party.say(*party.state.round.card.answers[: 3 if player == "Ben" else 0])
        replies = {
            "category": "surprise me",
            "ready": "do your worst",
            "answers": "that's all I can think of",
            "guess": "haven't the foggiest",
        }
        if party.waiting[0] in replies:
            before = party.host.asking.current.step.key
            say_unlisted(party, replies[party.waiting[0]])
            assert party.host.asking.current.step.key != before
        else:
            party.run_out()
    assert party.state.winner == "Ben"
    say_unlisted(party, "I demand my revenge")
    assert not party.state.winner


def test_a_whole_game_of_imaginiff_needs_no_listed_phrase_and_three_replies_a_round():
    party = Party().start("imaginiff", "Ana,Ben,Cleo,Dev", (WEATHER,), spaces=6, seed=2)
    replies = {
        "direction": "I'll leave it up to you",
        "partner": "I'll leave it up to you",
        "pick": "we've all chosen",
        "vote": "everyone went for the thunderstorm apart from {}, who has five",
        "bonus": "I'll save it for later",
    }
    given = []
    for _ in range(200):
        if party.state.winner:
            break
        if (situation := party.host.asking.current.step.situation) in replies:
            given += [party.state.round.number] * (situation not in ("partner", "bonus"))
            say_unlisted(
                party, replies[situation].format(party.state.seats[1 + party.state.round.number % 3])
            )
        else:
            party.run_out()
    assert party.state.winner == "Ana"
    assert max(map(given.count, given)) == 3


def test_votes_in_one_breath_are_read_back_once_and_can_be_mended():
    party = at_the_vote()
    party.say("ready", "Ana and Ben both said one, Cleo picked the fog")
    assert party.said.count("I have") == 1
    party.say("no, Ben had number six")
    assert party.state.round.votes == {"Ana": 1, "Ben": 6, "Cleo": 3}


def test_moving_on_accepts_the_votes_as_they_were_read_back():
    party = at_the_vote()
    party.say("ready", "Ana and Ben both said one, Cleo picked the fog", "next")
    assert party.state.positions["Ben"] == 1


@pytest.mark.parametrize("talk", ["where's my drink", "who ate the last peach", "pass the crisps", "careful"])
def test_table_talk_uses_up_no_guess(talk):
    party = at_the_guess()
    party.say(talk)
    party.wait(3)
    assert party.waiting == ("guess", "Ben")


@pytest.mark.parametrize("words", ["peach, no wait, plum", "not peach, plum", "plum, not pear"])
def test_the_guess_is_the_one_that_was_meant(words):
    party = at_the_guess()
    party.say(words)
    party.wait(2)
    assert party.of("round_scored")[0]["won_by"] == {"A": None, "B": None, "C": None, "D": "Ben"}


def test_two_answers_in_a_row_are_not_one_guess():
    party = at_the_guess()
    party.say("peach, plum")
    party.wait(2)
    assert party.waiting == ("guess", "Ben") and not party.of("bullseye")


def test_the_question_can_be_heard_again_at_a_guess():
    party = at_the_guess()
    party.say("sorry, what was the question?")
    assert party.said.count("Fruits with P") == 2 and party.waiting == ("guess", "Ben")


def test_a_reply_counts_when_someone_else_talks_straight_after_it():
    party = at_the_guess()
    window, sentences = party.rig.window, ("plum", "did anyone let the dog out")
    parts = tuple(understand(text, window, at, at + 0.5) for at, text in enumerate(sentences))
    party.report(Heard(window.id, 0, 1.5, " ".join(sentences), parts[0].verdicts, parts=parts))
    party.wait(2)
    assert party.of("round_scored")[0]["won_by"]["D"] == "Ben"


def test_on_the_clock_the_time_and_the_question_cost_nothing_and_giving_up_ends_the_turn():
    party = bonkers(cards=(BIRDS,))
    party.say("ready", "how long have I got?", "what was the question again?")
    assert "seconds" in party.said and party.said.count("Birds with R") == 2
    party.say("oh, what's it called", "raven")
    assert party.view()["clock"]["running"]
    party.say("robin, and I give up")
    assert len(party.of("bullseye")) == 2 and party.waiting == ("guess", "Ben")


def test_an_appeal_may_be_on_someone_elses_behalf():
    party = at_the_guess()
    party.say("prune")
    party.wait(2)
    party.say("hey host, I'm sure I heard Ben say plum")
    assert [appeal.slot for appeal in party.rig.appeals] == ["D"]


def test_the_host_may_be_named_last_and_says_what_it_cannot_do():
    party = bonkers()
    party.say("you're a great host", "we can barely hear you, host")
    assert party.rig.volume == 1.4
    party.say("hey host, order us a curry")
    assert "You can ask for" in party.said and party.waiting == ("ready", "Ana")


def test_a_long_name_answers_to_its_short_form():
    party = bonkers("Ana,Mr Tibbs,Alexandra")
    party.say("hey host, Tibbs has to go home", "yes", "hey host, give Alex a point")
    assert party.state.seats == ("Ana", "Alexandra") and party.state.positions["Alexandra"] == 1


def test_every_invitation_of_the_hosts_own_is_an_answer():
    for words in ("all set", "when", "yes"):
        party = bonkers()
        party.say(words)
        assert party.waiting == ("answers", "Ana")


def test_every_request_has_words_for_asking_back():
    situations = tomllib.loads((GRAMMARS / "situations.toml").read_text("utf-8"))["situations"]
    script = tomllib.loads((GRAMMARS.parent / "voicehost/host/script/requests.toml").read_text("utf-8"))
    assert set(situations["request"]) - {"chat"} <= set(script)


def test_a_spoken_guess_that_breaks_the_cards_rule_is_asked_for_once_more():
    party = bonkers()
    party.say("ready")
    party.run_out()
    party.say("I'll say lantern")
    assert party.waiting == ("guess", "Ben") and "lantern" not in party.said
    party.say("I'll say lantern")
    party.wait(8)
    assert len(party.of("round_scored")) == 1


def test_hey_ghost_calls_the_host_only_before_a_whole_request():
    party = bonkers()
    party.say("hey ghost")
    assert "Ben 0" not in party.said
    party.say("hey ghost, who is in the lead")
    assert "Ben 0" in party.said


def test_a_sentence_that_was_barely_heard_is_asked_for_once_more():
    party = at_the_vote()
    party.say("ready")
    for votes in ({}, {"Ana": 3}):
        party.now += 1
        words = understand("I went for the fog", party.rig.window, party.now - 0.5, party.now)
        party.report(replace(words, clarity=0.1))
        assert party.state.round.votes == votes


CONVERSATION = "so then we drove all the way back to the shop and it was shut"


def test_stray_words_in_the_midst_of_a_conversation_use_up_no_guess():
    party = at_the_guess()
    party.say(CONVERSATION, "lemon", "melon", "banana", "mango")
    party.wait(3)
    assert party.waiting == ("guess", "Ben") and not party.of("round_scored")


def test_a_number_that_is_heard_inside_a_conversation_is_no_vote():
    party = at_the_vote()
    party.say("ready", CONVERSATION)
    party.now += 1
    talk = understand("the bins go out on tuesday", party.rig.window, party.now - 0.5, party.now)
    party.report(replace(talk, meaning=meaning("vote", "2")))
    assert not party.state.round.votes
    party.say("number two")
    assert list(party.state.round.votes.values()) == [2]


def test_a_long_sentence_that_only_may_be_giving_up_leaves_the_clock_running():
    party = bonkers()
    party.say("ready", "maybe that should be the end of it")
    party.wait(2)
    assert party.waiting == ("answers", "Ana")


@pytest.mark.parametrize(
    "blurts",
    [
        ("a host", "let's play"),
        ("a host let's play",),
        ("eh host let's play",),
        ("pay host", "let's play"),
        ("they host let's play",),
    ],
)
def test_a_call_that_lost_its_h_counts_before_a_clear_request(blurts):
    party = Party()
    party.evening.serve(Draft(Options()))
    party.run()
    party.say(*blurts)
    assert party.waiting[0] == "game"


@pytest.mark.parametrize(
    "blurts",
    [
        ("a host",),
        ("a host", "where did you park the car"),
        ("a host should pour the drinks",),
        ("a host of golden daffodils",),
        ("pay host",),
        ("may host",),
        ("nay host",),
        ("they host a quiz on Fridays",),
        ("a host never has to go first",),
        ("a host", "have some more cake", "pause the game"),
        ("a host", "have some more cake", "skip card"),
    ],
)
def test_talk_of_a_host_gets_no_answer(blurts):
    party = bonkers()
    before = party.said
    party.say(*blurts)
    assert party.said == before and party.waiting == ("ready", "Ana")


def test_a_misheard_call_spends_no_guess():
    party = at_the_guess()
    party.say("pay host", "pay host")
    assert party.waiting == ("guess", "Ben")


@pytest.mark.parametrize(
    ("key", "guess"), [("ICE _", "age"), ("POLICE _", "work"), ("_ ALARM", "false"), ("S", "smoke signals")]
)
def test_a_good_answer_is_a_guess_however_much_it_sounds_like_talk(key, guess):
    card = next(card for card in load_bonkers() if card.key == key and guess.capitalize() in card.also)
    party = bonkers(cards=(card,))
    party.say("ready")
    party.run_out()
    before = party.said
    party.say(guess)
    assert f"{guess}?" in party.said.removeprefix(before).lower()
