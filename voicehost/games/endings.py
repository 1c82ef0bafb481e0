"""Actions that end a game otherwise than at its finish line. Their fields are the save format."""

from dataclasses import dataclass

NO_FINISH = 10_000  # the track of a timed game, which nobody can get to the end of


@dataclass(frozen=True)
class MoveFinish:
    spaces: int


@dataclass(frozen=True)
class EndEarly:
    winner: str
