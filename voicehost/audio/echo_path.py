"""Follows how late the host's own sound comes back.

The lateness is anything up to Bluetooth's half second. It creeps, because two devices' clocks never quite
agree, and it jumps when a driver drops a block. Places are counts of samples since each stream began.
"""

import numpy as np

from voicehost.audio.sound import HEARING_RATE, Samples

WINDOW = round(0.4 * HEARING_RATE)  # of the microphone: longer is surer, and slower to find a jump
REACH = round(1.1 * HEARING_RATE)  # the range of delays that is searched
STANDS_OUT = 7.0  # times the usual match; by chance the best of all the delays reaches about 5
SAME_PLACE = 3.0  # samples
ROOM_MEMORY = 0.9  # a window; the room's reflections are the mark by which the place is measured
# Standard errors for the Kalman filter, in samples and seconds. 1.6 samples a second is 100 ppm.
MEASURED_ERROR, FIRST_DRIFT_ERROR = 0.2, 1.6
PLACE_WANDER, DRIFT_WANDER = 0.02, 0.002

_FFT = 32768
_BAND = np.abs(np.fft.rfftfreq(_FFT, 1 / HEARING_RATE) - 2100) < 1900
_TURNS = 2j * np.pi * np.fft.rfftfreq(_FFT)
_ROOM_TAPS = np.roll(np.arange(_FFT) < 2048, -256)


def _faded(sound: Samples) -> Samples:
    """Sharp ends would match each other."""
    steps = np.arange(len(sound), dtype=np.float32)
    return np.asarray(sound * np.minimum(1, np.minimum(steps, steps[::-1]) / 400))


def _phases(sound: Samples) -> np.ndarray:
    spectrum = np.fft.rfft(_faded(sound), _FFT)
    return np.asarray(_BAND * spectrum / (np.abs(spectrum) + 1e-9))


class EchoPath:
    def __init__(self) -> None:
        self.found = False
        self._state = np.zeros(2)  # the offset, and its drift a second
        self._doubt = np.diag([MEASURED_ERROR**2, FIRST_DRIFT_ERROR**2])
        self._at = 0.0
        self._room = np.ones(len(_TURNS), complex)
        self._rumour = np.inf  # an offset that was seen once, away from the expected one

    def offset(self, heard_at: float) -> float:
        """What to add to a place in the microphone's stream, for the played sample that arrives there."""
        return float(self._state[0] + self._state[1] * (heard_at - self._at) / HEARING_RATE)

    def measure(self, heard: Samples, heard_from: int, played: Samples, played_from: int) -> None:
        """Look for `WINDOW` samples of the microphone among `WINDOW + REACH` that were played."""
        response = _phases(heard) * _phases(played).conj()
        match = np.abs(np.fft.irfft(response.conj() * self._room))[: REACH + 2]
        best = int(match.argmax())
        if not (0 < best <= REACH and match[best] > STANDS_OUT * match.std() + match.mean()):
            return
        before, peak, after = match[best - 1 : best + 2]
        place = best + (before - after) / (2 * (before - 2 * peak + after))
        at = heard_from + float(np.average(np.arange(WINDOW), weights=heard**2))
        if self._follow(played_from + place - heard_from, at):
            room = np.fft.rfft(np.fft.irfft(response * np.exp(-_TURNS * place)) * _ROOM_TAPS)
            self._room = ROOM_MEMORY * self._room + room

    def _follow(self, offset: float, at: float) -> bool:
        """Whether the measure is believed. A jump is, once it has been seen twice running."""
        seconds = (at - self._at) / HEARING_RATE
        step = np.array([[1, seconds], [0, 1]])
        state = step @ self._state
        doubt = step @ self._doubt @ step.T + seconds * np.diag([PLACE_WANDER**2, DRIFT_WANDER**2])
        surprise = offset - state[0]
        if self.found and abs(surprise) < SAME_PLACE + 3 * np.sqrt(doubt[0, 0]):
            gain = doubt[0] / (doubt[0, 0] + MEASURED_ERROR**2)
            state, doubt = state + gain * surprise, doubt - np.outer(gain, doubt[0])
        elif abs(offset - self._rumour) < SAME_PLACE:
            # It may be the drift that was wrong, so that is doubted anew as well.
            state[0], doubt = offset, np.diag([MEASURED_ERROR**2, FIRST_DRIFT_ERROR**2])
        else:
            self._rumour = offset
            return False
        self.found, self._state, self._doubt, self._at, self._rumour = True, state, doubt, at, np.inf
        return True
