"""From the device's blocks to the 16 kHz mono, without echo, that hearing takes."""

import numpy as np

from voicehost.audio.echo import AUDIBLE, FRAME, EchoCanceller
from voicehost.audio.health import MicrophoneHealth
from voicehost.audio.resample import Downsampler
from voicehost.audio.sound import HEARING_RATE, Samples, decibels, silence

# Another channel takes over once it has been this many times as strong for about a second.
CHANNEL_ADVANTAGE, CHANNEL_MEMORY_S = 4.0, 1.0
ECHO_LINGERS_S = 0.3
# The room is lively for a while after any sound this far above its floor, which creeps up to follow it.
LIVELY_ABOVE_DB, LIVELY_FOR_S, FLOOR_RISE_DB_PER_S, LOWEST_FLOOR_DB = 8.0, 1.0, 2.0, -75.0
# Above this it is lively whatever its floor: in a din, a word barely stands out.
DIN_DB = -45.0


class Microphone:
    def __init__(
        self, rate: int, speaker_rate: int, *, cancel_echo: bool, delay_s: float, half_duplex: bool
    ) -> None:
        self.health = MicrophoneHealth(half_duplex)
        self._rate, self._delay_s = rate, delay_s
        self._heard_down, self._played_down = Downsampler(rate), Downsampler(speaker_rate)
        self._canceller = EchoCanceller(delay_s) if cancel_echo and not half_duplex else None
        self._heard = self._played = silence(0, HEARING_RATE)
        self._strengths: Samples | float = 0.0
        self._channel = 0
        self._playing_s = self._lively_s = self._floor_db = 0.0

    @property
    def lively(self) -> bool:
        """Whether someone may be speaking, so that sound should be passed on without delay."""
        return self._lively_s > 0 or self._playing_s > 0

    @property
    def echo_delay_s(self) -> float | None:
        """From the mixer to the microphone, once the host has been heard for a second or two."""
        return self._canceller.delay_s if self._canceller else None

    def played(self, block: Samples) -> None:
        """Take in what went to the speaker."""
        if np.abs(block).max() > AUDIBLE:
            self._playing_s = max(self._delay_s, self.echo_delay_s or 0) + ECHO_LINGERS_S
        if self._canceller:
            self._played = np.concatenate([self._played, self._played_down.take(block)])

    def heard(self, block: Samples) -> Samples:
        """Take in frames by channels, and give back as much clean sound as is ready."""
        mono, seconds = self._strongest_channel(block), len(block) / self._rate
        self.health.note(mono, seconds, self._playing_s > 0)
        self._playing_s -= seconds
        self._follow_level(decibels(mono), seconds)
        fresh = self._heard_down.take(mono)
        if not self._canceller:
            return fresh
        waiting = np.concatenate([self._heard, fresh])
        count = len(waiting) // FRAME * FRAME
        ready, self._heard = waiting[:count], waiting[count:]
        played, self._played = self._played, self._played[:0]
        return self._canceller.clean(ready, played)

    def _follow_level(self, level: float, seconds: float) -> None:
        self._floor_db = max(LOWEST_FLOOR_DB, min(level, self._floor_db + FLOOR_RISE_DB_PER_S * seconds))
        stands_out = level > min(self._floor_db + LIVELY_ABOVE_DB, DIN_DB)
        self._lively_s = LIVELY_FOR_S if stands_out else self._lively_s - seconds

    def _strongest_channel(self, block: Samples) -> Samples:
        # An average would halve a microphone that is wired to one channel, and cancel one wired in antiphase.
        kept = max(0, 1 - len(block) / self._rate / CHANNEL_MEMORY_S)
        strengths = self._strengths * kept + np.einsum("ij,ij->j", block, block)
        if strengths.max() > strengths[self._channel] * CHANNEL_ADVANTAGE:
            self._channel = int(strengths.argmax())
        self._strengths = strengths
        return np.ascontiguousarray(block[:, self._channel])
