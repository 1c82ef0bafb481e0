"""The device's settings: a plain TOML file that flags override."""

import json
from pathlib import Path
from typing import Literal

import tomlkit
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from tomlkit.exceptions import TOMLKitError

from voicehost.errors import VoicehostError
from voicehost.saves.home import home

EngineName = Literal["whisper", "vosk"]
Effort = Literal["light", "normal", "careful"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    input: str = ""  # part of a device's name; empty is the system's default
    output: str = ""
    voice: str = ""  # a Piper voice, or "system"; empty is the default voice
    engine: EngineName = "whisper"
    model: str = ""  # a folder that holds the engine's model
    effort: Effort = "normal"
    echo_cancellation: bool = True
    speaker_delay_ms: int = Field(default=0, ge=0, le=2000)
    half_duplex: bool = False  # the device mutes its microphone while it plays
    buffer_ms: int = Field(
        default=0, ge=0, le=500
    )  # the sound card's; 0 is the least that its driver advises

    @field_validator("engine", "effort", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    def overridden(self, **flags: object) -> "Settings":
        given = {name: value for name, value in flags.items() if value is not None}
        return Settings.model_validate(self.model_dump() | given)


def settings_path() -> Path:
    return home() / "settings.toml"


def _document() -> tomlkit.TOMLDocument:
    path = settings_path()
    try:
        data = path.read_bytes()
        return tomlkit.parse(data.decode(json.detect_encoding(data)).replace("\r\n", "\n"))
    except (FileNotFoundError, NotADirectoryError):
        return tomlkit.document()
    except OSError as error:
        raise VoicehostError(
            f"Cannot read {path}: {error.strerror}. Mend that, or name another folder in VOICEHOST_HOME."
        ) from error
    except UnicodeError as error:
        raise VoicehostError(f"{path} is not Unicode text. Save it as UTF-8.") from error
    except TOMLKitError as error:
        raise VoicehostError(f"{path}: {error}") from error


def load_settings() -> Settings:
    try:
        return Settings.model_validate(_document().unwrap())
    except ValidationError as error:
        problem = error.errors()[0]
        raise VoicehostError(f"{settings_path()}: {problem['loc'][0]}: {problem['msg']}") from error


def save_settings(settings: Settings) -> Path:
    """Write the settings, keeping any comments that the owner put in the file."""
    document, path = _document(), settings_path()
    document.update(settings.model_dump())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".new")
        draft.write_text(tomlkit.dumps(document), "utf-8")
        draft.replace(path)
    except OSError as error:
        raise VoicehostError(f"Could not save {path}: {error.strerror}") from error
    return path
