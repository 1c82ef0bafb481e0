"""Fetching and converting what hearing needs, before a game starts. Quick when all is in place."""

import glob
import hashlib
import multiprocessing
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.models.fetch import cache_folder, dropped, fetch, local
from voicehost.models.integrity import damaged_files, seal
from voicehost.native import require_runtime
from voicehost.resources import ADAPTERS
from voicehost.saves.settings import Effort, Settings

# The first model hears every blurt, and the second those that leave a doubt.
MODELS: dict[Effort, tuple[str, ...]] = {
    "light": ("whisper-base",),
    "normal": ("whisper-base", "whisper-small"),
    "careful": ("whisper-base", "whisper-small"),
}
SENTENCE_ENCODER = "all-MiniLM-L6-v2"
_FORMAT = 3  # raise it when `convert` writes something else
_CHECKPOINT = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


def _sources(settings: Settings, download: bool) -> list[Path]:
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


def _converted(source: Path) -> Path:
    weights = source / _CHECKPOINT[0]
    with weights.open("rb") as file:
        # The end of the file is weights, so a tuned model of the same size differs there.
        file.seek(max(0, weights.stat().st_size - 65536))
        mark = hashlib.sha256(file.read()).hexdigest()[:12]
    return cache_folder() / "whisper" / f"{source.resolve().name}-{mark}.{_recipe()}"


def _is_ready(target: Path) -> bool:
    return target.is_dir() and not damaged_files(target)


def _write(source: Path, draft: Path) -> None:
    from voicehost.hearing.whisper.convert import convert

    try:
        convert(source, draft)
    except Exception as error:  # the readers of a checkpoint share no narrower type
        (draft / "failure").write_text(str(error), "utf-8")


def _write_apart(source: Path, draft: Path) -> None:
    """In a process of its own, which gives the memory back."""
    worker = multiprocessing.get_context("spawn").Process(target=_write, args=(source, draft), daemon=True)
    worker.start()
    worker.join()
    if worker.exitcode:
        (draft / "failure").write_text("it may have run out of memory", "utf-8")


def _convert(source: Path, target: Path, write: Callable[[Path, Path], None]) -> None:
    from filelock import FileLock

    draft = target.with_name(f"{target.name}.draft")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if _is_ready(target):
            return
        print(f"Preparing {source.name} for this machine, once only.", file=sys.stderr)
        for stale in target.parent.glob(f"{glob.escape(target.stem)}*/"):
            shutil.rmtree(stale)
        draft.mkdir()
        write(source, draft)
        if (failure := draft / "failure").exists():
            raise VoicehostError(f"Could not prepare the model in {source}: {failure.read_text('utf-8')}.")
        seal(draft)
        draft.rename(target)


def _prepare_whisper(settings: Settings, write: Callable[[Path, Path], None]) -> None:
    for source in _sources(settings, download=True):
        try:
            if not _is_ready(target := _converted(source)):
                _convert(source, target, write)
        except OSError as error:
            raise VoicehostError(f"Could not prepare the model in {source}: {error.strerror}") from error


def prepare_hearing(settings: Settings) -> None:
    require_runtime()
    if settings.engine == "vosk":
        from voicehost.hearing.vosk_engine import vosk_folder

        vosk_folder(settings, download=True)
    else:
        _prepare_whisper(settings, _write_apart)
    try:
        fetch(SENTENCE_ENCODER)
    except VoicehostError as problem:
        print(f"{problem}\nUntil then, the host understands fewer ways of saying a thing.", file=sys.stderr)


def prepare_larger_model(settings: Settings) -> None:
    """Wholly within this process, so that whoever started it can freeze or end the work."""
    _prepare_whisper(settings, _write)


def without_waiting(settings: Settings) -> Settings:
    """The settings that a game can start with: at light effort, if the larger model has yet to come."""
    if settings.engine == "whisper" and not settings.model:
        try:
            whisper_folders(settings)
        except (VoicehostError, OSError):
            return settings.overridden(effort="light")
    return settings


def tokenizer_file(settings: Settings) -> Path:
    return _sources(settings, download=False)[0] / _CHECKPOINT[-1]


def whisper_folders(settings: Settings) -> list[Path]:
    """The converted models, the quick one first."""
    folders = [_converted(source) for source in _sources(settings, download=False)]
    if not all(map(_is_ready, folders)):
        raise VoicehostError("The Whisper models are not prepared. Run: voicehost models --fetch")
    return folders
