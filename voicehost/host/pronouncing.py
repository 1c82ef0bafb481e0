"""Learning how a name is said, by hearing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicehost.hearing.window import Heard
from voicehost.host.grammar import numbers, people, phrases
from voicehost.host.lines import Lines
from voicehost.host.names import name_in
from voicehost.host.step import Step
from voicehost.host.table import Table

WAIT_S = 10.0


def ask_whose_name(table: Table, names: Sequence[str], learn: Callable[[str, str], None]) -> None:
    """The names are numbered, because the one in question is the one that the host cannot recognise."""
    line, numbered = Lines(), {str(number): name for number, name in enumerate(names, 1)}

    def ask_for_sound(name: str) -> None:
        def take(heard: Heard) -> bool:
            said = name_in(heard.transcript)
            if said and name in names:
                table.withdraw()
                learn(name, said)
            return bool(said)

        wait(Step(("pronounce", name), lambda: [line("say_the_name")], on_words=take, interruptible=False))

    def wait(step: Step) -> None:
        table.ask(replace(step, waits_for="name", seconds=WAIT_S, on_silence=table.withdraw))

    wait(
        Step(
            ("pronounce",),
            lambda: [line("whose_name"), *(f"{number}, {name}." for number, name in numbered.items())],
            situation="person",
            slots={"person": people(names, {})},
            phrases=phrases("common.number", number=numbers(range(1, len(names) + 1)))
            + phrases("common.person", person=people(names, {})),
            handlers={
                "number": lambda number: ask_for_sound(numbered.get(number, "")),
                "person": ask_for_sound,
            },
        )
    )
