"""A saved game: a versioned header, then one line for each thing that was done."""

import contextlib
import json
import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from voicehost.errors import VoicehostError
from voicehost.saves.appender import Appender, Warn
from voicehost.saves.home import home

FORMAT_VERSION = 1

Record = dict[str, Any]


class SaveInUse(VoicehostError):
    pass


class DamagedSave(VoicehostError):
    def __init__(self, path: Path, line: int) -> None:
        super().__init__(
            f"{path} is damaged at line {line}, so I left it untouched. "
            "Move it away to resume an earlier game."
        )
        self.path, self.line = path, line


@dataclass(frozen=True)
class Save:
    path: Path
    header: Record
    records: Sequence[Record]
    whole_bytes: int  # what follows is a torn last write
    lines: Sequence[int] = ()  # of the records, since an editor may have left blank ones between

    def line_of(self, index: int) -> int:
        return self.lines[index] if self.lines else index + 2


def save_paths() -> list[Path]:
    """Most recently played first. Hidden files are not saves: macOS leaves `._NAME` beside a copy."""
    played = {}
    for path in (home() / "saves").glob("[!.]*.jsonl"):
        with contextlib.suppress(OSError):  # a link to nothing
            if path.is_file():
                played[path] = path.stat().st_mtime
    return sorted(played, key=lambda path: played[path], reverse=True)


def read_save(path: Path, before_line: int | None = None) -> Save | None:
    """None for a save that was cut off before its header was whole."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise VoicehostError(f"Cannot read {path}: {error.strerror}.") from error
    lines = content[: content.rfind(b"\n") + 1].splitlines(keepends=True)
    if not lines:
        if b'{"version"'.startswith(content[:10]):
            return None
        raise DamagedSave(path, 1)
    header = _record(path, 1, lines[0])
    if not isinstance(header.get("version"), int):
        raise DamagedSave(path, 1)
    if header["version"] > FORMAT_VERSION:
        raise VoicehostError(
            f"{path} was saved by a newer voicehost, so I left it untouched. Upgrade to open it."
        )
    numbers = [number for number in range(2, before_line or len(lines) + 1) if lines[number - 1].strip()]
    if numbers:
        try:
            _record(path, numbers[-1], lines[numbers[-1] - 1])
        except DamagedSave:
            numbers.pop()  # a power cut can garble the last write as well as cut it short
    records = [_record(path, number, lines[number - 1]) for number in numbers]
    return Save(path, header, records, sum(map(len, lines[: max(numbers, default=1)])), numbers)


def _record(path: Path, number: int, line: bytes) -> Record:
    with contextlib.suppress(ValueError):
        if isinstance(record := json.loads(line), dict):
            return record
    raise DamagedSave(path, number)


class Journal:
    """The one writer of a save. The system frees its lock however the process ends."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False)
        self._file = Appender(path, warn)
        try:
            self._lock.acquire()
        except Timeout as error:
            raise SaveInUse(f"Another voicehost is playing {path}. Close it first.") from error
        except OSError:
            pass  # A disk that takes no lock takes no save either, and the first append says so.

    @classmethod
    def create(cls, header: Record, warn: Warn) -> "Journal":
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.jsonl"
        journal = cls(home() / "saves" / name, warn)
        journal.append({"version": FORMAT_VERSION, **header}, durable=True)
        return journal

    @classmethod
    def reopen(cls, save: Save, warn: Warn) -> "Journal":
        journal = cls(save.path, warn)
        current = read_save(save.path)
        if current != save:
            journal.close()
            raise SaveInUse(f"Another voicehost has just played {save.path}. Run voicehost resume again.")
        with contextlib.suppress(OSError):
            os.truncate(save.path, save.whole_bytes)
        return journal

    @classmethod
    def salvage(cls, intact: Save, warn: Warn) -> "Journal":
        """A new save from the first part of a damaged one, which is kept as NAME.damaged."""
        with contextlib.closing(cls(intact.path, warn)):
            journal = cls.create(intact.header, warn)
            for record in intact.records:
                journal.append(record, durable=record is intact.records[-1])
            if journal.catch_up():
                with contextlib.suppress(OSError):
                    intact.path.rename(intact.path.with_suffix(".damaged"))
        return journal

    @property
    def path(self) -> Path:
        return self._file.path

    def catch_up(self) -> bool:
        """Whether all is saved, after one more try."""
        return self._file.catch_up()

    def append(self, record: Record, durable: bool = False) -> None:
        self._file.append(record, durable)

    def close(self) -> None:
        self.catch_up()
        self._lock.release()
