"""From a checkpoint to the graphs that a game runs, on a Whisper of random weights."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from safetensors.numpy import save_file

from tests.support.sounds import hum, room
from voicehost.cards.card import Card
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_larger_model, whisper_folders
from voicehost.hearing.recording import hits_in
from voicehost.hearing.whisper import folders
from voicehost.hearing.whisper.adapter import Checkpoint
from voicehost.hearing.whisper.graph import in_bytes
from voicehost.models.fetch import fetch
from voicehost.saves.settings import Settings

WIDTH, BANDS, LAYERS = 64, 128, {"encoder": 2, "decoder": 1}  # uneven, and with more bands, as turbo is


def shapes():
    yield "encoder.conv1", (WIDTH, BANDS, 3)
    yield "encoder.conv2", (WIDTH, WIDTH, 3)
    yield "encoder.embed_positions", (1500, WIDTH)
    yield "decoder.embed_positions", (448, WIDTH)
    yield "decoder.embed_tokens", (51865, WIDTH)
    for half, count in LAYERS.items():
        yield f"{half}.layer_norm", (WIDTH,)
        for layer in (f"{half}.layers.{number}" for number in range(count)):
            for name in ("self_attn", "encoder_attn", "final"):
                yield f"{layer}.{name}_layer_norm", (WIDTH,)
                yield from (
                    (f"{layer}.{name}.{part}_proj", (WIDTH, WIDTH)) for part in ("q", "k", "v", "out")
                )
            yield from ((f"{layer}.fc{number}", (WIDTH, WIDTH)) for number in (1, 2))


@pytest.fixture
def stranger(tmp_path, monkeypatch):
    """A model that spells "aaaa" for ever."""
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path / "cache")
    folder, random = tmp_path / "stranger", np.random.default_rng(0)
    folder.mkdir()
    shutil.copy(fetch("whisper-base") / "tokenizer.json", folder)
    weights = {f"model.{name}.weight": random.normal(0, 0.02, shape) for name, shape in shapes()}
    weights |= {f"model.{name}.bias": np.zeros(shape[0]) for name, shape in shapes()}
    tokens = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    weights["model.decoder.layer_norm.bias"][0] = 1
    weights["model.decoder.embed_tokens.weight"][[tokens["a"], tokens["Ġa"]], 0] = 30, 29
    save_file({name: each.astype(np.float16) for name, each in weights.items()}, folder / "model.safetensors")
    config = {"model_type": "whisper", "d_model": WIDTH, "num_mel_bins": BANDS}
    for half, count in LAYERS.items():
        config |= {f"{half}_layers": count, f"{half}_attention_heads": 1}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "generation_config.json").write_text("{}")
    return Settings(model=str(folder))


def test_another_checkpoint_is_heard_to_the_end_though_it_never_stops(stranger):
    prepare_larger_model(stranger)
    assert hits_in(open_listener(stranger), [room(3, (0.7, hum(1.5)))], Card(("Giraffe",))) == []


def test_an_older_conversion_is_replaced_with_no_download(stranger, monkeypatch):
    prepare_larger_model(stranger)
    [folder] = whisper_folders(stranger)
    older = folder.rename(folder.with_name(f"{folder.stem}-2"))
    monkeypatch.setattr(folders, "fetch", pytest.fail)
    prepare_larger_model(stranger)
    assert whisper_folders(stranger) == [folder]
    assert not older.exists()


def test_no_two_neighbouring_products_overflow_sixteen_bits():
    weight = np.random.default_rng(0).standard_t(4, (500, 64)).astype(np.float32)
    weight[0], weight[1] = 1, 0
    whole, scale = in_bytes(weight)
    pairs = whole.astype(int).reshape(len(whole), -1, 2)
    assert 255 * max(pairs.clip(0).sum(axis=2).max(), -pairs.clip(max=0).sum(axis=2).min()) < 2**15
    assert (np.abs(whole * scale[:, None] - weight) <= 0.501 * scale[:, None]).all()


def test_an_adapter_changes_only_the_layers_that_it_names(tmp_path):
    ones = np.ones((2, 3), np.float32)
    save_file({"model.fc1.weight": ones, "model.fc2.weight": ones}, tmp_path / "model")
    save_file(
        {"fc1.up": np.array([[1.0], [2.0]]), "fc1.down": np.array([[1.0, 0, -1]])}, tmp_path / "adapter"
    )
    checkpoint = Checkpoint(tmp_path / "model", tmp_path / "adapter")
    assert checkpoint.weight("fc1.weight").tolist() == [[2, 1, 0], [3, 1, -1]]
    assert checkpoint.weight("fc2.weight").tolist() == ones.tolist()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory as Linux gives it")
def test_the_larger_model_is_converted_within_a_gigabyte(tmp_path):
    program = (
        "import sys; from pathlib import Path; from voicehost.hearing.whisper.convert import convert;"
        "convert(*map(Path, sys.argv[1:])); print(Path('/proc/self/status').read_text().split('VmHWM:')[1])"
    )
    status = subprocess.check_output([sys.executable, "-c", program, fetch("whisper-small"), tmp_path])
    assert int(status.split()[0]) * 1024 < 10**9
