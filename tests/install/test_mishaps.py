"""A mishap gets one line with its cause, and costs no file."""

import asyncio
import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from tests.support.commands import VOICEHOST
from tests.support.live_rig import Reports, until
from tests.support.playing import DECK, events_in
from voicehost.cli import running
from voicehost.cli.demo import demo
from voicehost.cli.main import main
from voicehost.errors import VoicehostError
from voicehost.hearing.cases import labelled_rounds
from voicehost.host.event_log import event_log
from voicehost.host.rig import Failed
from voicehost.live.mouth import Mouth
from voicehost.saves.settings import load_settings, save_settings, settings_path
from voicehost.table import terminal
from voicehost.typed import lines

PLAY = "play bonkers --players Ana,Ben --quick --typed --no-page"


def shell(command, folder):
    (folder / "cases.jsonl").write_text('{"typed": "plum", "answers": ["Plum"]}\n')
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    options = {"cwd": folder, "env": buffered, "input": "ready\n", "capture_output": True, "text": True}
    return subprocess.run(["sh", "-c", f'"$0" {command}', VOICEHOST], **options)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("stdout", "cause"), [(">&-", "Bad file"), (">/dev/full", "No space")])
@pytest.mark.parametrize(
    ("command", "status"), [("deck export", 1), ("judge --batch cases.jsonl", 1), (PLAY, 0)]
)
def test_output_that_is_closed_or_full_is_named_and_stops_no_game(tmp_path, command, status, stdout, cause):
    done = shell(f"{command} {stdout}", tmp_path)
    [line] = done.stderr.splitlines()
    assert cause in line
    assert done.returncode == status


@pytest.mark.slow
def test_a_closed_input_is_an_empty_one(tmp_path):
    done = shell(f"{PLAY} <&-", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_ctrl_c_while_the_program_loads_shows_no_traceback():
    program = (
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'typer' and signal.raise_signal(2))\n"
        f"import runpy; runpy.run_path({VOICEHOST!r}, run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", program, "--help"], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (-2, b"", b"")


@pytest.mark.parametrize("command", [PLAY, "resume --typed --no-page"])
def test_a_home_that_cannot_be_read_is_named(monkeypatch, home, command):
    """Refused here, because the system refuses root nothing."""

    def refusing(real):
        def call(path, *arguments, **options):
            if str(path).startswith(f"{home}{os.sep}"):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *arguments, **options)

        return call

    for module, name in ((io, "open"), (os, "stat"), (os, "scandir"), (os, "listdir")):
        monkeypatch.setattr(module, name, refusing(getattr(module, name)))
    monkeypatch.setattr(sys, "argv", ["voicehost", *command.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    [line] = ended.value.code.splitlines()
    assert str(home) in line


@pytest.mark.parametrize(
    "content",
    [DECK, (Path(__file__).parents[1] / "saves/kept/bonkers-1.jsonl").read_text()],
    ids=["deck", "save"],
)
def test_events_and_sound_are_never_written_over_another_kind_of_file(tmp_path, content):
    (path := tmp_path / "mine").write_text(content)
    with pytest.raises(VoicehostError, match="Give --events another name"), event_log(path):
        pass
    with pytest.raises(VoicehostError, match="Give --wav another name"):
        demo(wav=path)
    assert path.read_text() == content


def test_an_earlier_events_file_is_written_over(tmp_path):
    (path := tmp_path / "events").touch()
    for kind in ("first", "second"):
        with event_log(path) as log:
            log({"type": kind})
        assert events_in(path) == [{"type": kind}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_and_labels_are_read_as_people_type_and_save_them(home, encoding):
    home.mkdir()
    settings_path().write_bytes('# Zoë\r\neffort = "Light"\r\nengine = " VOSK"\r\n'.encode(encoding))
    save_settings(load_settings())
    assert (load_settings().effort, load_settings().engine) == ("light", "vosk")
    label = {"audio": "a.wav", "answers": ["Zoë", "Al"], "expected": ["b", " A"], "leniency": "Strict"}
    (home / "rounds.jsonl").write_bytes(f"{json.dumps(label, ensure_ascii=False)}\r\n".encode(encoding))
    [read] = labelled_rounds(home)
    assert (read.answers[0], read.expected, read.leniency) == ("Zoë", {"A", "B"}, "strict")


def test_settings_that_are_not_unicode_say_how_to_save_them(home):
    home.mkdir()
    settings_path().write_bytes('output = "Zoë"'.encode("cp1252"))
    with pytest.raises(VoicehostError, match=r"settings\.toml.*Save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize("length", [lines.MOST_READ, lines.MOST_READ * 3, lines.MOST_READ * 3 + 7])
def test_only_the_start_of_an_endless_line_is_held(length):
    typed = io.StringIO(f"{'x' * length}\n ready \n\nlast")
    assert list(lines._lines(typed)) == ["x" * lines.MOST_READ, "ready", "", "last"]


def failure_of(start):
    async def scenario():
        await start(reports := Reports())
        return reports.of(Failed)[0].message

    return asyncio.run(scenario())


def test_a_mouth_that_raises_is_reported():
    async def speak(reports):
        Mouth(mock.Mock(), mock.Mock(**{"sound.side_effect": KeyError("odd")}), reports).say(1, "Hello.")
        await until(lambda: reports)

    assert "speech stopped unexpectedly (KeyError('odd')). Run: voicehost resume" in failure_of(speak)


def test_a_panel_that_raises_is_reported(monkeypatch):
    async def draw(reports):
        with terminal._live_panel(mock.Mock(report=reports)):
            await until(lambda: reports)

    monkeypatch.setattr(terminal, "FIRST_WORD_S", 0)
    monkeypatch.setattr("voicehost.table.keys.Keys", mock.Mock(side_effect=KeyError("odd")))
    assert "panel stopped unexpectedly (KeyError('odd'))" in failure_of(draw)


def test_a_page_that_raises_is_reported(monkeypatch):
    async def serve(reports):
        async with running._page(mock.Mock(report=reports), None, mock.Mock()):
            await until(lambda: reports)

    monkeypatch.setattr(running, "serve_page", mock.AsyncMock(side_effect=KeyError("odd")))
    assert "page stopped unexpectedly (KeyError('odd'))" in failure_of(serve)
