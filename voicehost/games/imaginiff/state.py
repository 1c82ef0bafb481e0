"""Where a game of iMAgiNiff stands."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voicehost.cards.card import ImaginiffCard

RING_NAMES = 8
CHALLENGE_SPACE = RING_NAMES  # the ring's ninth space
OPTIONS = range(1, 7)
CLOCKWISE, ANTICLOCKWISE = 1, -1


class Phase(StrEnum):
    ROLL = "roll"
    MOVE = "move"
    PARTNER = "partner"
    DRAW = "draw"
    VOTE = "vote"  # in secret
    SHOW = "show"  # hands are up: those with no secret vote call theirs
    FINISH = "finish"  # someone has won, unless the round is undone
    OVER = "over"


class Kind(StrEnum):
    NORMAL = "normal"
    CHALLENGE = "challenge"
    TIEBREAK = "tiebreak"


@dataclass(frozen=True)
class Round:
    number: int
    roller: str
    kind: Kind
    die: int | None = None
    partner: str | None = None
    subject: str | None = None
    card: ImaginiffCard | None = None
    secret_votes: Mapping[str, int] = field(default_factory=dict)
    called_votes: Mapping[str, int] = field(default_factory=dict)
    bonus: Mapping[str, int] = field(default_factory=dict)  # 0 is "not this time"
    away: frozenset[str] = frozenset()
    showing: bool = False

    @property
    def votes(self) -> dict[str, int]:
        return {**self.secret_votes, **self.called_votes}

    @property
    def played_bonus(self) -> dict[str, int]:
        return {seat: value for seat, value in self.bonus.items() if value and seat in self.votes}

    @property
    def favourites(self) -> tuple[int, ...]:
        """The most popular options; none where all answers differ."""
        counts = Counter(self.votes.values())
        most = max(counts.values(), default=0)
        return tuple(option for option in OPTIONS if counts[option] == most > 1)

    @property
    def moves(self) -> dict[str, int]:
        if self.kind is Kind.CHALLENGE and not self.favourites:
            return dict.fromkeys(self.votes, -2) if len(self.votes) == 2 else {}
        return {
            seat: self._stride(seat) + self.played_bonus.get(seat, 0)
            for seat, option in self.votes.items()
            if option in self.favourites
        }

    def _stride(self, seat: str) -> int:
        if self.kind is Kind.CHALLENGE:
            return 4
        return 2 if seat == self.roller else 1


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    ring: tuple[str, ...]
    spaces: int
    token: int
    round: Round
    positions: Mapping[str, int]
    hands: Mapping[str, tuple[int, ...]]  # the Bonus cards that each seat holds
    contenders: tuple[str, ...] = ()  # those at the centre who can still win
    last: Round | None = None
    before_move: "State | None" = None  # what an `Undo` goes back to
    before_reveal: "State | None" = None  # what a mended vote is scored from
    draws: int = 0
    winner: str | None = None
    dropped: tuple[str, ...] = ()  # out of the tiebreak, the latest first

    @property
    def voters(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.entitled if seat not in self.round.away)

    @property
    def entitled(self) -> tuple[str, ...]:
        """Those who have a vote in this round, in the room or not."""
        current = self.round
        taking_part = (current.roller, current.partner) if current.kind is Kind.CHALLENGE else self.seats
        return tuple(seat for seat in self.seats if seat in taking_part)

    @property
    def can_mend(self) -> bool:
        """Whether the last round's votes can still be put right."""
        before_the_roll = self.phase in (Phase.ROLL, Phase.FINISH) and not self.round.partner
        return bool(self.last and self.before_reveal and before_the_roll)

    @property
    def last_moves(self) -> dict[str, int]:
        """How far the last round really moved each pawn, since none goes behind Start."""
        if not self.last or not self.before_reveal:
            return {}
        return {
            seat: max(move, -self.before_reveal.positions[seat]) for seat, move in self.last.moves.items()
        }

    @property
    def owing(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.voters if seat not in self.round.votes)

    @property
    def landings(self) -> dict[int, int]:
        """The space that each allowed direction leads to."""
        die = self.round.die or 0
        both = {way: (self.token + way * die) % (RING_NAMES + 1) for way in (CLOCKWISE, ANTICLOCKWISE)}
        barred = CHALLENGE_SPACE if self.round.kind is Kind.TIEBREAK else None
        return {way: space for way, space in both.items() if space != barred}

    @property
    def phase(self) -> Phase:
        current = self.round
        if self.winner:
            return Phase.OVER
        if len(self.contenders) == 1:
            return Phase.FINISH
        if current.card:
            return Phase.SHOW if current.showing else Phase.VOTE
        if current.subject:
            return Phase.DRAW
        if current.kind is Kind.CHALLENGE and not current.partner:
            return Phase.PARTNER
        return Phase.MOVE if current.die else Phase.ROLL
