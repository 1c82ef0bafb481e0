"""The operating system's own voice: through pyttsx3, or `say` on macOS. It needs no download."""

import contextlib
import io
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np

from voicehost.audio.files import read_chunks
from voicehost.audio.sound import HEARING_RATE, Sound
from voicehost.errors import VoicehostError

WORDS_PER_MINUTE = 175
PATIENCE_S = 10
RETRIES = 3
_USE_PIPER = "Leave out --voice to use a Piper voice."


class SystemSpeaker:
    def __init__(self) -> None:
        self._save = {"darwin": self._with_say, "win32": self._with_sapi}.get(sys.platform, self._with_espeak)
        if self._save == self._with_say:
            return
        try:
            import pyttsx3

            self._engine = pyttsx3.init()
        except Exception as error:  # each platform's driver fails in its own way
            raise VoicehostError(
                f"The system voice would not start ({error}). On Linux, install espeak-ng; "
                "or leave out --voice to use a Piper voice."
            ) from error
        self._engine.setProperty("rate", WORDS_PER_MINUTE)

    def speak(self, words: str) -> Sound:
        # On a busy machine, pyttsx3 can end its loop early, cancel its own work and leave an empty file.
        for _ in range(RETRIES):
            with contextlib.suppress(VoicehostError):
                return self._attempt(words)
        return self._attempt(words)

    def _attempt(self, words: str) -> Sound:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "line.wav")
            self._save(words, path)
            return Sound(np.concatenate(list(read_chunks(path))), HEARING_RATE)

    def _with_espeak(self, words: str, path: Path) -> None:
        finished = threading.Event()
        token = self._engine.connect("finished-utterance", lambda **_: finished.set())
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # it prints the name of each file that it saves
                self._engine.save_to_file(words, str(path))
                self._engine.runAndWait()  # it can return before the file is written
                if not finished.wait(PATIENCE_S):
                    raise VoicehostError(f"The system voice hangs. {_USE_PIPER}")
        finally:
            self._engine.disconnect(token)

    def _with_sapi(self, words: str, path: Path) -> None:
        """This driver saves before it returns, announces nothing, and never leaves a second `runAndWait`."""
        self._engine.save_to_file(words, str(path))
        self._engine.startLoop(False)
        try:
            self._engine.iterate()
        finally:
            self._engine.endLoop()

    def _with_say(self, words: str, path: Path) -> None:
        """pyttsx3's macOS driver cancels every sentence but the first."""
        command = [
            "say",
            "-r",
            str(WORDS_PER_MINUTE),
            "-o",
            str(path),
            "--data-format=LEI16@22050",
            "-f",
            "-",
        ]
        try:
            subprocess.run(command, input=words.encode(), capture_output=True, timeout=PATIENCE_S, check=True)
        except (OSError, subprocess.SubprocessError) as error:
            raise VoicehostError(f"The system voice, `say`, failed. {_USE_PIPER}") from error
