"""Piper's neural voices."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voicehost.audio.sound import Sound, silence
from voicehost.errors import VoicehostError
from voicehost.native import espeak_folder

# Below 1 is brisker than the audiobooks that the voices learned from; much lower slurs short words.
LENGTH_SCALE = 0.92
# Less variety than Piper's own setting: a line is cached, so a mumbled take would be heard all evening.
NOISE_SCALE, RHYTHM_NOISE_SCALE = 0.5, 0.5


class PiperSpeaker:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the other cores are for hearing
        options.enable_cpu_mem_arena = False  # an arena keeps the longest sentence's memory for good
        # Optimising triples the time to load, and renders no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        try:
            model = next(folder.rglob("*.onnx"))
            config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise VoicehostError(
                f"The voice in {folder} is damaged. Delete that folder, and the next run downloads it again."
            ) from error
        self._voice = PiperVoice(session, config, espeak_data_dir=Path(espeak_folder()))
        self._style = SynthesisConfig(
            length_scale=config.length_scale * LENGTH_SCALE,
            noise_scale=NOISE_SCALE,
            noise_w_scale=RHYTHM_NOISE_SCALE,
        )

    def speak(self, words: str) -> Sound:
        rate = self._voice.config.sample_rate
        parts = [chunk.audio_float_array for chunk in self._voice.synthesize(words, self._style)]
        return Sound(np.concatenate([silence(0, rate), *parts]), rate)
