"""The sound worker on a virtual card, in the shapes that real devices come in."""

import asyncio
import contextlib

import numpy as np
import pytest

from tests.support.live_rig import Reports, running, until
from tests.support.sound_card import SoundCard, needs_sound_card
from voicehost.audio.devices import NoSoundCard
from voicehost.audio.sound import HEARING_RATE, Sound, decibels
from voicehost.host.rig import Fault, Trouble
from voicehost.live.sound_link import SoundLink
from voicehost.live.sound_worker import Captured, Scheduled, SoundSetup
from voicehost.live.supervisor import Supervisor

pytestmark = needs_sound_card
DEFAULTS = SoundSetup("", "")


def tone(hertz, seconds):
    return (0.3 * np.sin(2 * np.pi * hertz * np.arange(seconds * HEARING_RATE) / HEARING_RATE)).astype("f")


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * HEARING_RATE / len(samples)


@contextlib.asynccontextmanager
async def opened(setup=DEFAULTS, post=None, said=lambda *_: None, worker=None):
    link = SoundLink(setup, Reports() if post is None else post, lambda _: None, said)
    if worker:
        link.supervisor = Supervisor(worker, link)
    async with running(link.supervisor.run()):
        await link.opened()
        await until(lambda: link.tape.now > 0.3)
        yield link


async def echo_of_a_tone(link):
    span = link.speak(Sound(tone(700, 0.5), HEARING_RATE), "beep", 0)
    await until(lambda: link.tape.now > span.end)
    return link.tape.sound(span.start, span.end).samples


@pytest.mark.parametrize(
    ("card", "setup", "speaker_rate"),
    [
        pytest.param({"rate": 44100}, DEFAULTS, None, id="44.1 kHz"),
        pytest.param({"rate": 48000, "channels": 2}, DEFAULTS, 48000, id="48 kHz stereo only, one stream"),
        pytest.param({"rate": 48000}, DEFAULTS, 44100, id="48 kHz in and 44.1 kHz out"),
        pytest.param({}, SoundSetup("table micro", "table speak"), None, id="separate devices"),
        pytest.param({"delay_ms": 250}, SoundSetup("", "", delay_s=0.25), None, id="250 ms of delay"),
    ],
)
def test_a_sound_comes_back_at_its_pitch_and_within_its_span(
    tmp_path, monkeypatch, card, setup, speaker_rate
):
    monkeypatch.setenv("SPEAKER_RATE", str(speaker_rate))

    async def scenario():
        async with opened(setup, worker=speaker_rate and "tests.support.live_rig") as link:
            assert link.card.duplex == (speaker_rate == 48000)
            return await echo_of_a_tone(link)

    with SoundCard(tmp_path, **card) as sound_card, sound_card.as_default():
        heard = asyncio.run(scenario())
    assert pitch(heard) == pytest.approx(700, abs=15)
    assert decibels(heard) == pytest.approx(decibels(tone(700, 1)), abs=4)


def test_a_microphone_wired_to_the_right_channel_alone_is_heard(tmp_path):
    async def scenario():
        async with opened() as link:
            card.say(np.outer(tone(500, 30), [0, 1]))
            await until(lambda: decibels(link.tape.sound(link.tape.now - 0.5, link.tape.now).samples) > -15)
            return link.tape.sound(link.tape.now - 0.5, link.tape.now).samples

    with SoundCard(tmp_path, channels=2) as card, card.as_default():
        assert pitch(asyncio.run(scenario())) == pytest.approx(500, abs=15)


def test_a_muted_and_then_a_clipping_microphone_are_reported_and_mended(tmp_path):
    async def scenario():
        async with opened(post=reports) as link:
            await until(lambda: link.tape.now > 4)
            assert reports == []
            card.mute()
            await reports.until(Fault(Trouble.SILENT_MICROPHONE))
            overload = card.say(tone(300, 60) * 20)
            card.mute(False)
            await reports.until(Fault(Trouble.SILENT_MICROPHONE, active=False))
            await reports.until(Fault(Trouble.CLIPPING))
            overload.terminate()
            await reports.until(Fault(Trouble.CLIPPING, active=False))

    reports = Reports()
    with SoundCard(tmp_path) as card, card.as_default():
        card.hiss()
        asyncio.run(scenario())


def test_a_hushed_line_is_reported_again_with_an_earlier_end(tmp_path):
    async def scenario():
        async with opened(said=lambda *span: spans.append(span)) as link:
            link.speak(Sound(tone(700, 20), HEARING_RATE), "first", 0)
            link.speak(Sound(tone(700, 1), HEARING_RATE), "second", 0)
            await until(lambda: spans)
            link.hush()
            await until(lambda: link.tape.now > spans[-1][2] + 1)
            return link.tape.sound(link.tape.now - 0.3, link.tape.now).samples

    spans = []
    with SoundCard(tmp_path) as card, card.as_default():
        assert decibels(asyncio.run(scenario())) < -60
    [(text, start, end), again] = spans
    assert text == "first" and again[:2] == (text, start) and again[2] < end


@pytest.mark.parametrize(
    ("plugged_in", "name", "message"),
    [
        (False, "", "No microphone was found"),
        (True, "webcam", r"No microphone has 'webcam'.*table_microphone"),
    ],
)
def test_no_device_is_an_error_that_says_what_to_do(tmp_path, plugged_in, name, message):
    async def scenario():
        async with opened(SoundSetup(name, "")):
            pass

    with SoundCard(tmp_path) as card, card.as_default():
        if not plugged_in:
            card.stop()
        with pytest.raises(NoSoundCard, match=message):
            asyncio.run(scenario())


def test_the_hosts_words_are_guarded_for_as_long_as_a_slow_speaker_is_measured_to_take():
    async def span_end(echo_delay_s):
        link = SoundLink(DEFAULTS, Reports(), lambda _: None, lambda *said: told.append(said))
        link.received(Captured(bytes(640), False, False, echo_delay_s))
        link.received(Scheduled(None, 1.0, 0.5))
        return told[-1][2]

    told = []
    assert [asyncio.run(span_end(delay_s)) for delay_s in (None, 0.05, 0.5)] == pytest.approx([1.5, 1.5, 1.9])
