"""The table's gift of points, in any game. Its fields are the save format."""

from collections.abc import Collection
from dataclasses import dataclass

from voicehost.games.seats import require

MOST_POINTS = 10


@dataclass(frozen=True)
class GivePoints:
    player: str
    points: int = 1


def check_gift(gift: GivePoints, seats: Collection[str]) -> None:
    require(gift.player in seats, f"{gift.player} is not playing.")
    require(1 <= gift.points <= MOST_POINTS, f"I can give from 1 to {MOST_POINTS} points at a time.")
