"""The `--events` file."""

import contextlib
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.host.host import Event

_EVENT = re.compile(rb'\s*(\{\s*"type"\s*:|\Z)')


def _holds_events(path: Path) -> bool:
    """Or nothing at all. Any other file would be a slip of the hand, and is not emptied."""
    with path.open("rb") as file:
        return bool(_EVENT.match(file.read(4096)))


@contextlib.contextmanager
def event_log(path: Path | None) -> Iterator[Callable[[Event], None]]:
    if path is None:
        yield lambda event: None
        return
    try:
        if path.is_file() and not _holds_events(path):
            raise VoicehostError(f"{path} holds something other than events. Give --events another name.")
        file = path.open("wb", buffering=0)
    except OSError as error:
        raise VoicehostError(f"Cannot write events to {path}: {error.strerror}.") from error

    def write(event: Event) -> None:
        with contextlib.suppress(OSError):  # a full disk or a closed pipe must not stop the game
            file.write(json.dumps(event).encode() + b"\n")

    with file:
        yield write
