"""The only code that goes online. A model is built in a side folder and moved into place whole."""

import logging
import os
import shutil
import sys
import zipfile
import zlib
from functools import partial
from pathlib import Path

import pooch
import requests
from filelock import FileLock

from voicehost.errors import VoicehostError
from voicehost.models.catalogue import Model, ModelFile
from voicehost.models.integrity import damaged_files, missing_files, seal
from voicehost.resources import MODELS

# Longer suits a poor connection; shorter tells someone with none sooner.
CONNECT_SECONDS = 6
STALL_SECONDS = 30
_BLOCK = 1 << 16
WORTH_A_BAR = 10_000_000

pooch.get_logger().setLevel(logging.WARNING)


class _BadDownloadError(Exception):
    """What arrived is not the model."""


def download(model: Model, folder: Path) -> None:
    draft = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if not damaged_files(folder, model.files, thorough=True):
                return  # another process fetched it while this one waited
            draft.mkdir(exist_ok=True)
            whole = draft / model.name
            shutil.rmtree(whole, ignore_errors=True)
            notice = f"Downloading {model.name} ({model.download_megabytes} MB). This happens once."
            print(notice, file=sys.stderr)
            if model.url:
                _from_zip(model, draft)
            else:
                _from_hub(model, draft, folder)
            seal(whole, model.files)
            shutil.rmtree(folder, ignore_errors=True)
            whole.rename(folder)
            shutil.rmtree(draft, ignore_errors=True)
    except (requests.RequestException, _BadDownloadError) as error:
        raise VoicehostError(
            f"Could not download {model.name}: {_cause(error)}. Check the internet connection, then run: "
            f"voicehost models --fetch {model.name} (or copy the model's folder to {MODELS / model.name})"
        ) from error
    except OSError as error:
        raise VoicehostError(
            f"Could not store {model.name} in {folder.parent}: {error.strerror or 'it is not writable'}. "
            f"It needs {model.download_megabytes} MB in a folder that you can write to."
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.SSLError):
        return "the server's certificate was refused (is this computer's date right?)"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the connection broke"
    return str(error) if isinstance(error, _BadDownloadError) else "the server did not answer"


def _from_hub(model: Model, draft: Path, old: Path) -> None:
    for file in model.files:
        (draft / file.name).parent.mkdir(parents=True, exist_ok=True)
        if (old / file.name).is_file():
            shutil.copyfile(old / file.name, draft / file.name)  # pooch keeps it if it is sound
        downloader = partial(_get, draft / f"{file.name}.part", file.size)
        retrieve = partial(pooch.retrieve, known_hash=file.sha256, fname=file.name, path=draft)
        try:
            try:
                retrieve(_hub_url(model, model.revision, file), downloader=downloader)
            except requests.HTTPError:
                # A mirror may hold only the newest revision. The checksum still pins the content.
                retrieve(_hub_url(model, "main", file), downloader=downloader)
        except requests.RequestException:
            raise  # some of these are ValueErrors too
        except ValueError as error:
            raise _BadDownloadError(f"{file.name} arrived with the wrong checksum") from error
    for file in model.files:
        os.renames(draft / file.name, draft / model.name / file.name)


def _hub_url(model: Model, revision: str, file: ModelFile) -> str:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    return "/".join(filter(None, (hub, model.repository, "resolve", revision, model.folder, file.name)))


def _from_zip(model: Model, draft: Path) -> None:
    downloader = partial(_get, draft / "model.zip.part", model.megabytes * 10**6)
    try:
        pooch.retrieve(model.url, None, "model.zip", draft, pooch.Unzip(extract_dir="."), downloader)
        if missing := missing_files(draft / model.name, model.files):
            raise zipfile.BadZipFile(f"it lacks {missing[0]}")
    except (zipfile.BadZipFile, zlib.error) as error:
        (draft / "model.zip").unlink()
        raise _BadDownloadError(f"the zip is not usable ({error})") from error


def _get(part: Path, size: int, url: str, target: str, _: object) -> None:
    """pooch's downloader, made to go on from whatever an interrupted run left in `part`."""
    with part.open("ab") as stream:

        def start_again_unless_resumed(response: requests.Response, **_: object) -> None:
            if response.status_code == requests.codes.ok:
                stream.truncate(0)

        downloader = pooch.HTTPDownloader(
            progressbar=size > WORTH_A_BAR and sys.stderr.isatty(),
            chunk_size=_BLOCK,
            headers={"Range": f"bytes={stream.tell()}-", "Accept-Encoding": "identity"}
            if stream.tell()
            else {},
            timeout=(CONNECT_SECONDS, float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", STALL_SECONDS))),
            hooks={"response": start_again_unless_resumed},
        )
        try:
            downloader(url, stream, None)
        except requests.HTTPError as error:
            # With nothing left to send, the file is whole or too long, and its checksum tells which.
            if error.response is None or error.response.status_code != requests.codes.range_not_satisfiable:
                raise
    part.replace(target)
