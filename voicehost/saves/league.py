"""The league: who has won most, over all evenings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from voicehost.saves.remembered import Result


@dataclass(frozen=True)
class Standing:
    name: str
    won: int
    played: int


def standings(results: Iterable[Result]) -> list[Standing]:
    """Most wins first, and then fewest games."""
    names: dict[str, str] = {}
    won, played = Counter[str](), Counter[str]()
    for result in results:
        names |= {name.casefold(): name for name in result.players}
        played.update(map(str.casefold, result.players))
        won.update(map(str.casefold, result.winners))
    table = [Standing(name, won[key], played[key]) for key, name in names.items()]
    return sorted(table, key=lambda row: (-row.won, row.played, row.name.casefold()))
