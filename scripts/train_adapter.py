#!/usr/bin/env python3
"""Train the adapter for a Whisper model's encoder, and write it into voicehost/hearing/whisper/adapters.

    speak_words.py SPOKEN
    train_adapter.py SPEECH SPOKEN whisper-base PROGRESS.pt

SPEECH is as speakers.py describes. A run goes on from PROGRESS.pt, where that exists. It needs torch and
praat-parselmouth, which voicehost itself does not. Afterwards, fit the decision again: fit_hearing.py.
"""

import argparse
import tempfile
import time
import warnings
from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from adapter_examples import Examples
from adapter_network import Whisper
from safetensors.torch import save_file
from tokenizers import Tokenizer

from voicehost.hearing.whisper.adapter import checksum
from voicehost.hearing.whisper.convert import convert
from voicehost.judge.lexicon import is_ordinary
from voicehost.models.fetch import fetch
from voicehost.resources import ADAPTERS


@dataclass(frozen=True)
class Plan:
    rank: int
    batch: int
    steps: int
    rate: float
    strength: float  # the share of what was learnt that is kept


PLANS = {"whisper-base": Plan(16, 8, 1100, 6e-4, 0.75), "whisper-small": Plan(8, 6, 320, 7e-4, 0.75)}
HELD = 2  # examples in a batch whose frames are drawn towards the original's frames for the clean sound
HOLDING = 8.0  # the weight of that pull, beside the log chance of the right words
POOL = 12  # batches that are drawn together and sorted by length, so that little is padding


class Speller:
    """The tokens of what was said, and at each step all the columns that would be as right."""

    def __init__(self, checkpoint, layout):
        self._tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
        self._texts = dict(zip(layout["ids"], layout["texts"], strict=True))
        self._columns = defaultdict(list)
        for column, text in enumerate(layout["texts"]):
            self._columns[self._kind(text)].append(column)

    @staticmethod
    def _kind(text):
        return text.lower() if text[0] != "<" and any(map(str.isalnum, text)) else "stop"

    def tokens(self, texts):
        cased = [
            [word if is_ordinary(word) or "'" in word else word.title() for word in text.split()]
            for text in texts
        ]
        ids = self._tokenizer.encode(
            "".join(f" {' '.join(words)}," for words in cased), add_special_tokens=False
        ).ids
        return [token for token in ids if token in self._texts]

    def log_chances(self, rows, token_lists):
        """Of each step, and of the stop at the end of each list."""
        kinds = [
            kind for tokens in token_lists for kind in (*(self._kind(self._texts[t]) for t in tokens), "stop")
        ]
        right = torch.zeros(rows.shape, dtype=torch.bool)
        for row, kind in enumerate(kinds):
            right[row, self._columns[kind]] = True
        return rows.masked_fill(~right, -torch.inf).logsumexp(1)


def batches(examples, size, random):
    while True:
        pool = sorted(islice(examples, POOL * size), key=lambda example: len(example.heard))
        yield from (pool[at * size :][:size] for at in random.permutation(POOL))


def losses(whisper, speller, batch):
    frames, real = whisper.encode([example.heard for example in batch])
    tokens = [speller.tokens(example.texts) for example in batch]
    steps = speller.log_chances(whisper.log_chances(frames, real, tokens), tokens)
    # Some labels are wrong, and some words are drowned: a hopeless token teaches little.
    wrong = -torch.logaddexp(steps, torch.tensor(-7.0)).sum() / len(batch)
    with torch.no_grad():
        whisper.strength = 0.0
        clean, real = whisper.encode([example.clean for example in batch[:HELD]])
        whisper.strength = 1.0
    return wrong, (frames[:HELD, : clean.shape[1]] - clean)[real].square().mean() / clean[real].var(0).mean()


def train(whisper, speller, examples, plan, progress):
    optimiser = torch.optim.AdamW(whisper.changes.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    done = 0
    if progress.exists():
        kept = torch.load(progress)
        for name, change in whisper.changes.items():
            change.data = kept["changes"][name].data
        optimiser.load_state_dict(kept["optimiser"])
        done = kept["steps"]
    drawn, recent = batches(iter(examples), plan.batch, np.random.default_rng(done)), []
    for step in range(done + 1, plan.steps + 1):
        optimiser.param_groups[0]["lr"] = plan.rate * min(step / 15, 1, 1.4 * (1.02 - step / plan.steps))
        wrong, drift = losses(whisper, speller, next(drawn))
        optimiser.zero_grad()
        (wrong + HOLDING * drift).backward()
        torch.nn.utils.clip_grad_norm_(whisper.changes.values(), 1.0, error_if_nonfinite=True)
        optimiser.step()
        recent.append((wrong.item(), drift.item()))
        if step % 20 == 0 or step == plan.steps:
            print(step, f"{time.process_time():.0f} s", *np.mean(recent[-20:], axis=0).round(3), flush=True)
            torch.save(
                {"changes": whisper.changes, "optimiser": optimiser.state_dict(), "steps": step}, progress
            )


def write(changes, strength, model):
    parts = {name: (part.detach() * strength**0.5).half() for name, part in changes.items()}
    ADAPTERS.mkdir(exist_ok=True)
    save_file(
        parts, ADAPTERS / f"{model}.safetensors", {"checkpoint": checksum(fetch(model) / "model.safetensors")}
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("spoken", type=Path)
    parser.add_argument("model", choices=PLANS)
    parser.add_argument("progress", type=Path)
    options = parser.parse_args()
    warnings.filterwarnings("ignore", "There were no voiced")  # Praat, of a whispered word
    torch.manual_seed(0)
    plan, checkpoint = PLANS[options.model], fetch(options.model)
    with tempfile.TemporaryDirectory() as plain:
        convert(checkpoint, Path(plain), adapted=False)
        whisper = Whisper(checkpoint, Path(plain), plan.rank)
    # A run that goes on must not meet the same examples again.
    seed = torch.load(options.progress)["steps"] + 1 if options.progress.exists() else 1
    examples = Examples(options.speech, options.spoken, seed)
    train(whisper, Speller(checkpoint, whisper.layout), examples, plan, options.progress)
    write(whisper.changes, plan.strength, options.model)


if __name__ == "__main__":
    main()
