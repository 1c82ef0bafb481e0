"""What can be read from where the pawns stood after each round."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

Positions = Mapping[str, int]


def leaders(positions: Positions) -> list[str]:
    furthest = max(positions.values())
    return [name for name, at in positions.items() if at == furthest]


def sole_leader(positions: Positions) -> str | None:
    first, *others = leaders(positions)
    return None if others else first


def made_up(course: Sequence[Positions], player: str) -> int:
    """How much of their widest gap to the front the player has closed."""
    gaps = [max(positions.values()) - positions[player] for positions in course if player in positions]
    return max(gaps) - gaps[-1] if gaps else 0


def comeback(course: Sequence[Positions], least: int) -> tuple[str, int] | None:
    """Whoever has just taken the lead, and from how far behind since they last had it."""
    leader = sole_leader(course[-1])
    if not leader:
        return None
    led = [at for at, positions in enumerate(course[:-1]) if sole_leader(positions) == leader]
    behind = made_up(course[max(led, default=0) :], leader)
    return (leader, behind) if behind >= least else None


def rounds_in_front(course: Iterable[Positions], player: str) -> int:
    return sum(sole_leader(positions) == player for positions in course)


def last_moved(course: Sequence[Positions], player: str) -> int:
    """The round in which the player reached the space that they are on."""
    spaces = [positions.get(player) for positions in course]
    return max((at for at, (was, now) in enumerate(pairwise(spaces), 1) if was != now), default=0)


def runs(successes: Iterable[bool]) -> list[int]:
    """The length of each streak, with a 0 for each gap, so that the last is the present one."""
    return [len(list(run)) if succeeded else 0 for succeeded, run in groupby(successes)] or [0]
