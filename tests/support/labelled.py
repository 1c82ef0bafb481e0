"""Labelled folders of rounds, and how to hold a recogniser to their labels."""

from pathlib import Path

import pytest

import voicehost.bench
from voicehost.hearing.cases import LABELS, labelled_rounds

BUILT_IN = Path(voicehost.bench.__file__).parent / "rounds"
FIXTURES = Path(__file__).parents[1] / "fixtures"
FOLDERS = [BUILT_IN, *sorted(labels.parent for labels in FIXTURES.rglob(LABELS))]

every_labelled_round = pytest.mark.parametrize(
    "labelled",
    [labelled for folder in FOLDERS for labelled in labelled_rounds(folder)],
    ids=lambda labelled: f"{labelled.audio.parent.name}/{labelled.audio.name}",
)


def slots(bullseyes):
    return sorted(bullseye["slot"] for bullseye in bullseyes)
