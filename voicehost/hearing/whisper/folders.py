"""Where the Whisper models that a setting calls for are kept, as fetched and as converted."""

import hashlib
from functools import cache
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.models.fetch import cache_folder, dropped, fetch, local
from voicehost.models.integrity import damaged_files
from voicehost.resources import ADAPTERS
from voicehost.saves.settings import Effort, Settings

# The first model hears every blurt, and the second those that leave a doubt.
MODELS: dict[Effort, tuple[str, ...]] = {
    "light": ("whisper-base",),
    "normal": ("whisper-base", "whisper-small"),
    "careful": ("whisper-base", "whisper-small"),
}
_FORMAT = 3  # raise it when `convert` writes something else
_CHECKPOINT = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


def sources(settings: Settings, download: bool) -> list[Path]:
    if not settings.model:
        return [fetch(name) if download else local(name) for name in MODELS[settings.effort]]
    folder = Path(settings.model).expanduser()
    folder = folder if folder.is_dir() else dropped(settings.model) or folder
    if missing := [name for name in _CHECKPOINT if not (folder / name).is_file()]:
        raise VoicehostError(f"{folder} is not a Whisper model: it lacks {missing[0]}.")
    return [folder]


@cache
def _recipe() -> str:
    """It changes with the format and with the adapters, so that a model is then converted afresh."""
    adapters = b"".join(path.read_bytes() for path in sorted(ADAPTERS.glob("*.safetensors")))
    return f"{_FORMAT}{hashlib.sha256(adapters).hexdigest()[:6]}"


def converted(source: Path) -> Path:
    weights = source / _CHECKPOINT[0]
    with weights.open("rb") as file:
        # The end of the file is weights, so a tuned model of the same size differs there.
        file.seek(max(0, weights.stat().st_size - 65536))
        mark = hashlib.sha256(file.read()).hexdigest()[:12]
    return cache_folder() / "whisper" / f"{source.resolve().name}-{mark}.{_recipe()}"


def is_ready(target: Path) -> bool:
    return target.is_dir() and not damaged_files(target)


def tokenizer_file(settings: Settings) -> Path:
    return sources(settings, download=False)[0] / _CHECKPOINT[-1]


def whisper_folders(settings: Settings) -> list[Path]:
    """The converted models, the quick one first."""
    folders = [converted(source) for source in sources(settings, download=False)]
    if not all(map(is_ready, folders)):
        raise VoicehostError("The Whisper models are not prepared. Run: voicehost models --fetch")
    return folders
