"""What each action is to undo: something that a person did, or something that came of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any


@dataclass(frozen=True)
class Deed:
    """Something that a person did. One undo takes it back, with all that followed from it."""

    name: str  # completes "Shall I undo ...?"
    undone: str = ""  # what the host says afterwards, where "I've taken back ..." would not do
    warning: str = ""  # a question that is always asked first
    # What a table has seen cannot be unseen, so an undo may have to go further back and then move on.
    since: Callable[[Any], bool] | None = None  # goes back to before the latest such action
    then: tuple[Any, ...] = ()  # applied afterwards, where the rules allow


class Aftermath(Enum):
    FOLLOWS = auto()  # from the deed before it, and goes with that: a spin, a deal
    STANDS = auto()  # whatever is undone, while the rules allow it: the buzzer
    SEALS = auto()  # nothing before it can be undone


Role = Deed | Aftermath
