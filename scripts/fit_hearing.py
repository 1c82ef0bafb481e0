#!/usr/bin/env python3
"""Fit the last step of hearing on kept lattices, and write voicehost/hearing/whisper/weights.json.

    mix_rounds.py SPEECH ROUNDS --rounds 30 --avoid SPEECH/rounds.jsonl
    hearing_lattices.py ROUNDS whisper-base whisper-small
    fit_hearing.py ROUNDS [docs/hearing.png]

Every word that a lattice holds is tried as if it were on the card, weighted by how likely that is, so a
thousand blurts give tens of thousands of near misses. Figures are cross-validated, split by speaker.
"""

import json
import pickle
import sys
import zlib
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from hearing_lattices import expected_of, followed_texts, labels, lattice_file
from sklearn.linear_model import LogisticRegression

from voicehost.hearing.interpret import plain
from voicehost.hearing.whisper.evidence import WEIGHTS, features, sightings
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.spotting import LEANING
from voicehost.judge.lexicon import is_word, plurals, zipf
from voicehost.judge.sounds import sounds_same

FITS = {
    "base": ("whisper-base",),
    "base small": ("whisper-base", "whisper-small"),
}
FOLDS = 4
PLOTTED = [*(("letter", name) for name in ("quiet", "rapid", "party", "child", "team")), ("rhyme", "rhyme")]
RIGHT_SHARE = 0.4  # of blurts
# The chance that a given word which fits is on the card.
ON_THE_CARD = {"letter": 4 / 120, "rhyme": 4 / 25, "open": 4 / 300}
ALWAYS_FOUND = 0.01  # above this chance the free search finds a word; below, only followed words stand for it


@dataclass
class Trial:
    features: dict
    said: bool
    weight: float
    group: tuple[str, str]
    fold: int


def fold_of(said):
    """The two speakers who supply most of the words are split by word."""
    name = said["text"] if said["speaker"].startswith("gcompris") else said["speaker"]
    return zlib.crc32(name.encode()) % FOLDS


def is_akin(a, b):
    return sounds_same(a, b) or a in plurals(b) or a in b.split() or b in a.split()


def trials_of(label, kind, blurt, lattices, condition):
    near = [said for said in label["said"] if said["start"] < blurt.end and blurt.onset < said["end"]]
    spoken = {plain(said["text"]) for said in near}
    whole = {
        plain(said["text"])
        for said in near
        if min(said["end"], blurt.last) - max(said["start"], blurt.first)
        > 0.5 * (said["end"] - said["start"])
    }
    expected = expected_of(label)
    expected = replace(expected, card=None) if kind == "open" else expected
    followed, crowd = followed_texts(label), Field(replace(expected, answers=()))
    free = {
        letters
        for place in (place for lattice in lattices for place in lattice.places)
        for letters, chance in place.chances.items()
        if chance > ALWAYS_FOUND and len(letters) > 2 and 2.5 < zipf(letters) < 6
        if is_word(letters) and crowd.fits(letters)
    }
    for text in sorted({*followed, *free}):
        if text not in whole and any(is_akin(text, other) for other in spoken):
            continue
        field = Field(replace(expected, answers=(text,), alike=((text, *plurals(text)),)))
        seen = [sightings(text, lattice, field)[0] for lattice in lattices]
        if any(one.chance for one in seen):
            unsaid = ON_THE_CARD[kind] if text in free else max(ON_THE_CARD[kind], 3 / len(followed))
            weight = RIGHT_SHARE if text in whole else (1 - RIGHT_SHARE) * unsaid
            fold = fold_of((near or label["said"])[0])
            yield Trial(features(text, seen, field), text in whole, weight, (kind, condition), fold)


def gather(folder, models):
    trials, words = [], Counter()
    for label in labels(folder):
        files = [lattice_file(folder, label, model) for model in models]
        if not all(file.exists() for file in files):
            continue
        kinds = {"letter": ("letter", "open"), "rhyme": ("rhyme",)}.get(label["category"], ("open",))
        for kind in kinds:
            words[kind, label["condition"]] += len(label["said"])
            for listens in zip(*(pickle.loads(file.read_bytes()) for file in files), strict=True):
                lattices = [lattice for _, lattice in listens]
                trials += trials_of(label, kind, listens[0][0], lattices, label["condition"])
    return trials, words


def fit(x, said, weight, freedom):
    """Plain logistic regression. A hidden layer beside it did worse on held-out speakers."""
    mean, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
    model = LogisticRegression(C=freedom, max_iter=1000).fit((x - mean) / spread, said, weight)
    slopes = model.coef_[0] / spread
    return slopes, model.intercept_[0] - mean @ slopes


def rates(trials, words, odds, group, thresholds):
    """Right answers hit and wrong blurts that score, in %, at each threshold of log odds."""
    said, weight, own = np.array([(trial.said, trial.weight, trial.group == group) for trial in trials]).T
    counted = own * (odds > np.array(thresholds)[:, None]) * 100 / words[group]
    return counted @ said, counted @ (weight * (1 - said)) / (1 - RIGHT_SHARE)


def report(trials, words, odds):
    print("hit/false at log odds of -2 -1 0 1 2")
    for group, count in sorted(words.items()):
        pairs = zip(*rates(trials, words, odds, group, range(-2, 3)), strict=True)
        print(f"{' '.join(group):14}{count:5}", *(f"{hit:5.1f}/{false:<4.1f}" for hit, false in pairs))


def draw(axes, title, trials, words, odds):
    for group in PLOTTED:
        hit, false = rates(trials, words, odds, group, [-LEANING[group[0]], *np.arange(-3, 6, 0.1)])
        (line,) = axes.plot(false[1:], hit[1:], label=group[1])
        axes.plot(false[0], hit[0], "o", color=line.get_color())
    axes.set(title=title, xlim=(0, 8), ylim=(50, 100), xlabel="wrong blurts that score, %")
    axes.grid(alpha=0.3)


def fitted(trials, freedom=1.0):
    """The weights, and each trial's log odds from a fit that never saw its speaker."""
    names = list(trials[0].features)
    x = np.array([list(trial.features.values()) for trial in trials])
    said, weight, fold = np.array([(trial.said, trial.weight, trial.fold) for trial in trials]).T
    odds = np.zeros(len(x))
    for held in (fold == number for number in range(FOLDS)):
        slopes, bias = fit(x[~held], said[~held], weight[~held], freedom)
        odds[held] = x[held] @ slopes + bias
    slopes, bias = fit(x, said, weight, freedom)
    return dict(zip(["bias", *names], np.round([bias, *slopes], 3).tolist(), strict=True)), odds


def main(folder, plot=None):
    figure, panels = plt.subplots(1, len(FITS), figsize=(9, 3.8), sharey=True, layout="constrained")
    weights = json.loads(WEIGHTS.read_text())
    for axes, (name, models) in zip(panels, FITS.items(), strict=True):
        trials, words = gather(Path(folder), models)
        weights[name], odds = fitted(trials)
        report(trials, words, odds)
        draw(axes, " and ".join(models), trials, words, odds)
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")
    panels[0].set_ylabel("right answers hit, %")
    panels[-1].legend(loc="lower right")
    if plot:
        figure.savefig(plot, dpi=100)


if __name__ == "__main__":
    main(*sys.argv[1:])
