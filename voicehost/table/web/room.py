"""Who is let in, what each browser is shown, and what it may ask for."""

import inspect
from collections.abc import Callable, Sequence

from aiohttp import web

from voicehost.errors import VoicehostError
from voicehost.games.seats import require
from voicehost.host.conversation import Audience, View
from voicehost.host.host import Host
from voicehost.host.names import typed_name
from voicehost.host.step import Tap
from voicehost.host.view import view
from voicehost.table.web import invitation
from voicehost.table.web.memory import Seating, TableMemory, same_secret
from voicehost.table.web.screen import Role, Screen
from voicehost.table.web.seats import Seats

_PORTS_KEPT = 3
_ADDS_A_PLAYER = {"lobby": "add_player", "bonkers": "join", "imaginiff": "join"}


class Room:
    def __init__(
        self, host: Host, switch_phones: Callable[[bool], None], memory: TableMemory | None = None
    ) -> None:
        self.ports: list[int] = []  # the host's own, and then any on which the pages last knew this game
        self.on_return: Callable[[Seating], None] = lambda seating: None
        self.screens: set[Screen] = set()
        self.phone_page: str | None = None  # its address, while phones may join
        self._host, self._switch_phones = host, switch_phones
        self._memory = memory or TableMemory()
        self._seats = Seats()
        self._game: str | None = None

    @property
    def key(self) -> str:
        return self._memory.key

    @property
    def code(self) -> str:
        return self._memory.code

    def changed(self) -> None:
        game, before = self._host.conversation.saved_as, self._game
        self._game = game
        if game and game != before and (seating := self._memory.seating(game)):
            self._seats.restore(seating.colours, seating.holders)
            self.ports = list(dict.fromkeys((*self.ports, *seating.ports)))[:_PORTS_KEPT]
            self.on_return(seating)
        seen = view(self._host, Audience())
        self._seats.follow(seen["seats"], undone=bool(seen.get("redo")))
        # A host that is closing shows no seats, or no phones, which is not how the table was left.
        if game and not self._host.finished:
            self._memory.keep(game, self._seating())
        for screen in self.screens:
            screen.refresh()

    def _seating(self) -> Seating:
        seats = self._seats
        return Seating(
            colours=seats.colours, holders=seats.holders, phones=bool(self.phone_page), ports=self.ports
        )

    def admit(self, socket: web.WebSocketResponse, greeting: Sequence[str], on_this_machine: bool) -> Screen:
        match greeting:
            case ["table", key] if same_secret(key, self.key):
                return Screen(socket, Role.TABLE)
            case ["table", _] if on_this_machine:
                return Screen(socket, Role.WATCHER)
            case ["phone", code, token] if self.phone_page:
                invited = same_secret(code, self.code)
                require(invited or self._seats.seat_of(token), "Scan the code on the table's screen to join.")
                return Screen(socket, Role.PHONE, token, invited)
            case ["phone", _, _]:
                raise VoicehostError("Phones are switched off.")
        raise VoicehostError("The table is shown only on the host's own machine, or with its key.")

    def look(self, screen: Screen) -> View:
        seat = self._seats.seat_of(screen.token)
        if screen.role is Role.PHONE and not seat and not screen.invited:
            return {"role": screen.role, "screen": "shut_out"}
        online = {self._seats.seat_of(other.token) for other in self.screens}
        shows_code = self.phone_page and screen.role is not Role.PHONE
        return view(self._host, Audience(seat, screen.peeking, screen.writing)) | {
            "role": screen.role,
            "colours": dict(self._seats.colours),
            "phones": {taken: taken in online for taken in self._seats.taken},
            "invitation": invitation.for_page(f"{self.phone_page}#{self.code}") if shows_code else None,
        }

    def obey(self, screen: Screen, message: Sequence[str]) -> None:
        """Raises `VoicehostError` with a refusal for this screen alone."""
        verb, *arguments = message
        orders = self._orders_for(screen)
        try:
            inspect.signature(orders[verb]).bind(screen, *arguments)
        except (KeyError, TypeError):
            raise VoicehostError(self._why_not(screen)) from None
        orders[verb](screen, *arguments)
        self.changed()

    def _orders_for(self, screen: Screen) -> dict[str, Callable[..., None]]:
        if screen.role is Role.TABLE:
            return {
                "tap": self._tap,
                "tap_at": self._tap_at,
                "peek": self._peek,
                "writing": self._writing,
                "free": self._free,
                "phones": self._phones,
                "new_code": self._new_code,
            }
        # The host takes a tap with no seat as the table's, so an unseated phone must never reach `_tap`.
        if self._seats.seat_of(screen.token):
            return {"tap": self._tap, "tap_at": self._tap_at, "share": self._share, "whose": self._whose}
        return {"claim": self._claim, "join": self._join} if screen.invited else {}

    def _why_not(self, screen: Screen) -> str:
        if screen.role is Role.WATCHER:
            return "This page only watches. For the controls, open the address shown in the terminal."
        unseated = screen.role is Role.PHONE and not self._seats.seat_of(screen.token)
        return "Take a seat first." if unseated else "That can't be done from here."

    def _tap(self, screen: Screen, verb: str, *arguments: str) -> None:
        self._host.tap(Tap(verb, arguments, self._seats.seat_of(screen.token)))

    def _tap_at(self, screen: Screen, step: str, verb: str, *arguments: str) -> None:
        self._host.tap(Tap(verb, arguments, self._seats.seat_of(screen.token), step=step))

    def _whose(self, screen: Screen, token: str) -> None:
        """So that a phone can ask before it gives up its own seat for a shared one."""
        require(seat := self._seats.seat_of(token), "That link's seat is gone, so you keep your own.")
        screen.tell(whose=seat)

    def _peek(self, screen: Screen, held: str) -> None:
        screen.peeking = held == "true"

    def _writing(self, screen: Screen, on: str) -> None:
        """The guests' cards reach the table's screen only while someone there is working on them."""
        screen.writing = on == "true"

    def _free(self, screen: Screen, seat: str) -> None:
        self._seats.free(seat)

    def _phones(self, screen: Screen, on: str) -> None:
        self._switch_phones(on == "true")

    def _new_code(self, screen: Screen) -> None:
        """Those who have a seat keep it."""
        self._memory.renew_code()
        for other in self.screens:
            other.invited = False

    def _claim(self, screen: Screen, seat: str) -> None:
        screen.token = self._seats.claim(seat)
        screen.tell(token=screen.token)

    def _join(self, screen: Screen, name: str, sounds_like: str = "") -> None:
        verb, player = _ADDS_A_PLAYER.get(view(self._host, Audience())["screen"]), typed_name(name)
        if not verb:
            raise VoicehostError("Nobody can be added just now. Take a free seat, or wait for the next game.")
        require(verb == "join" or "," not in player, "One name for each phone, with no comma in it.")
        self._host.tap(Tap(verb, (player, sounds_like) if verb == "add_player" else (player,)))
        self._claim(screen, player)

    def _share(self, screen: Screen) -> None:
        """Team-mates get in through the seat's holder, so that a rival cannot."""
        screen.tell(share=invitation.for_page(f"{self.phone_page}#seat={screen.token}"))
