"""Fetching and converting what hearing needs, before a game starts. Quick when all is in place."""

import glob
import multiprocessing
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.hearing.whisper.folders import converted, is_ready, sources, whisper_folders
from voicehost.models.fetch import fetch
from voicehost.models.integrity import seal
from voicehost.native import require_runtime
from voicehost.saves.settings import Settings

SENTENCE_ENCODER = "all-MiniLM-L6-v2"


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
        if is_ready(target):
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
    for source in sources(settings, download=True):
        try:
            if not is_ready(target := converted(source)):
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
