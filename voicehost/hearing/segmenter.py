"""Cuts a stream of sound into blurts, by how far it stands above the room.

A voice detector misses shouts and short words, and runs them together in babble. Level does neither,
once each band is measured against its own floor. Nothing here depends on the microphone's gain.
"""

from dataclasses import dataclass

import numpy as np

from voicehost.hearing.engine import RATE, Samples

HOP = 320
HOP_S = HOP / RATE
ROOM_FRAMES = 400  # over which the floor is taken: longer bears longer shouting, shorter follows the music
FLOOR_PERCENTILE, LULL_PERCENTILE = 20, 3
BAND_SPREAD_DB, ROOM_SPREAD_DB = 18.0, 11.0  # above the lulls: any higher, and the floor is shouting
ONSET_DB = 7.0  # above the room's usual level: lower hears a softer voice, and decodes more babble
HOLD_DB, HOLD_SHARE = 3.5, 0.22  # a blurt goes on above this level and this share of its peak
TAIL_DB = 24.0  # below a blurt's own peak, the rest is the room's echo
LEAD_S, TRAIL_S = 0.14, 0.16  # kept round a blurt, for the consonants that noise hides
RISE_DB = 4.0
MASK_DB, MASK_FADE_DB = 20.0, 8.0  # far below the last blurt, and each second further, a sound is passed over
# Noise hides the soft parts of a word, so a blurt that barely clears it is given longer.
CLEAR_DB, DROWNED_DB, DROWNED_PAUSE_S = 32.0, 20.0, 0.1
HUSH_FRAMES = 5
EARLY_FRAMES = 100  # until then the floor may be that of a voice, so the start is looked at again
LONGEST_S = 4.4

# A voice has a pitch, and a plate has none. Lower decodes more clatter; higher misses a hoarse shout.
VOICED = 0.42
VOICED_FRAMES = 3
UNVOICED_DB = 27.0  # this far above the room, a whisper or a croak is heard too
CONSONANT_FRAMES = 24  # the longest that a word goes without voice, at either end

# A knock is at its loudest at once, and then only falls. A voice holds its vowel.
STRIKE_DB, STRIKE_FRAMES = 20.0, 2
RING_FALL_DB, RING_FRAMES = 1.8, 5  # a frame: less finds a knock in a barer room, and takes "up" for one

_FFT = 1024
_WINDOW = np.hanning(2 * HOP)
_EDGES = np.round(np.geomspace(180, 6500, 15) * _FFT / RATE).astype(np.intp)
_HARMONICS = np.abs(np.fft.rfftfreq(_FFT, 1 / RATE) - 1050) < 960
_PITCH_LAGS = slice(RATE // 500, RATE // 73)
_OVERLAP = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, _FFT)) ** 2)[_PITCH_LAGS] / (_WINDOW**2).sum()


