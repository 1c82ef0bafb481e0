"""The one way in: turns each blurt, typed line and tap into a `Request`, and carries it out."""

import contextlib
import inspect
from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.hearing.understand import understand, words_of
from voicehost.hearing.window import Heard
from voicehost.host.asking_back import AskingBack
from voicehost.host.controls import Controls
from voicehost.host.grammar import meaning, parts
from voicehost.host.holds import Busy
from voicehost.host.household.stammering import is_false_start
from voicehost.host.meanings import Meanings
from voicehost.host.parts import HostParts
from voicehost.host.request import AlreadySo, Request, Stale
from voicehost.host.stages import Stage
from voicehost.host.step import SUBMITTED, TYPED, Handlers, Step, Tap
from voicehost.host.table import Table
from voicehost.judge.manners import censor
from voicehost.understanding.requests import ABOUT_A_PLAYER

LONGEST_TYPED_LINE = 200
TAPS_REMEMBERED = 64
ANYONE_MAY = ("resume", "wait")
# Requests that need no wake phrase, at the questions whose situation has them.
SAID_BARE = ("wait", "repeat", "explain", "score", "hint", "time_left", "same_again", "coop", "play_for")
# Where nothing here does the first, the second is near enough.
STAND_INS = {
    "explain": "rules",
    "swap_card": "skip",
    "finish": "quit",
    "no_clock": "more_time",
    "allow": "claim",
}


class Replies:
    def __init__(self, host: HostParts, controls: Controls, table: Table) -> None:
        self.recent: deque[str] = deque(maxlen=5)  # fit to show
        self.on_words: list[Callable[[str], None]] = []
        self.on_request: list[Callable[[Request], None]] = []
        self.on_meaning: list[Callable[[Heard], None]] = []  # what was made of words, before it takes effect
        self.spelling_of: Callable[[str], str] = lambda name: name  # of a newcomer's name, which was spoken
        self._host, self._controls = host, controls
        self._meanings = Meanings(host, self._possible)
        self._asking_back = AskingBack(table, self._ask_for)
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
            if not self._hear(heard, None, may_call=not seat):
                raise Stale
            return
        understood = self._hear(heard, step, may_call=not seat)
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

    def _hear(self, heard: Heard, step: Step | None, may_call: bool = True) -> bool:
        if not (step and step.is_clock and heard.verdicts):
            read = self._meanings.read(heard, step, may_call)
            if heard.parts and not (read.meaning or read.addressed):
                return True in list(map(self.hear, heard.parts))  # a reply, and someone else's talk
            return self._take_words(self._respelt(read), step)
        # The chime comes first, and then whatever else was in the breath: "plum, and I give up".
        understood = self._take_words(heard, step)
        if self._host.conversation.step().key == step.key and not heard.meaning:
            rest = self._meanings.read(heard, step, may_call)
            if rest.meaning:
                self._take_words(replace(rest, verdicts=()), step)
        return understood

    def _respelt(self, heard: Heard) -> Heard:
        verb, *names = parts(heard.meaning or "")
        if verb not in ("names", "join") or heard.window in (TYPED, SUBMITTED):
            return heard
        return replace(heard, meaning=meaning(verb, *map(self.spelling_of, names)))

    def _take_words(self, heard: Heard, step: Step | None) -> bool:
        asked = self._host.asking.current
        for watcher in self.on_meaning:
            watcher(heard)
        if step and step.is_clock and step.key == asked.step.key and not asked.opened and not heard.addressed:
            if heard.verdicts:
                asked.early.append(heard)
            return True
        # Table talk is shown only while the host waits, and a phone's words only when they are a guess.
        public = step and (step.card if heard.window == SUBMITTED else step.listens)
        if words_of(heard.transcript) and (public or heard.addressed):
            self._show(heard.transcript)
        if step and step.key == asked.step.key:
            self._host.asking.bear_with(step.unhurried and is_false_start(heard.transcript))
        try:
            return self._act_on(heard, step)
        except VoicehostError as refusal:
            self._host.speech.say(str(refusal))
            return True

    def _act_on(self, heard: Heard, step: Step | None) -> bool:
        verb, *arguments = parts(heard.meaning or "")
        expected = step is not None and verb in step.handlers
        is_current = step is not None and step.key == self._host.asking.current.step.key
        if heard.addressed and not expected:
            self._take_request(heard)
        elif verb in SAID_BARE and not expected and verb in self._possible():
            self._ask_for(verb, *arguments)
        elif step and step.on_words and step.on_words(heard):
            pass
        elif step and expected:
            self._carry_out(Request(verb, _fitted(step.handlers[verb], arguments), step, in_words=True))
        elif (
            step
            and is_current
            and (heard.doubts or verb == "lost" or verb in SAID_BARE)
            and not step.is_clock
        ):
            return self._asking_back.about_a_reply(step)
        else:
            return False
        return True

    def _possible(self) -> set[str]:
        verbs = {verb.removeprefix("confirm_") for verb in self.general_handlers()}
        return verbs | {verb for verb, other in STAND_INS.items() if other in verbs}

    def _take_request(self, heard: Heard) -> None:
        """After a bare wake phrase the host keeps quiet, to hear the rest. It does on the clock too."""
        verb, *arguments = parts(heard.meaning or "")
        possible = self._possible()
        self._host.asking.make_way()
        if verb in possible or verb in self.general_handlers():
            self._ask_for(verb, *arguments)
        elif self._host.asking.current.step.is_clock or verb == "thanks":
            pass
        elif heard.doubts:
            self._asking_back.about_a_request(heard.doubts, possible)
        elif verb:
            self._asking_back.cannot(verb, possible)

    def _ask_for(self, verb: str, *arguments: str) -> None:
        """Carry out a request that came in words, once nothing is missing from it."""
        handlers = self.general_handlers()
        verb = verb if verb in handlers else STAND_INS.get(verb, verb)
        self._host.asking.make_way()

        def carry_out(*given: str) -> None:
            self._carry_out(Request(verb, given, in_words=True))

        handler = handlers.get(verb) or handlers[f"confirm_{verb}"]
        first = next(iter(inspect.signature(handler).parameters.values()), None)
        if verb == "join" and not arguments:
            self._asking_back.newcomers_name(carry_out)
        elif not arguments and first and first.default is first.empty and verb in ABOUT_A_PLAYER:
            self._asking_back.who(verb, self._host.conversation.slots())
        else:
            carry_out(*_fitted(handler, arguments))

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


def _fitted(handler: Callable[..., object], arguments: Sequence[str]) -> tuple[str, ...]:
    """People say more than a handler may need: "no, pear"."""
    taken = inspect.signature(handler).parameters.values()
    return tuple(
        arguments if any(each.kind is each.VAR_POSITIONAL for each in taken) else arguments[: len(taken)]
    )
