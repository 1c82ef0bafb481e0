"""`voicehost demo`."""

from pathlib import Path
from typing import Annotated

import typer

from voicehost.cli import flags
from voicehost.errors import VoicehostError
from voicehost.saves.options import Game, Options
from voicehost.saves.settings import load_settings

SPACES: dict[str, int] = {Game.BONKERS: 12, Game.IMAGINIFF: 8}


def demo(
    game: Annotated[str, flags.game_argument("Bonkers unless given.")] = Game.BONKERS.value,
    players: flags.Players = "Ana,Ben,Cleo",
    seed: flags.Seed = 1,
    spaces: flags.Spaces = None,
    seconds: Annotated[int, typer.Option(min=5, max=600, help="The clock in Bonkers.")] = 12,
    voice: flags.Voice = None,
    engine: flags.Engine = None,
    model: flags.Model = None,
    effort: flags.HearingEffort = None,
    events: flags.Events = None,
    wav: Annotated[Path | None, typer.Option(help="Keep the whole game's sound in this file.")] = None,
) -> None:
    """Watch synthetic players play a whole game, heard through the real recogniser. Needs no sound card.

    \b
    voicehost demo bonkers --wav game.wav
    voicehost demo imaginiff --players Ana,Ben,Cleo,Dev --seed 7
    """
    from voicehost.cli.drafting import draft_from
    from voicehost.demo.game import play_demo
    from voicehost.host.event_log import event_log

    if wav and wav.is_file():
        with wav.open("rb") as earlier:
            if earlier.read(4) not in (b"", b"RIFF"):
                raise VoicehostError(
                    f"{wav} holds something other than a WAV sound. Give --wav another name."
                )
    options = Options(game=game, spaces=spaces or SPACES.get(game), seconds=seconds, seed=seed or 0)
    draft = draft_from(options, players)
    draft.check()
    draft.options = draft.options if draft.needs_pairs else draft.kit.complete(draft.options)
    settings = load_settings().overridden(
        voice=voice, engine=engine, model=model, effort=effort, speaker_delay_ms=0
    )
    with event_log(events) as log:
        play_demo(draft, settings, wav, log, typer.echo)
