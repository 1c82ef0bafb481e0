#!/usr/bin/env python3
"""From "let's play" to the first clock, for a household that has played before, in the demo's room.

The table has no screen. Synthetic players speak through the real recogniser, and hear each question out.
The time runs from the start of "Hey host, let's play" until the card has been read and the clock starts.
It is the room's time, in which deciding and rendering take none. Exits 1 if any start took over 30 s.
"""

import argparse
import functools
import os
import statistics
import sys
import tempfile

from voicehost.audio.sound import HEARING_RATE
from voicehost.demo.game import PLAYERS_VOICE
from voicehost.demo.players import Players
from voicehost.demo.room import SimulatedRoom
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.host.evening import Evening
from voicehost.host.host import Host
from voicehost.host.household.in_game import rules_topic
from voicehost.host.lobby.draft import Draft
from voicehost.saves.care import Care, Time
from voicehost.saves.household import Household
from voicehost.saves.options import Game, Options
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

TARGET_S, GIVE_UP_S = 30.0, 120.0
SETTINGS = Settings(speaker_delay_ms=0)
FAMILY = ("Mia", "Ana", "Ben", "Grandpa")
REPLIES = {"wake": "Hey host, let's play.", "same": "Yes please."}


def remember_an_evening() -> None:
    """A child and a slow speaker, whose needs take time to announce. No category has been explained yet."""
    household = Household.load(print)
    household.note_table(Options(game=Game.BONKERS, players=FAMILY))
    household.note_taught(rules_topic(Game.BONKERS))
    for name in FAMILY:
        household.note_needs(name, name == "Mia", Care(time=Time.MORE if name == "Grandpa" else Time.USUAL))


def seconds_to_the_clock(seed: int, listener, voice, speak, show: bool) -> float:
    listener.reset()
    room = SimulatedRoom(listener, voice, lambda samples: None)
    host, players, due, times = Host(room), Players(seed), [], {}

    def watch(event: dict[str, object]) -> None:
        if show and event["type"] == "said":
            print(f"{room.now() - times.get('asked', 0):5.1f}  Host: {event['text']}")
        elif event["type"] == "clock_started":
            times["clock"] = room.now()
        elif event["type"] == "listening" and (asked := str(event["for"])) != "answers":
            said = [(0.6, REPLIES[asked])] if asked in REPLIES else players.reply(host.conversation, asked)
            due[:] = [(room.now() + delay, words) for delay, words in said]

    host.on_event.append(watch)
    Evening(host).serve(Draft(Options()))
    host.drive()
    while "clock" not in times and room.now() < GIVE_UP_S:
        if due and due[0][0] <= room.now():
            words = due.pop(0)[1]
            times.setdefault("asked", room.now())
            room.player_says(speak(words).at_rate(HEARING_RATE))
            if show:
                print(f"{room.now() - times['asked']:5.1f}      {words}")
        for report in room.advance():
            host.report(report)
        host.tick()
    host.finish()
    return times.get("clock", GIVE_UP_S) - times["asked"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--starts", type=int, default=10, help="each has a spin and a card of its own")
    parser.add_argument("--show", action="store_true", help="print what is said")
    given = parser.parse_args()
    for name in (SETTINGS.voice, PLAYERS_VOICE):
        prepare_voice(name)
    prepare_hearing(SETTINGS)
    parts = (
        open_listener(SETTINGS),
        open_voice(SETTINGS.voice),
        functools.cache(open_voice(PLAYERS_VOICE).render),
    )
    times = []
    for seed in range(given.starts):
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICEHOST_HOME"] = home
            remember_an_evening()
            times.append(seconds_to_the_clock(seed, *parts, given.show))
            print(f"{times[-1]:5.1f}  the clock starts", flush=True)
    print(f"{len(times)} starts: median {statistics.median(times):.1f} s, most {max(times):.1f} s")
    return int(max(times) > TARGET_S)


if __name__ == "__main__":
    sys.exit(main())
