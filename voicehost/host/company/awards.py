"""An award for everybody, from what each really did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from voicehost.host.lines import Lines, counted

OUTDONE = 0.4  # the weight of a merit in which somebody else did better
SHARED = 0.05  # and of a title that is taken already


@dataclass(frozen=True)
class Merit:
    """Its reason is a plain count, so that it is true whoever else did more."""

    kind: str  # the script has `award_KIND`: its title, and its reason
    player: str
    count: int
    thing: str  # what is counted, in the singular
    weight: float  # how proud one would be, up to 1


@dataclass(frozen=True)
class Prize:
    player: str
    title: str
    reason: str


def hand_out(players: Sequence[str], merits: Iterable[Merit], line: Lines) -> list[Prize]:
    """Those with the least to choose from go first, so that they still get a title of their own."""
    earned = [merit for merit in merits if merit.count > 0 and merit.player in players]
    given: dict[str, Merit] = {}

    def pride(merit: Merit) -> float:
        outdone = any(other.kind == merit.kind and other.count > merit.count for other in earned)
        taken = any(other.kind == merit.kind for other in given.values())
        return merit.weight * (OUTDONE if outdone else 1) * (SHARED if taken else 1)

    for player in sorted(players, key=lambda name: sum(merit.player == name for merit in earned)):
        own = [merit for merit in earned if merit.player == player]
        given[player] = max(own, key=pride, default=Merit("joined", player, 0, "", 0))
    return [_worded(given[player], line) for player in players]


def _worded(merit: Merit, line: Lines) -> Prize:
    title, reason = line.all(f"award_{merit.kind}")
    return Prize(merit.player, title, reason.format(many=_many(merit.count, merit.thing)))


def _many(count: int, thing: str) -> str:
    if thing == "time" and count in (1, 2):
        return "once" if count == 1 else "twice"
    return f"{'an' if thing[:1] in tuple('aeiou') else 'a'} {thing}" if count == 1 else counted(count, thing)
