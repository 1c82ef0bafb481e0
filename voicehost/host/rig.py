"""The host's ears, mouth and clock. Live, typed and demo play differ only in their rig."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from voicehost.hearing.window import Appeal, Heard, Relistened, Window
from voicehost.voice.effects import Effect


@dataclass(frozen=True)
class Played:
    """A line has left the speaker, or could not be spoken. Lines dropped by `hush` get none."""

    line: int


@dataclass(frozen=True)
class Settled:
    """Every blurt that began before this moment has been reported, second listens included."""

    until: float


class Trouble(StrEnum):
    LOADING = "loading"  # hearing is not up yet, or is restarting
    NO_DEVICE = "no-device"
    SILENT_MICROPHONE = "silent-microphone"
    CLIPPING = "clipping"
    NO_VOICE = "no-voice"  # the voice is restarting; captions carry on
    LIGHTER_HEARING = "lighter-hearing"  # the machine fell behind, so hearing dropped a setting


@dataclass(frozen=True)
class Fault:
    trouble: Trouble
    active: bool = True  # False once it is mended


@dataclass(frozen=True)
class Failed:
    """The rig cannot go on. The message says what to do."""

    message: str


Report = Heard | Relistened | Played | Settled | Fault | Failed
Post = Callable[[Report], None]


class Rig(Protocol):
    """No method blocks, and none posts a report before it has returned."""

    def now(self) -> float:
        """Seconds on the clock of `Window` and `Heard`. It never runs backwards."""

    def level(self) -> float:
        """How loud the microphone is, from 0 to 1."""

    def prepare(self, lines: Iterable[str]) -> None:
        """Render these ahead, in order, after anything that `say` is waiting for."""

    def say(self, line: int, text: str) -> None:
        """Queue a line behind the others, and post `Played`."""

    def play_back(self, line: int, start: float, end: float) -> None:
        """Queue a moment of this round's sound as a line, and post `Played`."""

    def hush(self) -> None:
        """Stop speaking and drop the queued lines."""

    def play(self, effect: Effect) -> None:
        """Sound an effect at once, over any line."""

    def set_volume(self, volume: float) -> None:
        """Scale all that is played; 1 is normal."""

    def set_speed(self, speed: float) -> None:
        """Speak this many times as fast, from the next sentence on."""

    def listen(self, window: Window) -> None:
        """Post `Heard` for each blurt that begins from `window.start` on."""

    def settle(self, until: float) -> None:
        """Post `Settled`, come what may."""

    def listen_again(self, appeal: Appeal) -> None:
        """Post `Relistened`, come what may."""

    def new_round(self) -> None:
        """Forget the sound kept so far. This is also when hearing may change to a lighter setting."""

    def sound_between(self, start: float, end: float, keep: Callable[[bytes], None]) -> None:
        """Hand `keep` this round's sound as 16 kHz mono 16-bit samples, for `--record`."""
