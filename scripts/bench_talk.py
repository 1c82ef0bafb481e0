#!/usr/bin/env python3
"""How the host bears with real talk, through the game's own hearing and steps.

    bench_talk.py wait                  # from the end of a sentence to the start of the reply
    bench_talk.py conversation FOLDER   # what recorded conversation sets off, at each question

`wait` feeds the sound at its own pace on a simulated clock, and charges it the processor time of hearing,
understanding and rendering on one thread. So other work on the machine does not change it; the sound
card's own delay is left out. `conversation` exits 1 if anything was set off that would cost a player.
"""

import argparse
import math
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import get_args

import numpy as np

from voicehost.audio.files import read_chunks
from voicehost.audio.sound import HEARING_RATE
from voicehost.hearing.batch import CaseJudge
from voicehost.host.grammar import parts
from voicehost.rehearsal.cases import Case, Situation
from voicehost.rehearsal.scene import Scene
from voicehost.saves.settings import Settings
from voicehost.voice.voices import open_voice, prepare_voice

CHUNK = HEARING_RATE // 50
SPEAKER = "john"
HARMLESS = ("repeat", "wait", "explain", "score", "time_left", "lost", "dither", "thanks", "unknown")
SENTENCES = [
    ("game", "I think we'd like the first one."),
    ("teams", "No, we're all on our own."),
    ("length", "We haven't got much time."),
    ("rematch", "Go on then, one more."),
    ("category", "I'll try the rhyming one."),
    ("category", "You pick for me."),
    ("ready", "Fire away."),
    ("ready", "Yes, I'm all set."),
    ("guess", "I reckon it's a raven."),
    ("guess", "I haven't got a clue."),
    ("direction", "Let's pick on Ben."),
    ("vote", "I went for the thunderstorm."),
    ("vote", "We all said number four."),
    ("request", "Hey host, who's in the lead at the moment?"),
    ("request", "Hey host, we can hardly hear you."),
]


def scene_of(situation):
    scene, meant = Scene(Case(situation=situation, audio=Path())), []
    scene.host.replies.on_meaning.append(lambda heard: meant.append(heard) if heard.meaning else None)
    return scene, meant


def wait_for_reply(listener, voice, situation, speech):
    """Seconds until the host has decided, and until its first line is ready; None if it never does."""
    scene, meant = scene_of(situation)
    listener.reset()
    listener.listen(scene.window)
    sound = np.concatenate([np.zeros(HEARING_RATE), speech, np.zeros(4 * HEARING_RATE)])
    ended = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 30)[-1] / HEARING_RATE
    sound = (sound + np.random.default_rng(0).normal(0, 0.002, len(sound))).astype(np.float32)
    clock, lines_before = 0.0, len(scene.lines)
    for at in range(0, len(sound), CHUNK):
        began = time.process_time()
        for heard in listener.feed(sound[at : at + CHUNK]):
            scene.host.report(heard)
        clock = max(clock, (at + CHUNK) / HEARING_RATE) + time.process_time() - began
        if meant:
            began = time.process_time()
            for line in scene.lines[lines_before:][:1]:
                if line not in scene.prepared:
                    voice.render(line)
            return clock - ended, clock - ended + time.process_time() - began
    return None


def waits(listener):
    for name in ("", SPEAKER):
        prepare_voice(name)
    host_voice, speaker = open_voice(""), open_voice(SPEAKER)

    def measure(situation, text):
        speech = speaker.render(text).at_rate(HEARING_RATE)
        found = wait_for_reply(listener, host_voice, situation, speech)
        print(f"{text:45}", "decided {:.2f} s, reply {:.2f} s".format(*found) if found else "no reply")
        return found or (math.inf, math.inf)

    measure("ready", "Warming up, so let's get going.")
    for title, cases in (("sentences", SENTENCES), ('"ready"', [("ready", "Ready.")] * 3)):
        decided, replied = zip(*(measure(*case) for case in cases), strict=True)
        print(
            f"median of {len(cases)} {title}: decided {median(decided):.2f} s, reply {median(replied):.2f} s"
        )


def set_off(listener, situation, path):
    listener.reset()
    listener.listen(scene_of(situation)[0].window)
    blurts = [heard for chunk in read_chunks(path) for heard in listener.feed(chunk)]
    return meant_by(blurts + listener.settle(math.inf), situation)


def meant_by(blurts, situation):
    """Whatever moves the game on, the same question is put again, and the conversation goes on."""
    (scene, meant), asked_at = scene_of(situation), 0.0
    question = scene.host.asking.current.step.key
    for heard in blurts:
        scene.hear(moved(heard, -asked_at, scene.window.id))
        yield from meant[:1]
        if scene.host.asking.current.step.key != question:
            (scene, meant), asked_at = scene_of(situation), heard.end
        meant.clear()


def moved(heard, seconds, window):
    inner = tuple(moved(part, seconds, window) for part in heard.parts)
    return replace(heard, window=window, start=heard.start + seconds, end=heard.end + seconds, parts=inner)


def conversation(listener, folder, situations):
    paths, costly = sorted(path for path in folder.iterdir() if path.suffix in (".flac", ".wav")), 0
    if not paths:
        sys.exit(f"{folder} holds no .flac or .wav recording.")
    for situation in situations:
        for path in paths:
            for heard in set_off(listener, situation, path):
                is_costly = parts(heard.meaning)[0] not in HARMLESS
                costly += is_costly
                print(
                    f"{situation}, {path.name}: {heard.transcript!r} gave {heard.meaning!r}", "!" * is_costly
                )
    print(f"{len(paths)} recordings at {len(situations)} questions set off {costly} things that cost")
    return int(costly > 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["wait", "conversation"])
    parser.add_argument("folder", nargs="?", type=Path, default=Path())
    parser.add_argument("--at", nargs="+", choices=get_args(Situation), default=get_args(Situation))
    options = parser.parse_args()
    listener = CaseJudge(Settings()).listener()
    return waits(listener) if options.what == "wait" else conversation(listener, options.folder, options.at)


if __name__ == "__main__":
    sys.exit(main())
