"""A checkpoint's weights, with our own changes to its encoder for children, shouts and loud rooms.

An adapter holds two thin matrices for each layer, and their product is added to that layer's weights.
scripts/train_adapter.py makes them. They mean nothing on any other checkpoint, however like it is.
"""

import hashlib
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voicehost.hearing.whisper.network import Floats
from voicehost.models.catalogue import catalogue
from voicehost.resources import ADAPTERS


def checksum(weights: Path) -> str:
    with weights.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def listed_name(weights: Path) -> str:
    """Of the model in our list that has exactly these bytes, wherever they are kept. Empty for any other."""
    found = checksum(weights)
    return next((name for name, model in catalogue().items() if found in (f.sha256 for f in model.files)), "")


def adapter_for(name: str) -> Path | None:
    return next(ADAPTERS.glob(f"{name}.safetensors"), None)


def _tensor(path: Path, name: str) -> Floats:
    # Opened each time, since all that was read of an open file stays in memory.
    with safe_open(path, "np") as file:
        return np.asarray(file.get_tensor(name), np.float32)


class Checkpoint:
    def __init__(self, weights: Path, adapter: Path | None = None) -> None:
        self._weights, self._adapter = weights, adapter

    def weight(self, name: str) -> Floats:
        weight, layer = _tensor(self._weights, f"model.{name}"), name.removesuffix(".weight")
        if self._adapter:
            with safe_open(self._adapter, "np") as file:
                if f"{layer}.up" in set(file.keys()):
                    up, down = (
                        file.get_tensor(f"{layer}.{part}").astype(np.float32) for part in ("up", "down")
                    )
                    return np.asarray(weight + (up @ down).reshape(weight.shape))
        return weight
