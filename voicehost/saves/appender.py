"""A file of JSON lines that only grows, and whose failure never stops a game."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

Warn = Callable[[str], None]


class Appender:
    """Lines that could not be written are kept and tried again with the next, so the file has no gap."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path = path
        self._warn = warn
        self._unwritten = b""
        self._failing = False

    def append(self, record: dict[str, Any], durable: bool = False) -> None:
        """`durable` also waits for the disk, so that the line outlives a power cut."""
        self._unwritten += json.dumps(record).encode() + b"\n"
        self._write(durable)

    def catch_up(self) -> bool:
        """Try once more to write what the disk refused, and say whether the file is now whole."""
        if self._unwritten:
            self._write(durable=True)
        return not self._unwritten

    def _write(self, durable: bool) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab", buffering=0) as file:
                while self._unwritten:
                    self._unwritten = self._unwritten[file.write(self._unwritten) :]
                if durable:
                    os.fsync(file.fileno())
        except OSError as error:
            if not self._failing:
                self._warn(f"Cannot write {self.path}: {error.strerror}.")
            self._failing = True
        else:
            self._failing = False
