"""The first game starts on the small models, and the larger one joins it."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from tests.support.live_rig import running, until
from tests.support.playing import deck_in, following
from tests.support.sound_card import SoundCard, needs_sound_card
from tests.support.web_server import web_server
from voicehost.cards.card import Card
from voicehost.hearing.prepare import prepare_hearing, whisper_folders, without_waiting
from voicehost.hearing.whisper.engine import WhisperEngine
from voicehost.hearing.window import Phrase, Window
from voicehost.live import larger_model
from voicehost.live.ears import Ears
from voicehost.live.hearing_worker import Session, Strengthen
from voicehost.live.larger_model import LargerModel
from voicehost.models.fetch import cache_folder
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

LIGHT = Settings(effort="light")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache and reads /proc as Linux does")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A cache with all but the larger model, and a hub that has nothing."""
    prepare_hearing(Settings())
    prepare_voice("")
    for folder in cache_folder().glob("*/*/"):
        if not folder.name.startswith("whisper-small"):
            link = tmp_path / "voicehost" / folder.relative_to(cache_folder())
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(folder)
    with web_server() as server:
        server.larger = [whisper_folders(Settings())[1], cache_folder() / "models" / "whisper-small"]
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@on_linux
@needs_sound_card
def test_the_first_clock_starts_without_the_larger_model(hub, tmp_path):
    ready = open_voice("").render("I'm ready.")
    flags = ["bonkers", "--players", "Ana,Ben", "--quick", "--deck", deck_in(tmp_path)]
    with SoundCard(tmp_path) as card:
        card.hiss()
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with following(tmp_path, "play", *flags, env=card.env, **pipes) as (game, events):
            assert any("in the background" in line for line in game.stderr)
            for event in events:
                if event["type"] == "clock_started":
                    return
                if event.get("for") == "ready":
                    card.say(*ready)
    pytest.fail("the game ended before its first clock")


@on_linux
@pytest.mark.slow
def test_the_work_stands_still_on_the_clock_outlasts_failures_and_ends_in_a_second_listener(hub, monkeypatch):
    def state(pid):
        return Path(f"/proc/{pid}/stat").read_text().split()[2]

    async def scenario():
        larger = LargerModel(Settings(), notices.append)
        larger.hold(True)
        async with running(larger.prepare()):
            pid = await until(lambda: larger.supervisor.pid)
            await until(lambda: state(pid) == "T")
            assert hub.asked == []
            larger.hold(False)
            await until(lambda: os.getpriority(os.PRIO_PROCESS, pid) == 19)
            await until(lambda: len(notices) == 2)
            for folder in hub.larger:
                (cache_folder() / folder.parent.name / folder.name).symlink_to(folder)
            await until(lambda: len(notices) == 3)

    monkeypatch.setattr(larger_model, "RETRY_WAITS_S", (0,))
    notices, engine = [], WhisperEngine(without_waiting(Settings()), threads=1)
    assert (engine.effort, len(engine.networks)) == ("light", 1)
    asyncio.run(scenario())
    assert "Could not download whisper-small: the server answered 404" in notices[1]
    assert "from the next round" in notices[2]
    engine.strengthen(without_waiting(Settings()))
    assert (engine.effort, len(engine.networks)) == ("normal", 2)


def test_it_is_loaded_between_rounds_and_never_while_a_clock_runs_or_is_about_to():
    link, listener = mock.Mock(), mock.Mock(decided_until=0.0)
    session, ready = Session(link, listener, 0), (Phrase("ready", "ready"),)

    def loads_after(message):
        link.receive.return_value = message
        session.step()
        return listener.strengthen.call_count

    question, clock, guess = Window(1), Window(2, card=Card()), Window(3, card=Card(), phrases=ready)
    assert not any(map(loads_after, [question, Strengthen(Settings()), clock, guess]))
    assert [loads_after(Window(number, phrases=ready)) for number in (4, 5)] == [1, 1]


def test_a_restarted_worker_has_it_too():
    ears = Ears(LIGHT, mock.Mock())
    ears.strengthen(Settings())
    assert ears.opening()[0][0].effort == "normal"
