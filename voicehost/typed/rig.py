"""A rig with no sound: lines are played the moment they are said, and the clock is the system's."""

import time
from collections.abc import Callable, Iterable

from voicehost.hearing.window import Appeal, Relistened, Window
from voicehost.host.rig import Played, Post, Settled
from voicehost.voice.effects import Effect


class SilentRig:
    """`post` must queue the report and not deliver it at once."""

    def __init__(self, post: Post, clock: Callable[[], float] = time.monotonic) -> None:
        self._post, self._clock = post, clock

    def now(self) -> float:
        return self._clock()

    def level(self) -> float:
        return 0.0

    def say(self, line: int, text: str) -> None:
        self._post(Played(line))

    def play_back(self, line: int, start: float, end: float) -> None:
        self._post(Played(line))

    def settle(self, until: float) -> None:
        self._post(Settled(until))

    def listen_again(self, appeal: Appeal) -> None:
        self._post(Relistened(appeal.slot, found=False, closest=None))

    def sound_between(self, start: float, end: float, keep: Callable[[bytes], None]) -> None: ...

    def prepare(self, lines: Iterable[str]) -> None: ...

    def hush(self) -> None: ...

    def play(self, effect: Effect) -> None: ...

    def set_volume(self, volume: float) -> None: ...

    def set_speed(self, speed: float) -> None: ...

    def listen(self, window: Window) -> None: ...

    def new_round(self) -> None: ...
