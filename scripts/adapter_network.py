"""Whisper in PyTorch, run as voicehost runs it, with low-rank changes to its encoder that can be learnt."""

import json

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from voicehost.hearing.whisper.network import HEAD_SIZE, Network, frames_in, log_mel

ADAPTED = ("conv1", "conv2", "q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2")


class Whisper:
    def __init__(self, checkpoint, converted, rank):
        """`converted` is the checkpoint without an adapter. Its silence and prompt are used as they are."""
        weights = load_file(checkpoint / "model.safetensors")
        self._weights = {name.removeprefix("model."): weight.float() for name, weight in weights.items()}
        self.layout = json.loads((converted / "layout.json").read_text("utf-8"))
        self._silence = {
            name: torch.tensor(part) for name, part in np.load(converted / "silence.npz").items()
        }
        self._prompt = {name: torch.tensor(part) for name, part in Network(converted, 1).usual_prompt.items()}
        self._table = self._weights["decoder.embed_tokens.weight"][self.layout["ids"]]
        self.strength = 1.0
        self.changes = {}
        for name, weight in self._weights.items():
            layer, _, part = name.rpartition(".")
            if layer.startswith("encoder") and layer.endswith(ADAPTED) and part == "weight":
                width = weight[0].numel()
                self.changes[f"{layer}.down"] = (torch.randn(rank, width) / width**0.5).requires_grad_()
                self.changes[f"{layer}.up"] = torch.zeros(len(weight), rank, requires_grad=True)

    def _linear(self, x, name):
        rows = x.reshape(-1, x.shape[-1])
        y = functional.linear(
            rows, self._weights[f"{name}.weight"].flatten(1), self._weights.get(f"{name}.bias")
        )
        if self.strength and f"{name}.up" in self.changes:
            low = rows @ self.changes[f"{name}.down"].T
            y = y.addmm_(low, self.changes[f"{name}.up"].T, alpha=self.strength)
        return y.view(*x.shape[:-1], -1)

    def _normal(self, x, name):
        return functional.layer_norm(
            x, x.shape[-1:], *(self._weights[f"{name}.{p}"] for p in ("weight", "bias"))
        )

    def _attend(self, x, source, name, memory, remembered, mask):
        """Over what `memory` holds as `remembered`, and then over `source`."""
        query, keys, values = (
            self._linear(each, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)
            for part, each in zip("qkv", (x, source, source), strict=True)
        )
        query = query * HEAD_SIZE**-0.5
        before = query @ memory[f"{remembered}.keys"] + memory.get(f"{remembered}.emphasis", 0)
        shares = torch.cat([before, query @ keys.mT + mask], -1).softmax(-1)
        before, own = shares.split([before.shape[-1], keys.shape[2]], -1)
        mixed = before @ memory[f"{remembered}.values"] + own @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x, layer):
        inner = self._linear(self._normal(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._linear(functional.gelu(inner), f"{layer}.fc2")

    def encode(self, sounds):
        """The frames of each sound, padded alike, and which of them are real."""
        counts = [frames_in(sound) for sound in sounds]
        mels = [log_mel(*each, self.layout["bands"]).T for each in zip(sounds, counts, strict=True)]
        x = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, mels)), batch_first=True)
        real = torch.arange(x.shape[1] // 2) < torch.tensor(counts)[:, None]
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            windows = functional.pad(x, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            x = functional.gelu(self._linear(windows, name))
        x = x + self._weights["encoder.embed_positions.weight"][: x.shape[1]]
        for number in range(self.layout["layers"]):
            name = f"encoder.layers.{number}.self_attn"
            normal = self._normal(x, f"{name}_layer_norm")
            x = x + self._attend(normal, normal, name, self._silence, f"self{number}", _hiding(real))
            x = x + self._feed_forward(x, f"encoder.layers.{number}")
        return self._normal(x, "encoder.layer_norm"), real

    def log_chances(self, frames, real, token_lists):
        """For each list in turn, a row before each of its tokens and one after the last."""
        opening = self.layout["opening"]
        lines = [torch.tensor([*opening, *tokens]) for tokens in token_lists]
        ids = torch.nn.utils.rnn.pad_sequence(lines, batch_first=True)
        places = torch.arange(ids.shape[1])
        x = self._weights["decoder.embed_tokens.weight"][ids]
        x = x + self._weights["decoder.embed_positions.weight"][places + len(self.layout["prompt"])]
        causal = torch.where(places[:, None] >= places, 0, -torch.inf)
        for number in range(self.layout["layers"]):
            layer = f"decoder.layers.{number}"
            normal = self._normal(x, f"{layer}.self_attn_layer_norm")
            x = x + self._attend(normal, normal, f"{layer}.self_attn", self._prompt, f"self{number}", causal)
            normal, name = self._normal(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn"
            x = x + self._attend(normal, frames, name, self._silence, f"sound{number}", _hiding(real))
            x = x + self._feed_forward(x, layer)
        wanted = (places >= len(opening) - 1) & (
            places < torch.tensor([len(line) for line in lines])[:, None]
        )
        return (self._normal(x[wanted], "decoder.layer_norm") @ self._table.T).log_softmax(-1)


def _hiding(real):
    return torch.where(real, 0, -torch.inf)[:, None, None]
