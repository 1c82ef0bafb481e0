"""The one way in: turns each blurt, typed line and tap into a `Request`, and carries it out."""

import contextlib
import inspect
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import replace

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.hearing.understand import understand, words_of
from voicehost.hearing.window import Heard
from voicehost.host.controls import Controls
from voicehost.host.grammar import parts
from voicehost.host.holds import Busy
from voicehost.host.parts import HostParts
from voicehost.host.request import AlreadySo, Request, Stale
from voicehost.host.stages import Stage
from voicehost.host.step import SUBMITTED, TYPED, Handlers, Step, Tap
from voicehost.judge.manners import censor

LONGEST_TYPED_LINE = 200
TAPS_REMEMBERED = 64
ANYONE_MAY = ("resume", "wait")
SAID_BARE = ("wait",)  # requests for any step that need no wake phrase


class Replies:
    def __init__(self, host: HostParts, controls: Controls) -> None:
        self.recent: deque[str] = deque(maxlen=5)  # fit to show
        self.on_words: list[Callable[[str], None]] = []
        self.on_request: list[Callable[[Request], None]] = []
        self._host, self._controls = host, controls
        self._taken: deque[Tap] = deque(maxlen=TAPS_REMEMBERED)
        self._taps: Counter[str | None] = Counter()

    def stamp(self, seat: str | None = None) -> str:
        """For a tap to bring back. It counts the seat's own taps, to tell a second press from a repeat."""
        return ".".join((*self._host.asking.stamp, str(self._taps[seat])))

    def general_handlers(self) -> Handlers:
        """What can be asked for just now, whatever the step."""
        return {**self._controls.handlers(), **self._host.conversation.handlers()}

    def tap(self, tap: Tap) -> None:
        if tap.verb in ("hold", "release"):
            self._hold(tap)
        elif tap.step is None:
            self._take_tap(tap)
        elif tap not in self._taken:
            self._take_tap(tap)
            self._taken.append(tap)
            self._taps[tap.seat] += 1

    def hear(self, heard: Heard) -> bool:
        """Returns whether the words meant anything."""
        return self._hear(heard, self._step_for(heard))

    def _read(self, heard: Heard, step: Step | None) -> Heard:
        """What the words mean at the step that they answer. Spoken and typed, they all pass through here."""
        return heard

    def _hold(self, tap: Tap) -> None:
        holds = self._host.asking.holds
        if len(tap.arguments) != 1 or tap.arguments[0] not in (Busy.DIALOG, Busy.TYPING, Busy.CARD):
            raise VoicehostError("A hold is for a dialog, typing or a card.")
        if tap.verb == "hold":
            holds.add(tap.seat, Busy(tap.arguments[0]), self._host.rig.now())
        else:
            holds.release(tap.seat, Busy(tap.arguments[0]))

    def _take_tap(self, tap: Tap) -> None:
        host, step = self._host, self._host.asking.current.step
        stamp = host.asking.stamp
        turn, question = stamp
        if tap.step is not None:
            turn, _, question = tap.step.rpartition(".")[0].partition(".")
        on_time = (turn, question) == stamp
        own_turn, permitted = tap.seat in (None, step.player), self._permits(tap)
        if tap.verb == "say" and (own_turn or not on_time):
            self._take_typed(" ".join(tap.arguments), tap.seat, on_time)
            return
        answers = tap.verb in step.handlers
        if not on_time and (answers or turn != stamp[0] or tap.verb not in self.general_handlers()):
            if tap.verb not in self._controls.handlers() and not host.conversation.is_timeless(tap.verb):
                raise Stale
            answers = False
        if not own_turn and not permitted:
            # The room hears who answers a question that was put to everyone. It would not hear a phone.
            raise VoicehostError(
                "It isn't your turn for that."
                if step.player
                else "That is for the whole table. Say it aloud."
            )
        if not answers and not permitted:
            raise VoicehostError("Only the table can do that.")
        with contextlib.suppress(AlreadySo):
            self._carry_out(Request(tap.verb, tap.arguments, step if answers else None, tap.seat))

    def _permits(self, tap: Tap) -> bool:
        return tap.seat is None or tap.verb in ANYONE_MAY or self._host.conversation.permits(tap)

    def _take_typed(self, text: str, seat: str | None, on_time: bool) -> None:
        host, asking = self._host, self._host.asking
        if len(text) > LONGEST_TYPED_LINE:
            raise VoicehostError(f"That is over {LONGEST_TYPED_LINE} characters.")
        asking.holds.release(seat, Busy.TYPING)
        step, now = asking.current.step, host.rig.now()
        window = replace(asking.window(TYPED if host.typed and not seat else SUBMITTED, now), offered=())
        if seat:
            window = replace(window, wake=())  # a phone speaks for its seat, not for the table
        heard = understand(plain(text), window, now, now)
        if not on_time or asking.current.stage is Stage.SETTLING:
            if not heard.addressed or not self._hear(heard, None):
                raise Stale
            return
        understood = self._hear(heard, step)
        if window.id == SUBMITTED and not understood:
            raise VoicehostError(step.hint or "I'm not waiting for that just now.")
        if window.id == TYPED and not understood and step.waits_for:
            host.speech.say(step.hint)
        if window.id == TYPED:
            asking.make_way()

    def _step_for(self, heard: Heard) -> Step | None:
        asking = self._host.asking
        if heard.window in (TYPED, SUBMITTED):
            return asking.current.step
        steps = (asking.current.step, self._host.conversation.step())
        return next((step for step in steps if asking.answers(heard, step)), None)

    def _hear(self, heard: Heard, step: Step | None) -> bool:
        heard, asked = self._read(heard, step), self._host.asking.current
        if step and step.is_clock and step.key == asked.step.key and not asked.opened and not heard.addressed:
            if heard.verdicts:
                asked.early.append(heard)
            return True
        # Table talk is shown only while the host waits, and a phone's words only when they are a guess.
        public = step and (step.card if heard.window == SUBMITTED else step.listens)
        if words_of(heard.transcript) and (public or heard.addressed):
            self._show(heard.transcript)
        if step and step.key == asked.step.key:
            self._host.asking.bear_with()
        try:
            return self._act_on(heard, step)
        except VoicehostError as refusal:
            self._host.speech.say(str(refusal))
            return True

    def _act_on(self, heard: Heard, step: Step | None) -> bool:
        host = self._host
        verb, *arguments = parts(heard.meaning or "")
        expected = step is not None and verb in step.handlers
        for_the_host = heard.addressed or (step is not None and verb in SAID_BARE and not heard.verdicts)
        if for_the_host and not expected and verb in self.general_handlers():
            host.asking.make_way()
            self._carry_out(Request(verb, tuple(arguments), in_words=True))
        elif heard.addressed and not heard.meaning:
            host.asking.make_way()
            if not host.conversation.make_out(heard):
                self._controls.called(heard)
        elif step and step.on_words and step.on_words(heard):
            pass
        elif expected:
            self._carry_out(Request(verb, tuple(arguments), step, in_words=True))
        else:
            return False
        return True

    def _carry_out(self, request: Request) -> None:
        step, verb = request.step, request.verb
        handlers = step.handlers if step else self.general_handlers()
        if request.in_words and f"confirm_{verb}" in handlers:
            verb = f"confirm_{verb}"
        try:
            inspect.signature(handlers[verb]).bind(*request.arguments)
        except (KeyError, TypeError):
            raise VoicehostError("That can't be done just now.") from None
        for watcher in self.on_request:
            watcher(request)
        if step and not step.is_clock:
            self._host.speech.hush()
        handlers[verb](*request.arguments)

    def _show(self, transcript: str) -> None:
        shown = censor(plain(transcript))
        if not self.recent or self.recent[-1] != shown:
            self.recent.append(shown)
            for watcher in self.on_words:
                watcher(shown)
