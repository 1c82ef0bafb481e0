"""What can be done in Bonkers. Each action carries its outcome, and its fields are the save format."""

from dataclasses import dataclass

from voicehost.cards.card import Card, Category
from voicehost.games.endings import EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints


@dataclass(frozen=True)
class Spin:
    category: Category | None  # None is Your Choice
    ours: bool = False  # the spinner is passed over, for one of the table's own cards


@dataclass(frozen=True)
class Choose:
    category: Category


@dataclass(frozen=True)
class Deal:
    card: Card
    chips: tuple[int, ...]
    own: bool = False  # the reader has typed it


@dataclass(frozen=True)
class Restack:
    chips: tuple[int, ...]


@dataclass(frozen=True)
class Begin:
    """The question is read, and the clock follows."""


@dataclass(frozen=True)
class Hit:
    slot: str
    heard: str = ""


@dataclass(frozen=True)
class StopClock:
    pass


@dataclass(frozen=True)
class Guess:
    player: str
    slot: str | None  # None is a miss or a pass
    heard: str = ""


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class Discard:
    """Drop the card and its hits, for a fresh one. A seat may do so as a skip once a game."""

    skip: bool = False


@dataclass(frozen=True)
class Give:
    slot: str
    player: str


@dataclass(frozen=True)
class Take:
    slot: str
    player: str = ""  # whoever won it last, unless given


@dataclass(frozen=True)
class Allow:
    """An answer that is not on the card wins a chip."""

    answer: str
    player: str


@dataclass(frozen=True)
class Disallow:
    answer: str
    player: str


@dataclass(frozen=True)
class Swap:
    """The table throws a card out. A round that has been played on it stands, and any other starts again."""

    card: Card
    played: bool = False


@dataclass(frozen=True)
class TeamUp:
    """From here the table shares one score, and needs the target by the end of that many cards in all."""

    cards: int
    target: int


@dataclass(frozen=True)
class SplitUp:
    """Back to a race, each on the chips that they won."""


@dataclass(frozen=True)
class Undo:
    """Only in saves of 0.1.0. The journal does the undoing, but those must replay as they were played."""


@dataclass(frozen=True)
class SetReader:
    player_reads: bool


@dataclass(frozen=True)
class Join:
    player: str
    position: int | None = None  # None is level with the last seat


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class Crown:
    pass


Action = (
    Spin | Choose | Deal | Restack | Begin | Hit | StopClock | Guess | Reveal | Discard
    | Give | Take | Undo | SetReader | Join | Leave | Crown | MoveFinish | EndEarly
    | Allow | Disallow | Swap | GivePoints | TeamUp | SplitUp
)  # fmt: skip
