"""What the host's own parts know of it. A game is never given this, only a `Table`."""

from collections.abc import Callable
from typing import Protocol

from voicehost.host.asking import Asking
from voicehost.host.conversation import Conversation
from voicehost.host.rig import Rig
from voicehost.host.speech import Speech


class HostParts(Protocol):
    rig: Rig
    speech: Speech
    asking: Asking
    conversation: Conversation
    typed: bool
    half_duplex: bool
    caption: str
    has_screen: Callable[[], bool]
    has_phone: Callable[[str], bool]
    phones_open: Callable[[], bool]
    on_quit: Callable[[], None]

    def emit(self, kind: str, /, **fields: object) -> None: ...

    def notify(self, text: str) -> None: ...

    def new_round(self) -> None: ...
