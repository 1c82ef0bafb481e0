"""libvosk, kept from the inputs that crash it: a damaged model, an empty grammar, a grammar swapped."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicehost.errors import VoicehostError
from voicehost.hearing.engine import RATE
from voicehost.native import native_path

UNKNOWN = "[unk]"
_BYTES_A_SECOND = 2 * RATE

# Takes a model through everything that can bring the library down.
_TRIAL = f"""
import sys, vosk
vosk.SetLogLevel(-1)
model = vosk.Model(sys.argv[1])
decoder = vosk.KaldiRecognizer(model, {RATE})
decoder.AcceptWaveform(bytes({RATE // 2}))
decoder.FinalResult()
"""


@dataclass(frozen=True)
class Decoded:
    text: str
    start: float
    end: float
    confidence: float


def is_model_folder(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


class VoskModel:
    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise VoicehostError(f"Vosk does not load here ({error}). Use --engine whisper.") from error
        name = native_path(folder, r"Copy it to a folder such as C:\vosk, and give that as --model.")
        # A cut-off graph loads without complaint and crashes on first use, so a child goes first.
        trial = [sys.executable, "-P", "-c", _TRIAL, name]
        if subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode:
            raise VoicehostError(
                f"Vosk cannot use the model in {folder}: it is damaged, or too big for this computer's "
                "memory. Unzip it afresh, or run: voicehost models --fetch --engine vosk"
            )
        vosk.SetLogLevel(-1)
        self._model = vosk.Model(name)
        # The large models come as one fixed graph.
        self.takes_grammar = not any((graph / "HCLG.fst").exists() for graph in (folder, folder / "graph"))

    def knows(self, word: str) -> bool:
        return int(self._model.vosk_model_find_word(word)) > 0  # 0 is the empty symbol

    def decoder(self, phrases: Sequence[str] = ()) -> "Decoder":
        """A decoder for the phrases that the model has words for; with none, for any speech."""
        from vosk import KaldiRecognizer

        usable = [phrase for phrase in phrases if all(map(self.knows, phrase.split(" ")))]
        if not usable:
            return Decoder(KaldiRecognizer(self._model, RATE))
        grammar = [*usable, UNKNOWN] if self.knows(UNKNOWN) else usable
        return Decoder(KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False)))


class Decoder:
    """One recogniser for blurt after blurt, because a new one spends seconds expanding its graph."""

    def __init__(self, recogniser: Any) -> None:
        self._recogniser = recogniser
        self._recogniser.SetWords(True)
        self._sound: bytearray | None = None
        self._results: list[str] = []
        self._taken = 0  # bytes of this blurt
        self._earlier = 0  # bytes of all those before it, which Vosk's times include

    def follow(self, sound: bytearray) -> None:
        """Decode what is new in this growing 16-bit sound. Another sound displaces it."""
        if sound is not self._sound:
            self._end()
            self._sound = sound
        if len(sound) > self._taken and self._recogniser.AcceptWaveform(bytes(sound[self._taken :])):
            self._results.append(self._recogniser.Result())
        self._taken = len(sound)

    def finish(self, sound: bytearray) -> list[Decoded]:
        self.follow(sound)
        offset = self._earlier / _BYTES_A_SECOND
        return [
            Decoded(word["word"], max(word["start"] - offset, 0), word["end"] - offset, word["conf"])
            for result in self._end()
            for word in json.loads(result).get("result", ())
            if not word["word"].startswith(("[", "<"))
        ]

    def _end(self) -> list[str]:
        results = [*self._results, self._recogniser.FinalResult()] if self._taken else []
        self._earlier += self._taken
        self._sound, self._results, self._taken = None, [], 0
        return results
