#!/usr/bin/env python3
"""Say every distinct answer of a Bonkers deck in a synthetic voice, and see whether it hits its own slot.

    scripts/hear_deck.py                      the built-in deck
    scripts/hear_deck.py birthday.csv         your own
    scripts/hear_deck.py --minutes 5          stop early; the next run goes on from there

Each answer is said once, alone, in silence, on the first card that has it, and goes through the same
listener as the microphone. A miss is tried in other voices too, which tells a hard word from a bad take;
they do not change the figure. Speech and results are cached, so after an edit only changed cards are heard.
Exit status: 0 if enough hit, 1 if too few did, 2 if some are still to be heard.
"""

import argparse
import hashlib
import json
import sys
import time
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import get_args

import numpy as np

from voicehost.audio.sound import HEARING_RATE, Samples, from_pcm, silence, to_pcm
from voicehost.cards.card import SLOTS, Card
from voicehost.cards.notation import forms
from voicehost.decks.load import load_bonkers
from voicehost.errors import VoicehostError
from voicehost.hearing.listener import Listener, open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.recording import heard_in
from voicehost.hearing.window import Window
from voicehost.models.fetch import cache_folder
from voicehost.saves.settings import Effort, Settings
from voicehost.voice.voices import Voice, full_name, open_voice, prepare_voice

TARGET = 0.97
VOICE = "john"  # of the Piper voices, the one that says a lone word most clearly
OTHER_VOICES = ("ljspeech", "kristin", "cori")
QUIET_S = 0.5  # before and after the word
CHUNK = HEARING_RATE // 50

Result = dict[str, str]  # the slots that were hit, and the transcript


@dataclass(frozen=True)
class Trial:
    card: Card
    slot: str
    text: str

    @property
    def name(self) -> str:
        return " | ".join([self.text, self.card.key, self.card.question, *self.card.answers])


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def trials_of(cards: list[Card]) -> list[Trial]:
    """In a fixed but mixed order, so that an unfinished run is a fair sample."""
    first: dict[str, Trial] = {}
    for card in cards:
        for slot, answer in zip(SLOTS, card.answers, strict=True):
            for text in forms(answer):
                first.setdefault(text.lower(), Trial(card, slot, text))
    return sorted(first.values(), key=lambda trial: digest(trial.text.lower()))


def speech(voice: Voice, text: str, folder: Path) -> Samples:
    file = folder / f"{digest(text)}.npy"
    if not file.exists():
        draft = file.with_suffix(".new.npy")
        np.save(draft, to_pcm(voice.render(f"{text}.").at_rate(HEARING_RATE)))
        draft.replace(file)
    quiet = silence(QUIET_S, HEARING_RATE)
    return np.concatenate([quiet, from_pcm(np.load(file)), quiet])


def hear(listener: Listener, sound: Samples, card: Card) -> Result:
    chunks = (sound[at : at + CHUNK] for at in range(0, len(sound), CHUNK))
    heard = list(heard_in(listener, chunks, Window(0, card=card)))
    return {
        "slots": "".join(sorted({verdict.slot for each in heard for verdict in each.verdicts})),
        "transcript": " ".join(each.transcript for each in heard),
    }


class Hearing:
    """Results by voice, from the cache or else from the listener, until the time is up."""

    def __init__(self, effort: Effort, minutes: float, afresh: bool) -> None:
        self._settings, self._afresh = Settings(effort=effort), afresh
        self._deadline = time.monotonic() + 60 * minutes

    @cached_property
    def _listener(self) -> Listener:
        prepare_hearing(self._settings)
        return open_listener(self._settings)

    def results(self, name: str, trials: list[Trial]) -> dict[Trial, Result]:
        folder = cache_folder() / "heard-decks" / full_name(name)
        folder.mkdir(parents=True, exist_ok=True)
        log = folder / f"{self._settings.effort}.jsonl"
        with log.open("w+" if self._afresh else "a+", encoding="utf-8", buffering=1) as lines:
            lines.seek(0)
            known = dict(map(json.loads, lines))
            waiting = [trial for trial in trials if trial.name not in known]
            if waiting and time.monotonic() < self._deadline:
                prepare_voice(name)
                voice = open_voice(name)
                for trial in takewhile(lambda _: time.monotonic() < self._deadline, waiting):
                    known[trial.name] = hear(self._listener, speech(voice, trial.text, folder), trial.card)
                    lines.write(json.dumps([trial.name, known[trial.name]]) + "\n")
        return {trial: known[trial.name] for trial in trials if trial.name in known}


def hit(trial: Trial, results: dict[Trial, Result]) -> bool:
    return trial in results and results[trial]["slots"] == trial.slot


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("decks", nargs="*", type=Path)
    parser.add_argument("--voice", default=VOICE)
    parser.add_argument("--effort", default="normal", choices=get_args(Effort))
    parser.add_argument("--minutes", type=float, default=float("inf"))
    parser.add_argument("--afresh", action="store_true", help="forget earlier results: hearing has changed")
    options = parser.parse_args()

    hearing = Hearing(options.effort, options.minutes, options.afresh)
    trials = trials_of(load_bonkers(options.decks))
    results = hearing.results(options.voice, trials)
    missed = [trial for trial in results if not hit(trial, results)]
    voices = [name for name in OTHER_VOICES if full_name(name) != full_name(options.voice)]
    others = [hearing.results(name, missed) for name in voices]
    for trial in sorted(missed, key=lambda trial: (trial.card.category, trial.card.key)):
        result, asked = results[trial], f"{trial.card.category} {trial.card.question or trial.card.key}"
        took = f", took {result['slots']}" if result["slots"] else ""
        elsewhere = f"{sum(hit(trial, each) for each in others)} of {sum(trial in each for each in others)}"
        print(
            f"{asked}: {trial.text} heard as {result['transcript']!r}{took}; hit in {elsewhere} other voices"
        )
    share = 1 - len(missed) / len(results) if results else 0.0
    print(f"{len(results) - len(missed)} of {len(results)} hit their own slot and no other ({share:.1%}).")
    if len(results) < len(trials):
        print(f"{len(trials) - len(results)} are still to be heard.")
        return 2
    return 0 if not trials or share >= TARGET else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except VoicehostError as error:
        sys.exit(str(error))
