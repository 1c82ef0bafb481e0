"""The table's gift of points, in any game. Its fields are the save format."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from voicehost.games.seats import require

MOST_POINTS = 10


@dataclass(frozen=True)
class GivePoints:
    player: str
    points: int = 1  # below 0 takes them off


def check_gift(gift: GivePoints, seats: Collection[str], scores: Mapping[str, int]) -> None:
    require(gift.player in seats, f"{gift.player} is not playing.")
    require(1 <= abs(gift.points) <= MOST_POINTS, f"It has to be from 1 to {MOST_POINTS} points at a time.")
    require(scores[gift.player] + gift.points >= 0, "Nobody goes behind Start.")
