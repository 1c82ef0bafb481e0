"""A to D at the terminal. A key cannot say "give" or "take", so it means what fits a moment ago."""

import math

from voicehost.host.bonkers.overrules import REACTION_S
from voicehost.host.conversation import Audience, View
from voicehost.host.host import Event, Host
from voicehost.host.request import Stale
from voicehost.host.step import Tap
from voicehost.host.view import view


class BullseyeKeys:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._changed: dict[object, float] = {}  # when each slot was won, and when the turn last passed
        self._player: str | None = None
        host.on_event.append(self._note_hit)
        host.on_change.append(self._note_turn)

    def press(self, slot: str) -> None:
        board = view(self._host, Audience()).get("board", {})
        live = board.get("phase") in ("clock", "guess", "reveal")
        played = board.get("round" if live else "last") or {}
        winners: list[str] = next((at["won_by"] for at in played.get("slots", ()) if at["slot"] == slot), [])
        if not winners:
            if _goes_to_the_guesser(board) and self._just_changed("turn"):
                raise Stale
            self._host.tap(Tap("give", (slot,)))
            self._changed.pop(slot, None)
        elif not self._just_changed(slot):  # or else the host heard the same hit a moment sooner
            self._host.tap(Tap("take", (slot, winners[-1])))

    def _just_changed(self, what: str) -> bool:
        return self._host.rig.now() - self._changed.get(what, -math.inf) < REACTION_S

    def _note_hit(self, event: Event) -> None:
        if event["type"] == "bullseye":
            self._changed[event["slot"]] = self._host.rig.now()
        elif event["type"] == "time_up":
            self._changed["turn"] = self._host.rig.now()

    def _note_turn(self) -> None:
        player = self._host.asking.current.step.player
        if player != self._player:
            self._player, self._changed["turn"] = player, self._host.rig.now()


def _goes_to_the_guesser(board: View) -> bool:
    if board.get("phase") != "guess":
        return False
    return not board["round"]["written"] or (bool(board["round"]["reader"]) and not board["host_judges"])
