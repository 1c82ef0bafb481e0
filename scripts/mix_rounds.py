#!/usr/bin/env python3
"""Mix labelled rounds: real and synthetic words, in rooms, over noise.

    mix_rounds.py SPEECH OUT --share fit --rounds 15

SPEECH is as speakers.py describes, with rooms/ and noise/. The share `fit` is for fit_hearing.py, and has
made-up rooms and noises. The share `check` is for check_hearing.py, and has other speakers in recorded ones.
OUT also suits `voicehost bench`. Needs espeak-ng and flite.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import acoustics
import numpy as np
import soundfile
from make_fixtures import RATE, hiss, speak
from scipy.signal import fftconvolve
from speakers import cut_words, joined, listed_words, lone_words, read, sentences

from voicehost.cards.card import SLOTS, Card, Category
from voicehost.cards.notation import forms
from voicehost.decks.load import load_bonkers
from voicehost.hearing.cases import LABELS
from voicehost.judge.answers import judge
from voicehost.judge.lexicon import plurals
from voicehost.judge.sounds import rhymes, sounds_same

VOICES = [f"piper {name}" for name in ("john", "bryce", "kristin", "cori", "ljspeech")]
VOICES += ["flite slt", "flite rms", "flite awb"]
MADE_UP = {"kitchen": "clatter", "fan": "hum"}
RIGHT_SHARE = 0.4  # of blurts
SHORTEST_CHILDS_WORD = 4  # letters. Shorter ones are mostly "the" and "was", swallowed in their sentence


@dataclass(frozen=True)
class Condition:
    noises: tuple[str, ...]
    snr_db: tuple[float, float]
    gap_s: tuple[float, float]  # between clips, which have about 0.1 s of margin each
    echoing: bool = False


CALM = Condition(("kitchen", "kitchen", "fan"), (22, 35), (0.6, 1.3))
PARTY = Condition(("babble",), (8, 12), (0.6, 1.3))
CONDITIONS = {
    "quiet": CALM,
    "party": PARTY,
    "rapid": Condition(("kitchen", "fan"), (20, 30), (-0.15, 0.1)),
    "team": Condition(("music",), (12, 18), (-0.5, 0.9), echoing=True),
    "rhyme": CALM,
    "child": CALM,
    "child-party": PARTY,
    "deck": Condition(("kitchen", "babble", "music"), (12, 30), (0.2, 1.0)),
}


def is_akin(a, b):
    return sounds_same(a, b) or a in plurals(b) or b in plurals(a) or a in b.split() or b in a.split()


def by_text(clips):
    found = defaultdict(list)
    for clip in clips:
        found[clip.text].append(clip)
    return found


class Mixer:
    """With no `share`, it has every lone word. The fit's share never has a recorded room or noise."""

    def __init__(self, speech, seed, share=None):
        self.speech, self.random, self._share = speech, np.random.default_rng(seed), share
        self.clips = by_text(lone_words(speech, share) if share else listed_words(speech))
        self.deck = load_bonkers()

    @cached_property
    def childrens_clips(self):
        cut = cut_words(self.speech, self._share or "check")
        return by_text(clip for clip in cut if clip.is_child and len(clip.text) >= SHORTEST_CHILDS_WORD)

    @cached_property
    def _made_up_noises(self):
        return acoustics.Noises(self.random, [joined(each).sound() for each in sentences(self.speech, "fit")])

    def pick(self, things, count=None):
        things = list(things)
        order = self.random.permutation(len(things))
        return things[order[0]] if count is None else [things[at] for at in order[:count]]

    def say(self, text, voice=None, clips=None):
        """The sound and its speaker: a real one unless a voice is named."""
        if voice:
            return np.pad(speak(voice, text), RATE // 12), voice
        clip = self.pick((clips or self.clips)[text])
        return np.pad(clip.sound(), RATE // 14 if clip.span else 0), clip.speaker

    def room(self, echoing):
        if self._share != "fit":
            return read(next((self.speech / "rooms").glob("seminar*" if echoing else "living*")))
        decay_s, direct_db = ((0.6, 0.9), (-4, 4)) if echoing else ((0.2, 0.55), (-2, 8))
        return acoustics.room(self.random, self.random.uniform(*decay_s), self.random.uniform(*direct_db))

    def noise(self, name, count):
        if self._share == "fit":
            return self._made_up_noises.draw(self.random, MADE_UP.get(name, name), count)
        if name == "fan":
            return hiss(count / RATE, 1, self.random)
        noise = read(next((self.speech / "noise").glob(f"{name}*")))
        return np.resize(np.roll(noise, self.random.integers(len(noise))), count) / noise.std()

    def mix(self, sounds, condition):
        """The recording, and the span of each sound in it."""
        room, spans, at = self.room(condition.echoing), [], self.random.uniform(0.5, 1.0)
        for sound in sounds:
            spans.append((at, at + len(sound) / RATE))
            at = max(at + 0.3, spans[-1][1] + self.random.uniform(*condition.gap_s))
        mix = self.noise(self.pick(condition.noises), int((max(end for _, end in spans) + 1) * RATE))
        mix = mix * 10 ** (-self.random.uniform(*condition.snr_db) / 20)
        for sound, (start, _) in zip(sounds, spans, strict=True):
            wet, there = fftconvolve(sound, room), mix[int(start * RATE) :]
            wet *= 10 ** (self.random.uniform(-4, 4) / 20) / acoustics.loudness(wet[: len(sound)])
            there[: len(wet)] += wet[: len(there)]
        return (mix * 0.6 / np.abs(mix).max()).astype(np.float32), spans

    def letter_round(self, clips):
        """Up to eight words with one initial, of which about three in eight are on the card."""
        initial = self.pick(clips)[0]
        said = []
        for text in self.pick([text for text in clips if text[0] == initial], 12):
            if len(said) < 8 and not any(is_akin(text, other) for other in said):
                said.append(text)
        right = said[: int(RIGHT_SHARE * len(said) + self.random.random())]
        written = {forms(answer)[0].lower() for card in self.deck for answer in card.answers}
        spare = self.pick(sorted(text for text in written if text[0] == initial and text.isalpha()), 20)
        unsaid = [text for text in spare if not any(is_akin(text, other) for other in said)]
        return Card((*right, *unsaid)[:4], Category.LETTER, initial.upper()), self.pick(said, 8), None

    def rhyme_round(self):
        word = self.pick(self.clips)
        others = [other for other in rhymes(word)[:25] if len(other) > 2 and not judge(other, Card((word,)))]
        if len(others) < 6 or " " in word:
            return self.rhyme_round()
        key, *answers = self.pick(others, 5)
        if self.random.random() < 0.5:
            answers[self.random.integers(4)] = word
        return Card(tuple(answers), Category.RHYME, key.upper()), [word], None

    def deck_round(self):
        """A card of the real deck, in a synthetic voice. Wrong answers come from cards like it."""
        card = self.pick(self.deck)
        if card.category is Category.RHYME:
            wrong = rhymes(card.key)[:15]
        else:
            kin = [other for other in self.deck if other.category is card.category and other is not card]
            kin = [other for other in kin if other.key[0] == card.key[0]] or kin
            wrong = [forms(answer)[0] for other in kin for answer in other.answers]
        texts = [*self.pick([forms(answer)[0] for answer in card.answers], 3), *self.pick(wrong, 3)]
        return card, self.pick(texts, 6), self.pick(VOICES)

    def round(self, name):
        clips = self.childrens_clips if name.startswith("child") else self.clips
        maker = {"rhyme": self.rhyme_round, "deck": self.deck_round}.get(name)
        card, texts, voice = maker() if maker else self.letter_round(clips)
        sounds, speakers = zip(*(self.say(text, voice, clips) for text in texts), strict=True)
        samples, spans = self.mix(sounds, CONDITIONS[name])
        said = [
            {"text": text, "slot": slot, "start": round(start, 2), "end": round(end, 2), "speaker": speaker}
            for text, speaker, (start, end) in zip(texts, speakers, spans, strict=True)
            for slot in ["".join(verdict.slot for verdict in judge(text, card)[:1])]
        ]
        expected = [slot for slot in SLOTS if any(blurt["slot"] == slot for blurt in said)]
        label = {"category": card.category, "key": card.key, "answers": card.answers, "expected": expected}
        return samples, label | {"condition": name, "said": said}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--rounds", type=int, default=20, help="of each condition; rhyme gets ten times as many"
    )
    parser.add_argument("--only", default=",".join(CONDITIONS))
    parser.add_argument("--share", choices=("fit", "check"), default="fit")
    options = parser.parse_args()
    mixer = Mixer(options.speech, options.seed, options.share)
    options.out.mkdir(parents=True, exist_ok=True)
    with (options.out / LABELS).open("w") as labels:
        for number in range(options.rounds):
            for name in options.only.split(","):
                for part in range(10 if name == "rhyme" else 1):
                    samples, label = mixer.round(name)
                    audio = f"{name}-{number}-{part}.flac"
                    soundfile.write(options.out / audio, samples, RATE)
                    print(json.dumps({"audio": audio} | label), file=labels)


if __name__ == "__main__":
    main()
