"""A sentence with a breath in it is one sentence: "peach... no wait... plum"."""

from dataclasses import replace

from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard, Window

# Most of a breath has passed by the time that a blurt is decoded, so waiting for it costs little.
BREATH_S, LONG_BREATH_S = 0.6, 1.5
HESITATION_S = 0.7  # more, for a sentence that is plainly unfinished
PAUSE_S = 0.3  # across a shorter gap, neither side is a sentence of its own
LONGEST_SENTENCE_S = 9.0
SAME_VOICE_DB = 10.0  # what follows in a voice so much fainter or louder is somebody else

# A sentence that stops on one of these has not ended.
_DANGLING = frozenset(
    "a actually an and because but er erm hmm i i'd i'll i'm if it's let's maybe mean my or our "
    "said say says the uh um we'll with".split()
)


class Breaths:
    """Holds a blurt back until it is clear that its speaker has finished."""

    def __init__(self) -> None:
        self._held: list[Heard] = []
        self._level_db = self._breath_s = 0.0

    @property
    def held_from(self) -> float:
        return self._held[0].start if self._held else float("inf")

    def add(self, heard: Heard, window: Window, level_db: float) -> list[Heard]:
        """Returns what is to be reported now."""
        self._held = [each for each in self._held if (each.window, each.start) != (heard.window, heard.start)]
        is_a_hit = bool(heard.verdicts) and not window.breath_s  # its chime waits for nothing
        same_voice = abs(level_db - self._level_db) < SAME_VOICE_DB
        goes_on = same_voice and not is_a_hit and self._is_continued_by(heard)
        done = [] if goes_on else self.release()
        is_plain = heard.meaning and (heard.addressed or not window.offered)
        is_a_call = heard.addressed and len(words_of(heard.transcript)) <= 2
        if not (window.breath_s or heard.addressed or goes_on) or ((is_plain or is_a_call) and not goes_on):
            return [*done, heard]
        self._held.append(heard)
        self._level_db, self._breath_s = level_db, window.breath_s or BREATH_S
        is_overlong = heard.end - self.held_from > LONGEST_SENTENCE_S
        return done + self.release() if is_overlong else done

    def due(self, quiet_until: float) -> list[Heard]:
        """`quiet_until` is now, or else the start of the next blurt that is still to be added."""
        return self.release() if self._held and quiet_until >= self._deadline() else []

    def release(self) -> list[Heard]:
        held, self._held = self._held, []
        parts: list[Heard] = []
        for heard in held:
            runs_on = parts and heard.start - parts[-1].end < PAUSE_S
            parts.append(_joined([parts.pop(), heard]) if runs_on else heard)
        return [replace(_joined(parts), parts=tuple(parts))] if parts[1:] else parts

    def _deadline(self) -> float:
        last = self._held[-1]
        dangles = _DANGLING.intersection(words_of(last.transcript)[-1:]) and not last.meaning
        return last.end + self._breath_s + (HESITATION_S if dangles else 0)

    def _is_continued_by(self, heard: Heard) -> bool:
        if not self._held or heard.window != self._held[-1].window:
            return False
        return self._held[-1].start < heard.start < self._deadline()


def _joined(parts: list[Heard]) -> Heard:
    """A phrase that was only part of the sentence is not its meaning."""
    return Heard(
        parts[0].window,
        parts[0].start,
        parts[-1].end,
        " ".join(part.transcript for part in parts).strip(),
        tuple({verdict.slot: verdict for part in parts for verdict in part.verdicts}.values()),
        addressed=any(part.addressed for part in parts),
        wording=" ".join(part.wording or part.transcript for part in parts),
        clarity=min(part.clarity for part in parts),
    )
