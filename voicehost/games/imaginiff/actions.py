"""What can be done in iMAgiNiff. Each action carries its outcome, and its fields are the save format."""

from dataclasses import dataclass

from voicehost.cards.card import ImaginiffCard
from voicehost.games.endings import EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints


@dataclass(frozen=True)
class Roll:
    die: int


@dataclass(frozen=True)
class Move:
    direction: int  # 1 is clockwise, -1 the other way


@dataclass(frozen=True)
class PickPartner:
    partner: str


@dataclass(frozen=True)
class DrawBonus:
    value: int


@dataclass(frozen=True)
class Draw:
    card: ImaginiffCard


@dataclass(frozen=True)
class Vote:
    """In secret before hands go up, and aloud after."""

    player: str
    option: int


@dataclass(frozen=True)
class PlayBonus:
    player: str
    value: int  # 0 keeps the cards


@dataclass(frozen=True)
class Excuse:
    """Go on without this seat for one round."""

    player: str


@dataclass(frozen=True)
class ComeBack:
    player: str


@dataclass(frozen=True)
class Mend:
    """Change a vote of the last round, which is scored again."""

    player: str
    option: int


@dataclass(frozen=True)
class Rename:
    """Put someone else on the ring."""

    old: str
    new: str


@dataclass(frozen=True)
class Join:
    player: str
    position: int


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class ShowHands:
    pass


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class Discard:
    pass


@dataclass(frozen=True)
class Swap:
    """The table throws a card out. A round that has been played on it stands, and any other starts again."""

    card: ImaginiffCard
    played: bool = False


@dataclass(frozen=True)
class Undo:
    """Only in saves of 0.1.0. The journal does the undoing, but those must replay as they were played."""


@dataclass(frozen=True)
class Crown:
    pass


Action = (
    Roll | Move | PickPartner | DrawBonus | Draw | Vote | PlayBonus | Excuse | ShowHands | Reveal
    | ComeBack | Mend | Rename | Join | Leave | Discard | Undo | Crown | MoveFinish | EndEarly
    | Swap | GivePoints
)  # fmt: skip
