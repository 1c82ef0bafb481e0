#!/usr/bin/env python3
"""Rebuild grammars/fitted.npz from grammars/examples/ and grammars/situations.toml.

    fit_understanding.py            # fit on every example
    fit_understanding.py --check    # leave a seventh of the lines out, and list those that it gets wrong

It fetches the sentence encoder, and keeps each sentence's encoding in the cache folder.
"""

import argparse
import json
import zlib
from collections import Counter

import numpy as np
from example_sentences import examples, fingerprint, pools, ways_of
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from voicehost.models.fetch import cache_folder, fetch
from voicehost.understanding.classifier import FITTED, WORDS_SHARE, grams_of, surroundings
from voicehost.understanding.encoder import MODEL, Encoder
from voicehost.understanding.situations import situations
from voicehost.understanding.words import THING, bare, tokens

MEMBERS = 3  # fits that are averaged: one alone differs from the next by a point or two
HIDDEN, DROPOUT, INPUT_DROPOUT, EPOCHS, BATCH = 192, 0.25, 0.15, 16, 192
GRAM_EPOCHS, GRAM_RATE, GRAM_DROPOUT = 12, 0.9, 0.15
GRAM_STEP, LEAST_WEIGHT = 0.08, 0.2  # smaller weights are dropped, which keeps the file small
REQUEST_WEIGHT = 16
CUED = (
    "picking",
    "guessing",
    "rejecting",
    "steering",
    "voting",
    "count",
    "claim",
    "award",
    "leave",
    "junior",
)


def encodings(sentences):
    path = cache_folder() / "example-encodings.npz"
    kept = {}
    if path.exists():
        with np.load(path) as arrays:
            kept = dict(zip(arrays["texts"], arrays["vectors"], strict=True))
    encoder = Encoder(fetch(MODEL))
    texts = [" ".join(words) for words in sentences]
    if new := set(texts) - set(kept):
        kept |= {text: encoder.outline(tuple(text.split())).astype(np.float16) for text in new}
        kept = {text: kept[text] for text in texts}
        np.savez(path, texts=list(kept), vectors=list(kept.values()))
    return np.array([kept[text] for text in texts], np.float32)


