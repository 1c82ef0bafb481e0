"""Windows and macOS, as stand-ins that behave as the libraries' sources say. Neither is really run."""

import ctypes
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
import wakepy

from voicehost import native
from voicehost.audio import card, devices
from voicehost.audio.files import write_wav
from voicehost.audio.mixer import Mixer
from voicehost.errors import VoicehostError
from voicehost.hearing import vosk_library
from voicehost.live.awake import kept_awake
from voicehost.live.doctor import findings
from voicehost.live.dropouts import TOO_MANY, WITHIN_S, Dropouts
from voicehost.voice import system

SENTENCES = ("Hello.", "-v is a flag.", "José is in the Hot Seat.")


def on(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


def lengths_spoken():
    """Each stand-in voice gives a hundred samples for a letter."""
    speaker = system.SystemSpeaker()
    return [len(speaker.speak(sentence).samples) / 100 for sentence in SENTENCES]


def test_pyttsx3s_own_windows_driver_saves_sentence_after_sentence(monkeypatch):
    pyttsx3 = pytest.importorskip("pyttsx3")
    sapi, comtypes = mock.MagicMock(), mock.MagicMock()
    comtypes.client.CreateObject.return_value = sapi
    sapi.GetVoices.return_value = [sapi.Voice]
    sapi.Speak = lambda text: write_wav(Path(sapi.Open.call_args.args[0]), np.ones(100 * len(text), "f") / 2)
    modules = {"comtypes": comtypes, "comtypes.client": comtypes.client, "comtypes.gen": comtypes.gen}
    for name, module in (modules | {"pythoncom": mock.Mock()}).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("sapi5"))
    on(monkeypatch, system, "win32")
    assert lengths_spoken() == list(map(len, SENTENCES))


def test_macos_speaks_through_say_with_the_words_kept_out_of_its_arguments(monkeypatch, tmp_path):
    (tmp_path / "say").write_text(
        f"#!{sys.executable} -S\nimport sys, wave\n"
        "assert sys.argv[-2:] == ['-f', '-']\n"
        "with wave.open(sys.argv[sys.argv.index('-o') + 1], 'wb') as wav:\n"
        "    wav.setparams((1, 2, 16000, 0, 'NONE', ''))\n"
        "    wav.writeframes(b'11' * 100 * len(sys.stdin.buffer.read().decode()))\n"
    )
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "pyttsx3", None)
    on(monkeypatch, system, "darwin")
    with pytest.raises(VoicehostError, match="use a Piper voice"):
        lengths_spoken()
    (tmp_path / "say").chmod(0o755)
    assert lengths_spoken() == list(map(len, SENTENCES))


@pytest.fixture
def short_names(monkeypatch):
    """Windows gives a long name back where it has no short one."""
    names = {}

    def look_up(name, buffer, size):
        buffer.value = names.get(name, name)

    on(monkeypatch, native, "win32")
    monkeypatch.setattr(ctypes, "windll", mock.Mock(**{"kernel32.GetShortPathNameW": look_up}), raising=False)
    return names


def test_espeak_gets_the_short_name_of_a_folder_with_an_accent_or_is_not_started(short_names, monkeypatch):
    monkeypatch.setattr("piper.phonemize_espeak.ESPEAK_DATA_DIR", Path("Users/José/data"))
    with pytest.raises(VoicehostError, match=r"José.*C:\\voicehost"):
        native.espeak_folder()
    short_names["Users/José/data"] = "Users/JOS~1/data"
    assert native.espeak_folder() == "Users/JOS~1/data"


def test_vosk_gets_the_short_name_too(short_names, monkeypatch):
    monkeypatch.setitem(sys.modules, "vosk", vosk := mock.Mock())
    monkeypatch.setattr(vosk_library.subprocess, "run", trial := mock.Mock(**{"return_value.returncode": 0}))
    short_names["Zoë/model"] = "ZO~1/model"
    vosk_library.VoskModel(Path("Zoë/model"))
    assert trial.call_args.args[0][-1] == vosk.Model.call_args.args[0] == "ZO~1/model"


def test_a_missing_visual_cpp_runtime_is_named_before_any_download(monkeypatch):
    from voicehost.voice import voices

    on(monkeypatch, native, "win32")
    monkeypatch.setattr(ctypes, "WinDLL", mock.Mock(side_effect=FileNotFoundError), raising=False)
    monkeypatch.setattr(voices, "fetch", pytest.fail)
    with pytest.raises(VoicehostError, match=r"Visual C\+\+ runtime.*winget install"):
        voices.prepare_voice("")


def opened_card(monkeypatch, least_s, **options):
    library = mock.MagicMock()
    library.Stream.return_value.latency = (least_s, least_s)
    found = {"index": 0, "name": "USB (hw:1,0)", "default_samplerate": 48000}
    for kind in devices.NOUNS:
        found |= {f"max_{kind}_channels": 1, f"default_low_{kind}_latency": least_s}
    library.query_devices.return_value = [found]
    for module in (card, devices):
        monkeypatch.setattr(module, "portaudio", lambda: library)
    ends = devices.choose("", "input"), devices.choose("", "output")
    return card.Card(
        *ends, Mixer(48000, dozes=False), lambda: None, **options
    ), library.Stream.call_args.kwargs


@pytest.mark.parametrize(
    ("least_s", "chosen_s", "used_s"), [(0.009, 0, 0.04), (0.09, 0, 0.09), (0.09, 0.2, 0.2)]
)
def test_the_buffer_is_as_long_as_the_driver_or_the_owner_asks(monkeypatch, least_s, chosen_s, used_s):
    assert opened_card(monkeypatch, least_s, buffer_s=chosen_s)[1]["latency"] == used_s


def test_sound_that_the_driver_lost_is_counted(monkeypatch):
    opened, stream = opened_card(monkeypatch, 0.01)
    kinds = ("input_overflow", "input_underflow", "output_underflow", "output_overflow")
    for raised in (None, *kinds):
        flags = SimpleNamespace(**{kind: kind == raised for kind in kinds})
        stream["callback"](np.zeros((960, 1), "f"), np.zeros((960, 1), "f"), 960, None, flags)
    assert [opened.take_dropouts(), opened.take_dropouts()] == [4, 0]


def test_the_owner_is_told_once_of_many_dropouts_and_never_of_strays():
    dropouts = Dropouts()
    assert not any(dropouts.advice(count, count * WITHIN_S) for count in range(20))
    assert "buffer_ms" in dropouts.advice(20 + TOO_MANY, 700)
    assert not dropouts.advice(100, 701)
    assert [findings.dropouts(count).mark for count in (1, 9)] == ["ok", "note"]


@pytest.mark.parametrize(("screen_too", "mode"), [(True, "presenting"), (False, "running")])
def test_the_machine_is_kept_awake_for_the_game_and_no_longer(monkeypatch, screen_too, mode):
    entered = threading.Event()
    monkeypatch.setattr(f"wakepy.keep.{mode}", keep := mock.create_autospec(wakepy.keep.running))
    keep.return_value = mock.MagicMock(**{"__enter__.side_effect": entered.set})
    with kept_awake(screen_too):
        assert entered.wait(30)
        keep.return_value.__exit__.assert_not_called()
    keep.return_value.__exit__.assert_called_once()


@pytest.mark.parametrize("effort", ["light", "normal", "careful"])
def test_the_doctor_never_advises_careful_effort(effort):
    assert "--effort careful" not in findings.speed(0.01, effort).text
