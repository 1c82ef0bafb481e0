import hashlib
import io
import os
import random
import re
import socket
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.web_server import web_server
from voicehost.cli.models import models
from voicehost.errors import VoicehostError
from voicehost.models import fetch as fetching
from voicehost.models import integrity
from voicehost.models.catalogue import Model, ModelFile, catalogue
from voicehost.models.fetch import cache_folder, fetch, local

FILES = {"config.json": b"{}", "weights.bin": random.Random(0).randbytes(300_000)}
WEIGHTS = "/maker/toy/resolve/abc/weights.bin"
VOSK = "vosk-model-small-en-us-0.15"


def zipped(names):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name in names:
            files.writestr(f"{VOSK}/{name}", FILES["weights.bin"])
    return archive.getvalue()


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(fetching, "MODELS", tmp_path / "models")
    files = tuple(
        ModelFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in FILES.items()
    )
    vosk = catalogue()[VOSK]
    with web_server() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setitem(catalogue(), "toy", Model("toy", "A toy", "MIT", files, "maker/toy", "abc"))
        monkeypatch.setitem(catalogue(), VOSK, replace(vosk, url=f"{server.url}/vosk.zip"))
        server.files = {f"/maker/toy/resolve/abc/{name}": data for name, data in FILES.items()}
        server.files["/vosk.zip"] = zipped([file.name for file in vosk.files] + ["ivector/final.ie"])
        yield server


def is_whole(folder):
    return all((folder / name).read_bytes() == data for name, data in FILES.items())


def test_a_model_is_downloaded_once_and_says_so_on_stderr(server, capsys):
    assert is_whole(fetch("toy"))
    printed = capsys.readouterr()
    assert (printed.out, printed.err.split()[:2]) == ("", ["Downloading", "toy"])
    server.asked.clear()
    assert fetch("toy") == local("toy")
    assert server.asked == []


def test_local_never_downloads_and_says_how_to(server):
    with pytest.raises(VoicehostError, match=r"not been downloaded.*voicehost models --fetch toy"):
        local("toy")
    assert server.asked == []


@pytest.mark.parametrize("name", ["toy", VOSK])
@pytest.mark.parametrize("resumes", [True, False])
def test_an_interrupted_download_leaves_no_model_and_goes_on_later(server, name, resumes):
    server.breaks_after, server.resumes = 200_000, resumes
    with pytest.raises(VoicehostError, match="connection broke"):
        fetch(name)
    with pytest.raises(VoicehostError, match="not been downloaded"):
        local(name)
    server.breaks_after = None
    assert fetch(name) == local(name)
    assert (server.asked[-1][1] > 100_000) == resumes
    assert not list(local(name).parent.glob("*.partial"))


def test_wrong_bytes_are_never_kept(server):
    server.files[WEIGHTS] = b"<html>Sign in to the hotel's Wi-Fi</html>"
    with pytest.raises(VoicehostError, match="wrong checksum"):
        fetch("toy")
    server.files[WEIGHTS] = FILES["weights.bin"]
    assert is_whole(fetch("toy"))


@pytest.mark.parametrize(
    "content", [b"<html>", zipped(["README"]), zipped(["x"]).replace(b"\x00\xff", b"no")]
)
def test_an_unusable_zip_is_never_kept(server, content):
    good, server.files["/vosk.zip"] = server.files["/vosk.zip"], content
    with pytest.raises(VoicehostError, match="zip is not usable"):
        fetch(VOSK)
    server.files["/vosk.zip"] = good
    assert (fetch(VOSK) / "am/final.mdl").read_bytes() == FILES["weights.bin"]


def test_a_mirror_without_the_revision_serves_if_the_bytes_are_right(server):
    server.files = {path.replace("abc", "main"): data for path, data in server.files.items()}
    assert is_whole(fetch("toy"))


