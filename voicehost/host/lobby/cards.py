"""What the lobby lets the table do about its cards: choose packs and a region, and write their own."""

import contextlib
from collections.abc import Mapping

from voicehost.cards.card import Pack
from voicehost.errors import VoicehostError
from voicehost.host.card_choice import CardChoice, packs_in
from voicehost.host.conversation import Audience, View
from voicehost.host.guest_cards import GuestCards
from voicehost.host.lobby.draft import BUILT_IN, Draft
from voicehost.host.step import Handlers, Tap
from voicehost.host.table import Table


class LobbyCards:
    def __init__(self, table: Table, draft: Draft, guests: GuestCards | None) -> None:
        self._draft, self._guests = draft, guests
        self._packs: dict[tuple[str | None, str], list[Pack]] = {}  # by game and deck
        self.choice = CardChoice(table, lambda: draft.options, self._change, self._offered)

    def handlers(self) -> Handlers:
        return {**self.choice.handlers(), **(self._guests.handlers() if self._guests else {})}

    def permits(self, tap: Tap) -> bool:
        return bool(self._guests and self._guests.permits(tap))

    def view(self, audience: Audience) -> View:
        draft = self._draft
        dealt = not draft.options.printed and (not draft.options.game or draft.kit.guests_write)
        return {
            "cards": self.choice.view(),
            "mix": draft.mix,
            "our_cards": self._guests.view(audience) if self._guests and dealt else None,
        }

    def _change(self, changes: Mapping[str, object]) -> None:
        self._draft.options = self._draft.options.changed(**changes)

    def _offered(self) -> list[Pack]:
        draft = self._draft
        if draft.deck == BUILT_IN:
            return list(Pack)
        chosen = (draft.options.game, draft.deck)
        if chosen not in self._packs:
            self._packs[chosen] = []
            with contextlib.suppress(VoicehostError):  # starting the game will say what is wrong
                self._packs[chosen] = packs_in(draft.own_cards())
        return self._packs[chosen]
