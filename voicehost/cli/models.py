"""`voicehost models`."""

from typing import Annotated

from typer import Argument, Option

from voicehost.errors import VoicehostError
from voicehost.models.catalogue import Model, catalogue, model_named
from voicehost.models.fetch import cache_folder, cached, dropped
from voicehost.models.fetch import fetch as fetch_model
from voicehost.models.integrity import damaged_files
from voicehost.resources import MODELS
from voicehost.saves.settings import Effort, EngineName, Settings, load_settings


def models(
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Only these models.")] = None,
    fetch: Annotated[
        bool, Option("--fetch", help="Download or repair the named models, or all that a game needs.")
    ] = False,
    verify: Annotated[bool, Option("--verify", help="Check every byte, without going online.")] = False,
    engine: Annotated[EngineName | None, Option(help="With --fetch: for this recogniser.")] = None,
    effort: Annotated[Effort | None, Option(help="With --fetch: for this effort.")] = None,
    voice: Annotated[str | None, Option(help="With --fetch: for this voice.")] = None,
) -> None:
    """List the speech models, fetch them ahead of a party, or check them.

    Examples:

      voicehost models --fetch

      voicehost models --fetch en_US-john-medium

      voicehost models --verify
    """
    chosen = [model_named(name) for name in names or catalogue()]
    if fetch and names:
        for name in names:
            fetch_model(name, thorough=True)
    elif fetch:
        _prepare(load_settings().overridden(engine=engine, effort=effort, voice=voice))
    states = {model.name: _state(model, verify) for model in chosen}
    _show(chosen, states)
    if damaged := [name for name, state in states.items() if state == "damaged"]:
        raise VoicehostError(f"To repair, run while online: voicehost models --fetch {' '.join(damaged)}")


def _prepare(settings: Settings) -> None:
    from voicehost.hearing.prepare import SENTENCE_ENCODER, prepare_hearing
    from voicehost.voice.voices import prepare_voice

    for name in catalogue():
        if cached(name).is_dir():
            fetch_model(name, thorough=True)
    prepare_voice(settings.voice)
    fetch_model(SENTENCE_ENCODER)  # a game would do without it, but this is asked to get everything
    prepare_hearing(settings)


def _state(model: Model, thorough: bool) -> str:
    if dropped(model.name):
        return "in models/"
    if not cached(model.name).is_dir():
        return "not fetched"
    return "damaged" if damaged_files(cached(model.name), model.files, thorough) else "ready"


def _show(chosen: list[Model], states: dict[str, str]) -> None:
    width = max(len(model.name) for model in chosen)
    for model in chosen:
        print(
            f"{model.name:{width}}  {states[model.name]:11} {model.download_megabytes:4} MB  "
            f"{model.licence:10}  {model.about}"
        )
    print(f"\nDownloads are kept in {cache_folder()}\nYour own model folders go in {MODELS}")
