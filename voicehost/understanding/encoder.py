"""The sentence encoder, which puts sentences of like meaning near each other."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.errors import VoicehostError
from voicehost.models.fetch import local
from voicehost.understanding.words import NAME, THING, TOPIC, Words

MODEL = "all-MiniLM-L6-v2"
MOST_TOKENS = 64

Vector = NDArray[np.float32]

_STAND_INS = {THING: "walnut", NAME: "john", TOPIC: "animals"}


class Encoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.disable_prepacking", "1")  # 10 MB for a millisecond
        self._session = onnxruntime.InferenceSession(
            folder / "onnx" / "model_quantized.onnx", options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def states(self, words: Words) -> Vector:
        """One row for each token. A sentence goes alone, since 8-bit arithmetic depends on its batch."""
        text = " ".join(_STAND_INS.get(word, word) for word in words)
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0][0], np.float32)

    def gist(self, words: Words) -> Vector:
        return _unit(self.states(words).mean(axis=0))

    def outline(self, words: Words) -> Vector:
        """The gist, with how the sentence opens and closes, which a mean loses."""
        states = self.states(words)
        return np.concatenate([_unit(states.mean(axis=0)), _unit(states[1]) / 2, _unit(states[-2]) / 2])


def _unit(vector: Vector) -> Vector:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


@cache
def installed_encoder() -> Encoder | None:
    """None where it was never fetched, as in typed play."""
    try:
        return Encoder(local(MODEL))
    except VoicehostError:
        return None
