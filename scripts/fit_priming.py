#!/usr/bin/env python3
"""Fit the decision after a primed listen, and add it to voicehost/hearing/whisper/weights.json.

    fit_priming.py SPEECH FOLDER [--trials 1200]

SPEECH is as speakers.py describes, and only the fit's share is used. Each trial offers a few words, and
plays one of them, another word, or talk or noise. FOLDER keeps the lattices, so that fitting again costs
little. The numbers one to six are left out, because bench_phrases.py measures votes on them. Figures are
cross-validated, split by word.
"""

import argparse
import json
import pickle
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from fit_hearing import Trial, fitted
from hearing_lattices import blurts_in
from mix_rounds import CONDITIONS, RATE, VOICES, Mixer
from speakers import joined, sentences

from voicehost.hearing.engine import Expected
from voicehost.hearing.interpret import plain
from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.whisper.engine import WhisperEngine, is_open_to_priming
from voicehost.hearing.whisper.evidence import WEIGHTS, primed_features, sightings
from voicehost.hearing.whisper.field import Field
from voicehost.hearing.whisper.search import search
from voicehost.hearing.whisper.spotting import reading_of
from voicehost.host.grammar import NUMBER_WORDS
from voicehost.judge.sounds import sounds_same
from voicehost.saves.settings import Settings

FITS = {"primed base": 2, "primed base small": 3}  # and how many listens each has
SYLLABLES = [
    first + vowel + last
    for first in "b ch d f g j k l m n p r s sh t v w y z br kl sn".split()
    for vowel in "a e i o u ee oo".split()
    for last in ("", "", "", "n", "l", "k", "r")
]
ROOMS = ("quiet", "quiet", "party", "party", "team")
STRAYS = ("talk", "talk", "music", "clatter", "babble")
PICKED, OTHER_WORD = 0.68, 0.12  # shares of the trials; the rest are talk and noise
FREEDOM = 0.2  # of the weights, which are many for so few trials
STRAY_WEIGHT = 3  # a clatter that casts a vote is worse than a vote that is asked for again


@cache
def parts(speech):
    mixer = Mixer(speech, 0, "fit")
    words = [text for text in mixer.clips if set(text.split()).isdisjoint(NUMBER_WORDS[1:7])]
    many_voices = [text for text in words if len(mixer.clips[text]) > 5]
    mixer.noise("hum", 1)  # makes the stock of noises now, so that no trial depends on which came first
    return mixer, WhisperEngine(Settings(), 1), words, many_voices, sentences(speech, "fit")


def stray(mixer, talk):
    """A few words of a sentence, or a noise that has just begun."""
    if (kind := mixer.pick(STRAYS)) != "talk":
        return mixer.noise(kind, int(mixer.random.uniform(0.5, 2) * RATE))
    words = mixer.pick(talk)
    return joined(words[mixer.random.integers(len(words)) :][: mixer.random.integers(1, 6)]).sound()


def draw(speech, seed):
    """What is offered, what is said, and its sound."""
    mixer, _, words, many_voices, talk = parts(speech)
    random = mixer.random = np.random.default_rng(seed)
    made_up = ["".join(mixer.pick(SYLLABLES, random.integers(2, 4))) for _ in range(7)]
    children = sorted(mixer.childrens_clips.keys() - set(NUMBER_WORDS[1:7]))
    pool = mixer.pick([many_voices, many_voices, words, children, made_up, made_up])
    *offered, other = mixer.pick(pool, 1 + mixer.pick([1, 2, 2, 3, 4, 6]))
    if (luck := random.random()) > PICKED + OTHER_WORD:
        said, sound = "", stray(mixer, talk)
    else:
        said = mixer.pick(offered) if luck < PICKED else mixer.pick([other, mixer.pick(words)])
        clips = mixer.clips if said in words else mixer.childrens_clips
        sound, _ = mixer.say(said, None if said in clips else mixer.pick(VOICES), clips)
    samples, [(start, end)] = mixer.mix([sound], CONDITIONS[mixer.pick(ROOMS)])
    shared = [(min(end, blurt.end) - max(start, blurt.onset), cut) for blurt, cut in blurts_in(samples)]
    seconds, cut = max(shared, key=lambda each: each[0], default=(0, None))
    return offered, said, cut if seconds > 0 else None


def listen(speech, folder, seed):
    """None where the first listen leaves no doubt, since then there is no other."""
    file = folder / f"{seed}.pickle"
    if not file.exists():
        engine, (offered, said, sound) = parts(speech)[1], draw(speech, seed)
        offered, trial = tuple(map(plain, offered)), None
        if sound is not None:
            field, guide = engine.prepared(Expected(phrases=offered, offered=offered), False)
            first = search(engine.networks[0], engine.vocabulary, guide, sound)
            if is_open_to_priming(reading_of([first], field), first):
                trial = offered, plain(said), [first, *engine.primed_listens(field, sound)]
        file.write_bytes(pickle.dumps(trial))
    return pickle.loads(file.read_bytes())


def trials_of(heard, listens):
    for offered, said, lattices in heard:
        field = Field(Expected(phrases=offered, offered=offered))
        for text in offered:
            seen = [sightings(text, lattice, field)[0] for lattice in lattices[:listens]]
            if any(one.chance for one in seen[1:]):
                found, fold = primed_features(text, seen, field), zlib.crc32((said or text).encode()) % 4
                yield Trial(
                    found,
                    bool(said) and sounds_same(text, said),
                    1 if said else STRAY_WEIGHT,
                    ("primed", ""),
                    fold,
                )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trials", type=int, default=1200)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    prepare_hearing(Settings())
    heard = list(filter(None, (listen(options.speech, options.folder, n) for n in range(options.trials))))
    picks = sum(said in offered for offered, said, _ in heard)
    print(f"In doubt: {picks} picks and {len(heard) - picks} others. Right/wrong at log odds of -2 -1 0 1 2:")
    weights = json.loads(WEIGHTS.read_text())
    for name, listens in FITS.items():
        trials = list(trials_of(heard, listens))
        weights[name], odds = fitted(trials, FREEDOM)
        said = np.array([trial.said for trial in trials])
        print(f"{name:18}", *(f"{sum(said & (odds > at))}/{sum(~said & (odds > at))}" for at in range(-2, 3)))
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
