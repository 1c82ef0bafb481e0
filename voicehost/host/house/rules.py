"""House rules: switched on or off by name, in the lobby or in a game, and kept in `Options.house`."""

import functools
from collections.abc import Callable, Mapping, Sequence

from voicehost.games.seats import require
from voicehost.hearing.window import Phrase
from voicehost.host.conversation import View
from voicehost.host.grammar import parts, phrases
from voicehost.host.lines import Lines
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers
from voicehost.saves.options import Options

COOP, GOOD_ANSWERS = "coop", "good_answers"


def is_on(options: Options, rule: str) -> bool:
    return options.house.get(rule) is True


class HouseRules:
    """`switch` is given the rules that change, and a name for undo. The script has each rule's lines."""

    def __init__(
        self,
        rules: Callable[[], Sequence[str]],
        options: Callable[[], Options],
        switch: Callable[[Mapping[str, bool], str], None],
    ) -> None:
        self._rules, self._options, self._switch = rules, options, switch
        self._line = Lines("house")

    def commands(self) -> tuple[Phrase, ...]:
        handlers = self.handlers()
        return tuple(phrase for phrase in phrases("house.rules") if parts(phrase.meaning)[0] in handlers)

    def handlers(self) -> Handlers:
        return {"printed_rules": self._drop_all} | {
            rule: functools.partial(self._set, rule) for rule in self._rules()
        }

    def view(self) -> View:
        return {
            "house": [
                {"rule": rule, "title": self._line(f"{rule}_title"), "on": is_on(self._options(), rule)}
                for rule in self._rules()
            ]
        }

    def announcement(self, changes: Mapping[str, bool]) -> list[str]:
        if changes and not any(is_on(self._options(), rule) for rule in self._rules()):
            return [self._line("printed_rules")]
        return [self._line(f"{rule}_{'on' if on else 'off'}") for rule, on in changes.items()]

    def _set(self, rule: str, wanted: str = "true") -> None:
        require(wanted in ("true", "false"), "A house rule is true or false.")
        on = wanted == "true"
        self._switch({rule: on}, "the house rule" if on else "dropping the house rule")

    def _drop_all(self) -> None:
        if not self._rules():
            raise AlreadySo(self._line("printed_rules"))
        self._switch(dict.fromkeys(self._rules(), False), "going back to the printed rules")
