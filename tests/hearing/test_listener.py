"""The listener's own rules, with a scripted engine."""

import math

import numpy as np
import pytest

from tests.support.sounds import Scripted, hum, room, said
from voicehost.cards.card import Card
from voicehost.hearing.engine import RATE
from voicehost.hearing.listener import Listener
from voicehost.hearing.recording import hits_in
from voicehost.hearing.tape import KEPT_S, Tape
from voicehost.hearing.window import Appeal, Phrase, Window

CARD = Card(("Robin", "Raven", "Bee", "Paper clip"))
CLOCK = Window(1, card=CARD, wake=("hey host",), commands=(Phrase("pause", "pause"),))
READY = Window(2, phrases=(Phrase("ready", "ready"), Phrase("Dan", "dan"), Phrase("Don", "don")))


def blurts_at(*starts):
    return room(starts[-1] + 1.5, *((start, hum(0.5)) for start in starts))


def listening(window, *readings):
    listener = Listener(Scripted(*readings))
    listener.listen(window)
    return listener


def slots(heard):
    return [verdict.slot for each in heard for verdict in each.verdicts]


def test_a_spot_scores_and_the_transcript_stays_free_of_it():
    listener = Listener(Scripted(said("raving", raven=0.8, robin=0.2)))
    listener.reset(at=100)
    listener.listen(CLOCK)
    [heard] = listener.feed(blurts_at(1))
    assert (slots([heard]), heard.transcript) == (["B"], "raving")
    assert (heard.start, heard.end) == pytest.approx((101, 101.5), abs=0.1)


def test_words_far_fainter_than_the_players_are_no_guess_unless_they_are_right():
    readings = [said("raven", raven=1), said("iron"), said("wren"), said("robin", robin=1)]
    sound = room(16, (1, hum(0.5)), (5, hum(0.5) / 10), (9, hum(0.5) / 2), (13, hum(0.5) / 10))
    assert [heard.transcript for heard in listening(CLOCK, *readings).feed(sound)] == [
        "raven",
        "wren",
        "robin",
    ]


def test_faint_sound_under_the_hosts_own_scores_nothing_but_a_shout_does():
    listener = listening(CLOCK, said("raven", raven=1), said("robin", robin=1), said("paper clip"))
    for start in (4.9, 8.9):
        listener.host_said("", start, start + 1)
    heard = listener.feed(room(12, (1, hum(0.5)), (5, hum(0.5) / 10), (9, hum(0.5))))
    assert (slots(heard), [round(each.start) for each in heard]) == (["B", "A"], [1, 9])


def test_a_clear_hit_comes_out_before_the_second_listen_and_only_once():
    listener = listening(
        CLOCK, said("raven rub", final=False, raven=0.99), said("raven robin", raven=0.99, robin=0.9)
    )
    calls = [slots(heard) for chunk in blurts_at(1).reshape(-1, 320) if (heard := listener.feed(chunk))]
    assert calls == [["B"], ["A"]]


def test_a_blurt_belongs_to_the_window_in_which_it_began():
    listener, sound = listening(CLOCK, said("raven", raven=1)), blurts_at(1)
    assert not listener.feed(sound[: int(1.3 * RATE)])
    listener.listen(Window(2, start=1.3, phrases=READY.phrases))
    assert listener.decided_until < 1.1
    assert [heard.window for heard in listener.feed(sound[int(1.3 * RATE) :])] == [1]
    assert listener.decided_until > 1.3


def test_a_window_that_starts_in_the_past_gets_the_blurt_since_then():
    listener = listening(Window(0), said("ready", ready=1))
    assert not listener.feed(blurts_at(1))
    listener.listen(Window(2, start=0.9, phrases=READY.phrases))
    assert [heard.meaning for heard in listener.settle(math.inf)] == ["ready"]


def test_settling_decides_a_blurt_that_has_not_ended():
    listener = listening(CLOCK, said("raven", raven=1))
    listener.feed(blurts_at(1)[: int(1.4 * RATE)])
    assert slots(listener.settle(1.2)) == ["B"]
    assert listener.decided_until >= 1.2


@pytest.mark.parametrize(("second", "meaning"), [(3, "pause"), (7, None)])
def test_a_command_counts_only_soon_after_the_wake_phrase(second, meaning):
    listener = listening(CLOCK, said("hey host", hey_host=1), said("pause", pause=1))
    woken, command = listener.feed(blurts_at(1, second))
    assert (woken.addressed, woken.meaning, command.meaning) == (True, None, meaning)


@pytest.mark.parametrize(
    ("reading", "meaning"),
    [
        (said("okay ready", ready=1), "ready"),
        (said("dinner is not ready", ready=1), None),
        (said("dan", dan=0.9, don=0.05), "dan"),
        (said("dan", dan=0.55, don=0.4), None),
    ],
)
def test_a_phrase_counts_alone_and_never_by_a_toss(reading, meaning):
    assert [heard.meaning for heard in listening(READY, reading).feed(blurts_at(1))] == [meaning]


