"""What a game is given by the evening that it is part of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicehost.host.guest_cards import GuestCards
from voicehost.host.play import Play
from voicehost.host.remarks import Remarks
from voicehost.host.table import Table
from voicehost.saves.history import History
from voicehost.saves.household import Household
from voicehost.saves.options import Options

if TYPE_CHECKING:
    from voicehost.host.recorder import Recorder

Observer = Callable[[Play[Any, Any, Any]], None]  # is shown each game as it starts, to add its watchers


@dataclass(frozen=True)
class GameContext:
    table: Table
    history: History
    rematch: Callable[[Options, Sequence[Any]], None]
    lobby: Callable[[Options], None]  # set up another game for this table
    unattended: Callable[[], None]  # nobody has answered on the podium
    observers: Sequence[Observer] = ()
    recorder: "Recorder | None" = None
    own_deck: Path | None = None  # where cards that a reader types are kept
    household: Household = field(default_factory=Household)
    guest_cards: GuestCards = field(default_factory=lambda: GuestCards(None, History(), print))
    remarks: Remarks = field(default_factory=Remarks)