def _low(decibels: np.ndarray, spread: float) -> np.ndarray:
    ordered = np.sort(decibels, axis=0)
    lull, floor = (ordered[len(ordered) * share // 100] for share in (LULL_PERCENTILE, FLOOR_PERCENTILE))
    return np.asarray(np.minimum(floor, lull + spread))


def _is_voiced(spectrum: np.ndarray) -> bool:
    likeness = np.fft.irfft(spectrum**1.3 * _HARMONICS)
    return bool((likeness[_PITCH_LAGS] / _OVERLAP).max() > VOICED * likeness[0])


def _struck(levels: np.ndarray) -> np.ndarray:
    """Which frames are a knock and its ringing, or may yet prove to be."""
    struck = np.zeros(len(levels), bool)
    before = np.concatenate([np.zeros(STRIKE_FRAMES), levels])[: len(levels)]
    for at in np.flatnonzero(levels - before > STRIKE_DB):
        ring = levels[at:]
        limits = ring[0] - RING_FALL_DB * np.arange(RING_FRAMES + 1)[: len(ring)]
        if (ring[: len(limits)] <= limits + RING_FALL_DB / 2).all():
            rises = np.flatnonzero(ring > np.minimum.accumulate(ring) + RISE_DB)
            struck[max(0, at - STRIKE_FRAMES + 1) : at + rises.min(initial=len(ring))] = True
    return struck


@dataclass(frozen=True)
class Pacing:
    """How readily a blurt is ended. The longer it has run, the smaller the lull that will do."""

    seconds: tuple[float, ...]
    pause_s: tuple[float, ...]
    dip_db: tuple[float, ...]


QUICK = Pacing((0.9, 1.5, 2.4, 3.6), (0.18, 0.10, 0.06, 0.04), (TAIL_DB, 18, 12, 6))
PATIENT = Pacing((2.4, 3.2, 4.0), (0.36, 0.12, 0.04), (TAIL_DB, 18, 8))


@dataclass(frozen=True)
class Blurt:
    """Seconds into the stream."""

    onset: float
    end: float

    @property
    def first(self) -> float:
        return max(0.0, self.onset - LEAD_S)

    @property
    def last(self) -> float:
        return self.end + TRAIL_S


class Segmenter:
    def __init__(self) -> None:
        self._tail = np.zeros(len(_WINDOW) - HOP, np.float32)
        self._bands = np.zeros((ROOM_FRAMES, len(_EDGES) - 1))
        self._voiced = np.zeros(ROOM_FRAMES, bool)
        self._floor = np.full(len(_EDGES) - 1, np.inf)
        self._usual_db = 0.0
        self._frames = 0
        self._taken = 0  # frames before this are in earlier blurts
        self._onset: int | None = None
        self._end = 0
        self._cut_short = False
        self._peak = 0.0

    @property
    def open(self) -> Blurt | None:
        """The blurt under way, as far as it has surely come."""
        return None if self._onset is None else Blurt(self._onset * HOP_S, self._end * HOP_S)

    @property
    def clear_until(self) -> float:
        """No blurt still to come begins before this."""
        return HOP_S * (self._earliest() if self._onset is None else self._onset)

    def push(self, frame: Samples, pacing: Pacing) -> Blurt | None:
        """Take `HOP` samples, and give the blurt that they end, if any."""
        sound = np.concatenate([self._tail, frame])
        self._tail = sound[HOP:]
        spectrum = np.abs(np.fft.rfft(sound * _WINDOW, _FFT))
        self._bands[:-1], self._voiced[:-1] = self._bands[1:], self._voiced[1:]
        self._bands[-1], self._voiced[-1] = np.add.reduceat(spectrum**2, _EDGES)[:-1], _is_voiced(spectrum)
        self._frames += 1
        if self._frames % 5 == 0 or self._frames < EARLY_FRAMES:
            self._measure_room()
        if self._onset is None:
            self._look_for_onset()
        return None if self._onset is None else self._follow(self._onset, pacing)

    def close(self) -> Blurt | None:
        blurt, self._onset = self.open, None
        self._taken = self._end
        return blurt

    def _earliest(self) -> int:
        return max(
            self._taken, 0 if self._frames < EARLY_FRAMES else self._frames - CONSONANT_FRAMES - VOICED_FRAMES
        )

    def _measure_room(self) -> None:
        total = self._bands.sum(axis=1)
        # Digital silence says nothing about the room.
        sounding = self._bands[total > total.max() * 1e-9]
        if len(sounding):
            floor = 10 ** (_low(10 * np.log10(sounding + 1e-30), BAND_SPREAD_DB) / 10)
            # A band that the recording lacks, as on a telephone, must not magnify its own rounding.
            self._floor = np.maximum(floor, floor.max() * 1e-4 + 1e-30)
            self._usual_db = float(_low(self._decibels(sounding), ROOM_SPREAD_DB))

    def _decibels(self, bands: np.ndarray) -> np.ndarray:
        return np.asarray(10 * np.log10((bands / self._floor).mean(axis=1) + 1e-3))

    def _levels(self, since: int) -> np.ndarray:
        return np.asarray(self._decibels(self._bands[ROOM_FRAMES - self._frames + since :]) - self._usual_db)

    def _may_be_voice(self, levels: np.ndarray) -> np.ndarray:
        return np.asarray(self._voiced[ROOM_FRAMES - len(levels) :] | (levels > UNVOICED_DB))

    def _look_for_onset(self) -> None:
        since = self._earliest()
        levels = self._levels(since)
        voice = (levels > ONSET_DB) & self._may_be_voice(levels)
        if self._taken:
            ages = (since - self._taken + np.arange(len(levels))) * HOP_S
            voice &= levels > self._peak - MASK_DB - MASK_FADE_DB * ages
        if since == self._taken > 0:
            # The echo of the last blurt is loud too, but it only falls.
            voice &= (levels > np.minimum.accumulate(levels) + RISE_DB) | self._cut_short
        if voice.sum() >= VOICED_FRAMES:
            quiet = np.flatnonzero(levels[: voice.argmax()] <= HOLD_DB)
            # A short hush inside a word, as in "sp", is not yet the start of it.
            hushes = quiet[HUSH_FRAMES:][quiet[HUSH_FRAMES:] - quiet[:-HUSH_FRAMES] == HUSH_FRAMES]
            self._onset = self._end = since + (int(hushes[-1]) + 1 if len(hushes) else 0)

    def _follow(self, onset: int, pacing: Pacing) -> Blurt | None:
        levels = self._levels(onset)
        # A word beside a knock is measured against itself, and a knock alone masks nothing.
        struck = _struck(levels)
        self._peak = levels[~struck].max(initial=0)
        is_knock = struck.any() and self._peak <= ONSET_DB
        peak = levels.max() if is_knock else self._peak
        hold = max(HOLD_DB, HOLD_SHARE * peak, peak - TAIL_DB)
        # What opened the blurt may prove to be a mere murmur before it.
        self._onset = onset + max(0, int((levels > hold - 3).argmax()) - 2)
        length = (self._end - self._onset) * HOP_S
        loud = levels > max(hold, peak - np.interp(length, pacing.seconds, pacing.dip_db))
        last_voiced = np.flatnonzero(loud & self._may_be_voice(levels)).max(initial=0)
        last_loud = np.flatnonzero(loud[: last_voiced + CONSONANT_FRAMES]).max(initial=0)
        self._end = max(self._end, self._onset + 1, onset + 1 + int(last_loud))
        pause = (self._frames - self._end) * HOP_S
        is_overlong = self._frames - self._onset + 1 >= round(LONGEST_S / HOP_S)
        grace = float(np.interp(peak, (DROWNED_DB, CLEAR_DB), (DROWNED_PAUSE_S, 0)))
        if pause >= np.interp(length, pacing.seconds, pacing.pause_s) + grace or is_overlong:
            self._end = min(self._frames, self._end + round(grace / HOP_S / 2))
            self._cut_short = length >= pacing.seconds[-1]
            blurt = self.close()
            return None if is_knock else blurt
        return None
