"""All that a game or the lobby can do to the people at the table, and know of them."""

from collections.abc import Callable, Iterable, Mapping

from voicehost.hearing.window import Appeal
from voicehost.host.grammar import phrases
from voicehost.host.holds import Busy
from voicehost.host.lines import Lines
from voicehost.host.parts import HostParts
from voicehost.host.stages import Span
from voicehost.host.step import YES_NO, Step
from voicehost.voice.effects import Effect

CONFIRM_S = 8.0


class Table:
    def __init__(self, host: HostParts) -> None:
        self._host = host
        self._line = Lines()

    # Saying.

    def say(self, *lines: str) -> None:
        self._host.speech.say(*lines)

    def hush(self) -> None:
        self._host.speech.hush()

    def prepare(self, lines: Iterable[str]) -> None:
        """Render these ahead, most urgent first."""
        self._host.speech.prepare(lines)

    def pronounce(self, names: Mapping[str, str]) -> None:
        self._host.speech.pronunciations = names

    def set_speed(self, speed: float) -> None:
        self._host.rig.set_speed(speed)

    def play(self, effect: Effect) -> None:
        self._host.rig.play(effect)

    def emit(self, kind: str, /, **fields: object) -> None:
        self._host.emit(kind, **fields)

    def notify(self, text: str) -> None:
        """Tell whoever set the device up, on the screen only."""
        self._host.notify(text)

    def quit(self) -> None:
        self._host.on_quit()

    # Asking.

    def ask(self, step: Step) -> None:
        """Put a side question, which lapses when the conversation moves on."""
        self._host.asking.aside = (step, self._host.conversation.step().key)

    def withdraw(self, afresh: bool = False) -> None:
        """Drop the side question. `afresh` gives the step under it its whole time again."""
        self._host.asking.aside = None
        if afresh:
            self._host.asking.give_time_afresh()

    def confirm(
        self,
        question: str,
        on_yes: Callable[[], object],
        on_no: Callable[[], object] = lambda: None,
        player: str | None = None,
    ) -> None:
        """Ask a side question. Silence is no. `player` may answer it from a phone."""

        def reply(action: Callable[[], object]) -> Callable[[], None]:
            def close_and_act() -> None:
                self.withdraw()
                action()

            return close_and_act

        if self._host.asking.current.step.key == ("confirm", question):  # they cannot have heard it
            self.ask_again(question)
        self.ask(
            Step(
                ("confirm", question),
                lambda: [question],
                waits_for="confirmation",
                situation="confirm",
                player=player,
                hint=self._line("yes_or_no"),
                phrases=phrases("common.yes_no"),
                handlers={"yes": reply(on_yes), "no": reply(on_no)},
                choices=YES_NO,
                seconds=CONFIRM_S,
                on_silence=reply(on_no),
            )
        )

    def ask_again(self, *lines: str) -> None:
        """Say these, and start the present wait over."""
        self._host.asking.ask_again(*lines)

    def ask_once_more(self, line: str) -> bool:
        """As `ask_again`, but only once a step. Returns whether it did."""
        return self._host.asking.ask_once_more(line)

    @property
    def question(self) -> str:
        """The last line of what is being asked."""
        return next(filter(None, reversed(self._host.asking.current.lines)), "")

    @property
    def last_said(self) -> str:
        return self._host.caption

    # The time.

    def now(self) -> float:
        return self._host.rig.now()

    def seconds_left(self) -> float | None:
        """Of the clock, even during a side question; or else of the present wait."""
        asking = self._host.asking
        return (asking.clock or asking.current).seconds_left(self.now())

    def end_wait(self) -> None:
        """As if its time had run out: a clock buzzes, and blurts that have begun still count."""
        if self._host.asking.listening and self._host.asking.current.step.seconds:
            self._host.asking.expire()

    @property
    def on_the_clock(self) -> bool:
        """From the question until the last blurt is decided, but not during a pause."""
        return self._host.asking.current.step.is_clock

    @property
    def racing(self) -> str | None:
        """Whose clock it is, even during a pause."""
        clock = self._host.asking.clock
        return clock.step.player if clock else None

    def clock_spans(self) -> list[Span]:
        """When the clock has been running."""
        clock = self._host.asking.clock
        return clock.listened(self.now()) if clock else []

    # Who is there, and with what.

    @property
    def typed(self) -> bool:
        return self._host.typed

    @property
    def half_duplex(self) -> bool:
        """The host's own sounds deafen it."""
        return self._host.half_duplex

    def has_screen(self) -> bool:
        return self._host.has_screen()

    def has_phone(self, seat: str) -> bool:
        return self._host.has_phone(seat)

    def phones_open(self) -> bool:
        return self._host.phones_open()

    def is_busy(self, reason: Busy) -> bool:
        return self._host.asking.holds.any_for(reason, self.now())

    # The round's sound.

    def new_round(self) -> None:
        """Forget the sound and the words that were kept so far."""
        self._host.new_round()

    def listen_again(self, appeal: Appeal) -> None:
        """The answer comes to `Conversation.relistened`."""
        self._host.rig.listen_again(appeal)

    def play_back(self, caption: str, start: float, end: float) -> None:
        self._host.speech.play_back(caption, start, end)

    def sound_between(self, start: float, end: float, keep: Callable[[bytes], None]) -> None:
        self._host.rig.sound_between(start, end, keep)
