#!/usr/bin/env python3
"""From `git clone` to the first clock, with an empty cache, on a virtual sound card. Linux only.

    bench_first_game.py PYTHON [--until-larger]

PYTHON runs the clone's `scripts/play`. A synthetic player plays one round; with --until-larger, as many as
it takes for the larger model to arrive, and one more. It needs the internet and 4 GB of disk.
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench_live_cost import family, megabytes

from tests.support.playing import ANSWERS, deck_in, events_in
from tests.support.sound_card import SoundCard
from voicehost.voice.voices import open_voice, prepare_voice

ROOT = Path(__file__).resolve().parents[1]


def size_mb(*folders):
    return round(
        sum(file.stat().st_size for top in folders for file in top.rglob("*") if file.is_file()) / 1e6
    )


def converter_peak_mb(game):
    with contextlib.suppress(OSError, ValueError):  # a process may end while it is being read
        for pid in family(game.pid):
            if "larger_model" in Path(f"/proc/{pid}/cmdline").read_text():
                return megabytes(pid, "VmHWM")
    return 0


def play(game, folder, card, note, until_larger):
    prepare_voice("john")
    voice, seen, peak_mb, is_last = open_voice("john"), 0, 0, not until_larger
    while game.poll() is None:
        time.sleep(0.05)
        peak_mb = max(peak_mb, converter_peak_mb(game))
        for event in events_in(folder / "events.jsonl")[seen:]:
            if not seen:
                small = [
                    model for model in (folder / "voicehost/models").iterdir() if "small" not in model.name
                ]
                packages_mb = size_mb(folder / "pip")
                note(f"first word, after {size_mb(*small)} MB of models and {packages_mb} of packages")
            seen += 1
            if event["type"] == "clock_started":
                answer = ANSWERS[event["question"]][0]
                note(f"clock; the player says {answer}")
                is_last = is_last or "is here" in (folder / "notices").read_text()
            elif event["type"] == "listening":
                words = answer if event["for"] == "answers" else {"guess": "Pass"}.get(event["for"], "Ready")
                card.say(*voice.render(f"{words}!"))
            elif event["type"] == "round_scored":
                note(f"round scored, {event['won_by']}; the larger model's peak so far is {peak_mb:.0f} MB")
                if is_last:
                    return
    sys.exit("the game ended by itself")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python")
    parser.add_argument("--until-larger", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, SoundCard(name) as card:
        folder, began = Path(name), time.monotonic()
        card.hiss(seconds=1200)
        (folder / "events.jsonl").touch()
        subprocess.run(["git", "clone", "-q", ROOT, folder / "clone"], check=True)
        flags = "bonkers --players Ana,Ben --quick --no-page --seconds 8 --spaces 999 --events events.jsonl"
        command = [arguments.python, "clone/scripts/play", *flags.split(), "--deck", deck_in(folder)]
        env = card.env | {"XDG_CACHE_HOME": name, "VOICEHOST_HOME": str(folder / "home")}
        with (folder / "notices").open("w") as notices:
            pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": notices}
            game = subprocess.Popen(command, cwd=folder, env=env, **pipes)

        def note(text):
            print(f"{time.monotonic() - began:4.0f} s  {text}", flush=True)

        try:
            play(game, folder, card, note, arguments.until_larger)
        finally:
            game.terminate()
            game.wait()
            print((folder / "notices").read_text(), end="")


if __name__ == "__main__":
    main()
