"""What the table keeps over a restart: its credentials, and who sat where in the latest games."""

import os
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidationError

from voicehost.saves.home import home

GAMES_REMEMBERED = 20


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def same_secret(shown: str, secret: str) -> bool:
    return secrets.compare_digest(shown.encode(), secret.encode())


Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,64}$")]


class Seating(BaseModel):
    colours: dict[str, str] = {}
    holders: dict[Secret, str] = {}  # token -> seat
    phones: bool = False
    ports: list[Annotated[int, Field(ge=1, le=65535)]] = []  # where its pages will look for the host


class _Stored(BaseModel):
    key: Secret = Field(default_factory=new_secret)
    code: Secret = Field(default_factory=new_secret)
    games: dict[str, Seating] = {}  # by the save's name, oldest first


class TableMemory:
    """Made directly, it lasts for this run alone."""

    def __init__(self, path: Path | None = None, warn: Callable[[str], None] = lambda problem: None) -> None:
        self._stored, self._path, self._warn = _Stored(), path, warn
        self._failing = False

    @classmethod
    def load(cls, warn: Callable[[str], None]) -> Self:
        path = home() / "table.json"
        memory = cls(path, warn)
        try:
            memory._stored = _Stored.model_validate_json(path.read_bytes())
        except ValidationError:
            warn(f"{path} is damaged, so the table has a new key and the phones must scan again.")
        except OSError:
            pass  # there is none yet, or the write below says what is wrong
        memory._write()
        return memory

    @property
    def key(self) -> str:
        return self._stored.key

    @property
    def code(self) -> str:
        return self._stored.code

    def renew_code(self) -> None:
        self._stored.code = new_secret()
        self._write()

    def seating(self, game: str) -> Seating | None:
        return self._stored.games.get(game)

    def keep(self, game: str, seating: Seating) -> None:
        if seating != self.seating(game):
            others = [entry for entry in self._stored.games.items() if entry[0] != game]
            self._stored.games = dict([*others, (game, seating)][-GAMES_REMEMBERED:])
            self._write()

    def _write(self) -> None:
        if not self._path:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # A temporary file is its owner's alone from the moment that it exists.
            handle, draft = tempfile.mkstemp(dir=self._path.parent, prefix=".table-")
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(self._stored.model_dump_json().encode())
                Path(draft).replace(self._path)
            finally:
                Path(draft).unlink(missing_ok=True)
        except OSError as error:
            if not self._failing:
                self._warn(f"Cannot write {self._path}: {error.strerror}. A restart will forget the phones.")
            self._failing = True
        else:
            self._failing = False
