"""The last stretch of sound, for appeals and play-back. It grows only for an unusually long round."""

import numpy as np

from voicehost.hearing.engine import RATE, Samples

USUAL_S = 180  # a round with its guesses and reveal; 11 MB
KEPT_S = 780  # the same with the longest clock; 50 MB


class Tape:
    """Positions are seconds into the stream."""

    def __init__(self) -> None:
        self._ring = np.zeros(USUAL_S * RATE, np.float32)
        self._written = self._forgotten = 0

    @property
    def seconds(self) -> float:
        return self._written / RATE

    def add(self, samples: Samples) -> None:
        if self._written + len(samples) - self._forgotten > len(self._ring) == USUAL_S * RATE:
            self._copy_to_a_new_ring(0, KEPT_S)
        self._write(samples)

    def _write(self, samples: Samples) -> None:
        self._ring[np.arange(self._written, self._written + len(samples)) % len(self._ring)] = samples
        self._written += len(samples)

    def between(self, start: float, end: float) -> Samples:
        """As much of it as is still kept."""
        first = max(round(max(start, 0) * RATE), self._forgotten, self._written - len(self._ring))
        last = round(min(end, self.seconds) * RATE)
        return self._ring[np.arange(first, max(first, last)) % len(self._ring)]

    def forget_before(self, moment: float) -> None:
        self._copy_to_a_new_ring(max(moment, self.seconds - USUAL_S), USUAL_S)

    def _copy_to_a_new_ring(self, since: float, seconds: int) -> None:
        kept = self.between(since, self.seconds)
        self._ring = np.zeros(seconds * RATE, np.float32)
        self._forgotten = self._written = self._written - len(kept)
        self._write(kept)
