"""The `voicehost` command."""

import sys

import typer

from voicehost.cards.text import plain
from voicehost.cli import deck
from voicehost.cli.bench import bench
from voicehost.cli.demo import demo
from voicehost.cli.doctor import doctor
from voicehost.cli.invite import invite
from voicehost.cli.judge import judge
from voicehost.cli.memory import forget, league, memory
from voicehost.cli.models import models
from voicehost.cli.play import play, resume, serve
from voicehost.cli.streams import fill_closed_streams, refusals_explained, replace_what_cannot_be_shown
from voicehost.cli.understand import understand
from voicehost.errors import VoicehostError
from voicehost.saves.options import Game

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    play,
    resume,
    serve,
    invite,
    demo,
    judge,
    understand,
    bench,
    doctor,
    models,
    league,
    memory,
    forget,
):
    app.command()(command)
app.add_typer(deck.app, name="deck")


@app.callback()
def describe() -> None:
    """An offline voice host for Bonkers and iMAgiNiff. On its own, it asks which game and who is playing.

    \b
    voicehost
    voicehost play bonkers --players Ana,Ben
    voicehost demo bonkers --wav game.wav
    voicehost doctor
    """


def main() -> None:
    arguments = sys.argv[1:]
    if (
        not arguments
        or arguments[0] in list(Game)
        or (arguments[0].startswith("-") and arguments[0] != "--help")
    ):
        arguments.insert(0, "play")
    fill_closed_streams()
    replace_what_cannot_be_shown()
    try:
        with refusals_explained():
            app(arguments)
    except VoicehostError as error:
        sys.exit("\n".join(map(plain, str(error).splitlines())))
