"""Taking the host's own sound out of the microphone, with Speex.

Speex needs the played sound in step with its echo to a fraction of a sample, so that is read back from
wherever `EchoPath` says the echo comes from.
"""

import math
from collections.abc import Iterator

import numpy as np

from voicehost.audio.echo_path import REACH, WINDOW, EchoPath
from voicehost.audio.sound import HEARING_RATE, Samples, from_pcm, to_pcm

FRAME = HEARING_RATE // 100
# The longest echo that can be removed. A longer one takes longer to learn.
TAIL_S = 0.4
# Anything fainter than this leaves no echo worth removing.
AUDIBLE = 0.002
# Speex cannot remove an echo that comes before its cause. So a stated delay is taken as a little shorter,
# and so is a measured one, which may be that of a reflection.
STATED_MARGIN_S, MEASURED_MARGIN_S = 0.06, 0.03
OVERSTATED_S = 0.3  # by how much a stated delay may be too long
RELEARNT = 150 * FRAME  # once the delay is known, Speex starts afresh on this much of the past

_HALF = np.float32(0.5)
_FADE = np.linspace(0, 1, FRAME, dtype=np.float32)
_TAPS = np.arange(-7, 9)


class _Stream:
    """The latest samples, by their count from the start. Any others are silence."""

    def __init__(self, kept: int) -> None:
        self.count = 0
        self._kept, self._samples = kept, np.zeros(0, np.float32)

    def add(self, samples: Samples) -> None:
        self._samples = np.concatenate([self._samples, samples])
        self.count += len(samples)

    def trim(self) -> None:
        self._samples = self._samples[-self._kept :]

    def take(self, start: int, length: int) -> Samples:
        first = start - self.count + len(self._samples)
        held = self._samples[max(0, first) : max(0, first + length)]
        taken = np.zeros(length, np.float32)
        taken[max(0, -first) :][: len(held)] = held
        return taken

    def frame_at(self, start: float) -> Samples:
        """A frame that may begin between two samples."""
        whole = math.floor(start)
        around = self.take(whole + _TAPS[0], FRAME + len(_TAPS) - 1)
        if not around.any():
            return around[:FRAME]
        away = _TAPS - (start - whole)
        weights = np.sinc(away) * np.cos(np.pi * away / (len(_TAPS) + 1)) ** 2
        return np.correlate(around, weights.astype(np.float32), "valid")


class _Speex:
    """Speex thins the bass and costs CPU, so the microphone passes untouched while the host is quiet."""

    def __init__(self) -> None:
        from pyaec import Aec  # a native library, which only the process that holds the card needs

        # Its preprocessor removes more echo, but also words that are shouted over the host.
        self._speex = Aec(FRAME, round(TAIL_S * HEARING_RATE), HEARING_RATE, False)
        self._frames_left = 0

    def clean(self, heard: Samples, played: Samples) -> Samples:
        was_on = self._frames_left > 0
        if np.abs(played).max() > AUDIBLE:
            self._frames_left = round(TAIL_S * HEARING_RATE / FRAME) + 2
        elif was_on:
            self._frames_left -= 1
        else:
            return heard
        # Halved, because Speex's pre-emphasis overflows on a loud shout.
        frame = self._speex.cancel_echo(to_pcm(heard * _HALF).tolist(), to_pcm(played * _HALF).tolist())
        cleaned = from_pcm(np.array(frame, np.int16))
        cleaned /= _HALF
        if was_on and self._frames_left:
            return cleaned
        return np.asarray(heard + (cleaned - heard) * (_FADE[::-1] if was_on else _FADE), np.float32)


class EchoCanceller:
    def __init__(self, stated_delay_s: float = 0.0) -> None:
        self.delay_s: float | None = None  # as measured, from the mixer to the microphone
        self._held = round(max(0, stated_delay_s - STATED_MARGIN_S) * HEARING_RATE)
        self._nearest = round(max(0, stated_delay_s - OVERSTATED_S) * HEARING_RATE)
        self._heard, self._played = _Stream(RELEARNT), _Stream(RELEARNT + self._nearest + REACH)
        self._speex, self._path = _Speex(), EchoPath()
        self._guessed = -self._held  # the offset to the played sound, until the path is found
        self._lead: int | None = None  # of what Speex is given, over its echo
        self._last_audible = -math.inf

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """Whole frames of the microphone, and all that has gone to the speaker since the last call."""
        start = self._heard.count
        self._heard.add(heard)
        self._played.add(played)
        if np.abs(played).max(initial=0) > AUDIBLE:
            self._last_audible = self._played.count
        ahead = self._played.count - self._heard.count
        self._guessed = min(self._guessed, ahead - self._held)
        if self._last_audible > start + ahead - self._nearest - REACH - 2 * WINDOW:
            heard = np.concatenate([heard[:0], *self._clean_frames(start, ahead)])
        self._heard.trim()
        self._played.trim()
        return heard

    def _clean_frames(self, start: int, ahead: int) -> Iterator[Samples]:
        for at in range(start, self._heard.count, FRAME):
            if at % WINDOW == 0:
                self._measure(at, at + ahead)
            yield self._clean_frame(at)

    def _clean_frame(self, at: int) -> Samples:
        offset = self._guessed if self._lead is None else self._path.offset(at + FRAME / 2) + self._lead
        return self._speex.clean(self._heard.take(at, FRAME), self._played.frame_at(at + offset))

    def _measure(self, heard_until: int, played_until: int) -> None:
        heard_from, played_from = heard_until - WINDOW, played_until - self._nearest - REACH - WINDOW
        if self._last_audible < played_from:
            return
        played = self._played.take(played_from, REACH + WINDOW)
        self._path.measure(self._heard.take(heard_from, WINDOW), heard_from, played, played_from)
        late = played_until - heard_until - self._path.offset(heard_until)
        if not self._path.found or late < 0:
            return
        self.delay_s = late / HEARING_RATE
        if self._lead is None:
            self._lead = round(min(MEASURED_MARGIN_S * HEARING_RATE, late / 2))
            self._speex = _Speex()
            for at in range(heard_until - RELEARNT, heard_until, FRAME):
                self._clean_frame(at)