class Rivals:
    """A sentence need only be told from the pools that share a situation with its own."""

    def __init__(self, names, chance):
        self.meanings = np.array([[each.get(pool, "") for pool in names] for each in situations().values()])
        self.present = self.meanings != ""
        self._chance = chance
        # Most requests are also table talk at twenty questions, and must still be told from each other.
        self._weights = self.present.T * np.where(
            np.array(list(situations())) == "request", REQUEST_WEIGHT, 1
        )

    def error(self, scores, labels):
        """The gradient of the loss, in one situation for each sentence."""
        drawn = (self._weights[labels] / self._chance.exponential(size=self._weights[labels].shape)).argmax(1)
        scores = np.where(self.present[drawn], scores, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        error = odds / odds.sum(axis=1, keepdims=True)
        error[np.arange(len(labels)), labels] -= 1
        return error.astype(np.float32)


def batches(count, epochs, chance):
    for _ in range(epochs):
        yield from np.array_split(chance.permutation(count), count // BATCH)


def fit_grams(counts, labels, rivals, chance):
    """A linear model, by Adagrad."""
    weights = np.zeros((counts.shape[1], rivals.present.shape[1]), np.float32)
    squares = np.full_like(weights, 0.02)
    for batch in batches(len(labels), GRAM_EPOCHS, chance):
        rows = counts[batch]
        used, columns = np.unique(rows.indices, return_inverse=True)
        kept = rows.data * (chance.random(len(rows.data)) > GRAM_DROPOUT) / (1 - GRAM_DROPOUT)
        rows = sparse.csr_array((kept.astype(np.float32), columns, rows.indptr), (len(batch), len(used)))
        gradient = rows.T @ rivals.error(rows @ weights[used], labels[batch])
        squares[used] += gradient**2
        weights[used] -= GRAM_RATE * gradient / np.sqrt(squares[used])
    return weights


def averaged_grams(fits):
    weights = sum(fits) / MEMBERS
    steps = np.round(weights * (np.abs(weights) >= LEAST_WEIGHT) / GRAM_STEP)
    return np.clip(steps, -127, 127).astype(np.int8)


def fit_network(vectors, labels, rivals, chance):
    """One hidden layer, by Adam."""
    width, classes = vectors.shape[1], rivals.present.shape[1]
    shapes = {"hidden": (width, HIDDEN), "bias": HIDDEN, "output": (HIDDEN, classes), "prior": classes}
    spread = {"hidden": 0.2, "bias": 0, "output": 0.05, "prior": 0}
    net = {name: chance.standard_normal(shape, np.float32) * spread[name] for name, shape in shapes.items()}
    means, squares = ({name: np.zeros_like(layer) for name, layer in net.items()} for _ in range(2))
    steps = EPOCHS * (len(labels) // BATCH)

    def dropped(values, share):
        return values * (chance.random(values.shape, np.float32) > share) / np.float32(1 - share)

    for step, batch in enumerate(batches(len(labels), EPOCHS, chance), 1):
        inputs = dropped(vectors[batch], INPUT_DROPOUT)
        hidden = dropped(np.maximum(inputs @ net["hidden"] + net["bias"], 0), DROPOUT)
        error = rivals.error(hidden @ net["output"] + net["prior"], labels[batch]) / len(batch)
        back = (error @ net["output"].T) * (hidden > 0) / np.float32(1 - DROPOUT)
        gradients = {
            "hidden": inputs.T @ back,
            "bias": back.sum(0),
            "output": hidden.T @ error,
            "prior": error.sum(0),
        }
        rate = 0.008 * min(step / 100, 1 - step / steps)
        for name, gradient in gradients.items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.01 * (gradient**2 - squares[name])
            net[name] -= rate * (means[name] / (np.sqrt(squares[name]) + 1e-7) + 0.02 * net[name])
    return net


def averaged_network(nets):
    """Side by side, they are one wider network."""
    layers = {
        "hidden": np.hstack([net["hidden"] for net in nets]),
        "bias": np.hstack([net["bias"] for net in nets]),
        "output": np.vstack([net["output"] for net in nets]) / MEMBERS,
        "prior": sum(net["prior"] for net in nets) / MEMBERS,
    }
    return {name: layer.astype(np.float16) for name, layer in layers.items()}


def fit_cues(written):
    """What marks a mention as the one meant, from the lines that have {other} or {someone} beside it."""
    cues, meant = [], []
    for way in (way for pool in CUED for line in written[pool] for way in ways_of(line)):
        slots = (
            {"{name}": True, "{someone}": False} if "{someone}" in way else {THING: True, "{other}": False}
        )
        words = tokens(way)
        places = [at for at, word in enumerate(words) if word in slots]
        if "{other}" in way or "{someone}" in way or len(places) == 1:
            sentence = tuple(THING if word in slots else word for word in words)
            cues += [dict.fromkeys(each, 1) for each in surroundings(sentence, places)]
            meant += [slots[words[at]] for at in places]
    names = DictVectorizer(sparse=False)
    model = LogisticRegression(C=3, fit_intercept=False, max_iter=300).fit(names.fit_transform(cues), meant)
    return {
        name: round(float(weight), 2)
        for name, weight in zip(names.feature_names_, model.coef_[0], strict=True)
    }


def words_in(lines):
    return sorted({bare(word) for line in lines for way in ways_of(line) for word in tokens(way)})


def counted(sentences, known, grams):
    rows = {gram: row for row, gram in enumerate(grams)}
    each = [grams_of(words, known) for words in sentences]
    cells = [
        (len(own) ** -0.5, at, rows[gram]) for at, own in enumerate(each) for gram in own if gram in rows
    ]
    values, *places = zip(*cells, strict=True)
    return sparse.csr_array((values, places), (len(each), len(grams)), np.float32)


def report(held_out, scores, names, rivals, show):
    """Each held-out sentence in each situation that has its pool, by what it would mean there."""
    right, wrong = [], Counter()
    for example, row in zip(held_out, scores, strict=True):
        column, odds, outcomes = names.index(example.pool), np.exp(row - row.max()), []
        for meanings in rivals.meanings[rivals.present[:, column]]:
            chances = Counter()
            for meaning, each in zip(meanings, odds, strict=True):
                chances[meaning] += each * bool(meaning)
            [(got, _)] = chances.most_common(1)
            outcomes.append(got == meanings[column])
            wrong[f"{example.pool}: {' '.join(example.words)} -> {got}"] += not outcomes[-1]
        right.append(np.mean(outcomes))
    if show:
        print(*+wrong, sep="\n")
    return 100 * np.mean(right)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    written, chance = pools(), np.random.default_rng(1)
    every = list(examples(written))
    names = sorted({example.pool for example in every})
    if odd := set(names) ^ {pool for each in situations().values() for pool in each}:
        raise SystemExit(
            f"These pools are in only one of examples/ and situations.toml: {', '.join(sorted(odd))}"
        )
    is_fitted = np.array([not check or zlib.crc32(example.line.encode()) % 7 > 0 for example in every])
    fitted = [example for example, kept in zip(every, is_fitted, strict=True) if kept]
    known = words_in({example.line for example in fitted})
    usual = set(known)
    lines = Counter(
        gram for _, gram in {(each.line, gram) for each in fitted for gram in grams_of(each.words, usual)}
    )
    grams = sorted(gram for gram, count in lines.items() if count > 1 or gram.count(" ") < 2)
    sentences = [example.words for example in every]
    counts, vectors = counted(sentences, usual, grams), encodings(sentences)
    labels, rivals = np.array([names.index(example.pool) for example in fitted]), Rivals(names, chance)
    own_counts, own_vectors = counts[np.flatnonzero(is_fitted)], vectors[is_fitted]
    weights = averaged_grams(fit_grams(own_counts, labels, rivals, chance) for _ in range(MEMBERS))
    net = averaged_network([fit_network(own_vectors, labels, rivals, chance) for _ in range(MEMBERS)])
    print(f"{sum(map(len, written.values()))} lines, {len(every)} sentences, {len(names)} pools")
    if check:
        out = np.flatnonzero(~is_fitted)
        by_words = counts[out] @ weights * GRAM_STEP
        by_gist = np.maximum(vectors[out] @ net["hidden"] + net["bias"], 0) @ net["output"] + net["prior"]
        both = WORDS_SHARE * by_words + (1 - WORDS_SHARE) * by_gist
        for name, scores in (("both", both), ("words alone", by_words), ("encoder alone", by_gist)):
            share = report([every[at] for at in out], scores, names, rivals, show=scores is both)
            print(f"{name}: {share:.1f}% of {len(out)} held-out sentences get their meaning")
        return
    used = weights.any(axis=1)
    lists = {
        "fingerprint": fingerprint(),
        "pools": names,
        "known": known,
        "grams": [gram for gram, kept in zip(grams, used, strict=True) if kept],
        "carriers": {pool: words_in(written[pool]) for pool in written},
        "cues": fit_cues(written),
    }
    packed = np.frombuffer(json.dumps(lists).encode(), np.uint8)
    np.savez_compressed(FITTED, lists=packed, gram_weights=weights[used], gram_step=GRAM_STEP, **net)


if __name__ == "__main__":
    main()
