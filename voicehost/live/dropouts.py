"""Telling the owner when the sound card keeps losing sound."""

from collections import deque

# A few come with any start or busy moment. This many in this long lose syllables.
TOO_MANY, WITHIN_S = 8, 30.0
MEND = "Close other programs, try --effort light, or put buffer_ms = 150 in the settings."


class Dropouts:
    def __init__(self) -> None:
        self._count, self._told = 0, False
        self._times: deque[float] = deque(maxlen=TOO_MANY)

    def advice(self, count: int, now: float) -> str | None:
        """Given once. `count` is of all so far."""
        self._times.extend([now] * (count - self._count))
        self._count = count
        if self._told or len(self._times) < TOO_MANY or now - self._times[0] > WITHIN_S:
            return None
        self._told = True
        return f"The sound keeps breaking up, so words may be missed. {MEND}"
