import numpy as np
import pytest
import soxr

from voicehost.audio.microphone import Microphone
from voicehost.audio.sound import HEARING_RATE, Sound, decibels


def tone(hertz, rate, seconds=1):
    return (0.2 * np.sin(2 * np.pi * hertz * np.arange(seconds * rate) / rate)).astype(np.float32)


def noise(seconds, seed=0):
    """At 48 kHz, with nothing above hearing's band."""
    white = np.random.default_rng(seed).normal(0, 0.1, seconds * 12000).astype(np.float32)
    return Sound(white, 12000).at_rate(48000)


def microphone(rate=48000, speaker_rate=48000, cancel_echo=True, delay_s=0):
    return Microphone(rate, speaker_rate, cancel_echo=cancel_echo, delay_s=delay_s, half_duplex=False)


def run(device, heard, played=None):
    """Pass both through in blocks of 20 ms of a 48 kHz microphone."""
    blocks = np.array_split(heard.reshape(len(heard), -1), len(heard) // 960)
    sent = np.array_split(np.zeros_like(heard.ravel()) if played is None else played, len(blocks))
    clean = []
    for block, out in zip(blocks, sent, strict=True):
        device.played(out)
        clean.append(device.heard(block))
    return np.concatenate(clean)


def delayed(sound, seconds):
    return np.concatenate([np.zeros(round(seconds * 48000), np.float32), sound])[: len(sound)]


@pytest.mark.parametrize("rate", [16000, 22050, 44100, 48000, 96000])
@pytest.mark.parametrize("hertz", [100, 1000, 6500])
def test_any_rate_keeps_its_pitch_level_and_length(rate, hertz):
    clean = run(microphone(rate, cancel_echo=False), tone(hertz, rate))
    assert len(clean) == pytest.approx(HEARING_RATE, abs=16)
    assert np.abs(np.fft.rfft(clean, HEARING_RATE)).argmax() == hertz
    assert decibels(clean) == pytest.approx(decibels(tone(hertz, rate)), abs=1)


def test_sound_above_the_band_does_not_fold_into_it():
    assert decibels(run(microphone(), tone(10000, 48000))[100:]) < -60


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, 1), (1, -1)])
def test_stereo_is_as_loud_however_it_is_wired(gains):
    sound = tone(440, 48000)
    clean = run(microphone(cancel_echo=False), np.outer(sound, gains).astype(np.float32))
    assert decibels(clean) == pytest.approx(decibels(sound), abs=0.2)


def test_the_room_passes_untouched_while_the_host_is_quiet():
    room = noise(1)
    cancelled, plain = run(microphone(), room), run(microphone(cancel_echo=False), room)
    assert np.array_equal(cancelled, plain[: len(cancelled)])


@pytest.mark.parametrize(("delay_s", "stated_s"), [(0.05, 0), (0.3, 0), (0.7, 0.65)])
def test_the_echo_goes_and_a_player_over_it_stays(delay_s, stated_s):
    host, player = noise(8), delayed(noise(8, seed=1), 7)
    clean = run(microphone(delay_s=stated_s), delayed(host, delay_s) * 0.7 + player, host)
    assert decibels(clean[6 * HEARING_RATE : 7 * HEARING_RATE - 100]) < decibels(host) - 18
    assert decibels(clean[7 * HEARING_RATE :]) == pytest.approx(decibels(host), abs=2)


def test_the_echo_still_goes_after_two_devices_have_drifted_apart():
    device, host = microphone(), noise(12)
    device.played(np.zeros(24000, np.float32))  # the speaker's clock has gained half a second
    clean = run(device, delayed(host, 0.08), host)
    assert decibels(clean[-HEARING_RATE:]) < decibels(host) - 15


@pytest.mark.parametrize(("delay_s", "ppm"), [(0.08, 100), (0.5, -100)])
def test_the_echo_is_followed_through_drift_a_long_delay_and_a_silence(delay_s, ppm):
    host = np.concatenate([noise(6), np.zeros(10 * 48000, np.float32), noise(2, seed=1)])
    echo = delayed(soxr.resample(np.pad(host, (0, 480)), 48000, 48000 * (1 + ppm / 1e6)), delay_s)
    device = microphone()
    clean = run(device, echo[: len(host)], host)
    assert decibels(clean[-HEARING_RATE:]) < decibels(host[-48000:]) - 18
    assert device.echo_delay_s == pytest.approx(delay_s, abs=0.02)


def test_the_echo_is_found_again_after_the_driver_drops_a_block():
    host = noise(8)
    echo = np.concatenate([delayed(host, 0.1)[: 5 * 48000], delayed(host, 0.04)[5 * 48000 :]])
    assert decibels(run(microphone(), echo, host)[-HEARING_RATE:]) < decibels(host) - 18


def test_no_echo_is_found_in_a_room_that_does_not_hear_the_speaker():
    device = microphone()
    run(device, noise(3, seed=1), noise(3))
    assert device.echo_delay_s is None


def test_only_a_quiet_room_may_be_passed_on_in_batches():
    device, hiss = microphone(), noise(3) / 100
    run(device, hiss)
    assert not device.lively
    run(device, np.concatenate([hiss[:4800] * 4, hiss[:24000]]))
    assert device.lively, "a faint word has only just ended"
