"""Care for each player: asked for by voice, typing or a tap, and felt in both games."""

from dataclasses import replace

import pytest

from tests.support.party import BIRDS, WEATHER, Party, bonkers, imaginiff
from voicehost.cards.card import Level, Pack
from voicehost.errors import VoicehostError
from voicehost.host.household.needs import LONGEST_WAIT_S
from voicehost.voice.effects import Effect

GRADED = [
    replace(BIRDS, question=f"{level} birds {number}", level=level, packs=packs)
    for level, packs in ((Level.EASY, (Pack.CHILDREN,)), (Level.MEDIUM, ()), (Level.HARD, ()))
    for number in range(6)
]
REQUESTS = [
    ("Ben is a junior", ("set_cards", "Ben", "junior"), {"cards": "junior", "time": "usual"}),
    ("easier cards for Ben", ("set_cards", "Ben", "easy"), {"cards": "easy", "time": "usual"}),
    ("more time for Ben", ("set_time", "Ben", "more"), {"cards": "usual", "time": "more"}),
    ("no clock for Ben", ("set_time", "Ben", "untimed"), {"cards": "usual", "time": "untimed"}),
]


def lobby():
    return Party().open(players=("Ana", "Ben"))


def needs(party, player):
    return {part: party.view()["care"][player][part] for part in ("cards", "time")}


def ask(party, way, words, tap):
    if way == "voice":
        party.say(f"hey host {words}")
    else:
        party.tap(*(tap if way == "tap" else ("say", f"hey host, {words}")))


@pytest.mark.parametrize("way", ["voice", "typing", "tap"])
@pytest.mark.parametrize("table", [lobby, bonkers, imaginiff])
@pytest.mark.parametrize(("words", "tap", "wanted"), REQUESTS, ids=[words for words, _, _ in REQUESTS])
def test_a_need_is_set_for_that_player_alone_and_is_there_next_evening(table, way, words, tap, wanted):
    party = table()
    ask(party, way, words, tap)
    assert needs(party, "Ben") == wanted and needs(party, "Ana") == {"cards": "usual", "time": "usual"}
    party.host.finish()
    assert needs(Party().open(game="bonkers", players=("Dev", "ben")), "ben") == wanted


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("Ben is only seven", {"cards": "junior", "time": "usual"}),
        ("can Ben have some harder ones", {"cards": "hard", "time": "usual"}),
        ("Ben has a stammer", {"cards": "usual", "time": "more"}),
        ("turn the timer off for Ben", {"cards": "usual", "time": "untimed"}),
    ],
)
def test_an_ordinary_sentence_will_do(words, wanted):
    party = bonkers()
    party.say(f"hey host {words}")
    assert needs(party, "Ben") == wanted


@pytest.mark.parametrize("way", ["voice", "typing", "tap"])
@pytest.mark.parametrize("table", [lobby, bonkers, imaginiff])
def test_slower_speech_reaches_the_voice_and_is_remembered(table, way):
    party = table()
    ask(party, way, "speak slower", ("set_speech", "-1"))
    assert Party().rig.speed == party.rig.speed < 1
    party.say(*["hey host speak faster"] * 4)
    assert party.rig.speed > 1 and "as far as I go" in party.said


@pytest.mark.parametrize(
    ("words", "level"),
    [("Ana is a junior", Level.EASY), ("easier cards", Level.EASY), ("harder cards for Ana", Level.HARD)],
)
def test_the_waiting_card_and_the_next_ones_suit_the_player(words, level):
    party = bonkers("Ana", GRADED)
    party.say(f"hey host {words}")
    for _ in range(4):
        assert party.state.round.card.level is level
        party.say("ready")
        party.run_out()


@pytest.mark.parametrize("words", ["Cleo is a junior", "easier cards for Cleo"])
def test_imaginiff_keeps_to_questions_that_a_child_understands(words):
    deck = [
        replace(
            WEATHER, question=f"Imagine if _ were weather {number}.", packs=(Pack.CHILDREN,) * (number < 5)
        )
        for number in range(40)
    ]
    party = Party().start("imaginiff", "Ana,Ben,Cleo", deck)
    party.say(f"hey host {words}")
    while not party.state.round.card:
        party.run_out()
    for _ in range(4):
        assert party.state.round.card.packs
        party.tap("skip")


def test_more_time_lengthens_the_running_clock_of_whoever_is_on_it():
    party = bonkers()
    party.say("ready")
    party.wait(10)
    party.say("hey host more time")
    assert party.view()["clock"]["left"] == pytest.approx(45 - 10.6)
    assert needs(party, "Ben")["time"] == "usual"


def test_with_no_clock_a_turn_lasts_while_they_try_and_ends_when_they_say():
    party = bonkers()
    party.say("hey host no clock for Ana", "ready")
    for words in ("raspberry", "rabbit", "robin"):
        party.wait(LONGEST_WAIT_S - 2)
        party.say(words)
    assert party.view()["clock"]["untimed"] and Effect.TICK not in party.rig.effects
    party.say("I'm done")
    assert party.waiting == ("guess", "Ben") and len(party.of("bullseye")) == 1


def test_with_no_clock_a_long_silence_still_moves_the_game_on():
    party = bonkers()
    party.say("hey host no clock for Ana", "ready")
    party.wait(LONGEST_WAIT_S + 1)
    assert party.waiting == ("guess", "Ben")


def test_undo_takes_a_need_back_from_the_game_and_from_the_memory():
    party = bonkers()
    party.say("hey host Ben is a junior")
    party.tap("undo")
    assert needs(party, "Ben")["cards"] == "usual" and not Party().evening.household.person("Ben").junior
    party.tap("redo")
    assert needs(party, "Ben")["cards"] == "junior" and Party().evening.household.person("Ben").junior


def test_needs_are_saved_with_the_game_and_said_again_when_it_resumes():
    party = bonkers()
    party.say("hey host no clock for Ben")
    party.host.finish()
    later = Party().open()
    later.say("yes")
    assert needs(later, "Ben")["time"] == "untimed" and "No clock for Ben." in later.said


def test_harder_cards_for_the_table_leave_a_child_alone():
    party = bonkers(juniors=("Ben",))
    party.say("hey host harder cards")
    assert [needs(party, seat)["cards"] for seat in ("Ana", "Ben")] == ["hard", "junior"]


@pytest.mark.parametrize(
    "tap",
    [("set_cards", "Ben", "odd"), ("set_time", "Zed", "more"), ("set_time", "Ben"), ("set_speech", "fast")],
)
def test_a_bad_tap_is_refused_and_changes_nothing(tap):
    party = bonkers()
    before = party.host.conversation.options
    with pytest.raises(VoicehostError):
        party.tap(*tap)
    assert party.host.conversation.options == before
