"""Standard streams that are closed or full, and files that the system refuses."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator

from voicehost.errors import VoicehostError


def fill_closed_streams() -> None:
    """Python makes a closed one None, and the next file to be opened would take its number."""
    # A closed output stays unwritable, so that a command whose whole point is its output says so.
    for name, access, mode in (
        ("stdin", os.O_RDONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            os.set_inheritable(number := os.open(os.devnull, access), True)
            setattr(sys, name, os.fdopen(number, mode, encoding="utf-8"))


def replace_what_cannot_be_shown() -> None:
    """A name may have a letter that the terminal's encoding lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@contextlib.contextmanager
def refusals_explained() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:
            raise VoicehostError(
                f"Cannot use {error.filename}: {error.strerror}. Check the folder, and your right to use it."
            ) from error
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would try again as it exits
        if isinstance(error, BrokenPipeError):
            sys.exit(1)  # as after `| head`: the reader has what it wanted
        raise VoicehostError(
            f"Cannot write the output: {error.strerror or error}. Send it to a file on a disk with room."
        ) from error
