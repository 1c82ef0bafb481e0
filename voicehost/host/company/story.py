"""What a game tells the company of the rounds played so far."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from voicehost.host.company.awards import Merit
from voicehost.host.company.race import Positions
from voicehost.host.remarks import Remark
from voicehost.saves.household import Household


class Story(Protocol):
    """It is read afresh from the journal, so an undo, an appeal or a resume can never leave it untrue."""

    @property
    def course(self) -> Sequence[Positions]:
        """Where the pawns stood after each round."""

    @property
    def turns(self) -> Mapping[str, int]:
        """How many each seat has had."""

    @property
    def lap_is_complete(self) -> bool:
        """The first seat's turn is next, and has not begun."""

    def in_the_running(self) -> Positions:
        """Those who could win if the game stopped now, and how far each has come."""

    def remarks(self, household: Household) -> Iterable[Remark]:
        """On the last round, the most notable first."""

    def merits(self) -> Iterable[Merit]: ...

    def remember(self, household: Household) -> None:
        """Note firsts and personal bests."""
