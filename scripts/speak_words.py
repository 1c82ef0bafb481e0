#!/usr/bin/env python3
"""Have synthetic voices say the deck's words, their near rivals and everyday words, for train_adapter.py.

    speak_words.py OUT [--clips 3000]

OUT gets a FLAC file for each clip, and words.tsv (file, text, speaker). A run goes on where the last
one stopped. Needs flite and espeak-ng.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import soundfile
from make_fixtures import RATE, speak

from voicehost.cards.card import Category
from voicehost.cards.notation import spoken
from voicehost.decks.load import load_bonkers
from voicehost.hearing.interpret import plain
from voicehost.judge.lexicon import common_words, is_word, zipf
from voicehost.judge.sounds import rhymes

# How often each speaks. Cori is the only British one that sounds human, but takes five times as long.
VOICES = {f"piper {name}": 5 for name in ("john", "bryce", "kristin", "ljspeech")} | {"piper cori": 1.5}
VOICES |= {"flite slt": 4, "flite rms": 4, "flite awb": 4, "flite kal16": 2}
VOICES |= {f"espeak {name}": 0.4 for name in ("en-gb-x-rp+f3", "en-us+f4", "en-gb-scotland+m3", "en-gb+f2")}


def texts(random):
    """Without end: a third each of answers, rhymes of answers and keys, and other words."""
    deck = load_bonkers()
    answers = sorted({plain(spoken(answer)) for card in deck for answer in card.answers})
    keys = [card.key for card in deck if card.category is Category.RHYME]
    keys += list(random.choice([answer for answer in answers if len(answer) < 7], 100))
    rivals = sorted({word for key in set(keys) for word in rhymes(key)[:12]})
    others = [word for word in common_words() if len(word) > 2 and zipf(word) > 3.2 and is_word(word)]
    while True:
        for three in zip(*(random.permutation(pool) for pool in (answers, rivals, others)), strict=False):
            yield from map(str, three)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--clips", type=int, default=3000)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    random, shares = np.random.default_rng(0), np.array(list(VOICES.values()))
    with (options.out / "words.tsv").open("w", newline="", buffering=1) as file:
        table = csv.writer(file, delimiter="\t")
        table.writerow(["file", "text", "speaker"])
        for number, text in zip(range(options.clips), texts(random), strict=False):
            voice, path = random.choice(list(VOICES), p=shares / shares.sum()), options.out / f"{number}.flac"
            if not path.exists():
                sound = speak(voice, text)
                soundfile.write(path, 0.9 * sound / np.abs(sound).max(), RATE)
            table.writerow([path.name, text, voice])


if __name__ == "__main__":
    main()
