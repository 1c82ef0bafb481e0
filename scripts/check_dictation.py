#!/usr/bin/env python3
"""Word errors in whole sentences, which an adapter must not make worse.

    check_dictation.py SPEECH [CONVERTED ...]

SPEECH is as speakers.py describes. The sentences are those of the check's speakers, and the deck's
questions in flite's voices, in a quiet room. CONVERTED are models' folders; by default, those in use.
"""

import re
import sys
from pathlib import Path

from mix_rounds import CALM, RATE, Mixer
from rapidfuzz.distance import Levenshtein
from speakers import joined, sentences

from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.whisper.dictation import dictate
from voicehost.hearing.whisper.folders import tokenizer_file, whisper_folders
from voicehost.hearing.whisper.network import Network
from voicehost.hearing.whisper.priming import Primer
from voicehost.hearing.whisper.search import Vocabulary
from voicehost.saves.settings import Settings

EACH = 24  # sentences of each kind


def words_in(text):
    return re.findall(r"[a-z0-9']+", text.lower())


def trials(speech):
    mixer = Mixer(speech, 0, "check")
    questions = sorted({card.question.partition(" that start")[0] for card in mixer.deck if card.question})
    asked = mixer.pick([text for text in questions if 5 <= len(text.split()) <= 9], EACH)
    said = {"flite": [(text, mixer.say(text, f"flite {mixer.pick(['slt', 'rms'])}")[0]) for text in asked]}
    said["real"] = [
        (clip.text, clip.sound()) for clip in map(joined, mixer.pick(sentences(speech, "check"), EACH))
    ]
    for kind, pairs in said.items():
        mixed = [(text, *mixer.mix([sound], CALM)) for text, sound in pairs]
        yield (
            kind,
            [(text, mix[int((a - 0.1) * RATE) : int((b + 0.2) * RATE)]) for text, mix, [(a, b)] in mixed],
        )


def main(speech, *folders):
    prepare_hearing(settings := Settings())
    prompt, kinds = Primer(tokenizer_file(settings)).talk(()), list(trials(speech))
    for folder in folders or whisper_folders(settings):
        network = Network(folder, threads=1)
        vocabulary = Vocabulary(network.texts)
        for kind, pairs in kinds:
            written = [(text, dictate(network, vocabulary, prompt, sound).text) for text, sound in pairs]
            errors = sum(Levenshtein.distance(*map(words_in, pair)) for pair in written)
            print(folder.name, kind, f"{errors}/{sum(len(words_in(text)) for text, _ in pairs)}", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
