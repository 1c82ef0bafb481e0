"""One Whisper model: encode a blurt once, then ask about a growing tree of tokens."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voicehost.hearing.engine import RATE, Samples

FRAME_S = 0.02
HEAD_SIZE = 64
SILENT_FRAMES = 4  # between the blurt and the remembered silence
PEAK = 1.0  # log10 of the loudest mel cell: every blurt is brought to it, however faint or loud
DEPTH = 8.0  # log10 below the peak at which Whisper's training clips the spectrum
_FFT, _HOP = 400, 160

Floats = NDArray[np.float32]


@cache
def _mel_filters(bands: int) -> Floats:
    """Slaney's triangles: evenly spaced up to 1 kHz, then in equal ratios."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(_FFT, 1 / RATE)
    shapes = [
        np.interp(bins, edges[at : at + 3], [0, 2 / (edges[at + 2] - edges[at]), 0]) for at in range(bands)
    ]
    return np.array(shapes, np.float32)


def frames_in(samples: Samples) -> int:
    return len(samples) // (2 * _HOP) + SILENT_FRAMES


def log_mel(samples: Samples, frames: int, bands: int) -> Floats:
    padded = np.pad(samples, (_FFT // 2, 2 * frames * _HOP + _FFT - len(samples)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][: 2 * frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_FFT + 1)[:-1])).astype(np.float32) ** 2
    # Not `@`: BLAS would start threads of its own, which spin.
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", _mel_filters(bands), power), 1e-10))
    return np.asarray((np.maximum(mel - mel.max(), -DEPTH) + PEAK + 4) / 4, np.float32)


def any_blurt() -> Samples:
    """A second of sound with a falling hum in it, to stand for any blurt."""
    time = np.arange(RATE) / RATE
    phase = 2 * np.pi * np.cumsum(180 - 50 * time) / RATE
    harmonics = np.arange(1, 25)[:, None]
    formants = sum(4 * np.exp(-(((160 * harmonics - hz) / 220) ** 2)) for hz in (700, 1300 + 600 * time))
    hum = (np.sin(harmonics * phase) / harmonics * (1 + formants)).sum(axis=0)
    swell = np.sin(np.pi * np.clip((time - 0.2) / 0.6, 0, 1))
    return np.asarray(hum * swell + 0.02 * np.random.default_rng(0).standard_normal(RATE), np.float32)


def _session(path: Path, threads: int, arena: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # no two calls have the same shapes
    options.enable_cpu_mem_arena = arena  # with one, each network keeps its largest call's memory for good
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def no_memory(name: str, heads: int) -> dict[str, Floats]:
    return {
        f"{name}.keys": np.zeros((heads, HEAD_SIZE, 0), np.float32),
        f"{name}.values": np.zeros((heads, 0, HEAD_SIZE), np.float32),
    }


class Encoder:
    def __init__(self, folder: Path, bands: int, threads: int, arena: bool = False) -> None:
        self._session = _session(folder / "encoder.onnx", threads, arena)
        self._bands = bands
        self.outputs = [output.name.removesuffix(".all") for output in self._session.get_outputs()]

    def run(self, samples: Samples, frames: int, silence: dict[str, Floats]) -> dict[str, Floats]:
        """Every layer's keys, values and emphasis: those of `silence`, then the sound's own."""
        memory = {
            name: np.pad(part, ((0, 0), (0, 0), (0, frames))) if name.endswith("emphasis") else part
            for name, part in silence.items()
        }
        feed = {name: part for name, part in memory.items() if name[:4] == "self" or name in self.outputs}
        sound = {
            "mel": log_mel(samples, frames, self._bands)[None],
            "places": np.arange(frames, dtype=np.int64),
        }
        return memory | dict(zip(self.outputs, self._session.run(None, feed | sound), strict=True))


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        layout = json.loads((folder / "layout.json").read_text("utf-8"))
        self._encoder = Encoder(folder, layout["bands"], threads)
        self._silence = dict(np.load(folder / "silence.npz"))
        self._opening: list[int] = layout["opening"]
        self.decoder = _session(folder / "decoder.onnx", threads)
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self.model: str = layout["model"]  # "base" or "small"; empty for a checkpoint that is not ours
        self.heads: int = layout["heads"]
        self.layers: int = layout["layers"]
        self.ids: list[int] = layout["ids"]
        self.texts: list[str] = layout["texts"]
        self._encoded: tuple[Samples, dict[str, Floats]] | None = None
        self.usual_prompt = self._read(layout["prompt"])
        self._other_prompt = lru_cache(maxsize=3)(self._read)

    def _read(self, prompt: Sequence[int]) -> dict[str, Floats]:
        """A prompt barely attends to the sound, so it is read once, and may be as long as it likes."""
        nothing = {
            name: part
            for at in range(self.layers)
            for name, part in no_memory(f"self{at}", self.heads).items()
        }
        return Tree(self, any_blurt(), nothing, list(prompt)).memory

    def encode(self, samples: Samples, frames: int) -> dict[str, Floats]:
        """The last sound is remembered, since it may be heard again under another prompt."""
        if not self._encoded or self._encoded[0] is not samples:
            self._encoded = None
            memory = self._encoder.run(samples, frames, self._silence)
            self._encoded = samples, {name: part for name, part in memory.items() if name.startswith("sound")}
        return self._encoded[1]

    def hear(self, samples: Samples, prompt: tuple[int, ...] = ()) -> "Tree":
        return Tree(self, samples, self._other_prompt(prompt) if prompt else self.usual_prompt, self._opening)


class Tree:
    """Hypotheses about one sound. Each node is a token, and sees only its ancestors."""

    def __init__(
        self, network: Network, samples: Samples, memory: dict[str, Floats], opening: list[int]
    ) -> None:
        self._network = network
        self._frames = frames_in(samples)
        self._sound = network.encode(samples, self._frames)
        self.memory = memory
        known = memory["self0.values"].shape[1]
        self._lines = [list(range(node + 1)) for node in range(known)]
        self.root = known + len(opening) - 1
        self.first = self._run(range(known - 1, self.root), opening, [len(opening) - 1])

    def __len__(self) -> int:
        return len(self._lines)

    def grow(self, parents: Sequence[int], columns: Sequence[int]) -> tuple[Floats, Floats]:
        """Add nodes, numbered on from `len(self)`. For each, give the next token's log chances, and
        how its attention is shared among the sound's frames."""
        return self._run(parents, [self._network.ids[column] for column in columns], range(len(columns)))

    def _run(self, parents: Sequence[int], ids: list[int], wanted: Sequence[int]) -> tuple[Floats, Floats]:
        known = len(self)
        mask = np.full((len(ids), known + len(ids)), -np.inf, np.float32)
        for row, parent in enumerate(parents):
            self._lines.append([*(self._lines[parent] if parent >= 0 else ()), known + row])
            mask[row, self._lines[-1]] = 0
        step = {
            "embedded": self._network.embeddings[ids].astype(np.float32),
            "places": np.array([len(line) - 1 for line in self._lines[known:]], np.int64),
            "mask": mask,
            "wanted": np.array(wanted, np.int64),
        }
        *memory, gaze, log_chances = self._network.decoder.run(None, self._sound | self.memory | step)
        self.memory = dict(zip(self.memory, memory, strict=True))
        return log_chances, gaze[:, -self._frames :]
