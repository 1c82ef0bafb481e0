"""How one game is set up. These fields are part of the save format."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voicehost.cards.card import Pack, Region
from voicehost.errors import VoicehostError
from voicehost.games.endings import NO_FINISH
from voicehost.judge.verdict import Leniency
from voicehost.saves.care import FASTEST, SLOWEST, Care

MOST_MINUTES = 240


class Game(StrEnum):
    BONKERS = "bonkers"
    IMAGINIFF = "imaginiff"


class Length(StrEnum):
    SHORT = "short"
    NORMAL = "normal"
    LONG = "long"


class Reader(StrEnum):
    HOST = "host"
    PLAYER = "player"


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    game: Game | str | None = Field(default=None, union_mode="left_to_right")  # any that is registered
    players: tuple[str, ...] = ()
    teams: bool = False
    juniors: tuple[str, ...] = ()
    care: dict[str, Care] = {}  # by seat, for those who have asked for any
    speech: int = Field(default=0, ge=SLOWEST, le=FASTEST)
    ring: tuple[str, ...] = ()  # iMAgiNiff's names; the players' own are added when the game starts
    pronunciations: dict[str, str] = {}
    length: Length = Length.NORMAL
    spaces: int | None = Field(default=None, ge=1, le=999)  # overrides the length
    minutes: int | None = Field(default=None, ge=1, le=MOST_MINUTES)  # a timed game has no finish line
    seconds_played: int = Field(default=0, ge=0)  # of those minutes, by the end of the last round
    seconds: int = Field(default=30, ge=1, le=600)
    leniency: Leniency = Leniency.FAIR
    reader: Reader = Reader.HOST
    printed: bool = False
    packs: tuple[Pack, ...] = ()  # none is the whole deck
    region: Region | None = None
    reader_speaks: bool = False  # a player who is Card Reader also reads the question out
    host_judges: bool = True
    quick: bool = False
    seed: int = 0
    house: dict[str, bool | int | str] = {}  # house rules, and the settings of a game that has its own

    @property
    def track(self) -> int:
        return NO_FINISH if self.minutes else self.spaces or 0

    def changed(self, **changes: object) -> "Options":
        try:
            return Options.model_validate(self.model_dump() | changes)
        except ValidationError as error:
            problem = error.errors()[0]
            raise VoicehostError(f"{problem['loc'][0]}: {problem['msg']}.") from error
