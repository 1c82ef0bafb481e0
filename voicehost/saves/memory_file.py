"""One JSON file that several hosts may change at once, and whose failure never stops a game."""

import contextlib
import json
import os
import secrets
import tempfile
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from voicehost.saves.appender import Warn

LARGEST_BYTES = 5_000_000  # some 20,000 games
LOCK_PATIENCE_S = 1.0  # the game stands still meanwhile; a change that gives up is written with the next

Content = TypeVar("Content", bound=BaseModel)


class _Newer(Exception):
    pass


def write_privately(path: Path, data: bytes) -> None:
    """All or nothing. A temporary file is its owner's alone from the moment that it exists."""
    path = path.resolve()  # so that a link stays a link
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


class MemoryFile(Generic[Content]):
    """A change is a function, applied under a lock to what the file holds by then, so none is overwritten.

    With no path, the content lasts for this run alone.
    """

    def __init__(self, kind: type[Content], version: int, path: Path | None, warn: Warn) -> None:
        self.content, self.path = kind(), path
        self.set_aside: Path | None = None  # where a damaged file went
        self._kind, self._version, self._warn = kind, version, warn
        self._unwritten: list[Callable[[Content], object]] = []
        self._problem = ""

    def refresh(self) -> bool:
        """Take in what other hosts have written, and write what is owed. Says whether the two now agree."""
        if not self.path:
            self._unwritten.clear()
            return True
        try:
            if self._unwritten:
                self._write(self.path)
            else:
                self.content = self._read_or_mend(self.path)
        except _Newer:
            return self._failed(f"{self.path} is from a newer voicehost, so I left it untouched. Upgrade.")
        except Timeout:
            return self._failed(f"Another voicehost is holding {self.path}. I'll try again later.")
        except OSError as error:
            return self._failed(f"Cannot use {self.path}: {error.strerror}. Tonight may not be remembered.")
        self._problem = ""
        return True

    def change(self, edit: Callable[[Content], object]) -> bool:
        """It holds for this run at once. Says whether it is on the disk too."""
        edit(self.content)
        self._unwritten.append(edit)
        return self.refresh()

    def _failed(self, problem: str) -> bool:
        if problem != self._problem:
            self._problem = problem
            self._warn(problem)
        return False

    @contextlib.contextmanager
    def _locked(self, path: Path) -> Iterator[None]:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=LOCK_PATIENCE_S):
            yield

    def _write(self, path: Path) -> None:
        with self._locked(path):
            content = self._read_or_set_aside(path)
            before = content.model_dump(mode="json", exclude_defaults=True)
            for edit in self._unwritten:
                edit(content)
            if (after := content.model_dump(mode="json", exclude_defaults=True)) != before:
                text = json.dumps({"version": self._version, **after}, indent=1, ensure_ascii=False)
                write_privately(path, text.encode(errors="backslashreplace"))
        self.content, self._unwritten = content, []

    def _read_or_mend(self, path: Path) -> Content:
        try:
            return self._read(path)
        except ValueError:
            with self._locked(path):  # and read again, since another host may have mended it
                return self._read_or_set_aside(path)

    def _read_or_set_aside(self, path: Path) -> Content:
        try:
            return self._read(path)
        except ValueError as error:
            name = f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.damaged"
            self.set_aside = path.rename(path.with_name(name))
            self._warn(f"{path} is damaged ({_cause(error)}), so I set it aside as {name} and began afresh.")
            return self._kind()

    def _read(self, path: Path) -> Content:
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return self._kind()
        if len(data) > LARGEST_BYTES:
            raise ValueError(f"it is over {LARGEST_BYTES // 1_000_000} MB")
        try:
            document = json.loads(data)
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        version = document.pop("version", None) if isinstance(document, dict) else None
        if not isinstance(version, int | float | str):
            raise ValueError("it has no version number")
        if float(version) > self._version:
            raise _Newer
        return self._kind.model_validate(document)


def _cause(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        problem = error.errors()[0]
        return f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
    return "it is not Unicode text" if isinstance(error, UnicodeError) else str(error)
