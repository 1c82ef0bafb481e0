"""Single keys at the terminal, and a line for typing what could have been said."""

import contextlib
import math
import signal
import sys
from typing import Self

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys as Key

from voicehost.errors import VoicehostError
from voicehost.host.conversation import Audience
from voicehost.host.host import Host
from voicehost.host.step import Tap
from voicehost.host.view import view
from voicehost.table.bullseye_keys import BullseyeKeys

BOUNCE_S = 0.35  # the same key again within this is one press, or a key that is held down

_VERBS = {"u": "undo", "y": "redo", "r": "repeat", " ": "ready"}


class Keys:
    def __init__(self, host: Host) -> None:
        self.typing: str | None = None
        self._host = host
        self._stack = contextlib.ExitStack()
        self._bullseyes = BullseyeKeys(host)
        self._typed_at = ""  # the stamp of the step at which the line was begun
        self._latest = ("", -math.inf)

    def __enter__(self) -> Self:
        if sys.stdin.isatty():
            self._input = create_input()
            self._stack.enter_context(self._input.raw_mode())
            self._stack.enter_context(self._input.attach(self._read))
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def press(self, key: str) -> None:
        try:
            if key == Key.ControlC:
                signal.raise_signal(signal.SIGINT)
            elif self.typing is not None:
                self._edit(key)
            elif key in ("t", "/"):
                self.typing = ""
            elif not self._bounces(key.lower()):
                self._act(key.lower())
        except VoicehostError as refusal:
            self._host.notify(str(refusal))

    def _read(self) -> None:
        for press in self._input.read_keys() + self._input.flush_keys():
            self.press(press.key)

    def _bounces(self, key: str) -> bool:
        (before, then), now = self._latest, self._host.rig.now()
        self._latest = (key, now)
        return key == before and now - then < BOUNCE_S

    def _act(self, key: str) -> None:
        host = self._host
        if key == "p" or (key == " " and host.controls.paused):
            host.tap(Tap("resume" if host.controls.paused else "pause"))
        elif key in _VERBS:
            host.tap(Tap(_VERBS[key]))
        elif key in ("a", "b", "c", "d"):
            self._bullseyes.press(key.upper())
        else:
            for number, choice in enumerate(view(host, Audience())["asking"]["choices"], 1):
                if key == str(number):
                    host.tap(Tap(choice["tap"][0], tuple(choice["tap"][1:])))

    def _edit(self, key: str) -> None:
        host, line = self._host, self.typing or ""
        if key in (Key.Enter, Key.ControlJ, Key.Escape):
            self.typing = None
            host.tap(Tap("release", ("typing",)))
            if line and key != Key.Escape:
                host.tap(Tap("say", (line,), step=self._typed_at))
        elif key == Key.Backspace:
            self.typing = line[:-1]
        elif not isinstance(key, Key):
            self.typing = line + key
            if not line:
                self._typed_at = host.replies.stamp()
            host.tap(Tap("hold", ("typing",)))
