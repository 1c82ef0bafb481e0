"""Finding the Bullseyes in recordings and typed lines, outside a game."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NotRequired, TypedDict

from voicehost.cards.card import Card
from voicehost.errors import VoicehostError
from voicehost.hearing.cases import Case, numbered_lines, read_case
from voicehost.hearing.good import good_in
from voicehost.hearing.window import Window
from voicehost.judge.answers import good_answers, judge
from voicehost.judge.verdict import Leniency
from voicehost.saves.settings import Settings

if TYPE_CHECKING:
    from voicehost.hearing.listener import Listener


class Bullseye(TypedDict):
    slot: str
    start: NotRequired[float]
    end: NotRequired[float]
    heard: str
    reason: str


class GoodAnswer(TypedDict):
    heard: str
    start: NotRequired[float]
    end: NotRequired[float]


class Reply(TypedDict):
    hits: list[Bullseye]
    good: list[GoodAnswer]


@dataclass
class CaseJudge:
    """Loads the recogniser once, and only when a case has a recording."""

    settings: Settings
    leniency: Leniency = Leniency.FAIR  # for the cases that name none
    _listener: "Listener | VoicehostError | None" = field(default=None, init=False)

    def bullseyes(self, case: Case) -> list[Bullseye]:
        return self.reply(case)["hits"]

    def reply(self, case: Case) -> Reply:
        card, leniency = case.card, case.leniency or self.leniency
        if case.audio:
            return self._in_recording(case.audio, card, leniency)
        typed = case.typed or ""
        verdicts = judge(typed, card, leniency)
        return Reply(
            hits=[Bullseye(slot=each.slot, heard=each.heard, reason=each.reason) for each in verdicts],
            good=[GoodAnswer(heard=each.heard) for each in good_answers(typed, card, leniency)],
        )

    def _in_recording(self, path: Path, card: Card, leniency: Leniency) -> Reply:
        from voicehost.audio.files import read_chunks
        from voicehost.hearing.recording import heard_in, hits_of

        chunks = read_chunks(path)
        first = next(chunks)  # a file that is no recording should not cost a download
        window = Window(0, card=card, leniency=leniency)
        blurts = list(heard_in(self.listener(), chain([first], chunks), window))
        good: dict[str, GoodAnswer] = {}
        for blurt in blurts:
            start, end = round(blurt.start, 2), round(blurt.end, 2)
            for each in good_in(blurt, card, leniency):
                good.setdefault(each.answer, GoodAnswer(heard=each.heard, start=start, end=end))
        hits = [
            Bullseye(
                slot=hit.slot,
                start=round(hit.start, 2),
                end=round(hit.end, 2),
                heard=hit.heard,
                reason=hit.reason,
            )
            for hit in hits_of(blurts)
        ]
        return Reply(hits=hits, good=list(good.values()))

    def listener(self) -> "Listener":
        from voicehost.hearing.listener import open_listener
        from voicehost.hearing.prepare import prepare_hearing

        if self._listener is None:
            try:
                prepare_hearing(self.settings)
                self._listener = open_listener(self.settings, threads=1)
            except VoicehostError as error:
                self._listener = error  # kept, so that each case does not wait on a dead network again
        if isinstance(self._listener, VoicehostError):
            raise self._listener
        return self._listener


def replies(batch: Path, case_judge: CaseJudge, defaults: dict[str, object]) -> Iterator[dict[str, object]]:
    """One reply for each case, in order. `defaults` are the fields for a case that lacks them."""
    return each_reply(batch, lambda fields: case_judge.reply(read_case(defaults | fields, batch.parent)))


def each_reply(
    batch: Path, reply: Callable[[dict[str, object]], Mapping[str, object]]
) -> Iterator[dict[str, object]]:
    for number, line in numbered_lines(batch):
        fields: dict[str, object] = {}
        try:
            fields = _fields(line, number)
            yield {"id": fields.get("id"), **reply(fields)}
        except Exception as error:  # whatever one case does to a decoder or recogniser, the rest go on
            yield {"id": fields.get("id"), "error": " ".join(str(error).splitlines()) or repr(error)}


def _fields(line: str, number: int) -> dict[str, object]:
    try:
        fields = json.loads(line.encode())
        json.dumps(fields, allow_nan=False)  # an id of NaN could not be echoed as JSON
    except UnicodeError as error:
        raise VoicehostError(f"line {number}: not UTF-8 text") from error
    except (ValueError, RecursionError) as error:
        raise VoicehostError(f"line {number}: not JSON ({getattr(error, 'msg', error)})") from error
    if not isinstance(fields, dict):
        raise VoicehostError(f"line {number}: a case is a JSON object, in curly brackets")
    return fields
