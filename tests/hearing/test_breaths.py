"""Sentences with pauses in them, with a scripted engine."""

import math
from dataclasses import replace

from tests.support.sounds import Scripted, hum, room, said
from voicehost.cards.card import Card
from voicehost.hearing.breaths import BREATH_S
from voicehost.hearing.engine import RATE
from voicehost.hearing.listener import Listener
from voicehost.hearing.window import Phrase, Window

CARD = Card(("Robin", "Raven", "Bee", "Paper clip"))
ASKED = Window(1, phrases=(Phrase("ready", "ready"),), wake=("hey host",), breath_s=BREATH_S)


def listening(window, *readings):
    listener = Listener(Scripted(*readings))
    listener.listen(window)
    return listener


def test_a_breath_does_not_end_a_sentence_but_a_silence_does():
    listener = listening(ASKED, said("peach"), said("no plum"), said("lovely"))
    first, second = listener.feed(room(7, (1, hum(0.5)), (2, hum(0.5)), (5, hum(0.5))))
    assert (first.transcript, second.transcript) == ("peach no plum", "lovely")
    assert [part.transcript for part in first.parts] == ["peach", "no plum"]


def test_whoever_trails_off_is_given_longer():
    sound = room(6, (1, hum(0.5)), (2.5, hum(0.5)))
    assert len(listening(ASKED, said("i'll go with"), said("plum")).feed(sound)) == 1
    assert len(listening(ASKED, said("peach"), said("plum")).feed(sound)) == 2


def test_a_plain_ready_waits_for_nothing():
    def delay(window):
        listener, sound = listening(window, said("ready", ready=1)), room(4, (1, hum(0.5)))
        return next(at for at in range(0, len(sound), 320) if listener.feed(sound[at : at + 320]))

    assert delay(ASKED) == delay(replace(ASKED, breath_s=0))


def test_a_hit_on_the_clock_is_never_held():
    clock = Window(2, card=CARD, wake=("hey host",))
    listener = listening(clock, said("hey host what's that"), said("raven", raven=1))
    heard = listener.feed(room(4, (1, hum(0.5)), (2, hum(0.5)))[: round(2.9 * RATE)])
    assert [len(each.verdicts) for each in heard] == [0, 1]


def test_what_is_held_is_not_yet_decided_and_comes_out_when_time_is_up():
    listener = listening(ASKED, said("i'll go with"))
    assert not listener.feed(room(2.5, (1, hum(0.5))))
    assert listener.decided_until < 1.1
    assert [heard.transcript for heard in listener.settle(math.inf)] == ["i'll go with"]
