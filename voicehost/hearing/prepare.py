"""Fetching and converting what hearing needs, before a game starts. Quick when all is in place."""

import hashlib
import multiprocessing
import shutil
import sys
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.models.fetch import cache_folder, dropped, fetch, local
from voicehost.models.integrity import damaged_files, seal
from voicehost.saves.settings import Effort, Settings

# The first model hears every blurt, and the second those that leave a doubt.
MODELS: dict[Effort, tuple[str, ...]] = {
    "light": ("whisper-base",),
    "normal": ("whisper-base", "whisper-small"),
    "careful": ("whisper-base", "whisper-small"),
}
_FORMAT = 2  # raise it when `convert` writes something else
_CHECKPOINT = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


def _sources(settings: Settings, download: bool) -> list[Path]:
    if not settings.model:
        return [fetch(name) if download else local(name) for name in MODELS[settings.effort]]
    folder = Path(settings.model).expanduser()
    folder = folder if folder.is_dir() else dropped(settings.model) or folder
    if missing := [name for name in _CHECKPOINT if not (folder / name).is_file()]:
        raise VoicehostError(f"{folder} is not a Whisper model: it lacks {missing[0]}.")
    return [folder]


def _converted(source: Path) -> Path:
    weights = source / _CHECKPOINT[0]
    with weights.open("rb") as file:
        # The end of the file is weights, so a tuned model of the same size differs there.
        file.seek(max(0, weights.stat().st_size - 65536))
        mark = hashlib.sha256(file.read()).hexdigest()[:12]
    return cache_folder() / "whisper" / f"{source.resolve().name}-{mark}-{_FORMAT}"


def _is_ready(target: Path) -> bool:
    return target.is_dir() and not damaged_files(target)


def _write(source: Path, draft: Path) -> None:
    from voicehost.hearing.whisper.convert import convert

    try:
        convert(source, draft)
    except Exception as error:  # the readers of a checkpoint share no narrower type
        (draft / "failure").write_text(str(error), "utf-8")


def _convert(source: Path, target: Path) -> None:
    from filelock import FileLock

    draft = target.with_name(f"{target.name}.draft")
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if _is_ready(target):
            return
        print(f"Preparing {source.name} for this machine, once only.", file=sys.stderr)
        for stale in target.parent.glob(f"{target.name.rpartition('-')[0]}-*/"):
            shutil.rmtree(stale)
        draft.mkdir()
        # In a process of its own, which gives the memory back.
        worker = multiprocessing.get_context("spawn").Process(
            target=_write, args=(source, draft), daemon=True
        )
        worker.start()
        worker.join()
        if (failure := draft / "failure").exists() or worker.exitcode:
            cause = failure.read_text("utf-8") if failure.exists() else "it may have run out of memory"
            raise VoicehostError(f"Could not prepare the model in {source}: {cause}.")
        seal(draft)
        draft.rename(target)


def prepare_hearing(settings: Settings) -> None:
    if settings.engine == "vosk":
        from voicehost.hearing.vosk_engine import vosk_folder

        vosk_folder(settings, download=True)
        return
    for source in _sources(settings, download=True):
        try:
            if not _is_ready(target := _converted(source)):
                _convert(source, target)
        except OSError as error:
            raise VoicehostError(f"Could not prepare the model in {source}: {error.strerror}") from error


def tokenizer_file(settings: Settings) -> Path:
    return _sources(settings, download=False)[0] / _CHECKPOINT[-1]


def whisper_folders(settings: Settings) -> list[Path]:
    """The converted models, the quick one first."""
    folders = [_converted(source) for source in _sources(settings, download=False)]
    if not all(map(_is_ready, folders)):
        raise VoicehostError("The Whisper models are not prepared. Run: voicehost models --fetch")
    return folders
