"""From the question to the reveal: secret votes, Bonus cards, the countdown and the roll call."""

from collections import Counter
from typing import TYPE_CHECKING

from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import OPTIONS, Phase
from voicehost.games.seats import require
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard, Phrase
from voicehost.host.controls import YES_NO
from voicehost.host.game import READY
from voicehost.host.grammar import NUMBER_WORDS, meaning, numbers, phrases, usual_words
from voicehost.host.imaginiff.board import option_texts, question_text
from voicehost.host.lines import listed
from voicehost.host.replies import number_in
from voicehost.host.step import SUBMITTED, TYPED, Choice, Handlers, Step
from voicehost.judge.lexicon import VERY_COMMON, is_ordinary, zipf

if TYPE_CHECKING:
    from voicehost.host.imaginiff.talk import ImaginiffTalk

PICK_S, PRINTED_PICK_S = 40.0, 75.0
REPLY_S = 8.0
READ_BACK_S = 3.0
TELLING_LETTERS = 4  # a shorter word does not stand for its option

Key = tuple[object, ...]


def _is_telling(word: str) -> bool:
    """Whoever says "what?" has not voted for "What a view"."""
    return len(word) >= TELLING_LETTERS and (is_ordinary(word) or zipf(word) < VERY_COMMON)


class Voting:
    def __init__(self, talk: "ImaginiffTalk") -> None:
        self._talk = talk
        self._all_chosen: Key | None = None

    def step(self, key: Key) -> Step:
        state = self._talk.state
        current = state.round
        if state.phase is Phase.SHOW and state.owing:
            return self._roll_call_step((*key, state.owing[0]), state.owing[0])
        if current.called_votes:
            return self._read_back_step((*key, *current.called_votes.items()))
        if not state.owing:
            return Step((*key, "reveal"), then=self._reveal)
        if self._all_chosen != key:
            return self._pick_step(key)
        undecided = [seat for seat in state.owing if state.hands[seat] and seat not in current.bonus]
        if undecided:
            return self._bonus_step((*key, undecided[0]), undecided[0])
        return Step((*key, "countdown"), then=self._count_down)

    def handlers(self) -> Handlers:
        talk = self._talk
        return {
            "secret_vote": self._secret_vote,
            "secret_bonus": lambda player, value: talk.act(do.PlayBonus(player, number_in(value))),
            "excuse": self._excuse,
        }

    def _secret_vote(self, player: str, option: str) -> None:
        talk = self._talk
        require(talk.state.phase is Phase.VOTE, "Secret voting is closed.")
        talk.act(do.Vote(player, number_in(option)))
        if not talk.state.owing:
            talk.host.speech.hush()

    def _excuse(self, player: str) -> None:
        self._talk.act(do.Excuse(player))
        self._talk.say(self._talk.line("excused", player=player))

    def _reveal(self) -> None:
        self._talk.act(do.Reveal(), durable=True)

    def _count_down(self) -> None:
        self._talk.act(do.ShowHands())
        self._talk.say(self._talk.line("countdown"))

    def _option_lines(self) -> list[str]:
        talk = self._talk
        return [
            talk.line("option", number=NUMBER_WORDS[number].capitalize(), option=text.rstrip(".!?"))
            for number, text in enumerate(option_texts(talk.state.round), 1)
        ]

    def _read_card(self) -> list[str]:
        talk = self._talk
        current, options = talk.state.round, self._option_lines()
        if options:
            again = [] if talk.host.has_screen() else [talk.line("once_more"), *options]
            lines = [question_text(current), *options, *again]
        else:
            lines = [talk.line("printed_card", player=current.roller, subject=current.subject)]
            lines.append(talk.line("printed_bonus") if talk.teaching else "")
        return [*lines, talk.line("pick_taught" if talk.teaching else "pick")]

    def _pick_step(self, key: Key) -> Step:
        talk, options = self._talk, self._option_lines()

        def all_chosen() -> None:
            self._all_chosen = key

        def reread(number: str) -> None:
            require(number_in(number) in OPTIONS, "There are six options.")
            talk.host.asking.ask_again(options[int(number) - 1])

        by_card: Handlers = (
            {
                "reread": reread,
                "repeat": lambda: talk.host.asking.ask_again(question_text(talk.state.round), *options),
            }
            if options
            else {"bonus_card": lambda value: talk.draw_bonus(number_in(value))}
        )
        return Step(
            key,
            self._read_card,
            waits_for="ready",
            hint=talk.line("pick_hint"),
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
        talk = self._talk
        best = max(talk.state.hands[holder])

        def keep() -> None:
            talk.act(do.PlayBonus(holder, 0))

        return Step(
            key,
            lambda: [talk.line("play_bonus", player=holder, value=best)],
            waits_for="bonus",
            player=holder,
            hint=talk.line("yes_or_no"),
            phrases=phrases("common.yes_no") + phrases("imaginiff.bonus"),
            offered=("yes", "no"),
            handlers={"yes": lambda: talk.act(do.PlayBonus(holder, best)), "no": keep},
            choices=YES_NO,
            seconds=REPLY_S,
            asks_twice=True,
            on_silence=keep,
        )

    def _vote_phrases(self) -> tuple[Phrase, ...]:
        """A number, an option's words, or any one word that only that option has."""
        options = [words_of(text) for text in option_texts(self._talk.state.round)]
        times = Counter(word for words in options for word in set(words))
        ways = {
            str(number): (
                " ".join(words[1:] if words[1:] and words[0] in ("a", "an", "the") else words),
                *(word for word in words if times[word] == 1 and _is_telling(word)),
            )
            for number, words in enumerate(options, 1)
        }
        return phrases("imaginiff.vote", number=numbers(OPTIONS), option=ways)

    def _roll_call_step(self, key: Key, voter: str) -> Step:
        talk = self._talk
        first = not talk.state.round.called_votes or voter in talk.state.round.called_votes

        def vote(option: str) -> None:
            talk.act(do.Vote(voter, number_in(option)))
            talk.host.aside(None)

        def unclear(heard: Heard) -> bool:
            """A word that was no vote is queried at once, but only once, in case it was a noise."""
            asked = talk.host.asking.current
            if (
                heard.meaning
                or heard.window in (TYPED, SUBMITTED)
                or asked.asked_again
                or len(words_of(heard.transcript)) > 2
            ):
                return False
            asked.asked_again = True
            talk.host.asking.ask_again(talk.line("which_number"))
            return True

        return Step(
            key,
            lambda: [talk.line("your_number" if first else "your_vote", player=voter)],
            waits_for="vote",
            player=voter,
            hint=talk.line("vote_hint"),
            phrases=self._vote_phrases(),
            offered=tuple(NUMBER_WORDS[number] for number in OPTIONS),
            handlers={"number": vote, "vote": vote, "away": lambda: self._excuse(voter)},
            choices=(*(Choice(str(n), meaning("vote", str(n))) for n in OPTIONS), Choice("Not here", "away")),
            on_words=unclear,
            interruptible=False,
            seconds=REPLY_S,
            asks_twice=True,
            on_silence=lambda: self._excuse(voter) if voter in talk.state.owing else talk.host.aside(None),
        )

    def _read_back_step(self, key: Key) -> Step:
        talk = self._talk
        called = talk.state.round.called_votes
        votes = listed(f"{seat} {NUMBER_WORDS[option]}" for seat, option in called.items())

        def correct(player: str, option: str) -> None:
            require(player in called, f"{player} called no vote.")
            talk.act(do.Vote(player, number_in(option)))

        return Step(
            key,
            lambda: [
                talk.line("read_back", votes=votes),
                talk.line("read_back_taught") if talk.teaching else "",
            ],
            waits_for="correction",
            hint=talk.line("read_back_hint"),
            phrases=phrases("common.yes_no")
            + phrases("common.ready")
            + phrases(
                "imaginiff.correction", player=self._callers(), number=numbers(OPTIONS, sound_alikes=False)
            ),
            handlers={"yes": self._reveal, "ready": self._reveal, "no": self._ask_whose, "correct": correct},
            choices=(Choice("That's right", "yes"), Choice("Change one", "no")),
            seconds=READ_BACK_S,
            on_silence=self._reveal,
        )

    def _callers(self) -> dict[str, tuple[str, ...]]:
        return self._talk.names(self._talk.state.round.called_votes)

    def _ask_whose(self) -> None:
        talk = self._talk

        def ask_afresh(voter: str) -> None:
            require(voter in self._callers(), f"{voter} called no vote.")
            talk.host.aside(self._roll_call_step(("vote again", voter), voter))

        callers = phrases("common.person", person=self._callers())
        talk.host.aside(
            Step(
                ("whose vote",),
                lambda: [talk.line("whose_vote")],
                waits_for="name",
                hint=talk.line("whose_vote"),
                phrases=callers,
                offered=usual_words(callers),
                handlers={"person": ask_afresh},
                choices=tuple(Choice(seat, meaning("person", seat)) for seat in self._callers()),
                seconds=REPLY_S,
                on_silence=lambda: talk.host.aside(None),
            )
        )
