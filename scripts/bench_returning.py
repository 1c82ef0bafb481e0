#!/usr/bin/env python3
"""From "let's play" to the first clock, for a household that has played before, in the demo's room.

Four players with no screen, a junior and a slow speaker among them, have played one game before. They speak
through the real recogniser, and hear each question out. The time runs from the start of "Hey host, let's
play" until the card has been read and the clock starts. It is the room's time, in which deciding and
rendering take none. Exits 1 if any start took over 30 s.
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Callable

from tests.support.party import Party
from tests.support.rounds import bonkers_round
from voicehost.audio.sound import HEARING_RATE, Sound
from voicehost.demo.game import PLAYERS_VOICE
from voicehost.demo.players import Players
from voicehost.demo.room import SimulatedRoom
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.host.evening import Evening
from voicehost.host.host import Event, Host
from voicehost.host.lobby.draft import Draft
from voicehost.saves.options import Options
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

TARGET_S, GIVE_UP_S = 30.0, 120.0
SETTINGS = Settings(speaker_delay_ms=0)
FAMILY = ("Mia", "Ana", "Ben", "Grandpa")
REPLIES = {"wake": "Hey host, let's play.", "resume": "No thanks.", "same": "Yes please."}


def play_an_evening(seed: int, rounds: int, finished: bool) -> None:
    party = Party().open(game="bonkers", players=FAMILY, seed=seed)
    party.say("hey host Mia is a junior", "hey host more time for Grandpa")
    for _ in range(rounds):
        while party.waiting[0] == "category":
            party.run_out()
        bonkers_round(party, 1)
    if finished:
        party.tap("finish")
    while finished and not party.state.winner:
        party.run_out()
    party.host.finish()


def seconds_to_the_clock(room: SimulatedRoom, speak: Callable[[str], Sound], seed: int, show: bool) -> float:
    host, players = Host(room), Players(seed)
    due: list[tuple[float, str]] = []
    times: dict[str, float] = {}

    def note(text: object) -> None:
        if show and times:
            print(f"{room.now() - times['asked']:5.1f}  {text}")

    def watch(event: Event) -> None:
        if event["type"] == "said":
            note(f"Host: {event['text']}")
        elif event["type"] == "clock_started":
            times["clock"] = room.now()
        elif event["type"] == "listening" and (asked := str(event["for"])) != "answers":
            if asked == "wake" and times:
                return  # the host has heard its name, and they are still speaking
            said = [(0.6, REPLIES[asked])] if asked in REPLIES else players.reply(host.conversation, asked)
            due[:] = [(room.now() + delay, words) for delay, words in said]

    host.on_event.append(watch)
    Evening(host).serve(Draft(Options()))
    if host.conversation.step().waits_for == "resume":  # as the device starts, when nobody is there yet
        host.conversation.step().on_silence()
    host.drive()
    while "clock" not in times and room.now() < GIVE_UP_S:
        if due and due[0][0] <= room.now():
            times.setdefault("asked", room.now())
            note(f"    {due[0][1]}")
            room.player_says(speak(due.pop(0)[1]).at_rate(HEARING_RATE))
        for report in room.advance():
            host.report(report)
        host.tick()
    host.finish()
    return times.get("clock", GIVE_UP_S) - times["asked"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--starts", type=int, default=20, help="each has a random spin and card")
    parser.add_argument("--rounds", type=int, default=12, help="of that game; few leave categories unmet")
    parser.add_argument("--unfinished", action="store_true", help="so they first decline to resume it")
    parser.add_argument("--show", action="store_true", help="print what is said")
    given = parser.parse_args()
    for name in (SETTINGS.voice, PLAYERS_VOICE):
        prepare_voice(name)
    prepare_hearing(SETTINGS)
    listener, voice = open_listener(SETTINGS), open_voice(SETTINGS.voice)
    speak, times = open_voice(PLAYERS_VOICE).render, []
    for seed in range(given.starts):
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICEHOST_HOME"] = home
            play_an_evening(seed, given.rounds, not given.unfinished)
            listener.reset()
            room = SimulatedRoom(listener, voice, lambda samples: None)
            times.append(seconds_to_the_clock(room, speak, seed, given.show))
            print(f"{times[-1]:5.1f}  the clock starts", flush=True)
    print(f"{len(times)} starts: median {statistics.median(times):.1f} s, most {max(times):.1f} s")
    return int(max(times) > TARGET_S)


if __name__ == "__main__":
    sys.exit(main())
