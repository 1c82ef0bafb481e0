import asyncio
from unittest import mock

import numpy as np
import pytest

from tests.support.live_rig import Reports
from voicehost.audio.sound import Sound, decibels
from voicehost.audio.tempo import at_speed
from voicehost.host.rig import Played
from voicehost.live.mouth import Mouth

RATE = 22050


@pytest.mark.parametrize("speed", [0.72, 0.85, 1.15, 1.3])
@pytest.mark.parametrize("seconds", [0.2, 2.0])
def test_the_length_changes_and_the_pitch_and_the_ending_stay(speed, seconds):
    tone = (0.3 * np.sin(2 * np.pi * 220 * np.arange(round(seconds * RATE)) / RATE)).astype(np.float32)
    changed = at_speed(Sound(tone, RATE), speed)
    assert changed.seconds == pytest.approx(seconds / speed, abs=0.01)
    assert np.abs(np.fft.rfft(changed.samples, RATE * 4)).argmax() / 4 == pytest.approx(220, abs=3)
    assert decibels(changed.samples[-RATE // 20 :]) > decibels(tone) - 4


def test_the_live_mouth_sends_the_card_a_slower_sentence():
    async def scenario():
        mouth = Mouth(card, mock.Mock(sound=mock.AsyncMock(return_value=second)), reports)
        mouth.speed = 0.8
        mouth.say(1, "Hello.")
        await reports.until(Played(1))

    second, reports = Sound(np.full(RATE, 0.1, np.float32), RATE), Reports()
    card = mock.Mock(**{"speak.return_value.end": 0, "tape.now": 1})
    asyncio.run(scenario())
    assert card.speak.call_args.args[0].seconds == pytest.approx(1.25, abs=0.01)
