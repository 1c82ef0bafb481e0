"""Sound in, `Heard` out: the same ears for a live game, the demo and a recording."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from statistics import median

import numpy as np

from voicehost.audio.sound import decibels
from voicehost.hearing.breaths import Breaths
from voicehost.hearing.echo import Echo
from voicehost.hearing.engine import COUNTS, Engine, Expected, Reading, Samples, Spot, Utterance
from voicehost.hearing.interpret import expected_in, forms_of, interpret
from voicehost.hearing.segmenter import HOP, LONGEST_S, PATIENT, QUICK, TRAIL_S, Blurt, Segmenter
from voicehost.hearing.tape import Tape
from voicehost.hearing.window import Appeal, Heard, Relistened, Window
from voicehost.judge.answers import warm_up
from voicehost.saves.settings import Settings

ADDRESSED_S = 4.0  # after a bare wake phrase
JOIN_S = 0.5  # the longest pause inside a phrase
REPEATED = 0.15  # from this chance, an answer that is said again adds to its chance
TAKEN_OVER_S = 0.3
APPEAL_COUNTS = 0.25  # the player's word for it is evidence too
APPEALED_BLURTS = 6  # the likeliest are heard again; each takes about a second
# On a card, words this far below the players' recent voices are the next room's, and are no guess.
# Lower ignores a softly spoken wrong guess; higher lets a clatter of plates use one up.
BACKGROUND_DB, VOICES_KEPT = 15.0, 9
BLURTS_KEPT, WINDOWS_KEPT = 200, 32


@dataclass
class _Job:
    """One blurt on its way through the engine."""

    blurt: Blurt
    window: Window
    utterance: Utterance
    fed: float
    addressed: bool
    readings: Iterator[Reading] | None = None
    slots: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class _Past:
    blurt: Blurt
    window: Window
    chances: dict[str, float]
    is_speech: bool


class Listener:
    def __init__(self, engine: Engine, speaker_delay: float = 0.0) -> None:
        self._engine, self._speaker_delay = engine, speaker_delay
        self.reset()

    def reset(self, at: float = 0.0) -> None:
        """Start a fresh stream, whose first sample is at this time."""
        self._origin = at
        self._segmenter, self._tape, self._echo = Segmenter(), Tape(), Echo(self._speaker_delay)
        self._breaths = Breaths()
        self._spare = np.zeros(0, np.float32)
        self._windows: deque[Window] = deque(maxlen=WINDOWS_KEPT)
        self._open: _Job | None = None
        self._waiting: deque[_Job] = deque()
        self._past: deque[_Past] = deque(maxlen=BLURTS_KEPT)
        self._unanswered: deque[tuple[Blurt, Window | None]] = deque(maxlen=4)
        self._unfinished: _Job | None = None
        self._voices_db: deque[float] = deque(maxlen=VOICES_KEPT)
        self._addressed_until = self._settled = -np.inf

    def listen(self, window: Window) -> None:
        self._windows.append(window)
        self._engine.begin(expected_in(window))  # so that the first blurt does not wait for the word lists
        for blurt, earlier in list(self._unanswered):
            if self._window_of(blurt) is not earlier:
                self._unanswered.remove((blurt, earlier))
                self._queue(blurt)

    def host_said(self, text: str, start: float, end: float) -> None:
        self._echo.note(text, start - self._origin, end - self._origin)

    def feed(self, samples: Samples) -> list[Heard]:
        sound = np.concatenate([self._spare, np.nan_to_num(samples)], dtype=np.float32)
        whole = len(sound) - len(sound) % HOP
        self._spare = sound[whole:]
        heard: list[Heard] = []
        for frame in sound[:whole].reshape(-1, HOP):
            self._tape.add(frame)
            if blurt := self._segmenter.push(frame, QUICK if self._is_hurried() else PATIENT):
                self._queue(blurt)
            elif blurt := self._segmenter.open:
                self._open = self._job(blurt)
            # One reading a frame, so that a clear hit is out before its second listen starts.
            heard += self._work()
            heard += self._breaths.due(self._quiet_until())
        return heard

    @property
    def decided_until(self) -> float:
        """Every blurt that began before this has been reported."""
        waiting = [job.blurt.onset for job in self._waiting]
        clear = self._origin + min([max(self._segmenter.clear_until, self._settled), *waiting])
        return min(clear, self._breaths.held_from)

    def settle(self, until: float) -> list[Heard]:
        """Decide now on every blurt that began before this moment, finished or not."""
        blurt = self._segmenter.open
        if blurt and self._origin + blurt.onset < until:
            self._segmenter.close()
            self._queue(blurt)
        self._settled = max(self._settled, min(until - self._origin, self._tape.seconds))
        heard = []
        while self._waiting:
            heard += self._work()
        return heard + self._breaths.release()

    def listen_again(self, appeal: Appeal) -> Relistened:
        forms = forms_of(appeal.card, appeal.leniency).get(appeal.slot, {})
        expected = replace(expected_in(Window(0, card=appeal.card, leniency=appeal.leniency)), careful=True)
        turn = [
            (max(past.chances.get(text, 0.0) for text in ("", *forms)), past.blurt)
            for past in self._past
            if appeal.start < self._origin + past.blurt.end and self._origin + past.blurt.onset < appeal.end
        ]
        best, closest = -1.0, None
        for before, blurt in sorted(turn, key=lambda each: -each[0])[:APPEALED_BLURTS]:
            if (chance := max(before, self._chance_again(blurt, expected, set(forms)))) > best:
                best, closest = chance, (self._origin + blurt.first, self._origin + blurt.last)
        return Relistened(appeal.slot, best >= APPEAL_COUNTS, closest)

    def new_round(self) -> None:
        """Forget the sound and blurts so far."""
        self._tape.forget_before(self.decided_until - self._origin - 1)
        self._past.clear()
        self._unanswered.clear()

    def sound_between(self, start: float, end: float) -> Samples:
        return self._tape.between(start - self._origin, end - self._origin)

    def lighten(self) -> bool:
        return self._engine.lighten()

    def strengthen(self, settings: Settings) -> None:
        self._engine.strengthen(settings)

    def _quiet_until(self) -> float:
        coming = [job.blurt for job in self._waiting] + [*filter(None, [self._segmenter.open])]
        onsets = [blurt.onset for blurt in coming if not self._echo.speaks_at(blurt.onset)]
        return self._origin + min(onsets, default=self._tape.seconds)

    def _is_hurried(self) -> bool:
        """On the clock every moment counts. The host's own voice is cut off from what follows it."""
        job = self._open
        return bool(
            job and ((job.window.card and not job.window.phrases) or self._echo.speaks_at(job.blurt.onset))
        )

    def _window_of(self, blurt: Blurt) -> Window | None:
        found = None
        for window in self._windows:
            start = window.start - self._origin
            # Where the host's voice opened the blurt, the player's part of it began later.
            taken_over = blurt.end > start + TAKEN_OVER_S and not (found and found.card)
            if start <= blurt.onset or (taken_over and self._echo.speaks_at(blurt.onset)):
                found = window
        return found

    def _job(self, blurt: Blurt) -> _Job | None:
        """The open job, brought up to the blurt's end; or a new one, if what is known of it has changed."""
        window, job, before = self._window_of(blurt), self._open, self._unfinished
        if not (window and (window.card or window.phrases or window.wake)):
            return None
        told: set[str] = set()
        joined = (
            before
            and before.window is window
            and 0 <= blurt.onset - before.blurt.end + TRAIL_S < JOIN_S + TRAIL_S
        )
        if before and joined and blurt.end - before.blurt.onset < LONGEST_S:
            blurt, told = Blurt(before.blurt.onset, blurt.end), before.slots
        addressed = blurt.onset < self._addressed_until
        if not (
            job and job.window is window and (job.blurt.onset, job.addressed) == (blurt.onset, addressed)
        ):
            utterance = self._engine.begin(expected_in(window, addressed))
            job = _Job(blurt, window, utterance, blurt.first, addressed, slots=set(told))
        job.blurt, until = blurt, min(blurt.last, self._tape.seconds)
        if until > job.fed:
            job.utterance.feed(self._tape.between(job.fed, until))
            job.fed = until
        return job

    def _queue(self, blurt: Blurt) -> None:
        job, self._open = self._job(blurt), None
        if job:
            self._waiting.append(job)
        else:
            self._unanswered.append((blurt, self._window_of(blurt)))

    def _work(self) -> list[Heard]:
        if not self._waiting:
            return []
        job = self._waiting[0]
        if (
            not job.readings
            and self._echo.covers(job.blurt.onset, job.blurt.end)
            and self._is_background(job)
        ):
            self._waiting.popleft()  # what the echo canceller leaves is garbled enough to pass for an answer
            return []
        job.readings = job.readings or job.utterance.finish()
        reading = self._echo.removed_from(next(job.readings), job.blurt)
        if reading.final and reading.words:
            reading = replace(reading, spots=tuple(self._with_repeats(spot, job) for spot in reading.spots))
        start, end = self._origin + job.blurt.onset, self._origin + job.blurt.end
        heard = interpret(reading, job.window, start, end, job.addressed)
        news = tuple(verdict for verdict in heard.verdicts if verdict.slot not in job.slots)
        if reading.final:
            self._waiting.popleft()
            self._note(job, reading, heard)
            is_miss = heard.transcript and not job.slots and not self._is_background(job)
            worth_telling = news or heard.meaning or heard.addressed or is_miss
        else:
            worth_telling = news and not (job.window.phrases or job.window.breath_s or job.addressed)
        if not worth_telling:
            return []
        job.slots.update(verdict.slot for verdict in news)
        return self._breaths.add(replace(heard, verdicts=news), job.window, self._level_of(job.blurt))

    def _note(self, job: _Job, reading: Reading, heard: Heard) -> None:
        self._unfinished = job if reading.unfinished and not (heard.meaning or heard.verdicts) else None
        if heard.addressed and not heard.meaning:
            self._addressed_until = job.blurt.end + ADDRESSED_S
        elif heard.meaning or heard.verdicts:
            self._addressed_until = -np.inf
            self._voices_db.append(self._level_of(job.blurt))
        if reading.words or reading.spots:
            chances = {spot.text: spot.chance for spot in sorted(reading.spots, key=lambda spot: spot.chance)}
            self._past.append(_Past(job.blurt, job.window, chances, bool(reading.words)))
        if not (heard.meaning or heard.addressed or heard.verdicts or job.slots):
            self._unanswered.append((job.blurt, job.window))

    def _level_of(self, blurt: Blurt) -> float:
        """Of its loudest tenth of a second, so that a short word in a long blurt keeps its level."""
        sound = self._tape.between(blurt.onset, blurt.end)
        return max(map(decibels, np.array_split(sound, max(1, len(sound) // (5 * HOP)))))

    def _is_background(self, job: _Job) -> bool:
        if not (job.window.card and self._voices_db):
            return False
        return self._level_of(job.blurt) < median(self._voices_db) - BACKGROUND_DB

    def _with_repeats(self, spot: Spot, job: _Job) -> Spot:
        """Someone who was nearly heard says it again, and the two add up. Two bars of music do not."""
        if not (REPEATED <= spot.chance < COUNTS and spot.text in expected_in(job.window).answers):
            return spot
        earlier = [
            past.chances.get(spot.text, 0.0)
            for past in self._past
            if past.is_speech and past.window is job.window and past.blurt.end <= job.blurt.onset
        ]
        before = max((chance for chance in earlier if REPEATED <= chance < COUNTS), default=0.0)
        return replace(spot, chance=1 - (1 - before) * (1 - spot.chance))

    def _chance_again(self, blurt: Blurt, expected: Expected, texts: set[str]) -> float:
        """Heard with more sound round it, in case the first cut was what lost the word."""
        wider = Blurt(blurt.onset - 0.2, blurt.end + 0.25)
        sound = self._tape.between(wider.first, wider.last)
        if not len(sound):
            return 0.0
        utterance = self._engine.begin(expected)
        utterance.feed(sound)
        *_, reading = utterance.finish()
        spots = self._echo.removed_from(reading, wider).spots
        return max((spot.chance for spot in spots if spot.text in texts), default=0.0)


def open_listener(settings: Settings, threads: int = 1) -> Listener:
    """From local files alone: `prepare_hearing` fetches them."""
    engine: Engine
    if settings.engine == "vosk":
        from voicehost.hearing.vosk_engine import VoskEngine, vosk_folder

        engine = VoskEngine(vosk_folder(settings, download=False))
    else:
        from voicehost.hearing.whisper.engine import WhisperEngine

        engine = WhisperEngine(settings, threads)
    warm_up()
    return Listener(engine, settings.speaker_delay_ms / 1000)
