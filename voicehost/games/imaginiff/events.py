"""What an action in iMAgiNiff brought about."""

from dataclasses import dataclass

from voicehost.games.imaginiff.state import Round


@dataclass(frozen=True)
class Score:
    round: Round


@dataclass(frozen=True)
class Void:
    """The last scored round was taken back."""

    round: Round


@dataclass(frozen=True)
class Correction:
    round: Round


@dataclass(frozen=True)
class Victory:
    winner: str


Event = Score | Void | Correction | Victory
