"""Real voices, shared out by speaker: some train the adapter, some fit the decision, and the rest check both.

SPEECH holds words.tsv (file, text, speaker), and sentences/words.tsv (file, age, sentence, text, start,
end) with one file for each speaker. Clips in the rounds of SPEECH/rounds.jsonl are a benchmark's, and are
never given out.
"""

import csv
import json
import zlib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

RATE = 16_000
SHARES = ("adapter", "fit", "check")
OLDEST_CHILD = 10
# These say too many different words to be left to chance. The fit has most need of a wide vocabulary.
PLACED = {"art4apps": "fit", "julia_wycherley": "adapter", "picovoice": "adapter"}
MARGIN_S, FADE_S = 0.03, 0.01  # round a word that is cut from a sentence
SHORTEST_CUT_S = 0.3


@cache
def read(path):
    return soundfile.read(path, dtype="float32")[0]


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str
    speaker: str
    span: tuple[float, float] | None = None  # seconds, where the file holds more
    is_child: bool = False

    def sound(self):
        if not self.span:
            return read(self.path)
        start, end = self.span
        cut = read(self.path)[max(0, int((start - MARGIN_S) * RATE)) : int((end + MARGIN_S) * RATE)]
        edge = np.minimum(np.arange(len(cut)), np.arange(len(cut))[::-1])
        return cut * np.minimum(1, edge / (FADE_S * RATE)).astype(np.float32)


def _rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def listed_words(folder):
    return [Clip(folder / row["file"], row["text"], row["speaker"]) for row in _rows(folder / "words.tsv")]


def _share_of(speaker):
    placed = [share for name, share in PLACED.items() if speaker.startswith(name)]
    return placed[0] if placed else (*SHARES, "fit", "check")[zlib.crc32(speaker.encode()) % 5]


def lone_words(speech, share):
    plans = map(json.loads, (speech / "rounds.jsonl").read_text().splitlines())
    kept_out = {speech / blurt["clip"] for plan in plans for blurt in plan.get("blurts", ())}
    return [
        clip
        for clip in listed_words(speech)
        if clip.path not in kept_out and _share_of(clip.speaker) == share
    ]


def sentences(speech, share):
    """Each as the clips of its words. In order of age, a fifth of the children go to the fit and a fifth
    to the check, and of the older speakers a fifteenth to each."""
    rows = _rows(speech / "sentences" / "words.tsv")
    shares = {}
    for rank, (age, file) in enumerate(sorted({(int(row["age"]), row["file"]) for row in rows})):
        shares[file] = {1: "fit", 3: "check"}.get(rank % (5 if age <= OLDEST_CHILD else 15), "adapter")
    found = {}
    for row in rows:
        if shares[file := row["file"]] == share:
            span, is_child = (float(row["start"]), float(row["end"])), int(row["age"]) <= OLDEST_CHILD
            clip = Clip(speech / "sentences" / file, row["text"], file, span, is_child)
            found.setdefault((file, row["sentence"]), []).append(clip)
    return list(found.values())


def joined(words):
    """Neighbours in a sentence, as one clip."""
    span = words[0].span[0], words[-1].span[1]
    return replace(words[0], text=" ".join(word.text for word in words), span=span)


def cut_words(speech, share):
    """The words of the sentences that were said fully enough to stand alone."""
    return [
        clip
        for sentence in sentences(speech, share)
        for clip in sentence
        if len(clip.text) > 2 and clip.text.isalpha() and clip.span[1] - clip.span[0] >= SHORTEST_CUT_S
    ]
