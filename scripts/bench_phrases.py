#!/usr/bin/env python3
"""Measure the rest of the conversation: phrases, commands, votes, table talk and the host's own echo.

    bench_phrases.py SPEECH [--only phrases,votes] [--seed 1] [--room party]

SPEECH is as for mix_rounds.py, with conversations in talk/. Each mistake is listed.
"""

import argparse
import math
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from mix_rounds import CALM, CONDITIONS, RATE, VOICES, Mixer, read

from voicehost.cards.card import Card, Category
from voicehost.cards.notation import forms
from voicehost.decks.wording import spoken_question
from voicehost.hearing.listener import open_listener
from voicehost.hearing.prepare import prepare_hearing
from voicehost.hearing.understand import understand
from voicehost.hearing.window import Window
from voicehost.host.grammar import NUMBER_WORDS, numbers, people, phrases, usual_words
from voicehost.saves.settings import Settings

NAMES = people(["Ana", "Ben", "Grandma", "Priya", "Zorbo", "Keyla"], {})
BIRDS = Card(("Robin", "Raven", "Rooster", "Roadrunner"), Category.LETTER, "R")
GHOSTS = Card(("Roast", "Coast", "Boast", "Post"), Category.RHYME, "MOST")
FAMILY = [
    Card(("Chidinma", "Wojtek/Voytek", "Bubbe Rivka", "Keanui"), question="Cousins"),
    Card(("Flumpkin", "Zibbles", "Sir Pouncelot", "Mogwump"), question="What we have called the cat"),
]
OUTSIDERS = ("Christina", "Rebecca", "Kenny", "Pumpkin", "Nibbles", "Whiskers")
WAKE = tuple(phrase.text for phrase in phrases("common.wake"))
SLOTS = {slot: (answer,) for slot, answer in zip("ABCD", BIRDS.answers, strict=True)}
COMMANDS = (
    *phrases("common.commands"),
    *phrases("common.game_commands"),
    *phrases("bonkers.appeal", slot=SLOTS),
    *phrases("bonkers.overrule", slot=SLOTS),
    *phrases("bonkers.overrule_for", slot=SLOTS, player=NAMES),
)
BREEDS = ("golden retriever", "poodle", "sheepdog", "chihuahua", "saint bernard", "bloodhound")
VOTES = phrases(
    "imaginiff.vote",
    number=numbers(range(1, 7)),
    option={str(at): (text,) for at, text in enumerate(BREEDS, 1)},
)
PEOPLE = phrases("common.person", person=NAMES)
GUESSING = phrases("bonkers.guess") + phrases("bonkers.lock_in")
ASKED = [
    (phrases("common.ready"), ["ready", "we're ready"]),
    (phrases("bonkers.category"), ["what the blank", "add ons", "letter perfect", "rhyme time"]),
    (GUESSING, ["pass", "no guess"]),
    (phrases("common.yes_no"), ["yes", "no"]),
    (PEOPLE, ["Grandma"]),
    (VOTES, ["number four"]),
]
# As in a game, where one player is asked to pick.
OFFERED = {VOTES: usual_words(VOTES)[:6], PEOPLE: usual_words(PEOPLE), ASKED[1][0]: usual_words(ASKED[1][0])}
PROMPTS = [
    "Say ready when you are.",
    "No guess.",
    "C was Emu.",
    "7 chips for Ben.",
    "Say hey host, and then pause, repeat, or score.",
    "Letter Perfect, or Rhyme Time?",
]
REPLIES = [
    ("Ana, say ready.", "ready", ASKED[0][0]),
    (PROMPTS[-1], "rhyme time", ASKED[1][0]),
    ("Ben, or Grandma?", "Grandma", ASKED[4][0]),
]
REQUESTS = ["pause", "resume", "repeat", "score", "skip card", "louder", "undo", "I said Raven"]


def window(listed=(), card=None):
    offered = OFFERED.get(listed, ())
    return Window(1, card=card, phrases=listed, wake=WAKE, commands=COMMANDS, offered=offered)


