"""The adapters that are shipped, and what they are for."""

import numpy as np
import pytest
from safetensors import safe_open

from voicehost.hearing.whisper.adapter import Checkpoint, adapter_for, listed_name
from voicehost.hearing.whisper.folders import MODELS
from voicehost.models.catalogue import catalogue
from voicehost.models.fetch import fetch
from voicehost.resources import ADAPTERS


def test_the_adapters_come_to_no_more_than_eight_megabytes():
    assert 0 < sum(path.stat().st_size for path in ADAPTERS.iterdir()) <= 8 * 10**6


@pytest.mark.parametrize("model", MODELS["normal"])
@pytest.mark.slow
def test_an_adapter_was_made_for_the_checkpoint_that_is_fetched_and_changes_its_encoder_alone(model):
    with safe_open(adapter_for(model), "np") as file:
        assert file.metadata()["checkpoint"] in [each.sha256 for each in catalogue()[model].files]
        assert all(name.startswith("encoder.") for name in set(file.keys()))
    weights, name = fetch(model) / "model.safetensors", "encoder.layers.0.fc1.weight"
    original, adapted = Checkpoint(weights).weight(name), Checkpoint(weights, adapter_for(model)).weight(name)
    assert 0 < np.linalg.norm(adapted - original) < 0.5 * np.linalg.norm(original)


@pytest.mark.slow
def test_a_checkpoint_is_known_by_its_bytes_and_not_by_its_folder(tmp_path):
    (tuned := tmp_path / "whisper-base" / "model.safetensors").parent.mkdir()
    tuned.write_bytes(b"other weights")
    assert adapter_for(listed_name(tuned)) is None
    assert listed_name(fetch("whisper-base") / "model.safetensors") == "whisper-base"
