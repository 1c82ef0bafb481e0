"""House rules that are asked for before the game."""

from collections.abc import Mapping

from voicehost.host.house.rules import HouseRules
from voicehost.host.kits import KITS
from voicehost.host.lobby.draft import Draft
from voicehost.host.table import Table


def house_rules(table: Table, draft: Draft) -> HouseRules:
    """Asking for a rule also picks the game that has it."""

    def offered() -> list[str]:
        kits = [kit for game, kit in KITS.items() if draft.options.game in (None, game)]
        return list(dict.fromkeys(rule for kit in kits for rule in kit.house_rules))

    def switch(changes: Mapping[str, bool], deed: str) -> None:
        for rule, on in changes.items():
            if on and not draft.options.game:
                draft.set("game", next(game for game, kit in KITS.items() if rule in kit.house_rules))
        draft.options = draft.options.changed(house={**draft.options.house, **changes})
        table.say(*rules.announcement(changes))

    rules = HouseRules(offered, lambda: draft.options, switch)
    return rules
