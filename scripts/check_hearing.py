#!/usr/bin/env python3
"""Measure hits and false hits, as a game hears them, on speakers whom neither adapter nor fit has met.

    mix_rounds.py SPEECH ROUNDS --share check --only quiet,party,child,child-party --rounds 30
    check_hearing.py ROUNDS [--effort light]

A hit counts only where that answer was being said. Any other is false.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from hearing_lattices import card_of, labels

from voicehost.audio.files import read_chunks
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.recording import hits_in
from voicehost.saves.settings import Settings


def tally(listener, folder, label):
    hits = hits_in(listener, read_chunks(folder / label["audio"]), card_of(label))
    true = sum(
        any(
            said["slot"] == hit.slot and hit.start < said["end"] and said["start"] < hit.end
            for said in label["said"]
        )
        for hit in hits
    )
    wrong = sum(not said["slot"] for said in label["said"])
    return Counter(right=len(label["expected"]), hit=true, wrong=wrong, false=len(hits) - true)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rounds", type=Path)
    parser.add_argument("--effort", default="normal")
    options = parser.parse_args()
    prepare_hearing(settings := Settings(effort=options.effort))
    listener, totals = open_listener(settings), defaultdict(Counter)
    for label in labels(options.rounds):
        totals[label["condition"]].update(tally(listener, options.rounds, label))
    for name, total in totals.items():
        print(f"{name:12} hit {total['hit']}/{total['right']}, false {total['false']}/{total['wrong']}")


if __name__ == "__main__":
    main()
