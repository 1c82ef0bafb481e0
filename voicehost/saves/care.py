"""What one player needs of the host. These fields are part of the save format and of the household's file."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, field_validator

from voicehost.cards.card import Level

# Steps from the usual speed of speech; below 0 is slower.
SLOWEST, FASTEST = -2, 2


class Time(StrEnum):
    USUAL = "usual"
    MORE = "more"
    DOUBLE = "double"
    UNTIMED = "untimed"


class Care(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    level: Level | None = None  # of their cards; None is whatever comes
    time: Time = Time.USUAL

    @field_validator("level", "time", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    @property
    def unhurried(self) -> bool:
        """Whoever needs longer on the clock also gets longer to answer, and to draw breath."""
        return self.time is not Time.USUAL

    def described(self, junior: bool = False) -> list[str]:
        """Each need, to follow "Ana has"."""
        cards = {Level.EASY: "easier cards", Level.HARD: "harder cards"}
        times = {Time.MORE: "more time", Time.DOUBLE: "double time", Time.UNTIMED: "no clock"}
        needs = ["junior cards" if junior else self.level and cards.get(self.level), times.get(self.time)]
        return [need for need in needs if need]
