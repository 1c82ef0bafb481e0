"""What the host asks when words leave it in doubt, or leave something out."""

from collections.abc import Callable, Container, Sequence

from voicehost.hearing.window import Heard
from voicehost.host.grammar import meaning, parts, phrases, usual_words
from voicehost.host.lines import Lines, listed
from voicehost.host.names import names_said
from voicehost.host.step import Choice, Slots, Step
from voicehost.host.table import Table

REPLY_S = 10.0
SUGGESTED = 4
# What is most worth knowing comes first.
_WORTH_SUGGESTING = "play same_again hint score skip rules league repeat pause louder".split()

Ask = Callable[..., None]  # carries out a request: its verb, then its arguments


class AskingBack:
    def __init__(self, table: Table, ask: Ask) -> None:
        self._table, self._ask = table, ask
        self._line = Lines("requests")

    def about_a_reply(self, step: Step) -> bool:
        """Only once a question, in case it was table talk after all."""
        return step.listens and self._table.ask_once_more(f"{self._line('sorry')} {step.hint}".strip())

    def about_a_request(self, doubts: Sequence[str], possible: Container[str]) -> None:
        """Each of the meanings that it may have had, the likeliest first."""
        left = [each for each in doubts if parts(each)[0] in possible and self._line.has(parts(each)[0])]
        if not left:
            self.cannot("lost", possible)
            return
        verb, *arguments = parts(left[0])
        self._table.confirm(
            self._line("did_you_mean", request=self._line(verb)),
            lambda: self._ask(verb, *arguments),
            lambda: self.about_a_request(left[1:], possible) if left[1:] else None,
        )

    def cannot(self, verb: str, possible: Container[str]) -> None:
        refusal = self._line(verb if verb in ("lost", "unknown") else "not_here")
        self._table.say(refusal, self.what_can_be_asked(possible))

    def what_can_be_asked(self, possible: Container[str], most: int = SUGGESTED) -> str:
        requests = [self._line(verb) for verb in _WORTH_SUGGESTING if verb in possible]
        return self._line("can_ask", requests=listed(requests[:most], "or"))

    def who(self, verb: str, slots: Slots) -> None:
        def take(player: str) -> None:
            self._table.withdraw()
            self._ask(verb, player)

        players = slots.get("player", {})
        names = phrases("common.person", person=players)
        self._table.ask(
            Step(
                ("who", verb),
                lambda: [self._line("who")],
                waits_for="name",
                situation="person",
                slots={"person": players},
                hint=self._line("who_hint"),
                phrases=names,
                offered=usual_words(names),
                handlers={"person": take},
                choices=tuple(Choice(player, meaning("person", player)) for player in players),
                seconds=REPLY_S,
                on_silence=self._table.withdraw,
            )
        )

    def newcomers_name(self, join: Callable[..., None]) -> None:
        """Whoever gives none still gets a seat."""

        def seat(*names: str) -> None:
            self._table.withdraw()
            if not names:
                join()
            for name in names:
                join(name)

        def take(heard: Heard) -> bool:
            if names := names_said(heard):
                seat(*names)
            return bool(names)

        self._table.ask(
            Step(
                ("newcomer",),
                lambda: [self._line("newcomer")],
                waits_for="name",
                hint=self._line("newcomer_hint"),
                phrases=phrases("common.never_mind"),
                handlers={"never_mind": lambda: self._table.withdraw()},
                choices=(Choice("Never mind", "never_mind"),),
                on_words=take,
                interruptible=False,
                seconds=REPLY_S,
                on_silence=seat,
            )
        )