def meaning_in(text, listed):
    return understand(text, Window(0, phrases=listed)).meaning


def meaning_of(text, listed):
    return meaning_in(text, listed) or f"the grammar lacks {text}"


class Bench:
    """Each measure yields a description of a trial, what was heard, and whether that was right."""

    def __init__(self, speech, seed, settings, room):
        prepare_hearing(settings)
        self.listener, self.mixer = open_listener(settings), Mixer(speech, seed)
        self.room = room
        self.say = cache(lambda text, voice: self.mixer.say(text, voice)[0])

    def hear(self, samples, listening, host=None):
        self.listener.reset()
        self.listener.listen(listening)
        if host:
            self.listener.host_said(*host)
        return self.listener.feed(samples) + self.listener.settle(math.inf)

    def in_a_room(self, sound, listening):
        return self.hear(self.mixer.mix([sound], self.room)[0], listening)

    def phrases(self):
        for voice in VOICES:
            for listed, texts in ASKED:
                for text in texts:
                    heard = self.in_a_room(
                        self.say(text, voice), window(listed, BIRDS if listed is GUESSING else None)
                    )
                    yield f"{text} ({voice})", heard, meanings(heard) == [meaning_of(text, listed)]

    def names(self):
        for voice in VOICES:
            for name in NAMES:
                heard = self.in_a_room(self.say(name, voice), window(PEOPLE))
                yield f"{name} ({voice})", heard, meanings(heard) == [meaning_of(name, PEOPLE)]

    def commands(self):
        for voice in VOICES:
            for text in REQUESTS:
                heard = self.in_a_room(self.say(f"Hey host, {text}", voice), window())
                yield f"{text} ({voice})", heard, meanings(heard) == [meaning_of(text, COMMANDS)]

    def guesses(self):
        for voice in VOICES:
            for text, wanted in (("Raven", "B"), ("Our answer is robin", "A"), ("Our answer is rabbit", "")):
                heard = self.in_a_room(self.say(text, voice), window(GUESSING, BIRDS))
                locked = "answer" not in text or any("answer is" in each.transcript for each in heard)
                yield f"{text} ({voice})", heard, slots(heard) == wanted and locked

    def votes(self):
        """Real voices."""
        for text in (NUMBER_WORDS[number] for number in range(1, 7)):
            for clip in self.mixer.clips[text]:
                heard = self.in_a_room(clip.sound(), window(VOTES))
                yield clip.path.name, heard, meanings(heard) == [meaning_of(text, VOTES)]

    def others(self):
        """Real voices say other words where a vote is due. None should be taken for one."""
        for text in self.mixer.pick([text for text in self.mixer.clips if not meaning_in(text, VOTES)], 100):
            heard = self.in_a_room(self.mixer.say(text)[0], window(VOTES))
            yield text, heard, not meanings(heard)

    def family(self):
        """Answers that no dictionary has."""
        for voice in VOICES:
            for card in FAMILY:
                for slot, text in zip("ABCD", (forms(answer)[-1] for answer in card.answers), strict=True):
                    heard = self.in_a_room(self.say(text, voice), window(card=card))
                    yield f"{text} ({voice})", heard, slots(heard) == slot

    def outsiders(self):
        """Wrong answers on those cards, most of them near a right one."""
        for voice in VOICES:
            for at, text in enumerate(OUTSIDERS):
                heard = self.in_a_room(self.say(text, voice), window(card=FAMILY[at // 3]))
                yield f"{text} ({voice})", heard, not slots(heard)

    def ghosts(self):
        for voice in VOICES:
            for text in ("a ghost", "toast", "hey, ghost", "a host"):
                heard = self.in_a_room(self.say(text, voice), window(card=GHOSTS))
                yield f"{text} ({voice})", heard, not any(each.addressed for each in heard)

    def talk(self):
        """Conversation and noise, while the host waits for "ready", a category, a name or a vote."""
        listed = tuple(phrase for each, _ in ASKED for phrase in each if phrase.meaning not in ("yes", "no"))
        for path in self.recordings():
            heard = self.hear(read(path)[: 30 * RATE], window(listed))
            acted_on = [each for each in heard if each.meaning or each.addressed]
            yield path.name, acted_on, not acted_on

    def strays(self):
        """Each blurt of the same, while one player is asked for a vote."""
        for path in self.recordings():
            for heard in self.hear(read(path)[: 30 * RATE], window(VOTES)):
                yield f"{path.name} at {heard.start:.0f} s", [heard], not heard.meaning

    def recordings(self):
        return sorted(path for name in ("talk", "noise") for path in (self.mixer.speech / name).iterdir())

    def lines(self):
        for number in range(24):
            card = self.mixer.pick(self.mixer.deck)
            yield spoken_question(card), window(card=card)
            lures = Card(("Bee", "Sea", "Ball", "Day")) if number < 12 else card
            yield f"Bullseye, {'ABCD'[number % 4]}!", window(card=lures)
        for line in PROMPTS * 2:
            yield line, window(tuple(phrase for listed, _ in ASKED for phrase in listed))
        for line, _, listed in REPLIES[1:] * 3:
            yield line, window(listed)
        for line in ("Ben?", "Ana, what's your number?", "Three, two, one, show!", "Sorry, which number?"):
            yield line, window(VOTES)

    def replies(self):
        """Someone answers with the host's own last words, a moment after its uncancelled echo."""
        for voice in VOICES[:4]:
            for line, reply, listed in REPLIES:
                sounds = [self.say(line, "piper ljspeech"), self.say(reply, voice)]
                samples, [(start, end), _] = self.mixer.mix(sounds, replace(CALM, gap_s=(0.1, 0.5)))
                heard = self.hear(samples, window(listed), (line, start, end))
                yield f"{reply} ({voice})", heard, meanings(heard) == [meaning_of(reply, listed)]

    def echo(self):
        """No echo cancellation, and up to 250 ms of delay that the listener is not told of."""
        for line, listening in self.lines():
            samples, [(start, end)] = self.mixer.mix([self.say(line, "piper ljspeech")], CALM)
            delay = self.mixer.pick([0, 0.1, 0.25])
            heard = self.hear(samples, listening, (line, start - delay, end - delay))
            yield f"{line} ({delay} s)", heard, not heard

    def over(self):
        """A real voice, twice as loud as the host's echo, over "Bullseye, B"."""
        line = self.say("Bullseye, B!", "piper ljspeech")
        for text in self.mixer.pick(self.mixer.clips, 40):
            word = np.pad(self.mixer.say(text)[0], (RATE // 2, 0))
            both = np.zeros(max(len(line), len(word)), np.float32)
            both[: len(line)] += line / np.abs(line).max()
            both[: len(word)] += 2 * word / np.abs(word).max()
            samples, [(start, _)] = self.mixer.mix([both], CALM)
            host = "Bullseye, B!", start, start + len(line) / RATE
            heard = self.hear(samples, window(card=Card((text,))), host)
            yield text, heard, slots(heard) == "A"


def meanings(heard):
    return [each.meaning for each in heard if each.meaning]


def slots(heard):
    return "".join(verdict.slot for each in heard for verdict in each.verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument(
        "--only",
        default="phrases,names,commands,guesses,votes,others,family,outsiders,ghosts,talk,strays,echo,replies,over",
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", default="normal")
    parser.add_argument("--room", default="quiet", choices=("quiet", "party", "team"))
    options = parser.parse_args()
    bench = Bench(options.speech, options.seed, Settings(effort=options.effort), CONDITIONS[options.room])
    for name in options.only.split(","):
        outcomes = []
        for trial, heard, right in getattr(bench, name)():
            outcomes.append(right)
            if not right:
                print(f"  {trial}: {[(each.transcript, each.meaning, slots([each])) for each in heard]}")
        print(f"{name}: {sum(outcomes)}/{len(outcomes)} right", flush=True)


if __name__ == "__main__":
    main()