def test_a_phrase_cut_by_a_pause_is_heard_again_whole():
    engine = Scripted(said("paper", unfinished=True), said("paper clip", paper_clip=1))
    assert [hit.slot for hit in hits_in(Listener(engine), [blurts_at(1, 1.8)], CARD)] == ["D"]
    assert engine.seconds[1] > 1.3


@pytest.mark.parametrize(("chance", "hits"), [(0.35, ["B"]), (0.1, [])])
def test_a_near_miss_said_twice_adds_up(chance, hits):
    listener = listening(CLOCK, *[said("raving", raven=chance)] * 2)
    assert slots(listener.feed(blurts_at(1, 3))) == hits


@pytest.mark.parametrize("delay", [0, 0.25])
@pytest.mark.parametrize(
    ("line", "window", "reading"),
    [
        ("Bullseye, B!", CLOCK, said("bullseye bee", bee=1)),
        ("Say ready.", READY, said("ready", ready=1)),
        ("Say hey host, pause.", CLOCK, said("hey host pause", hey_host=1, pause=1)),
        ("Ten chips.", READY, said("done", don=0.9)),
        ("", CLOCK, said("ding")),
    ],
)
def test_the_hosts_own_sound_is_not_heard(line, window, reading, delay):
    listener = listening(window, reading)
    listener.host_said(line, 1 - delay, 1.5 - delay)
    assert listener.feed(blurts_at(1)) == []


def test_a_player_scores_over_the_host():
    listener = listening(CLOCK, said("bullseye raven bee", raven=0.95, bee=1))
    listener.host_said("Bullseye, B!", 1, 2)
    assert slots(listener.feed(blurts_at(1))) == ["B"]


def test_a_reply_counts_on_the_heels_of_a_line_that_began_with_it():
    reading = said("say set when you want the question ready", ready=1)
    listener = listening(READY, reading)
    listener.host_said("Say ready when you want the question.", 1, 3.2)
    assert [heard.meaning for heard in listener.feed(room(5, (1, hum(2.4))))] == ["ready"]


def test_the_hosts_words_count_once_it_has_been_cut_short():
    listener = listening(READY, said("ready", ready=1))
    listener.host_said("Say ready when you are all ready.", 0, 3)
    listener.host_said("Say ready when you are all ready.", 0, 0.7)
    assert [heard.meaning for heard in listener.feed(blurts_at(1))] == ["ready"]


@pytest.mark.parametrize(("again", "found"), [(0.4, True), (0.1, False)])
def test_an_appeal_listens_again_and_names_the_closest_moment(again, found):
    first = [said("cat"), said("raving", raven=0.05)]
    listener = listening(CLOCK, *first, said("raving", raven=again), said("cat"))
    assert not slots(listener.feed(blurts_at(1, 3)))
    result = listener.listen_again(Appeal(CARD, "B", 0, 5))
    assert (result.found, result.closest) == (found, pytest.approx((3, 3.5), abs=0.25))


def test_a_new_round_forgets_the_sound():
    listener = listening(CLOCK, said("cat"))
    listener.feed(np.concatenate([blurts_at(1), room(3)]))
    assert len(listener.sound_between(1, 2)) == RATE
    listener.new_round()
    assert len(listener.sound_between(1, 2)) == 0
    assert listener.listen_again(Appeal(CARD, "B", 0, 5)).closest is None


def test_the_tape_still_has_the_start_of_the_longest_clock():
    tape = Tape()
    for second in range(700):
        tape.add(np.full(RATE, second, np.float32))
        if second == 50:
            tape.forget_before(40)
    assert np.array_equal(tape.between(0, math.inf)[::RATE], np.arange(40, 700))
    tape.forget_before(699)
    assert set(tape.between(0, math.inf)) == {699}


def test_the_tape_keeps_only_its_last_stretch():
    tape = Tape()
    for second in range(KEPT_S + 10):
        tape.add(np.full(RATE, second, np.float32))
    kept = tape.between(0, math.inf)
    assert (len(kept), kept[0], kept[-1]) == (KEPT_S * RATE, 10, KEPT_S + 9)


def test_a_phrase_that_the_plain_words_lack_is_marked_as_taken_by_sound_alone():
    listener = listening(READY, said("ready", ready=0.9), said("reddish", ready=0.9), said("crisps"))
    heard = listener.feed(blurts_at(1, 4, 7))
    assert [(each.meaning, each.by_sound_alone) for each in heard] == [
        ("ready", False),
        ("ready", True),
        (None, False),
    ]
