"""What was heard of the latest round, and when each player had the floor: for appeals and recordings."""

from dataclasses import dataclass, field

from voicehost.games.bonkers.state import Round
from voicehost.judge.verdict import Verdict

EARLY_S, LATE_S = 1.0, 1.0  # a turn's sound takes in a blurt over the question, and one across the buzzer


@dataclass
class Turns:
    number: int = 0  # of the round
    started: float | None = None  # the clock
    spans: dict[str, tuple[float, float]] = field(default_factory=dict)
    verdicts: list[Verdict] = field(default_factory=list)
    hit_at: dict[str, float] = field(default_factory=dict)  # when the host called each slot
    recorded: bool = False

    def close(self, hot: str, now: float) -> None:
        if self.started is not None:
            self.spans[hot] = (self.started - EARLY_S, now + LATE_S)

    def of(self, played: Round) -> dict[str, tuple[float, float]]:
        """Empty for a round that an undo or a restart has come back to, since its sound is gone."""
        return self.spans if played.number == self.number else {}
