"""Where a game of Bonkers stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.cards.card import SLOTS, Card, Category, is_by
from voicehost.games.endings import NO_FINISH
from voicehost.games.seats import HOST, clockwise_from

TEAM = "Team"  # the whole table, when it plays together


class Phase(StrEnum):
    SPIN = "spin"
    CHOOSE = "choose"
    DEAL = "deal"
    READY = "ready"
    CLOCK = "clock"
    GUESS = "guess"
    REVEAL = "reveal"
    FINISH = "finish"  # someone has won, unless the last round is corrected
    OVER = "over"


@dataclass(frozen=True)
class Award:
    slot: str
    player: str


@dataclass(frozen=True)
class Allowed:
    """An answer that is not on the card, and wins one chip."""

    answer: str
    player: str


@dataclass(frozen=True)
class Round:
    number: int
    hot: str
    reader: str | None  # None is the host
    bystanders: tuple[str, ...]
    spun: bool = False
    your_choice: bool = False
    category: Category | None = None
    card: Card | None = None
    chips: tuple[int, ...] = ()
    begun: bool = False
    time_up: bool = False
    awards: tuple[Award, ...] = ()  # a stack can go to two players after an appeal
    guessed: tuple[str, ...] = ()
    own_card: bool = False
    allowed: tuple[Allowed, ...] = ()
    ours: bool = False  # its category is the card's, if that has one
    together: bool = False  # the table is one team, so nobody gains by what it misses

    def stack(self, slot: str) -> int:
        return self.chips[SLOTS.index(slot)]

    def winners(self, slot: str) -> tuple[str, ...]:
        return tuple(award.player for award in self.awards if award.slot == slot)

    @property
    def open_slots(self) -> tuple[str, ...]:
        return tuple(slot for slot in SLOTS if not self.winners(slot))

    @property
    def guessers(self) -> tuple[str, ...]:
        """The Bystanders, but for whoever wrote the card."""
        return tuple(seat for seat in self.bystanders if not (self.card and is_by(self.card, seat)))

    @property
    def guesser(self) -> str | None:
        waiting = [seat for seat in self.guessers if seat not in self.guessed]
        return waiting[0] if waiting and self.open_slots else None

    @property
    def leftover_taker(self) -> str | None:
        if self.together:
            return None
        return self.reader or (None if self.bystanders else HOST)

    @property
    def gains(self) -> dict[str, int]:
        gains = dict.fromkeys((self.hot, *self.bystanders), 0)
        for award in self.awards:
            gains[award.player] += self.stack(award.slot)
        for allowed in self.allowed:
            gains[allowed.player] += 1
        if self.leftover_taker:
            gains[self.leftover_taker] = (sum(map(self.stack, self.open_slots)) + 1) // 2
        return gains


@dataclass(frozen=True)
class Coop:
    cards: int
    target: int
    race_spaces: int  # the track to go back to

    def hosts_chips(self, cards_played: int) -> int:
        """The host keeps a steady pace, and ends one short of the target."""
        return (self.target - 1) * cards_played // self.cards


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    spaces: int
    player_reads: bool
    round: Round
    banked: Mapping[str, int] = field(default_factory=dict)  # positions before `last`
    last: Round | None = None  # scored, and open to correction until the next clock
    before_overrules: tuple[Round, ...] = ()  # what an `Undo` goes back to
    skipped: frozenset[str] = frozenset()
    deals: int = 0
    winner: str | None = None
    newcomers: frozenset[str] = frozenset()  # seated since `last`, so that correcting it does not move them
    coop: Coop | None = None

    @property
    def cards_played(self) -> int:
        return self.round.number - 1

    @property
    def positions(self) -> dict[str, int]:
        if not self.coop:
            return self.earned
        pooled = sum(chips for name, chips in self.earned.items() if name != HOST)
        return {TEAM: pooled, HOST: self.coop.hosts_chips(self.cards_played)}

    @property
    def earned(self) -> dict[str, int]:
        """Each one's own chips. A team keeps those of whoever has left it."""
        racers = self.seats if len(self.seats) > 1 else (*self.seats, HOST)
        gains = self.last.gains if self.last else {}
        if self.coop:
            racers = (*self.seats, *self.banked, *gains)
        # Points may have been taken off a round that is then corrected.
        return {
            racer: max(0, self.banked.get(racer, 0) + (0 if racer in self.newcomers else gains.get(racer, 0)))
            for racer in racers
        }

    @property
    def front_runner(self) -> str | None:
        """Whoever is over the line and alone in front. A team plays all of its cards first."""
        if self.coop:
            if self.cards_played < self.coop.cards or self.spaces == NO_FINISH:
                return None
            return TEAM if self.positions[TEAM] >= self.coop.target else HOST
        furthest = max(self.positions.values())
        leaders = [racer for racer, position in self.positions.items() if position == furthest]
        return leaders[0] if furthest >= self.spaces and len(leaders) == 1 else None

    @property
    def phase(self) -> Phase:
        current = self.round
        if self.winner:
            return Phase.OVER
        if current.time_up:
            return Phase.GUESS if current.guesser else Phase.REVEAL
        if current.begun:
            return Phase.CLOCK
        if self.front_runner:
            return Phase.FINISH
        if not current.spun:
            return Phase.SPIN
        if not (current.category or current.ours):
            return Phase.CHOOSE
        return Phase.READY if current.card else Phase.DEAL


def new_round(number: int, seats: tuple[str, ...], hot: str, player_reads: bool) -> Round:
    others = clockwise_from(seats, hot)
    if player_reads and others:
        return Round(number, hot, reader=others[-1], bystanders=others[:-1])
    return Round(number, hot, reader=None, bystanders=others)
