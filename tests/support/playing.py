"""Running `voicehost` as a process, and following its events."""

import contextlib
import json
import subprocess
import time

from tests.support.commands import VOICEHOST

PATIENCE_S = 240
# The big stacks are on words that the synthetic player says clearly. Its "Emu" sounds like "in you".
DECK = """category,key,question,a,b,c,d,chips
letter,P,Fruits that start with P,Peach,Papaya,Pineapple,Pomegranate,4 1 3 2
letter,E,Animals that start with E,Elephant,Earthworm,Emu,Eagle,4 3 2 1
"""
ANSWERS = {row.split(",")[2]: row.split(",")[3:7] for row in DECK.splitlines()[1:]}


def deck_in(folder):
    (folder / "deck.csv").write_text(DECK)
    return folder / "deck.csv"


def typed(*arguments, lines=""):
    command = [VOICEHOST, *arguments, "--typed", "--no-page"]
    return subprocess.run(command, input=lines, capture_output=True, text=True, timeout=PATIENCE_S)


def events_in(path, kind=None):
    events = [json.loads(line) for line in path.read_text().splitlines(keepends=True) if line.endswith("\n")]
    return [event for event in events if kind in (None, event["type"])]


@contextlib.contextmanager
def following(folder, *arguments, **options):
    """Yields the process, and its events as they come, until it ends."""
    path = folder / "events.jsonl"
    path.write_text("")
    process = subprocess.Popen([VOICEHOST, *arguments, "--no-page", "--events", path], **options)

    def follow():
        seen, deadline = 0, time.monotonic() + PATIENCE_S
        while True:
            ended, fresh = process.poll() is not None, events_in(path)[seen:]
            yield from fresh
            seen += len(fresh)
            if ended:
                return
            assert time.monotonic() < deadline, events_in(path)[-10:]
            time.sleep(0.02)

    try:
        yield process, follow()
    finally:
        process.kill()
        process.wait()
