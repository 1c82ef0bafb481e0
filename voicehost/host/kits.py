"""The games that the host knows. An entry here is all that makes one playable."""

from voicehost.host.bonkers.kit import BONKERS
from voicehost.host.game import GameKit
from voicehost.host.imaginiff.kit import IMAGINIFF
from voicehost.saves.options import Game

KITS: dict[str, GameKit] = {Game.BONKERS: BONKERS, Game.IMAGINIFF: IMAGINIFF}


def game_names() -> dict[str, tuple[str, ...]]:
    return {str(game): kit.said_as for game, kit in KITS.items()}
