"""What an outside script or page can rely on, one fact a line. It also runs in a checkout of 0.1.0."""

import inspect
import random

import typer

from tests.support.party import BIRDS, FRUITS, WEATHER, Party
from voicehost.cli.main import app

GAMES = (
    ("bonkers", (BIRDS, FRUITS), {"spaces": 9}),
    ("bonkers", (BIRDS, FRUITS), {"spaces": 9, "reader": "player"}),
    ("bonkers", (), {"spaces": 9, "printed": True, "reader": "player"}),
    ("imaginiff", (WEATHER,), {"spaces": 5}),
)
AUDIENCES = ({}, {"seat": "Ana"}, {"seat": "Cleo"}, {"peeking": True})
KEYED_BY_DATA = {"Ana", "Ben", "Cleo", *"ABCD123456"}


def flags(command=None, path="voicehost"):
    command = command or typer.main.get_command(app)
    for parameter in command.params:
        yield from (f"{path} {name}" for name in parameter.opts + parameter.secondary_opts)
    for name, below in getattr(command, "commands", {}).items():
        yield f"{path} {name}"
        yield from flags(below, f"{path} {name}")


def fields(value, path):
    yield path
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from fields(inner, f"{path}.{'*' if str(key) in KEYED_BY_DATA else key}")
    elif isinstance(value, list | tuple):
        for inner in value:
            if isinstance(inner, dict):
                yield from fields(inner, f"{path}[]")


def taps(handlers, path):
    for verb, handler in handlers.items():
        for count in range(3):
            try:
                inspect.signature(handler).bind(*"x" * count)
            except TypeError:
                continue
            yield f"{path} {verb}/{count}"


def on_show(party):
    host, screen = party.host, party.view()["screen"]
    yield from taps({**host.controls.handlers(), **host.conversation.handlers()}, f"tap {screen}")
    step = host.asking.current.step
    if step.waits_for and screen != "lobby":
        yield from taps(step.handlers, f"tap {screen} at {step.waits_for}:")
    for audience in AUDIENCES:
        yield from fields(party.view(**audience), f"view {screen}")


def played(game, cards, options):
    party, dice = Party(keeps_files=False).start(game, "Ana,Ben,Cleo", cards, **options), random.Random(1)
    for _ in range(400):
        yield from on_show(party)
        if party.state.winner:
            break
        waits_for, choices = party.waiting[0], party.view()["asking"]["choices"]
        if waits_for == "answers":
            party.tap("give", dice.choice("ABCD"))
            yield from on_show(party)
            party.run_out()
        elif waits_for == "vote":
            party.tap("vote", dice.choice("12"))
        elif choices:
            party.tap(*choices[0]["tap"])
        else:
            party.run_out()
    for event in party.events:
        yield from fields(event, f"event {game} {event['type']}")


def surface():
    facts = {*flags()}
    for game in ("bonkers", "imaginiff"):
        facts.update(on_show(Party(keeps_files=False).open(game=game, players=("Ana",))))
    for game in GAMES:
        facts.update(played(*game))
    return facts


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
