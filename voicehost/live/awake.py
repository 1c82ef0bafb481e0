"""Keeping a laptop from sleeping in a game, in which nobody touches its keys."""

import contextlib
import threading
from collections.abc import Iterator

RELEASE_S = 2.0


@contextlib.contextmanager
def kept_awake(screen_too: bool) -> Iterator[None]:
    over = threading.Event()

    def keep_awake() -> None:
        from wakepy import keep

        # A device with no desktop has nobody to ask, and does not sleep.
        with (keep.presenting if screen_too else keep.running)(on_fail="pass"):
            over.wait()

    thread = threading.Thread(target=keep_awake, daemon=True)  # so that the first word does not wait for it
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(RELEASE_S)
