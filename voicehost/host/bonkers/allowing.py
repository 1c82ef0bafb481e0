"""Answers that are not on the card, and count all the same: the table allows one, or a house rule does."""

from voicehost.cards.text import plain
from voicehost.errors import VoicehostError
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Allowed, Phase, Round
from voicehost.games.seats import require
from voicehost.hearing.understand import words_of
from voicehost.hearing.window import Phrase
from voicehost.host.bonkers.overrules import Overrules
from voicehost.host.bonkers.play import BonkersPlay, answer_in
from voicehost.host.conversation import View
from voicehost.host.grammar import phrases
from voicehost.host.house.rules import GOOD_ANSWERS, is_on
from voicehost.host.request import AlreadySo
from voicehost.host.step import Handlers
from voicehost.judge.answers import good_answers, judge
from voicehost.judge.manners import censor
from voicehost.judge.verdict import Good

LONGEST_ANSWER = 40  # characters
MOST_BY_RULE = 3  # a turn; a rhyme has dozens of right answers, which would swamp the Bullseyes
RECENT = 6  # of a round's answers, that are listened for by name


class Allowing:
    def __init__(self, play: BonkersPlay, overrules: Overrules) -> None:
        self._play, self._overrules = play, overrules
        self._line = play.line
        self._taught = False
        play.on_good.append(self._by_the_house_rule)

    def commands(self) -> tuple[Phrase, ...]:
        state, played = self._play.state, disputable(self._play.state)
        if not played or state.winner or state.phase is Phase.CLOCK:
            return ()
        said = {each.answer: (each.answer,) for each in self._unrewarded(played)[-RECENT:]}
        allowed = {each.answer: (each.answer,) for each in played.allowed[-RECENT:]}
        return phrases("house.allow", answer=said) + phrases("house.disallow", answer=allowed)

    def handlers(self) -> Handlers:
        return {"allow": self.allow, "disallow": self._disallow}

    def board(self) -> View:
        state = self._play.state
        return {"can_allow": bool(disputable(state)) and not state.winner}

    def allow(self, words: str = "", player: str = "") -> None:
        """With no words, the latest answer that won nothing. With no player, whoever said it."""
        play, played = self._play, self._in_dispute()
        if slot := self._slot_of(words, played):
            self._overrules.give(slot, player)
            return
        answer = self._as_shown(words, played)
        theirs = [each for each in self._unrewarded(played) if player in ("", each.player)]
        said = [each for each in theirs if _same(each.answer, answer)] if answer else theirs[-1:]
        require(answer or said, self._line("which_to_allow"))
        if any(_same(each.answer, answer) and player in ("", each.player) for each in played.allowed):
            raise AlreadySo(self._line("counts_already", answer=answer))
        allowed = said[0] if said else Allowed(answer, player or played.hot)
        play.act(do.Allow(allowed.answer, allowed.player), durable=True)
        play.say(self._line("allowed", answer=allowed.answer, player=allowed.player))
        play.say(play.scores() if not play.state.round.begun else "")

    def offer(self, words: str, player: str) -> None:
        """Someone has claimed an answer that is not on the card."""
        play, played = self._play, self._in_dispute()
        answer = self._as_shown(words, played)
        if not answer or play.state.winner or any(_same(each.answer, answer) for each in played.allowed):
            return
        if played.card and good_answers(words, played.card):
            play.table.confirm(self._line("really_allow"), lambda: self.allow(words, player))
        elif not self._taught and censor(words) == words and len(words) <= LONGEST_ANSWER:
            self._taught = True
            play.say(self._line("how_to_allow", answer=words))

    def _disallow(self, words: str = "", player: str = "") -> None:
        play, played = self._play, self._in_dispute()
        slot = self._slot_of(words, played)
        if slot and played.winners(slot):
            question = play.line("really_take", answer=answer_in(played, slot))
            play.table.confirm(question, lambda: self._overrules.take(slot, player))
            return
        answer = self._as_shown(words, played)
        theirs = [each for each in played.allowed if player in ("", each.player)]
        meant = [each for each in theirs if not answer or _same(each.answer, answer)]
        if not meant:  # the same for a Bullseye that is still open, so that asking gives nothing away
            raise AlreadySo(self._line("did_not_score" if answer else "which_to_disallow"))
        play.act(do.Disallow(meant[-1].answer, meant[-1].player), durable=True)
        play.say(play.line("taken", answer=meant[-1].answer))
        play.say(play.scores() if not play.state.round.begun else "")

    def _by_the_house_rule(self, player: str, good: Good) -> None:
        play, current, answer = self._play, self._play.state.round, _shown(good.answer)
        had = [each.answer for each in current.allowed if each.player == player]
        if is_on(play.options, GOOD_ANSWERS) and len(had) < MOST_BY_RULE and answer not in had:
            play.match.act(do.Allow(answer, player), joined=player != current.hot)  # one undo for a guess

    def _in_dispute(self) -> Round:
        if played := disputable(self._play.state):
            return played
        raise VoicehostError(self._line("nothing_to_allow"))

    def _slot_of(self, words: str, played: Round) -> str | None:
        require(len(words) <= LONGEST_ANSWER, f"An answer has {LONGEST_ANSWER} characters at most.")
        if not played.card or not played.card.answers:
            return None
        verdicts = judge(words, played.card, self._play.leniency_for(played.hot))
        return verdicts[0].slot if verdicts else None

    def _as_shown(self, words: str, played: Round) -> str:
        """A good answer has one spelling however it was said, so that it cannot be paid twice."""
        good = good_answers(words, played.card) if played.card and played.card.answers else []
        return _shown(good[0].answer if good else words)

    def _unrewarded(self, played: Round) -> list[Allowed]:
        """What was said to this card and has won nothing, in order."""
        guessed = []
        for action in reversed(self._play.match.actions):
            if isinstance(action, do.Begin):
                break
            if isinstance(action, do.Guess) and action.heard and not action.slot:
                guessed.append(Allowed(self._as_shown(action.heard, played), action.player))
        good = [Allowed(_shown(good.answer), player) for player, good in self._play.good_of(played)]
        said = [*(each for each in good if each not in guessed), *reversed(guessed)]
        return [each for each in said if each.answer and each not in played.allowed]


def _shown(words: str) -> str:
    answer = censor(plain(words).strip())
    return answer[:1].upper() + answer[1:] if any(map(str.isalnum, answer)) else ""


def _same(one: str, other: str) -> bool:
    return (words_of(one) or one) == (words_of(other) or other)
