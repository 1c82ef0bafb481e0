#!/usr/bin/env python3
"""Decode mixed rounds once and keep the lattices beside them, so that fitting again costs nothing.

hearing_lattices.py ROUNDS whisper-base whisper-small
"""

import json
import pickle
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from voicehost.audio.files import read_chunks
from voicehost.cards.card import Card, Category
from voicehost.hearing.cases import LABELS
from voicehost.hearing.engine import RATE
from voicehost.hearing.interpret import expected_in, plain
from voicehost.hearing.prepare import prepare_hearing, whisper_folders
from voicehost.hearing.segmenter import HOP, QUICK, Segmenter
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.network import Network
from voicehost.hearing.whisper.search import Guide, Vocabulary, search
from voicehost.hearing.window import Window
from voicehost.models.fetch import fetch
from voicehost.saves.settings import Settings


def labels(folder):
    return [json.loads(line) for line in (folder / LABELS).read_text().splitlines()]


def card_of(label):
    return Card(tuple(label["answers"]), Category(label["category"]), label["key"])


def expected_of(label):
    return expected_in(Window(0, card=card_of(label)))


def followed_texts(label):
    """The wrong words are followed too, since the fit tries each as if it were on the card."""
    return tuple(
        dict.fromkeys([*expected_of(label).answers, *(plain(said["text"]) for said in label["said"])])
    )


def lattice_file(folder, label, model):
    return folder / model / f"{label['audio']}.pickle"


def blurts_in(samples):
    segmenter = Segmenter()
    for end in range(HOP, len(samples), HOP):
        if blurt := segmenter.push(samples[end - HOP : end], QUICK):
            yield blurt, samples[int(blurt.first * RATE) : min(end, int(blurt.last * RATE))]


def main(folder, models):
    networks = {}
    for model in models:
        settings = Settings(model=str(fetch(model)))
        prepare_hearing(settings)
        networks[model] = Network(whisper_folders(settings)[0], threads=1)
        (folder / model).mkdir(exist_ok=True)
    vocabulary = Vocabulary(networks[models[0]].texts)
    for label in labels(folder):
        missing = [model for model in models if not lattice_file(folder, label, model).exists()]
        if missing:
            field = Field(replace(expected_of(label), answers=followed_texts(label)))
            guide = Guide(vocabulary, field.head_starts(), field.initial[:1])
            blurts = list(blurts_in(np.concatenate(list(read_chunks(folder / label["audio"])))))
        for model in missing:
            lattices = [(blurt, search(networks[model], vocabulary, guide, sound)) for blurt, sound in blurts]
            lattice_file(folder, label, model).write_bytes(pickle.dumps(lattices))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
