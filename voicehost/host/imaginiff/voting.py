"""Once hands are up: the roll call, its read-back, and the reveal."""

from collections import Counter
from collections.abc import Callable, Iterable

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import OPTIONS
from voicehost.games.seats import require
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard, Phrase
from voicehost.host.grammar import NUMBER_WORDS, meaning, numbers, phrases, usual_words
from voicehost.host.imaginiff.board import option_texts, option_ways
from voicehost.host.imaginiff.picking import option_lines
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.lines import listed
from voicehost.host.request import number_in
from voicehost.host.step import SUBMITTED, TYPED, Choice, Slots, Step
from voicehost.judge.lexicon import VERY_COMMON, is_ordinary, zipf

REPLY_S = 8.0
READ_BACK_S = 3.0
TELLING_LETTERS = 4  # a shorter word does not stand for its option

Key = tuple[object, ...]


def _is_telling(word: str) -> bool:
    """Whoever says "what?" has not voted for "What a view"."""
    return len(word) >= TELLING_LETTERS and (is_ordinary(word) or zipf(word) < VERY_COMMON)


class RollCall:
    def __init__(self, play: ImaginiffPlay, excuse: Callable[[str], None]) -> None:
        self._play, self._excuse = play, excuse

    def step(self, key: Key) -> Step:
        state = self._play.state
        if state.owing:
            return self._roll_call_step((*key, state.owing[0]), state.owing[0])
        if state.round.called_votes:
            return self._read_back_step((*key, *state.round.called_votes.items()))
        return Step((*key, "reveal"), then=self._reveal)

    def _reveal(self) -> None:
        self._play.act(do.Reveal(), durable=True)

    def _vote_phrases(self) -> tuple[Phrase, ...]:
        """A number, an option's words, or any one word that only that option has."""
        options = [words_of(text) for text in option_texts(self._play.state.round)]
        times = Counter(word for words in options for word in set(words))
        ways = {
            str(number): (
                " ".join(words[1:] if words[1:] and words[0] in ("a", "an", "the") else words),
                *(word for word in words if times[word] == 1 and _is_telling(word)),
            )
            for number, words in enumerate(options, 1)
        }
        return phrases("imaginiff.vote", number=numbers(OPTIONS), option=ways)

    def _slots(self, voters: Iterable[str]) -> Slots:
        return {"option": option_ways(self._play.state.round), "voter": self._play.names(voters)}

    def _cast(self, *called: str) -> None:
        """Each voter, and then their option. Those who voted in secret or have no vote are passed over."""
        play, current = self._play, self._play.state.round
        require(len(called) % 2 == 0, "Each voter needs a number.")
        votes = {
            voter: number_in(option)
            for voter, option in zip(called[::2], called[1::2], strict=True)
            if voter in play.state.entitled and voter not in current.secret_votes
        }
        require(votes and set(votes.values()) <= set(OPTIONS), play.line("which_number"))
        with play.together():
            for voter, option in votes.items():
                play.act(do.Vote(voter, option))
        play.table.withdraw()

    def _roll_call_step(self, key: Key, voter: str) -> Step:
        play = self._play
        first = not play.state.round.called_votes or voter in play.state.round.called_votes

        def vote(option: str) -> None:
            play.act(do.Vote(voter, number_in(option)))
            play.table.withdraw()

        def same(other: str = "") -> None:
            called = play.state.round.called_votes
            earlier = [seat for seat in called if seat != voter and other in ("", voter, seat)]
            require(earlier, play.line("which_number"))
            vote(str(called[earlier[-1]]))

        def question() -> list[str]:
            if first and play.state.owing[1:]:
                return [play.line("all_numbers_taught" if play.teaching else "all_numbers", player=voter)]
            return [play.line("your_number" if first else "your_vote", player=voter)]

        def unclear(heard: Heard) -> bool:
            """A word that was no vote is queried at once, but only once, in case it was a noise."""
            if heard.meaning or heard.window in (TYPED, SUBMITTED) or len(words_of(heard.transcript)) > 2:
                return False
            return play.table.ask_once_more(play.line("which_number"))

        return Step(
            key,
            question,
            waits_for="vote",
            slots=self._slots(play.state.owing or (voter,)),
            player=voter,
            hint=play.line("vote_hint"),
            phrases=self._vote_phrases(),
            offered=tuple(NUMBER_WORDS[number] for number in OPTIONS),
            handlers={
                "number": vote,
                "vote": vote,
                "votes": self._cast,
                "same": same,
                "away": lambda player=voter: self._excuse(player),
                "repeat": lambda: play.table.ask_again(
                    *option_lines(play), play.line("your_number", player=voter)
                ),
            },
            choices=(*(Choice(str(n), meaning("vote", str(n))) for n in OPTIONS), Choice("Not here", "away")),
            on_words=unclear,
            interruptible=False,
            seconds=REPLY_S,
            asks_twice=True,
            on_silence=lambda: self._excuse(voter) if voter in play.state.owing else play.table.withdraw(),
        )

    def _read_back_step(self, key: Key) -> Step:
        play = self._play
        called = play.state.round.called_votes
        votes = listed(f"{seat} {NUMBER_WORDS[option]}" for seat, option in called.items())

        def correct(player: str, option: str) -> None:
            require(player in called, f"{player} called no vote.")
            play.act(do.Vote(player, number_in(option)))

        return Step(
            key,
            lambda: [
                play.line("read_back", votes=votes),
                play.line("read_back_taught") if play.teaching else "",
            ],
            waits_for="correction",
            slots=self._slots(called),
            hint=play.line("read_back_hint"),
            phrases=phrases("common.yes_no")
            + phrases("common.ready")
            + phrases(
                "imaginiff.correction", player=self._callers(), number=numbers(OPTIONS, sound_alikes=False)
            ),
            handlers={
                "yes": self._reveal,
                "ready": self._reveal,
                "no": self._ask_whose,
                "correct": correct,
                "votes": self._cast,
            },
            choices=(Choice("That's right", "yes"), Choice("Change one", "no")),
            seconds=READ_BACK_S,
            on_silence=self._reveal,
        )

    def _callers(self) -> dict[str, tuple[str, ...]]:
        return self._play.names(self._play.state.round.called_votes)

    def _ask_whose(self) -> None:
        play = self._play

        def ask_afresh(voter: str) -> None:
            require(voter in self._callers(), f"{voter} called no vote.")
            play.table.ask(self._roll_call_step(("vote again", voter), voter))

        callers = phrases("common.person", person=self._callers())
        play.table.ask(
            Step(
                ("whose vote",),
                lambda: [play.line("whose_vote")],
                waits_for="name",
                situation="person",
                slots={"person": self._callers()},
                hint=play.line("whose_vote"),
                phrases=callers,
                offered=usual_words(callers),
                handlers={"person": ask_afresh},
                choices=tuple(Choice(seat, meaning("person", seat)) for seat in self._callers()),
                seconds=REPLY_S,
                on_silence=lambda: play.table.withdraw(),
            )
        )
