"""Which phone holds which seat, and each seat's colour."""

from collections.abc import Mapping, Sequence

from voicehost.games.seats import require
from voicehost.host.names import COLOURS
from voicehost.table.web.memory import new_secret, same_secret

__all__ = ["Seats", "new_secret", "same_secret"]

_PALETTE = [colour.lower() for colour in COLOURS]


class Seats:
    def __init__(self) -> None:
        self.colours: dict[str, str] = {}  # of every seat; it stays when the order changes
        self._holders: dict[str, str] = {}  # token -> seat
        self._left: dict[str, tuple[str, list[str]]] = {}  # the colour and tokens of each seat that has gone

    @property
    def holders(self) -> dict[str, str]:
        return dict(self._holders)

    def restore(self, colours: Mapping[str, str], holders: Mapping[str, str]) -> None:
        self.colours = {seat: colour for seat, colour in colours.items() if colour in _PALETTE}
        self._holders, self._left = dict(holders), {}

    @property
    def taken(self) -> list[str]:
        return [seat for seat in self.colours if seat in self._holders.values()]

    def seat_of(self, token: str) -> str | None:
        return self._holders.get(token)

    def claim(self, seat: str) -> str:
        require(seat in self.colours, "There is no such seat.")
        require(seat not in self.taken, f"{seat} is on another phone. The table can free the seat.")
        token = new_secret()
        self._holders[token] = seat
        return token

    def free(self, seat: str) -> None:
        self._holders = {token: held for token, held in self._holders.items() if held != seat}

    def follow(self, seats: Sequence[str], undone: bool = False) -> None:
        """A token goes with its seat, so a namesake starts afresh. Undo brings both back."""
        for seat in self._left.keys() & seats:
            colour, tokens = self._left.pop(seat)
            if undone:
                self._holders |= dict.fromkeys(tokens, seat)
                if colour not in self.colours.values():
                    self.colours[seat] = colour
        new = [seat for seat in seats if seat not in self.colours]
        gone = [seat for seat in self.colours if seat not in seats]
        paired = {one: pair for one in gone for other in gone if (pair := _pair(one, other, new))}
        moved = {token: paired.get(seat, seat) for token, seat in self._holders.items()}
        self._holders = {token: seat for token, seat in moved.items() if seat in seats}
        for seat in gone:
            self._left[seat] = self.colours.pop(seat), [token for token in moved if moved[token] == seat]
        for seat in sorted(new, key=lambda seat: seat.lower() not in _PALETTE):
            used = list(self.colours.values())
            self.colours[seat] = seat.lower() if seat.lower() in _PALETTE else min(_PALETTE, key=used.count)


def _pair(one: str, other: str, seats: Sequence[str]) -> str | None:
    """The seat that these two now share, as the lobby names it."""
    return next((seat for seat in seats if seat in (f"{one} and {other}", f"{other} and {one}")), None)
