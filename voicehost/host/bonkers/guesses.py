"""The Bystanders' single guesses."""

import re
from dataclasses import dataclass

from voicehost.games.bonkers import actions as do
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Heard
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.grammar import parts, phrases
from voicehost.host.lines import listed
from voicehost.host.step import SUBMITTED, TYPED, Choice, Step
from voicehost.judge.answers import judge
from voicehost.judge.manners import censor
from voicehost.judge.verdict import Verdict

GUESS_S, TEAM_GUESS_S = 10.0, 20.0
READ_BACK_S = 1.5
LONGEST_GUESS = 4  # words; more than that is table talk
LONGEST_TYPED_GUESS = 2  # words that the question does not hold; more may be a list with no commas
_LITTLE_WORDS = ("a", "an", "the", "of", "and")

# What people say while they think. None of it uses up a guess.
_THINKING = re.compile(
    r"\b(?:u+[hm]+|e+r+m*|h+m+|m+h*m+|a+h+|o+h+|(?:h[aeo]+h?)+ha|ha+h?|hehe|heh|huh|okay|ok|yes|yeah|maybe|"
    r"(?:i |we )?(?:have |'ve got )?no (?:idea|clue)|(?:i |we )?(?:don't know|dunno)|(?:i'm )?not sure|no|"
    r"(?:it )?(?:could|might|must)(?: it)? be|"
    r"wait|sorry|is it|it's|it is|how about|what about|i think|i guess|i'll say|i'll go with|i say|"
    r"let me (?:think|see)|let's see|hang on|hold on|thank you|laughs|laughter|coughs)\b",
    re.IGNORECASE,
)
_ALTERNATIVES = re.compile(r",|;|\bor\b", re.IGNORECASE)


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
        self._queried: list[str] = []  # what was taken for a list
        self._taught = False
        self._asked_at = 0.0
        markers = "|".join(r"\W+".join(phrase.text.split()) for phrase in phrases("bonkers.lock_in"))
        self._lock_in = re.compile(rf"\b(?:{markers})\b", re.IGNORECASE)

    def step(self, key: tuple[object, ...]) -> Step:
        play = self._play
        guesser, teams, card = play.state.round.guesser, play.options.teams, play.card_to_judge
        assert guesser
        return Step(
            key,
            lambda: self._ask(guesser),
            then=self._open,
            waits_for="guess",
            player=guesser,
            hint=play.line("team_hint" if teams and card else "guess_hint"),
            phrases=phrases("bonkers.guess")
            + (phrases("bonkers.lock_in") if card else play.stack_calls() + phrases("bonkers.printed_guess")),
            handlers={
                "pass": lambda: self._settle(guesser, None, "passed"),
                "miss": lambda: self._settle(guesser, None),
                "stack": lambda chips: self._settle(guesser, play.slot_with(chips)),
            },
            choices=(Choice("Pass", "pass"),) if card else (Choice("Miss", "miss"), Choice("Pass", "pass")),
            card=card,
            leniency=play.leniency_for(guesser),
            on_words=(lambda heard: self._hear(key, guesser, heard)) if card else None,
            interruptible=False,
            seconds=TEAM_GUESS_S if teams or not card else GUESS_S,
            on_silence=lambda: self._settle(guesser, None, "passed"),
            keeps_time=True,
        )

    def _ask(self, guesser: str) -> list[str]:
        play = self._play
        self._pending = self._locking_in = None
        self._queried = []
        lines = [] if play.state.round.guessed else [self._stacks_left()]
        if not play.options.teams or not play.card_to_judge:
            return [*lines, play.line("guess", player=guesser)]
        taught, self._taught = self._taught, True
        return [*lines, play.line("team_guess_again" if taught else "team_guess", player=guesser)]

    def _stacks_left(self) -> str:
        current = self._play.state.round
        wording = "{slot} for {chips}" if current.card and current.card.answers else "the {chips}"
        stacks = (wording.format(slot=slot, chips=current.stack(slot)) for slot in current.open_slots)
        return self._play.line("left", stacks=listed(stacks))

    def _open(self) -> None:
        self._asked_at = self._play.table.now()

    def _hear(self, key: tuple[object, ...], guesser: str, heard: Heard) -> bool:
        play = self._play
        if self._pending and self._pending.key == key:
            if abs(heard.start - self._pending.start) < 0.5:
                self._pending.verdicts += heard.verdicts  # a second listen to the same blurt
            return True
        if parts(heard.meaning or "")[0] == "pass" and not heard.verdicts:
            return False
        if not heard.verdicts and self._is_own_echo(heard):
            return False
        text, verdicts, official = self._official_part(key, guesser, heard)
        tries = [words for part in _ALTERNATIVES.split(text) if (words := _without_thinking(part))]
        if not tries and not verdicts:
            if official:
                self._locking_in = key
            return official
        whole = _without_thinking(text)
        said = words_of(whole)
        # One answer, whatever commas the recogniser put in it, and though it holds an "or".
        is_the_answer = len(verdicts) == 1 and words_of(verdicts[0].heard) in (
            said,
            words_of(" ".join(tries)),
        )
        if not is_the_answer and not official and len(said) > LONGEST_GUESS:
            return False
        if play.options.teams and not official:
            return False
        if is_the_answer:
            tries = [whole]
        elif said and said == self._queried:  # they insist that it is one guess, so no part of it can score
            tries, verdicts = [whole], ()
        elif len(verdicts) > 1 or self._is_a_list(tries, heard):
            self._queried = said
            play.table.ask_again(play.line("just_one"))
            return True
        self._pending = _Pending(key, heard.start, tries[0] if tries else heard.transcript, verdicts)
        if heard.window in (TYPED, SUBMITTED):
            self._rule(guesser)
        else:
            self._read_back(guesser, self._pending)
        return True

    def _is_a_list(self, tries: list[str], heard: Heard) -> bool:
        """This must not depend on the verdicts, or asking for just one would tell that one is right."""
        card = self._play.card_to_judge
        given = {*_LITTLE_WORDS, *words_of(f"{card.key} {card.question}" if card else "")}
        most = LONGEST_TYPED_GUESS if heard.window in (TYPED, SUBMITTED) else LONGEST_GUESS
        return len(set(map(str.casefold, tries))) > 1 or len(set(words_of(" ".join(tries))) - given) > most

    def _is_own_echo(self, heard: Heard) -> bool:
        """A late echo of "what's your guess?" must not cost anyone their guess."""
        return not heard.meaning and set(words_of(heard.transcript)) <= set(
            words_of(self._play.table.question)
        )

    def _official_part(
        self, key: tuple[object, ...], guesser: str, heard: Heard
    ) -> tuple[str, tuple[Verdict, ...], bool]:
        """The words that are the guess, their verdicts, and whether they were locked in."""
        *conferring, after = self._lock_in.split(heard.transcript)
        if not conferring:
            locked = heard.window == SUBMITTED or self._locking_in == key or heard.meaning == "lock_in"
            return ("" if heard.meaning == "lock_in" else heard.transcript), heard.verdicts, locked
        before = " ".join(conferring)
        if not words_of(after):
            after, before = before, ""  # "Raven, final answer."
        card = self._play.card_to_judge
        assert card
        written = tuple(judge(after, card, self._play.leniency_for(guesser)))
        return after, written if _without_thinking(before) else written or heard.verdicts, True

    def _read_back(self, guesser: str, pending: _Pending) -> None:
        play = self._play
        rude = censor(pending.words) != pending.words

        def rule() -> None:
            play.table.withdraw()
            self._rule(guesser)

        def retract() -> None:
            play.table.withdraw(afresh=True)
            play.say(play.line("misheard"))

        play.table.ask(
            Step(
                ("read back", pending.start),
                lambda: (
                    []
                    if rude
                    else [play.line("read_back", guess=pending.words[:1].upper() + pending.words[1:])]
                ),
                situation="read_back",
                player=guesser,
                hint=play.line("read_back_hint"),
                phrases=phrases("common.yes_no"),
                handlers={"yes": rule, "no": retract},
                choices=(Choice("No, misheard", "no"),),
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

    def _settle(self, guesser: str, slot: str | None, otherwise: str = "miss", heard: str = "") -> None:
        play = self._play
        play.act(do.Guess(guesser, slot, heard))
        if heard and not slot:
            play.turns.spans[guesser] = (self._asked_at - 0.5, play.table.now())
        if not slot:
            play.say(play.line(otherwise))


def _without_thinking(text: str) -> str:
    return " ".join(re.findall(r"[\w&'’-]*\w[\w&'’-]*", _THINKING.sub(" ", text)))
