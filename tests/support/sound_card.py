"""A private PulseAudio server that stands in for a sound card in a room.

    with SoundCard(tmp_path) as card:
        subprocess.Popen(["voicehost", "play", "bonkers"], env=card.env)
        card.say(samples)

Whatever is played into the sink `room` is what the microphone hears.
"""

import contextlib
import os
import subprocess
import tempfile
import time
import wave
from pathlib import Path
from unittest import mock

import numpy as np

from tests.support.programs import needs
from voicehost.audio.sound import HEARING_RATE, from_pcm, to_pcm

needs_sound_card = needs("pulseaudio", "pactl", "paplay", "parec")

ALSA = """
pcm.!default { type pulse }
ctl.!default { type pulse }
pcm.table_microphone { type asym capture.pcm { type pulse } }
pcm.table_speaker { type asym playback.pcm { type pulse } }
"""


class SoundCard:
    def __init__(self, folder, rate=16000, channels=1, echo=True, delay_ms=0):
        """With `echo`, all that the speaker plays comes back into the microphone at full level."""
        self.rate, self.channels, self.echo, self.delay_ms = rate, channels, echo, delay_ms
        self.folder = Path(folder)
        self._sockets = tempfile.TemporaryDirectory()  # a socket's path must be short
        self._server, self._clients = None, []
        (self.folder / "asound.conf").write_text(ALSA)
        run = self._sockets.name
        self.variables = {
            "PULSE_SERVER": f"unix:{run}/socket",
            "PULSE_RUNTIME_PATH": run,
            "XDG_RUNTIME_DIR": run,
            "ALSA_CONFIG_PATH": str(self.folder / "asound.conf"),
            "JACK_NO_START_SERVER": "1",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={run}/no-bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={run}/no-bus",
        }

    @property
    def env(self):
        return os.environ | self.variables

    def as_default(self):
        """Within this, the workers that the test's own process starts use this card."""
        return mock.patch.dict(os.environ, self.variables)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._sockets.cleanup()

    def start(self):
        """Plug the card in."""
        shape = f"rate={self.rate} channels={self.channels} format=s16le norewinds=1"
        modules = [f"module-null-sink sink_name=room {shape}"]
        if self.echo and not self.delay_ms:
            modules.append("module-remap-sink sink_name=speaker master=room")
        else:
            modules.append(f"module-null-sink sink_name=speaker {shape}")
        if self.echo and self.delay_ms:
            route = "source=speaker.monitor sink=room adjust_time=0"
            modules.append(f"module-loopback {route} latency_msec={self.delay_ms}")
        script = self.folder / "card.pa"
        script.write_text(
            "".join(f"load-module {module}\n" for module in modules)
            + "set-default-sink speaker\nset-default-source room.monitor\n"
            + f"load-module module-native-protocol-unix socket={self._sockets.name}/socket auth-anonymous=1\n"
        )
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes --realtime=no"
        self._server = subprocess.Popen(
            ["pulseaudio", *options.split(), "-F", script],
            env=self.env | {"HOME": self._sockets.name},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 20
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            assert time.monotonic() < deadline and self._server.poll() is None, "PulseAudio did not start"
            time.sleep(0.05)

    def stop(self):
        """Unplug the card."""
        for process in filter(None, [*self._clients, self._server]):
            process.terminate()
            process.wait()
        self._server, self._clients = None, []

    def mute(self, muted=True):
        subprocess.run(
            ["pactl", "set-source-mute", "room.monitor", str(int(muted))], env=self.env, check=True
        )

    def say(self, samples, rate=HEARING_RATE):
        """Start playing float samples, mono or frames by channels, into the room. Returns the process."""
        path = self.folder / f"said-{time.monotonic_ns()}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1 if samples.ndim == 1 else samples.shape[1], 2, rate, 0, "NONE", ""))
            file.writeframes(to_pcm(samples).tobytes())
        return self._client(["paplay", "-d", "room", "--latency-msec=300", path])

    def hiss(self, seconds=300, decibels=-58):
        """The steady noise of a quiet room."""
        noise = np.random.default_rng(1).normal(0, 10 ** (decibels / 20), seconds * HEARING_RATE)
        return self.say(noise)

    @contextlib.contextmanager
    def speaker_recording(self):
        """Yields a function that returns all that the speaker has played so far, at 16 kHz."""
        path = self.folder / "speaker.raw"
        shape = f"--raw --format=s16le --rate={HEARING_RATE} --channels=1 --latency-msec=20"
        with path.open("wb") as file:
            recorder = self._client(["parec", "-d", "speaker.monitor", *shape.split()], stdout=file)
        try:
            yield lambda: from_pcm(np.fromfile(path, np.int16))
        finally:
            recorder.terminate()

    def _client(self, command, **options):
        self._clients.append(subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL, **options))
        return self._clients[-1]
