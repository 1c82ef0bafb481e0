"""The Bystanders' single guesses."""

from dataclasses import dataclass, replace

from voicehost.decks.wording import spoken_question
from voicehost.games.bonkers import actions as do
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard
from voicehost.host.bonkers.good import good_guess
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.grammar import parts, phrases
from voicehost.host.household.needs import care_of
from voicehost.host.household.stammering import after_repeats, completed, is_false_start
from voicehost.host.lines import listed
from voicehost.host.step import SUBMITTED, TYPED, Choice, Step
from voicehost.judge.answers import judge
from voicehost.judge.manners import censor
from voicehost.judge.verdict import Verdict
from voicehost.understanding.words import plain_words

GUESS_S, TEAM_GUESS_S = 10.0, 20.0
READ_BACK_S = 1.5
BREATH_S = 1.5  # before the read-back, for whoever is not to be hurried; their pace then doubles it


@dataclass
class _Pending:
    key: tuple[object, ...]
    start: float
    words: str
    verdicts: tuple[Verdict, ...]


class Guesses:
    def __init__(self, play: BonkersPlay) -> None:
        self._play = play
        self._pending: _Pending | None = None  # being read back
        self._locking_in: tuple[object, ...] | None = None  # "our answer is" came, and the word is to follow
        self._queried: tuple[str, ...] = ()  # what was taken for a list
        self._taught = self._told_of_good = False
        self._asked_at = 0.0

    def step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        guesser, teams, card = play.state.round.guesser, play.options.teams, play.card_to_judge
        assert guesser
        return Step(
            key,
            lambda: self._ask(guesser),
            then=self._open,
            waits_for="guess",
            situation="team_guess" if teams and card and self._locking_in != key else "guess",
            slots={"option": {"lock_in": [phrase.text for phrase in phrases("bonkers.lock_in")]}}
            if card
            else {},
            player=guesser,
            hint=play.line("team_hint" if teams and card else "guess_hint"),
            phrases=phrases("bonkers.guess")
            + (phrases("bonkers.lock_in") if card else play.stack_calls() + phrases("bonkers.printed_guess")),
            handlers={
                "pass": lambda: self._pass(guesser),
                "repeat": lambda: self._repeat(guesser),
                "miss": lambda: self._settle(guesser, None),
                "stack": lambda chips: self._settle(guesser, play.slot_with(chips)),
            },
            choices=(Choice("Pass", "pass"),) if card else (Choice("Miss", "miss"), Choice("Pass", "pass")),
            card=card,
            leniency=play.leniency_for(guesser),
            on_words=(lambda heard: self._hear(key, guesser, heard)) if card else None,
            interruptible=False,
            seconds=TEAM_GUESS_S if teams or not card else GUESS_S,
            on_silence=lambda: self._pass(guesser),
            keeps_time=True,
        )

    def _ask(self, guesser: str) -> list[str]:
        play = self._play
        self._pending = self._locking_in = None
        self._queried = ()
        current = play.state.round
        if not play.card_to_judge:  # the reader calls a hit by its stack
            return ["" if current.guessed else self._stacks_left(), play.line("guess", player=guesser)]
        if play.options.teams:
            taught, self._taught = self._taught, True
            line = "team_guess_again" if taught else "team_guess"
        else:
            line = "guess" if play.is_teaching(current) or play.table.typed else "guess_next"
        return [play.line(line, player=guesser)]

    def _stacks_left(self) -> str:
        current = self._play.state.round
        wording = "{slot} for {chips}" if current.card and current.card.answers else "the {chips}"
        stacks = (wording.format(slot=slot, chips=current.stack(slot)) for slot in current.open_slots)
        return self._play.line("left", stacks=listed(stacks))

    def _open(self) -> None:
        self._asked_at = self._play.table.now()

    def _repeat(self, guesser: str) -> None:
        play, card = self._play, self._play.state.round.card
        question = spoken_question(card) if card and card.answers else ""
        play.table.ask_again(question, play.line("guess", player=guesser))

    def _hear(self, key: tuple[object, ...], guesser: str, heard: Heard) -> bool:
        play, card = self._play, self._play.card_to_judge
        assert card
        if self._pending and self._pending.key == key:
            if abs(heard.start - self._pending.start) < 0.5:
                self._pending.verdicts += heard.verdicts  # a second listen to the same blurt
            self._carries_on(guesser, heard)
            return True
        verb, *guess = parts(heard.meaning or "")
        if verb == "dither" and (word := after_repeats(heard.wording or heard.transcript)):
            verb, guess = "guess", [word]
        if guess and heard.window != SUBMITTED and not heard.verdicts and is_false_start(guess[0]):
            return True
        said = plain_words(heard.transcript)
        if not heard.verdicts and verb in ("guess", "dither", "pass") and self._is_own_echo(heard):
            return True
        if verb == "lock_in":
            self._locking_in = key
        elif verb == "dither" and said != self._queried:
            self._queried = said
            play.table.ask_again(play.line("just_one"))
        elif verb in ("guess", "dither"):
            # Whoever insists that a list is one guess has made one, and no part of it can score.
            words = guess[0] if guess else " ".join(said)
            verdicts = tuple(judge(words, card, play.leniency_for(guesser))) if guess else ()
            self._take(
                guesser, _Pending(key, heard.start, words, verdicts), heard.window in (TYPED, SUBMITTED)
            )
        return verb in ("lock_in", "guess", "dither")

    def _take(self, guesser: str, pending: _Pending, typed: bool) -> None:
        self._pending = pending
        if typed:
            self._rule(guesser)
        elif care_of(self._play.options, guesser).unhurried:
            self._let_them_finish(guesser, pending)
        else:
            self._read_back(guesser, pending)

    def _let_them_finish(self, guesser: str, pending: _Pending) -> None:
        """The wait is the same for a right guess and a wrong one, so it tells them nothing."""

        def more(heard: Heard) -> bool:
            if self._carries_on(guesser, heard):
                return True
            self._pending = None
            understood = self._hear(pending.key, guesser, heard)
            self._pending = self._pending or pending
            return understood

        self._play.table.ask(
            replace(
                self.step(pending.key),
                key=("breath", pending.start, pending.words),
                lines=list,
                then=None,
                waits_for=None,
                on_words=more,
                interruptible=True,
                seconds=BREATH_S,
                on_silence=lambda: self._read_back(guesser, pending),
                counts_down=False,
                keeps_time=False,
            )
        )

    def _carries_on(self, guesser: str, heard: Heard) -> bool:
        """Takes words that finish the guess which was begun."""
        begun, card, leniency = self._pending, self._play.card_to_judge, self._play.leniency_for(guesser)
        if not (begun and card and (words := completed(begun.words, heard.transcript, card, leniency))):
            return False
        whole = _Pending(begun.key, heard.start, words, tuple(judge(words, card, leniency)))
        self._take(guesser, whole, heard.window in (TYPED, SUBMITTED))
        return True

    def _is_own_echo(self, heard: Heard) -> bool:
        """A late echo of "what's your guess?" must not cost anyone their guess."""
        return set(words_of(heard.transcript)) <= set(words_of(self._play.table.question))

    def _read_back(self, guesser: str, pending: _Pending) -> None:
        play, card = self._play, self._play.card_to_judge
        rude = censor(pending.words) != pending.words

        def rule() -> None:
            play.table.withdraw()
            self._rule(guesser)

        def retract(instead: str = "") -> None:
            if instead and card:
                verdicts = tuple(judge(instead, card, play.leniency_for(guesser)))
                self._take(guesser, _Pending(pending.key, play.table.now(), instead, verdicts), typed=False)
                return
            play.table.withdraw(afresh=True)
            play.say(play.line("misheard"))

        play.table.ask(
            Step(
                ("read back", pending.start, pending.words),
                lambda: (
                    []
                    if rude
                    else [play.line("read_back", guess=pending.words[:1].upper() + pending.words[1:])]
                ),
                situation="read_back",
                slots={"option": {pending.words: (pending.words,)}},
                card=card,
                leniency=play.leniency_for(guesser),
                player=guesser,
                hint=play.line("read_back_hint"),
                phrases=phrases("common.yes_no"),
                handlers={"yes": rule, "no": retract},
                choices=(Choice("No, misheard", "no"),),
                on_words=lambda heard: self._carries_on(guesser, heard),
                seconds=READ_BACK_S,
                on_silence=rule,
            )
        )

    def _rule(self, guesser: str) -> None:
        play, pending = self._play, self._pending
        assert pending
        self._pending = None
        verdict = pending.verdicts[0] if pending.verdicts else None
        if verdict and verdict.slot not in play.state.round.open_slots:
            play.table.withdraw(afresh=True)
            play.say(play.line("already_taken"))
            return
        self._settle(guesser, verdict.slot if verdict else None, heard=censor(pending.words))
        if verdict and verdict.lenient:
            play.name_answer(verdict.slot)

    def _pass(self, guesser: str) -> None:
        self._play.act(do.Guess(guesser, None, ""))

    def _settle(self, guesser: str, slot: str | None, heard: str = "") -> None:
        play = self._play
        play.act(do.Guess(guesser, slot, heard))
        if heard and not slot:
            play.turns.spans[guesser] = (self._asked_at - 0.5, play.table.now())
        if not slot:
            before, good = play.state.round.allowed, good_guess(play, guesser, heard)
            scored = play.state.round.allowed != before  # by a house rule
            play.say(play.line("good_scores") if scored else self._no_bullseye(good))

    def _no_bullseye(self, good: bool) -> str:
        play = self._play
        if not good:
            return play.line("miss_taught" if play.is_teaching(play.state.round) else "miss")
        told, self._told_of_good = self._told_of_good, True
        return play.line("good_again" if told and not play.table.typed else "good_guess")
