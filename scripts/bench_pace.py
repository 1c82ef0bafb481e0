#!/usr/bin/env python3
"""How long the host talks in a round of Bonkers, in the demo's audio.

Three players at a table with no screen, new to the host. A round runs from one reveal to the next, and
all that is said counts: the card and the explanations too, but not the 0.2 s of silence after a line.
Exits 1 if the median is over 12 s.
"""

import argparse
import statistics
import sys

from voicehost.demo.game import Demo
from voicehost.host.lobby.draft import Draft
from voicehost.saves.options import Game, Options
from voicehost.saves.settings import Settings

TARGET_S = 12.0


def talking_times(options: Options, show: bool) -> list[float]:
    rounds = [0.0]

    def watch(event: dict[str, object]) -> None:
        if event["type"] == "round_scored":
            rounds.append(0.0)

    def line(text: str) -> None:
        if show:
            print(f"{rounds[-1]:5.1f}  {text}", flush=True)

    demo = Demo(Draft(options), Settings(speaker_delay_ms=0), lambda samples: None, watch, line)
    while not demo.host.finished:
        before = demo.room.now()
        demo.advance()
        rounds[-1] += (demo.room.now() - before) * demo.room.host_is_speaking
    return rounds[1:-1]  # the first holds the rules, and the last the podium


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--players", default="Ana,Ben,Cleo")
    parser.add_argument("--spaces", type=int, default=25)
    parser.add_argument("--show", action="store_true", help="print each line, with the round's talk so far")
    given = parser.parse_args()
    options = Options(
        game=Game.BONKERS, players=tuple(given.players.split(",")), spaces=given.spaces, seconds=12
    )
    times = [
        seconds
        for seed in range(1, given.games + 1)
        for seconds in talking_times(options.changed(seed=seed), given.show)
    ]
    median = statistics.median(times)
    print(
        f"{len(times)} rounds: median {median:.1f} s of talk, least {min(times):.1f}, most {max(times):.1f}"
    )
    return int(median > TARGET_S)


if __name__ == "__main__":
    sys.exit(main())
