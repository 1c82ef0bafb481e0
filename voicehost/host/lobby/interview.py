"""The spoken questions that fill in whatever the command line left open."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.errors import VoicehostError
from voicehost.hearing.window import Heard, Phrase
from voicehost.host.company.minutes import SPOKEN_MINUTES, minutes_in
from voicehost.host.grammar import NUMBER_WORDS, meaning, numbers, parts, phrases
from voicehost.host.house.rules import COOP, is_on
from voicehost.host.kits import KITS, game_names
from voicehost.host.lines import Lines, counted, listed
from voicehost.host.lobby.draft import Draft
from voicehost.host.names import COLOURS, names_said, read_names
from voicehost.host.request import number_in
from voicehost.host.step import SUBMITTED, TYPED, YES_NO, Choice, Handlers, Step
from voicehost.host.table import Table
from voicehost.saves.options import Length
from voicehost.understanding.words import plain_words

REPLY_S = 15.0


class Interview:
    def __init__(self, table: Table, draft: Draft) -> None:
        self._table, self._draft = table, draft
        self._line = Lines("lobby")
        self._headcount = len(draft.options.players)
        self._colours = False
        given = bool(draft.options.players)
        settled = {
            "teams": given or draft.options.teams,
            "length": given or draft.options.spaces or draft.options.length is not Length.NORMAL,
            "seated": given,
            "ring": draft.options.quick or draft.options.ring,
        }
        self._answered = {question for question, done in settled.items() if done}

    def step(self) -> Step | None:
        """None once there is nothing left to ask."""
        draft = self._draft
        if not draft.options.game:
            return self._game_step()
        if draft.kit.has_teams and "teams" not in self._answered and not is_on(draft.options, COOP):
            return self._teams_step()
        if not self._headcount:
            return self._count_step()
        if len(draft.options.players) < self._headcount:
            return self._player_step(len(draft.options.players) + 1)
        if draft.needs_pairs:
            return self.pairs_step()
        if draft.ring_room and "ring" not in self._answered:
            return self._ring_step()
        if "length" not in self._answered and not draft.options.minutes:
            return self._length_step()
        return None if "seated" in self._answered else self._seated_step()

    def recount(self) -> None:
        """Someone has joined or left, so there is no seat to ask about that the game can do without."""
        fewest = self._draft.kit.headcounts[0] if self._draft.options.game else 1
        self._headcount = max(len(self._draft.options.players), fewest)

    def pairs_step(self) -> Step:
        def pair_up() -> None:
            self._table.say(self._line("paired", pairs="; ".join(self._draft.pair_up())))
            self._headcount = len(self._draft.options.players)

        def start_over() -> None:
            self._table.say(self._line("no_pairs"))
            self._draft.options, self._headcount = self._draft.options.changed(players=()), 0

        question = self._line("pairs", people=len(self._draft.options.players))
        step = _question("pairs", question, phrases("common.yes_no"), {"yes": pair_up, "no": start_over})
        return replace(step, situation="confirm", choices=YES_NO, on_silence=pair_up)

    def play_for(self, how_many: str = "") -> None:
        minutes = minutes_in(how_many)
        self._draft.set("minutes", str(minutes))
        self._table.say(Lines("company")("timed", minutes=counted(minutes, "minute")))

    def _game_step(self) -> Step:
        question = self._line("game", games=listed((kit.title for kit in KITS.values()), "or"))
        handlers: Handlers = {
            "game": lambda game: self._draft.set("game", game),
            "host_picks": self._pick_a_game,
            "explain": self._explainer("about_games", question),
        }
        step = _question("game", question, phrases("lobby.game", game=game_names()), handlers)
        return replace(step, slots={"game": game_names()})

    def _pick_a_game(self) -> None:
        """The first takes any number of players."""
        game, kit = next(iter(KITS.items()))
        self._table.say(self._line("picked", choice=kit.title))
        self._draft.set("game", game)

    def _explainer(self, line: str, question: str) -> Callable[[], None]:
        return lambda: self._table.ask_again(self._line(line), question)

    def _teams_step(self) -> Step:
        def answer(teams: bool, headcount: int = 0) -> None:
            self._draft.options = self._draft.options.changed(teams=teams)
            self._answered.add("teams")
            if headcount:
                self._take_headcount(str(headcount))

        handlers = {
            "teams": lambda: answer(True),
            "singles": lambda: answer(False),
            "alone": lambda: answer(False, 1),
            "explain": self._explainer("about_teams", self._line("teams")),
        }
        step = _question("teams", self._line("teams"), phrases("lobby.teams"), handlers)
        return replace(step, on_words=self._take_roll)

    def _count_step(self) -> Step:
        counts = self._draft.kit.headcounts
        question = self._line("count_teams" if self._draft.options.teams else "count_players")
        heard = phrases("lobby.count", count=numbers(range(1, min(counts[-1] + 3, len(NUMBER_WORDS)))))
        handlers: Handlers = {
            "count": self._take_headcount,
            "alone": lambda: self._take_headcount("1"),
            "singles": lambda: self._draft.set("teams", "false"),
        }
        step = replace(_question("count", question, heard, handlers), key=("count", question))
        slots = {"count": numbers(range(1, len(NUMBER_WORDS)), sound_alikes=False)}
        return replace(
            step,
            slots=slots,
            on_words=self._take_roll,
            hint=self._line("count_hint", fewest=counts[0], most=counts[-1]),
        )

    def _take_headcount(self, count: str) -> None:
        kit, headcount = self._draft.kit, number_in(count)
        if headcount not in kit.headcounts:
            limits = {"fewest": kit.headcounts[0], "most": kit.headcounts[-1]}
            raise VoicehostError(self._line("wrong_count", game=kit.title, **limits))
        self._headcount, self._colours = headcount, kit.has_teams
        if self._colours:
            self._draft.options = self._draft.options.changed(players=COLOURS[:headcount])

    def _take_roll(self, heard: Heard) -> bool:
        """Asked how many they are, they have said who they are. "Me" is then asked for a name."""
        unnamed = "me" in plain_words(heard.transcript)

        def seat(name: str, said: str) -> None:
            self._draft.add_player(name, said)
            self._answered.add("teams")
            self._headcount = max(len(self._draft.options.players) + unnamed, self._draft.kit.headcounts[0])

        return parts(heard.meaning or "")[0] == "names" and self._name_taker(seat)(heard)

    def _player_step(self, number: int) -> Step:
        question = self._line("name" if number == 1 else "next_name", number=NUMBER_WORDS[number])
        return replace(
            _question("name", question, (), {}),
            key=("name", number),
            hint=self._line("name_hint"),
            on_words=self._name_taker(self._draft.add_player),
            interruptible=False,
        )

    def _ring_step(self) -> Step:
        def fill() -> None:
            self._answered.add("ring")

        room, more = self._draft.ring_room, bool(self._draft.options.ring)
        phones = self._table.phones_open()  # guests who are scanning and typing cannot be heard
        return replace(
            _question(
                "ring", "", phrases("lobby.ring") + phrases("common.ready"), {"fill": fill, "ready": fill}
            ),
            key=("ring", room, phones),
            lines=lambda: [
                self._line("ring_more") if more else self._line("ring", names=counted(room, "more name"))
            ],
            hint=self._line("ring_hint"),
            on_words=self._name_taker(self._draft.add_to_ring),
            choices=(Choice("You choose", "fill"),),
            interruptible=False,
            seconds=None if phones else REPLY_S,
            asks_twice=False,
            on_silence=fill,
        )

    def _name_taker(self, add: Callable[[str, str], object]) -> Callable[[Heard], bool]:
        def take(heard: Heard) -> bool:
            names = names_said(heard)
            typed = heard.window in (TYPED, SUBMITTED)
            said = read_names(heard.transcript)[1] if names and "=" in heard.transcript else {}

            def add_all() -> None:
                for name in names:
                    add(name, said.get(name, ""))

            if typed:
                add_all()
            elif names:
                question = self._line("is_it", name=listed(names))
                self._table.confirm(question, add_all, lambda: self._table.say(self._line("spell")))
            return bool(names)

        return take

    def _length_step(self) -> Step:
        def answer(length: str = Length.NORMAL) -> None:
            self._draft.set("length", length)
            self._answered.add("length")

        def pick_for_them() -> None:
            self._table.say(self._line("picked", choice="Medium"))
            answer()

        lengths = {length.value: (length.value,) for length in Length} | {"normal": ("normal", "medium")}
        heard = phrases("lobby.length", length=lengths) + phrases("lobby.minutes", minutes=SPOKEN_MINUTES)
        explain = self._explainer("about_lengths", self._line("length"))
        handlers: Handlers = {
            "length": answer,
            "host_picks": pick_for_them,
            "explain": explain,
            "play_for": self.play_for,
        }
        step = _question("length", self._line("length"), heard, handlers)
        choices = tuple(Choice(length.capitalize(), meaning("length", length)) for length in Length)
        return replace(step, slots={"length": lengths}, choices=choices, on_silence=answer)

    def _seated_step(self) -> Step:
        def own_names() -> None:
            self._draft.options, self._colours = self._draft.options.changed(players=()), False

        players = self._draft.options.players
        seats = "seats" if not self._colours else "colours" if players[1:] else "alone"
        hint = self._line("seated_or_names" if self._colours else "seated")
        handlers = {"ready": lambda: self._answered.add("seated"), "names": own_names}
        return replace(
            _question("ready", hint, phrases("common.ready") + phrases("lobby.seated"), handlers),
            situation="seated",
            lines=lambda: [self._line(seats, players=listed(players), first=players[0]), hint],
        )


def _question(waits_for: str, text: str, heard: tuple[Phrase, ...], handlers: Handlers) -> Step:
    return Step(
        (waits_for,),
        lambda: [text],
        waits_for=waits_for,
        hint=text,
        phrases=heard,
        handlers=handlers,
        seconds=REPLY_S,
        asks_twice=True,
    )
