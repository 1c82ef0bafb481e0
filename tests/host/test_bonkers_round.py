import json

import pytest

from tests.support.party import BIRDS, FRUITS, NAMES, Party, bonkers
from voicehost.cards.card import Card, Category
from voicehost.voice.effects import Effect


def at_the_guess(**options):
    party = bonkers(**options)
    party.say("ready")
    party.run_out()
    return party


def test_an_undisputed_round_gives_the_promised_events_in_order():
    party = bonkers()
    party.say("ready", "wren", "raven")
    party.wait(30)
    party.say("rooster")
    party.wait(2)
    assert [event for event in party.events if event["type"] != "said"] == [
        {"type": "listening", "for": "ready", "player": "Ana"},
        {"type": "clock_started", "question": "Birds with R", "player": "Ana"},
        {"type": "listening", "for": "answers", "player": "Ana"},
        {"type": "bullseye", "slot": "B", "player": "Ana", "chips": 2},
        {"type": "time_up"},
        {"type": "listening", "for": "guess", "player": "Ben"},
        {"type": "bullseye", "slot": "C", "player": "Ben", "chips": 3},
        {
            "type": "round_scored",
            "positions": {"Ana": 2, "Ben": 3},
            "reader": None,
            "chips": {"A": 1, "B": 2, "C": 3, "D": 4},
            "won_by": {"A": None, "B": "Ana", "C": "Ben", "D": None},
        },
        {"type": "listening", "for": "ready", "player": "Ben"},
    ]
    assert party.rig.effects == [Effect.CLICK, Effect.CHIME, *[Effect.TICK] * 5, Effect.BUZZER, Effect.CHIME]


def test_no_answer_gets_out_before_its_reveal():
    party = at_the_guess()
    everything = json.dumps([party.events, party.view(), party.view(seat="Ben"), party.view(peeking=True)])
    assert not [answer for answer in BIRDS.answers if answer in everything]
    party.say("pass")
    assert all(answer in party.said for answer in BIRDS.answers)


def test_all_four_stop_the_clock_early():
    party = bonkers()
    party.say("ready", "robin, raven", "rooster", "roadrunner")
    assert party.of("round_scored")[0]["positions"] == {"Ana": 10, "Ben": 0}


def test_a_lenient_hit_names_the_answer_on_the_card():
    party = bonkers(cards=[NAMES])
    party.say("ready", "charles")
    assert party.said.endswith("Bullseye, A! Charlie.")


def test_a_blurt_over_the_question_counts_once_the_clock_starts():
    party = bonkers()
    party.keep_talking()
    party.say("ready", "robin")
    assert not party.of("clock_started") and not party.of("bullseye")
    party.catch_up()
    assert party.of("bullseye")[0]["slot"] == "A"


def test_the_first_bystander_waits_for_a_blurt_that_began_before_the_buzzer():
    party = bonkers()
    party.say("ready")
    on_the_clock = party.rig.window
    party.keep_deciding()
    party.run_out()
    party.say("robin")
    party.say("raven", window=on_the_clock)
    assert party.of("listening")[-1]["for"] == "answers"
    party.catch_up()
    assert [(hit["slot"], hit["player"]) for hit in party.of("bullseye")] == [("B", "Ana")]
    assert party.said.endswith("Bullseye, B! Ben, one guess.") and party.state.round.winners("B") == ("Ana",)


@pytest.mark.parametrize(
    "words",
    [
        "um",
        "ha ha ha",
        "let me think",
        "where's my drink",
        "one guess",
        "I can't believe what she missed there",
    ],
)
def test_thinking_aloud_does_not_use_up_a_guess(words):
    party = at_the_guess()
    party.say(words)
    party.wait(3)
    assert party.waiting == ("guess", "Ben")


def test_a_misheard_guess_can_be_retracted_at_its_read_back():
    party = at_the_guess()
    party.say("um, is it a ribbon?")
    assert party.said.endswith("Ribbon?")
    party.say("no", "robin")
    party.wait(2)
    assert party.of("round_scored")[0]["won_by"]["A"] == "Ben"


def test_a_list_is_not_one_guess():
    party = at_the_guess()
    party.say("wren or raven")
    party.wait(2)
    assert "Just one guess" in party.said and not party.of("bullseye")


@pytest.mark.parametrize(
    "blurts",
    [
        ["our answer is raven"],
        ["our answer is", "raven"],
        ["raven, final answer"],
        ["not robin, final answer is raven"],
    ],
)
def test_a_team_confers_and_then_locks_one_guess_in(blurts):
    party = at_the_guess(teams=True)
    party.say("robin", "no idea", "maybe rooster")
    party.wait(12)
    party.say(*blurts)
    party.wait(2)
    assert party.of("round_scored")[0]["won_by"] == {"A": None, "B": "Ben", "C": None, "D": None}


def test_silence_passes_and_a_rude_guess_is_not_repeated():
    party = at_the_guess(players="Ana,Ben,Cleo")
    party.wait(10)
    party.say("rat shit")
    party.wait(2)
    assert party.of("round_scored")
    assert "shit" not in json.dumps([party.events, party.view()]).lower()


def test_your_choice_offers_only_the_decks_categories():
    rhyme = Card(("Night", "Bright", "Fight", "Flight"), Category.RHYME, "LIGHT")
    party = next(
        party
        for seed in range(20)
        if (party := bonkers(cards=[BIRDS, rhyme], seed=seed)).waiting[0] == "category"
    )
    party.say("add ons")
    assert party.waiting == ("category", "Ana")
    party.say("rhyme time please")
    assert party.state.round.card == rhyme


def test_a_small_deck_is_played_out_then_reshuffled_aloud():
    party = bonkers(cards=[BIRDS, FRUITS])
    for _ in range(2):
        assert "reshuffled" not in party.said
        party.say("ready")
        party.run_out(2)
    assert {event["question"] for event in party.of("clock_started")} == {"Birds with R", "Fruits with P"}
    assert "reshuffled" in party.said


def test_a_junior_gets_an_easy_card_a_longer_clock_and_generous_judging():
    party = bonkers(cards=(), juniors=("Ana",), seed=1)
    party.say(*["rhyme time"] * (party.waiting[0] == "category"), "ready")
    assert party.state.round.card.level == "easy"
    assert (party.view()["clock"]["seconds"], party.rig.window.leniency) == (45, "generous")


def test_a_half_duplex_device_only_chimes_on_the_clock():
    party = Party(half_duplex=True).start("bonkers", "Ana,Ben", [BIRDS], spaces=50)
    party.say("ready", "wren", "raven")
    party.wait(30)
    assert party.rig.effects == [Effect.CHIME, Effect.BUZZER]
    assert "Bullseye" not in party.said and "You hit Raven" in party.said


def test_a_win_leaves_a_moment_for_objections_and_a_rematch_moves_the_hot_seat_on():
    party = bonkers(spaces=4)
    party.say("ready", "roadrunner")
    party.run_out(2)
    assert not party.of("game_over")
    party.wait(5)
    assert party.of("game_over") == [{"type": "game_over", "winner": "Ana"}]
    party.say("yes please")
    assert (party.waiting, party.state.positions) == (("ready", "Ben"), {"Ana": 0, "Ben": 0})


def test_the_rules_can_be_skipped():
    party = Party()
    party.keep_talking()
    party.start("bonkers", "Ana,Ben", [BIRDS], quick=False)
    party.say("skip")
    party.catch_up()
    assert party.waiting == ("ready", "Ana") and "Each chip" not in party.said
