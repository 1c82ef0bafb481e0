"""What the host needs from whatever it is hosting: the lobby or a game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from voicehost.cards.card import Card
from voicehost.hearing.window import Phrase, Relistened
from voicehost.host.step import Handlers, Slots, Step, Tap

View = dict[str, Any]


@dataclass(frozen=True)
class Audience:
    """Who is looking. The default is everyone in the room."""

    seat: str | None = None  # a phone that has taken this seat
    peeking: bool = False  # the Card Reader has taken the table's screen
    writing: bool = False  # someone is writing or correcting cards on the table's screen


class Conversation(ABC):
    @abstractmethod
    def step(self) -> Step:
        """What to ask now. It follows from the state alone, and has no effect of its own."""

    @abstractmethod
    def view(self, audience: Audience) -> View:
        """All that this audience may know."""

    def paced(self, step: Step) -> Step:
        """The step, or a side question, with as long to answer as those who are asked need."""
        return step

    def begin(self) -> None:
        """Say what comes before the first step."""
        return

    def end(self) -> None:
        """Let go of any files."""
        return

    def commands(self) -> tuple[Phrase, ...]:
        """What may follow "Hey host" just now, beside the host's own commands."""
        return ()

    def handlers(self) -> Handlers:
        """What commands and taps do, at any step."""
        return {}

    def slots(self) -> Slots:
        """What the arguments of `handlers` can be."""
        return {}

    def is_timeless(self, verb: str) -> bool:
        """Whether one of `handlers` means the same whichever step it was sent at."""
        return False

    @property
    def saved_as(self) -> str | None:
        """The name of its save file."""
        return None

    def permits(self, tap: Tap) -> bool:
        """Whether a phone may use one of `handlers`."""
        return False

    def card_in_dispute(self) -> Card | None:
        """Whose answers a request may name."""
        return None

    def relistened(self, result: Relistened) -> None:
        """The answer to `Rig.listen_again`."""
        return
