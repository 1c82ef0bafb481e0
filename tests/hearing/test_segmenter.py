import numpy as np
import pytest

from tests.support.sounds import hum, knock, room
from voicehost.hearing.engine import RATE
from voicehost.hearing.segmenter import HOP, LONGEST_S, PATIENT, QUICK, Segmenter

TWO_WORDS = ((1.0, hum(0.5)), (2.5, hum(0.4, level=0.08)))


def cut(samples, pacing=QUICK):
    segmenter = Segmenter()
    blurts = [segmenter.push(frame, pacing) for frame in samples.reshape(-1, HOP)]
    return [(blurt.onset, blurt.end) for blurt in blurts if blurt]


def near(*spans):
    return [pytest.approx(span, abs=0.1) for span in spans]


@pytest.mark.parametrize("gain", [1e-3, 1, 30])
def test_words_are_cut_alike_at_any_gain(gain):
    assert cut(room(4, *TWO_WORDS) * gain) == near((1.0, 1.5), (2.5, 2.9))


def test_digital_silence_is_not_taken_for_a_quiet_room():
    samples = np.concatenate([np.zeros(3 * RATE, np.float32), room(4, *TWO_WORDS)])
    assert cut(samples) == near((4.0, 4.5), (5.5, 5.9))


def test_a_word_at_the_very_start_is_found():
    assert cut(room(2, (0, hum(0.5)))) == near((0, 0.5))


def test_hiss_silence_and_knocks_are_no_blurts():
    knock = np.random.default_rng(1).normal(0, 0.03, RATE // 10)
    assert cut(room(4, (1, knock), (2, knock))) == cut(np.zeros(RATE, np.float32)) == []


def test_a_pause_parts_words_on_the_clock_but_not_a_phrase():
    samples = room(4, (1.0, hum(0.4)), (1.7, hum(0.4)))
    assert cut(samples, QUICK) == near((1.0, 1.4), (1.7, 2.1))
    assert cut(samples, PATIENT) == near((1.0, 2.1))


def test_endless_shouting_is_cut_into_pieces_with_little_left_out():
    blurts = cut(room(33, *((1 + 0.5 * at, hum(0.42)) for at in range(60))))
    assert max(end - onset for onset, end in blurts) <= LONGEST_S
    assert sum(end - onset for onset, end in blurts) > 25


@pytest.mark.parametrize("ring_s", [0.02, 0.05])
@pytest.mark.parametrize("knock_at", [0.4, 0.7, 1.3, 1.55])
def test_a_knock_hides_no_part_of_a_quiet_word_beside_it(knock_at, ring_s):
    samples = room(3, (1.0, hum(0.5, level=0.01)), (knock_at, knock(ring_s=ring_s)), hiss=0.0005)
    [(onset, end)] = cut(samples)
    assert onset <= 1.05 and end >= 1.45


def test_ringing_knocks_are_no_blurts():
    assert cut(room(4, (1, knock()), (1.5, knock(hertz=300)), (2.5, knock(ring_s=0.01)))) == []
