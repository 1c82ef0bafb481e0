"""Turns a Whisper checkpoint into the two int8 ONNX graphs that `network` runs.

Stock exports take 30 s of sound and one token at a time. These take any length, and a whole tree of
tokens under an attention mask, and they tell where in the sound each token was found.
"""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto
from tokenizers import Tokenizer

from voicehost.hearing.whisper.adapter import Checkpoint, adapter_for, listed_name
from voicehost.hearing.whisper.graph import Array, Graph
from voicehost.hearing.whisper.network import HEAD_SIZE, Encoder
from voicehost.hearing.whisper.silence import remembered_silence

# Whisper takes a blurt for the next item of this list, and so for a word alone, in lower case.
PROMPT = (
    " ladle, swim, Peru, ostrich, twelve, jug, Naomi, velvet, crawl, thimble, hut, fire drill, gravy, yawn,"
    " bolt, Oslo, chalky, wig, kneel, raft,"
)
# Tokens in other scripts are never wanted, and the output layer is half the cost of a decoder step.
_ENGLISH_TOKEN = re.compile(r"Ġ?([A-Za-z']+|[0-9]+|[-.,!?(\[*]|\.\.\.)|<\|endoftext\|>")


def _encoder(g: Graph, config: dict[str, Any]) -> None:
    x = g.input("mel")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = g.weight(f"{name}.weight"), g.weight(f"{name}.bias")
        x = g.gelu(g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, np.array([0])), perm=[1, 0])
    places = g.op("Gather", g.weight("encoder.embed_positions.weight"), g.input("places", TensorProto.INT64))
    x = g.op("Add", x, places)
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        query, keys, values = g.projections(x, f"{layer}.self_attn")
        keys, values = g.remembered(keys, values, f"self{number}")
        x, _ = g.attend(x, f"{layer}.self_attn", query, keys, values, g.input(f"self{number}.emphasis"))
        x = g.feed_forward(x, layer)
    x = g.normal(x)
    for number in range(config["decoder_layers"]):
        name = f"decoder.layers.{number}.encoder_attn"
        keys, values = (g.heads(x, f"{name}.{part}_proj", "encoder.layer_norm") for part in "kv")
        g.remembered(keys, values, f"sound{number}")
    g.save()


def _decoder(g: Graph, config: dict[str, Any], aligning: list[list[int]], vocabulary: Array) -> None:
    places = g.op("Gather", g.weight("decoder.embed_positions.weight"), g.input("places", TensorProto.INT64))
    x = g.op("Add", g.input("embedded"), places)
    mask, wanted = g.input("mask"), g.input("wanted", TensorProto.INT64)
    gazes = []
    for number in range(config["decoder_layers"]):
        layer = f"decoder.layers.{number}"
        query, keys, values = g.projections(x, f"{layer}.self_attn")
        keys, values = g.remembered(keys, values, f"self{number}")
        x, _ = g.attend(x, f"{layer}.self_attn", query, keys, values, mask)
        name = f"{layer}.encoder_attn"
        query = g.heads(g.normal(x), f"{name}.q_proj", f"{name}_layer_norm")
        keys, values = g.input(f"sound{number}.keys"), g.input(f"sound{number}.values")
        x, shares = g.attend(x, name, query, keys, values, g.input(f"sound{number}.emphasis"))
        if chosen := [head for at, head in aligning if at == number]:
            gazes.append(g.op("Gather", shares, np.array(chosen)))
        x = g.feed_forward(x, layer)
    gaze = g.op("ReduceMean", g.op("Concat", *gazes, axis=0), np.array([0]), keepdims=0)
    g.output("gaze", g.op("Gather", gaze, wanted))
    table = g.weight("decoder.embed_tokens.weight")[vocabulary]
    bias = table @ g.weight("decoder.layer_norm.bias")
    table *= g.weight("decoder.layer_norm.weight")
    logits = g.product(g.normal(g.op("Gather", x, wanted)), table)
    g.output("log_chances", g.op("LogSoftmax", g.op("Add", logits, bias)))
    g.save()


def _aligning(config: dict[str, Any], generation: dict[str, Any]) -> list[list[int]]:
    """The heads that follow the sound. Where a checkpoint names none, all those of the upper layers."""
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    named = [[layer, head] for layer, head in generation.get("alignment_heads", ()) if layer < layers]
    return named or [[layer, head] for layer in range(layers // 2, layers) for head in range(heads)]


def _write_silence(config: dict[str, Any], target: Path) -> None:
    encoder = Encoder(target, config["num_mel_bins"], threads=0, arena=True)  # 30 s would fragment the heap
    silence: dict[str, Any] = remembered_silence(encoder, config["encoder_attention_heads"])
    np.savez(target / "silence.npz", **silence)


def convert(source: Path, target: Path, adapted: bool = True) -> None:
    """Write everything that `Network` loads into the folder `target`."""
    config = json.loads((source / "config.json").read_text("utf-8"))
    if config.get("model_type") != "whisper":
        raise ValueError("its config.json is not that of a Whisper model")
    width, weights = config["d_model"], source / "model.safetensors"
    if {config["encoder_attention_heads"], config["decoder_attention_heads"]} != {width / HEAD_SIZE}:
        raise ValueError(f"its attention heads are not {HEAD_SIZE} wide, as Whisper's are")
    generation = json.loads((source / "generation_config.json").read_text("utf-8"))
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    tokens = tokenizer.get_vocab()
    kept = dict(sorted((number, text) for text, number in tokens.items() if _ENGLISH_TOKEN.fullmatch(text)))
    name = listed_name(weights)
    original, adapter = Checkpoint(weights), adapter_for(name) if adapted else None
    aligning = _aligning(config, generation)
    _decoder(Graph(original, width, target / "decoder.onnx"), config, aligning, np.array(list(kept)))
    np.save(target / "embeddings.npy", original.weight("decoder.embed_tokens.weight").astype(np.float16))
    # An adapter is trained beside the original's silence, and has never heard 30 s.
    _encoder(Graph(original, width, target / "encoder.onnx"), config)
    _write_silence(config, target)
    if adapter:
        _encoder(Graph(Checkpoint(weights, adapter), width, target / "encoder.onnx"), config)
    language = "<|en|><|transcribe|>" if generation.get("is_multilingual") else ""
    opening = f"<|startoftranscript|>{language}<|notimestamps|>"
    layout = {
        "model": name.removeprefix("whisper-"),
        "heads": config["decoder_attention_heads"],
        "layers": config["decoder_layers"],
        "bands": config["num_mel_bins"],
        "prompt": tokenizer.encode(f"<|startofprev|>{PROMPT}", add_special_tokens=False).ids,
        "opening": tokenizer.encode(opening, add_special_tokens=False).ids,
        "ids": list(kept),
        "texts": [text.replace("Ġ", " ") for text in kept.values()],
    }
    (target / "layout.json").write_text(json.dumps(layout), "utf-8")
