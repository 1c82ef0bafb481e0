#!/usr/bin/env python3
"""Fit the last step of hearing on kept lattices, and write voicehost/hearing/whisper/weights.json.

    mix_rounds.py SPEECH ROUNDS --share fit --rounds 20
    hearing_lattices.py ROUNDS whisper-base whisper-small
    fit_hearing.py ROUNDS [docs/hearing.png]

Every word that a lattice holds is tried as if it were on the card, weighted by how likely that is, so a
thousand blurts give tens of thousands of near misses. Each kind of card then gets the leaning at which
its share of wrong blurts score. Leanings and figures are cross-validated, split by speaker.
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
from mix_rounds import RIGHT_SHARE, is_akin
from sklearn.linear_model import LogisticRegression
from speakers import PLACED

from voicehost.hearing.interpret import plain
from voicehost.hearing.whisper.evidence import USUAL_FOCUS, WEIGHTS, features, sightings
from voicehost.hearing.whisper.field import Field
from voicehost.judge.lexicon import is_word, plurals, zipf

FITS = {
    "base": ("whisper-base",),
    "base small": ("whisper-base", "whisper-small"),
    "small": ("whisper-small",),
}
PANELS = ("base", "base small")
ALLOWED_FALSE = {"letter": 1.8, "rhyme": 2.0, "open": 1.5}  # % of grown-ups' wrong blurts
FOLDS = 4
PLOTTED = [*(("letter", name) for name in ("quiet", "rapid", "party", "team", "child", "child-party"))]
PLOTTED += [("rhyme", "rhyme")]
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
    """The one speaker who supplies most of the words is split by word."""
    name = said["text"] if said["speaker"] in PLACED else said["speaker"]
    return zlib.crc32(name.encode()) % FOLDS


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


def leanings(trials, words, odds):
    """For each kind of card, the most that can be added to the log odds within `ALLOWED_FALSE`."""
    found, thresholds = {}, np.arange(-3, 5, 0.05)
    for kind, allowed in ALLOWED_FALSE.items():
        groups = [group for group in words if group[0] == kind and not group[1].startswith("child")]
        falses = [rates(trials, words, odds, group, thresholds)[1] for group in groups]
        false = np.average(falses, axis=0, weights=[words[group] for group in groups])
        found[kind] = round(-float(thresholds[np.argmax(false <= allowed)]), 2)
    return found


def report(trials, words, odds, leant):
    print(leant, "hit/false at 1 more, at that leaning, and at 1 less:")
    for group, count in sorted(words.items()):
        pairs = zip(*rates(trials, words, odds, group, np.arange(-1, 2) - leant[group[0]]), strict=True)
        print(f"{' '.join(group):20}{count:5}", *(f"{hit:5.1f}/{false:<4.1f}" for hit, false in pairs))


def draw(axes, title, trials, words, odds, leant):
    for group in PLOTTED:
        hit, false = rates(trials, words, odds, group, [-leant[group[0]], *np.arange(-3, 6, 0.1)])
        (line,) = axes.plot(false[1:], hit[1:], label=group[1])
        axes.plot(false[0], hit[0], "o", color=line.get_color())
    axes.set(title=title, xlim=(0, 8), ylim=(40, 100), xlabel="wrong blurts that score, %")
    axes.grid(alpha=0.3)


def fitted(trials, freedom=0.1):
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


def for_any_model(gathered):
    """Each model's trials as those of a stranger, whose attention says nothing."""
    trials, words = (gathered["base"][at] + gathered["small"][at] for at in range(2))
    return [replace(trial, features=trial.features | {"focus 1": USUAL_FOCUS}) for trial in trials], words


def main(folder, plot=None):
    figure, panels = plt.subplots(1, len(PANELS), figsize=(9, 3.8), sharey=True, layout="constrained")
    weights = json.loads(WEIGHTS.read_text())
    gathered = {name: gather(Path(folder), models) for name, models in FITS.items()}
    for name, (trials, words) in (gathered | {"other": for_any_model(gathered)}).items():
        slopes, odds = fitted(trials)
        leant = leanings(trials, words, odds)
        weights[name] = slopes | {f"leaning {kind}": leaning for kind, leaning in leant.items()}
        print(name)
        report(trials, words, odds, leant)
        if name in PANELS:
            draw(panels[PANELS.index(name)], " and ".join(FITS[name]), trials, words, odds, leant)
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")
    panels[0].set_ylabel("right answers hit, %")
    panels[-1].legend(loc="lower right")
    if plot:
        figure.savefig(plot, dpi=100)


if __name__ == "__main__":
    main(*sys.argv[1:])
