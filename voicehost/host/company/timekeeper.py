"""When a timed game should stop: at the end of whichever lap of the table is nearest to its time."""

from collections.abc import Callable


class Timekeeper:
    def __init__(self, now: Callable[[], float], seconds_played: float = 0) -> None:
        self._now = now
        self._started = now() - seconds_played
        self._round_began = now()
        self._rounds: list[float] = []

    @property
    def seconds_played(self) -> float:
        return self._now() - self._started

    def start_afresh(self) -> None:
        self._started = self._now()

    def round_ended(self) -> None:
        self._rounds.append(self._now() - self._round_began)
        self._round_began = self._now()

    def laps_left(self, minutes: int, seats: int) -> int:
        # The lower median, since the first round holds the rules, and any may hold a pause for pizza.
        usual = sorted(self._rounds)[(len(self._rounds) - 1) // 2]
        return max(0, round((minutes * 60 - self.seconds_played) / max(usual * seats, 1)))
