"""The commands that host a game: play, resume and serve."""

import secrets
from typing import Annotated

from voicehost.cli import flags
from voicehost.errors import VoicehostError
from voicehost.judge.verdict import Leniency
from voicehost.saves.options import Game, Length, Options, Reader
from voicehost.saves.settings import load_settings


def play(
    game: Annotated[str | None, flags.game_argument("The host asks if you leave it out.")] = None,
    players: flags.Players = "",
    teams: flags.Teams = False,
    juniors: flags.Juniors = "",
    names: flags.Names = "",
    deck: flags.Decks = None,
    seed: flags.Seed = None,
    seconds: flags.Seconds = 30,
    spaces: flags.Spaces = None,
    length: flags.GameLength = Length.NORMAL,
    leniency: flags.Judging = Leniency.FAIR,
    reader: flags.CardReader = Reader.HOST,
    cards: flags.CardSource = flags.Cards.DECK,
    quick: flags.Quick = False,
    typed: flags.Typed = False,
    microphone: flags.Input = None,
    speaker: flags.Output = None,
    voice: flags.Voice = None,
    engine: flags.Engine = None,
    model: flags.Model = None,
    effort: flags.HearingEffort = None,
    no_echo_cancellation: flags.NoEchoCancellation = False,
    events: flags.Events = None,
    record: flags.Record = None,
    no_page: flags.NoPage = False,
    port: flags.Port = None,
    phones: flags.Phones = False,
    mix: flags.Mix = None,
    packs: flags.Packs = None,
    region: flags.CardRegion = "",
    minutes: flags.Minutes = None,
    coop: flags.Coop = False,
    good_answers: flags.GoodAnswers = False,
) -> None:
    """Play a game. The host asks aloud for whatever the flags leave open.

    \b
    voicehost play bonkers --players Ana,Ben,Cleo
    voicehost play bonkers --teams --players Owls,Foxes --length short
    voicehost play imaginiff --players Ana,Ben,Cleo --names Grandma --phones
    voicehost play bonkers --players Ana,Ben --typed
    """
    from voicehost.cli.drafting import choose_cards, draft_from
    from voicehost.cli.running import Ends, run

    if record and game == Game.IMAGINIFF:
        raise VoicehostError("--record keeps rounds of Bonkers; iMAgiNiff has no Bullseyes to label.")
    house = {rule: on for rule, on in {"coop": coop, "good_answers": good_answers}.items() if on}
    if house and game not in (None, Game.BONKERS):
        raise VoicehostError("--coop and --good-answers are house rules of Bonkers.")
    options = Options(
        game=Game.BONKERS if house else game,
        house=dict(house),
        teams=teams,
        length=length,
        spaces=spaces,
        minutes=minutes,
        seconds=seconds,
        leniency=leniency,
        reader=reader,
        printed=cards is flags.Cards.PRINTED,
        quick=quick,
        seed=secrets.randbits(31) if seed is None else seed,
    )
    draft = draft_from(options, players, juniors, names, deck or [])
    choose_cards(draft, mix or [], packs or [], region)
    settings = load_settings().overridden(
        input=microphone,
        output=speaker,
        voice=voice,
        engine=engine,
        model=model,
        effort=effort,
        echo_cancellation=False if no_echo_cancellation else None,
    )
    run(Ends(settings, typed, events, record, not no_page, port, phones), lambda evening: evening.open(draft))


def resume(
    typed: flags.Typed = False,
    microphone: flags.Input = None,
    speaker: flags.Output = None,
    voice: flags.Voice = None,
    engine: flags.Engine = None,
    model: flags.Model = None,
    effort: flags.HearingEffort = None,
    events: flags.Events = None,
    record: flags.Record = None,
    no_page: flags.NoPage = False,
    port: flags.Port = None,
    phones: flags.Phones = False,
) -> None:
    """Go on with the last unfinished game.

    \b
    voicehost resume
    voicehost resume --typed --no-page
    """
    from voicehost.cli.running import Ends, run
    from voicehost.host.saved_games import last_unfinished

    saved = last_unfinished()
    settings = load_settings().overridden(
        input=microphone, output=speaker, voice=voice, engine=engine, model=model, effort=effort
    )
    run(
        Ends(settings, typed, events, record, not no_page, port, phones),
        lambda evening: evening.resume(saved),
    )


def serve(
    deck: flags.Decks = None,
    typed: flags.Typed = False,
    microphone: flags.Input = None,
    speaker: flags.Output = None,
    voice: flags.Voice = None,
    engine: flags.Engine = None,
    model: flags.Model = None,
    effort: flags.HearingEffort = None,
    events: flags.Events = None,
    no_page: flags.NoPage = False,
    port: flags.Port = None,
    phones: flags.Phones = False,
    mix: flags.Mix = None,
    packs: flags.Packs = None,
    region: flags.CardRegion = "",
) -> None:
    """Wait for "Hey host, let's play", host a game, and wait again. For a device with no screen.

    \b
    voicehost serve --effort light --no-page
    """
    from voicehost.cli.drafting import choose_cards, draft_from
    from voicehost.cli.running import Ends, run

    draft = draft_from(Options(), decks=deck or [])
    choose_cards(draft, mix or [], packs or [], region)
    settings = load_settings().overridden(
        input=microphone, output=speaker, voice=voice, engine=engine, model=model, effort=effort
    )
    run(Ends(settings, typed, events, None, not no_page, port, phones), lambda evening: evening.serve(draft))
