"""`understand --batch`: each case is said to a game, and its meaning is read off as the game takes it."""

import math
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from voicehost.cards.card import SLOTS, Category
from voicehost.cards.notation import spoken
from voicehost.hearing.batch import CaseJudge, each_reply
from voicehost.hearing.window import Heard
from voicehost.host.grammar import parts
from voicehost.host.step import Step, Tap
from voicehost.judge.accepted import Reason
from voicehost.judge.answers import judge
from voicehost.rehearsal.cases import Case, case_from
from voicehost.rehearsal.scene import Scene
from voicehost.saves.settings import Settings

NOTHING, UNSURE = "-", "unsure"

# The interface has one name for each of these, where the game tells finer shades apart.
_NAMES = {
    "teams": "yes",
    "singles": "no",
    "alone": "no",
    "names": "no",
    "lobby": "yes",
    "skip": "skip_card",
    "swap_card": "skip_card",
    "rules": "explain",
    "help": "explain",
    "quit": "finish",
    "no_clock": "more_time",
    "claim": "appeal",
    "allow": "appeal",
    "give": "appeal",
    "lost": UNSURE,
    "dither": UNSURE,
    "thanks": NOTHING,
}
_WITH_AN_ARGUMENT = ("game", "category", "guess", "junior", "appeal", "award", "join", "leave")


def meanings(batch: Path, settings: Settings) -> Iterator[dict[str, object]]:
    ears = CaseJudge(settings)
    return each_reply(batch, lambda fields: understood(case_from(fields, batch.parent), ears))


def understood(case: Case, ears: CaseJudge) -> dict[str, object]:
    """The first thing that means anything is the reply, since the game moves on from there."""
    scene = Scene(case)
    step, taken = scene.host.asking.current.step, list[Heard]()
    scene.host.replies.on_meaning.append(taken.append)
    if case.audio:
        for heard in _blurts(case.audio, scene, ears):
            scene.hear(heard)
            if any(each.meaning or each.doubts for each in taken):
                break
    else:
        scene.host.tap(Tap("say", (case.typed or "",)))
    meant = next((each for each in taken if each.meaning or each.doubts), None)
    name = NOTHING if not meant else _named(meant.meaning, step, case) if meant.meaning else UNSURE
    transcript = " ".join(dict.fromkeys(each.transcript for each in taken))
    return {"meaning": name, **({"heard": transcript} if case.audio else {})}


def _blurts(path: Path, scene: Scene, ears: CaseJudge) -> Iterator[Heard]:
    from voicehost.audio.files import read_chunks

    chunks = read_chunks(path)
    first = next(chunks)  # a file that is no recording should not cost a download
    listener = ears.listener()
    listener.reset()
    listener.listen(scene.window)
    for chunk in chain([first], chunks):
        yield from listener.feed(chunk)
    yield from listener.settle(math.inf)


def _answer(slot: str, case: Case) -> str:
    return spoken(case.bonkers_card.answers[SLOTS.index(slot)]).lower()


def _named(meaning: str, step: Step, case: Case) -> str:
    verb, *arguments = parts(meaning.removeprefix("confirm_"))
    if verb in ("vote", "votes"):
        votes = dict(zip(arguments[::2], arguments[1::2], strict=True)) if arguments[1:] else {}
        votes = votes or {str(step.player): arguments[0]}
        return " ".join(["vote", *(f"{seat}={votes[seat]}" for seat in case.players if seat in votes)])
    if verb in ("way", "clockwise", "anticlockwise"):
        return f"pick {step.choices[0 if verb == 'clockwise' or arguments == ['1'] else 1].label}"
    if verb in list(Category):
        return f"category {verb}"
    if verb == "length":
        return f"length {arguments[0].replace('normal', 'medium')}"
    if verb in ("appeal", "give"):
        arguments = [_answer(arguments[0], case)]
    if verb in ("guess", "claim", "allow") and arguments and " " not in arguments[0]:
        hits = judge(arguments[0], case.bonkers_card, step.leniency)
        if hits and hits[0].reason in (Reason.SOUND, Reason.SPELLING):  # "pair" is taken as Pear
            arguments = [_answer(hits[0].slot, case)]
    name = _NAMES.get(verb, verb)
    return " ".join([name, *arguments[:1]]) if name in _WITH_AN_ARGUMENT else name
