"""Who is busy, so that a wait should not run out on them."""

from enum import StrEnum

LAPSES_S = 15.0  # a page renews its hold, so one that has been closed or lost holds nothing for long
HANG_ON_S = 30.0


class Busy(StrEnum):
    DIALOG = "dialog"
    TYPING = "typing"
    CARD = "card"  # the reader is writing one
    ASKED = "asked"  # "hang on"


class Holds:
    def __init__(self) -> None:
        self._until: dict[tuple[str | None, Busy], float] = {}

    def add(self, seat: str | None, reason: Busy, now: float) -> None:
        self._until[seat, reason] = now + (HANG_ON_S if reason is Busy.ASKED else LAPSES_S)

    def release(self, seat: str | None, reason: Busy) -> None:
        self._until.pop((seat, reason), None)

    def any_for(self, reason: Busy, now: float) -> bool:
        return any(why is reason and now < until for (_, why), until in self._until.items())

    def any_on(self, player: str | None, now: float) -> bool:
        """Whether this player's wait is held. What a rival is typing is no answer to it."""
        return any(
            now < until and (why is not Busy.TYPING or not seat or player in (None, seat))
            for (seat, why), until in self._until.items()
        )
