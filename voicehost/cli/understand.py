"""`voicehost understand`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from voicehost.saves.settings import Effort, EngineName, load_settings


def understand(
    batch: Annotated[Path, Option(metavar="FILE", help="The cases, one JSON object a line.")],
    engine: Annotated[EngineName | None, Option(help="The recogniser.")] = None,
    model: Annotated[str | None, Option(metavar="DIR", help="A folder with the recogniser's model.")] = None,
    effort: Annotated[Effort | None, Option(help="How hard to listen.")] = None,
) -> None:
    """Say what the host makes of things said to it, each put to a real game.

    Example:

      voicehost understand --batch cases.jsonl

    where a line is {"id": 1, "situation": "ready", "typed": "go on then"}
    """
    from voicehost.rehearsal.batch import meanings

    for reply in meanings(batch, load_settings().overridden(engine=engine, model=model, effort=effort)):
        print(json.dumps(reply), flush=True)