def test_no_network_says_what_to_do(server, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(VoicehostError, match=r"internet connection.*voicehost models --fetch toy"):
            fetch("toy")


def test_a_cache_that_cannot_be_written_is_named(server, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    with pytest.raises(VoicehostError, match=r"Could not store toy in .*cache"):
        fetch("toy")


@pytest.mark.parametrize(("name", "file"), [("toy", "weights.bin"), (VOSK, "ivector/final.ie")])
@pytest.mark.parametrize("content", [None, b"short", bytes(300_000)], ids=["gone", "cut", "overwritten"])
def test_damage_is_named_offline_and_repaired_online(server, name, file, content):
    path = fetch(name) / file
    path.unlink()
    if content:
        path.write_bytes(content)
        os.utime(path, (1, 1))
    with pytest.raises(VoicehostError, match=f"damaged .*{file}.*--fetch {name}"):
        local(name)
    server.asked.clear()
    assert (fetch(name) / file).read_bytes() == FILES["weights.bin"]
    assert len(server.asked) == 1


def test_verify_finds_silent_damage_and_fetch_repairs_it(server, capsys):
    path = fetch("toy") / "weights.bin"
    written = path.stat().st_mtime_ns
    path.write_bytes(bytes(300_000))
    os.utime(path, ns=(written, written))
    with pytest.raises(VoicehostError, match="--fetch toy"):
        models(["toy"], verify=True)
    models(["toy"], fetch=True)
    assert re.findall(r"toy +(\w+)", capsys.readouterr().out) == ["damaged", "ready"]
    assert is_whole(local("toy"))


def test_a_copied_model_is_read_through_once_and_not_at_every_start(server, monkeypatch):
    os.utime(fetch("toy") / "weights.bin", (1, 1))
    read, checksum = [], integrity.checksum
    monkeypatch.setattr(integrity, "checksum", lambda path: read.append(path.name) or checksum(path))
    assert local("toy") == local("toy")
    assert read == ["weights.bin"]


def test_two_hosts_starting_together_download_once(server):
    with ThreadPoolExecutor() as pool:
        assert all(map(is_whole, pool.map(fetch, ["toy", "toy"])))
    assert len(server.asked) == len(FILES)


def test_a_folder_dropped_in_models_is_used_as_it_is(server, tmp_path):
    folder = tmp_path / "models" / "toy"
    folder.mkdir(parents=True)
    (folder / "config.json").write_text("my own")
    with pytest.raises(VoicehostError, match=r"lacks weights\.bin"):
        fetch("toy")
    (folder / "weights.bin").write_text("my own")
    assert fetch("toy") == local("toy") == folder
    assert server.asked == []


def test_an_unknown_name_lists_the_known_ones(server):
    with pytest.raises(VoicehostError, match=r"no model called 'wisper'.*whisper-base"):
        fetch("wisper")


def test_voicehost_home_does_not_move_the_models(tmp_path, monkeypatch):
    before = cache_folder()
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "elsewhere"))
    assert cache_folder() == before


def test_a_cached_model_loads_no_network_library():
    fetch("whisper-base")
    code = "import sys, voicehost.models.fetch as f; f.fetch('whisper-base'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"requests", "urllib3", "socket", "ssl"} & set(loaded)


def test_everything_from_the_hub_is_pinned():
    for model in catalogue().values():
        if not model.url:
            assert re.fullmatch("[0-9a-f]{40}", model.revision)
            assert all(file.size and re.fullmatch("[0-9a-f]{64}", file.sha256) for file in model.files)


def test_a_file_in_a_subfolder_is_fetched(server, monkeypatch):
    nested = replace(catalogue()["toy"].files[1], name="onnx/weights.bin")
    monkeypatch.setitem(catalogue(), "toy", replace(catalogue()["toy"], files=(nested,)))
    server.files[WEIGHTS.replace("weights", "onnx/weights")] = FILES["weights.bin"]
    assert (fetch("toy") / nested.name).read_bytes() == FILES["weights.bin"]
