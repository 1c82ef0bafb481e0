"""What every blurt, typed line, key and tap becomes, and the ways in which one is turned down."""

from dataclasses import dataclass

from voicehost.errors import VoicehostError
from voicehost.host.step import Step


@dataclass(frozen=True)
class Request:
    verb: str
    arguments: tuple[str, ...] = ()
    step: Step | None = None  # the one that it answers; None for what can be asked at any step
    seat: str | None = None  # the phone that it came from; None has the table's authority
    in_words: bool = False  # and so it may have been misunderstood


class Stale(VoicehostError):
    """It was meant for a step that is over."""

    def __init__(self) -> None:
        super().__init__("Just too late!")


class AlreadySo(VoicehostError):
    """What was asked for is the case. Someone who asked in words is told; a second tap just does nothing."""


def number_in(argument: str) -> int:
    """A tap's arguments are text from a browser, so a bad one is refused like any other mistake."""
    try:
        return int(argument)
    except ValueError:
        raise VoicehostError("That is not a number.") from None
