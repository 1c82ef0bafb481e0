"""From the question to the countdown: reading the card, picking in secret, and Bonus cards."""

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import OPTIONS, State
from voicehost.games.seats import require
from voicehost.host.grammar import NUMBER_WORDS, meaning, numbers, phrases
from voicehost.host.imaginiff.board import option_texts, option_ways, question_text
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.lines import listed
from voicehost.host.request import number_in
from voicehost.host.step import READY, YES_NO, Choice, Handlers, Step

PICK_S, PRINTED_PICK_S = 40.0, 75.0
REPLY_S = 8.0

Key = tuple[object, ...]


def option_lines(play: ImaginiffPlay) -> list[str]:
    return [
        play.line("option", number=NUMBER_WORDS[number].capitalize(), option=text.rstrip(".!?"))
        for number, text in enumerate(option_texts(play.state.round), 1)
    ]


class Picking:
    def __init__(self, play: ImaginiffPlay) -> None:
        self._play = play
        self._all_chosen: Key | None = None
        play.on_rewind.append(self._rewound)

    def step(self, key: Key) -> Step:
        state = self._play.state
        if self._all_chosen != key:
            return self._pick_step(key)
        undecided = [seat for seat in state.owing if state.hands[seat] and seat not in state.round.bonus]
        if undecided:
            return self._bonus_step((*key, undecided[0]), undecided[0])
        return Step((*key, "countdown"), then=self._count_down)

    def _rewound(self, before: State) -> None:
        self._all_chosen = None

    def _count_down(self) -> None:
        self._play.act(do.ShowHands())
        self._play.say(self._play.line("countdown"))

    def _read_card(self) -> list[str]:
        play = self._play
        current, options = play.state.round, option_lines(self._play)
        if options:
            again = [] if play.table.has_screen() else [play.line("once_more"), *options]
            lines = [question_text(current), *options, *again]
        else:
            lines = [play.line("printed_card", player=current.roller, subject=current.subject)]
            lines.append(play.line("printed_bonus") if play.teaching else "")
        taught = "pick_taught" if play.table.phones_open() else "pick_by_hand"
        return [*lines, play.line(taught if play.teaching else "pick")]

    def _pick_step(self, key: Key) -> Step:
        play, options = self._play, option_lines(self._play)

        def go_on() -> None:
            self._all_chosen = key

        def all_chosen() -> None:
            if on_phones := [seat for seat in play.state.owing if play.table.has_phone(seat)]:
                play.table.confirm(play.line("still_voting", players=listed(on_phones)), go_on)
            else:
                go_on()

        def reread(number: str) -> None:
            require(number_in(number) in OPTIONS, "There are six options.")
            play.table.ask_again(options[int(number) - 1])

        by_card: Handlers = (
            {
                "reread": reread,
                "repeat": lambda: play.table.ask_again(question_text(play.state.round), *options),
            }
            if options
            else {"bonus_card": lambda value: play.draw_bonus(number_in(value))}
        )
        return Step(
            key,
            self._read_card,
            waits_for="ready",
            situation="pick",
            slots={"option": option_ways(play.state.round)},
            hint=play.line("pick_hint"),
            phrases=phrases("common.ready")
            + (
                phrases("imaginiff.reread", number=numbers(OPTIONS))
                if options
                else phrases("imaginiff.printed_bonus", value=numbers((1, 2)))
            ),
            handlers={"ready": all_chosen, **by_card},
            choices=READY
            + (() if options else tuple(Choice(f"Drew Bonus {n}", meaning("bonus_card", n)) for n in "12")),
            seconds=PICK_S if options else PRINTED_PICK_S,
            asks_twice=True,
        )

    def _bonus_step(self, key: Key, holder: str) -> Step:
        play = self._play
        held = sorted(set(play.state.hands[holder]))
        by_value = numbers(held)

        def use(value: str) -> None:
            play.act(do.PlayBonus(holder, number_in(value)))

        def keep() -> None:
            use("0")

        which = (
            *(Choice(f"Bonus {value}", meaning("bonus_card", value)) for value in by_value),
            Choice("Neither", "no"),
        )
        return Step(
            key,
            lambda: [play.line("which_bonus" if held[1:] else "play_bonus", player=holder, value=held[0])],
            waits_for="bonus",
            player=holder,
            hint=play.line("which_bonus_hint" if held[1:] else "yes_or_no"),
            phrases=phrases("common.yes_no")
            + phrases("imaginiff.bonus")
            + phrases("imaginiff.which_bonus", value=by_value),
            slots={"value": by_value},
            offered=("one", "two", "neither") if held[1:] else ("yes", "no"),
            handlers={"yes": lambda: use(str(held[-1])), "bonus_card": use, "no": keep},
            choices=which if held[1:] else YES_NO,
            seconds=REPLY_S,
            asks_twice=True,
            on_silence=keep,
        )
