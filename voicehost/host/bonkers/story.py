"""What is worth remarking on, rewarding or remembering in a game of Bonkers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from voicehost.games.bonkers.rules import with_chips_in_hand
from voicehost.games.bonkers.state import TEAM, Round, State
from voicehost.games.seats import HOST
from voicehost.host.company.awards import Merit
from voicehost.host.company.race import Positions, comeback, runs
from voicehost.host.remarks import Remark
from voicehost.saves.household import Household

BULLSEYE, BEST_TURN = "a Bullseye", "chips in a turn of Bonkers"  # as the household's memory lists them
COMEBACK_SPACES = 6
STREAK_TURNS, STREAK_HITS = 3, 2  # so many turns running, each with so many Bullseyes
NOTABLE_CHIPS = 5  # a smaller best is no compliment


class BonkersStory:
    def __init__(self, states: Sequence[State]) -> None:
        self._now = states[-1]
        # A round can be corrected until the next one begins.
        closed = [state for state, then in pairwise(states) if state.last and then.round.begun]
        scored = [*closed, self._now] if self._now.last else closed
        self._rounds = [state.last for state in scored if state.last]
        self.course = [state.positions for state in scored]
        self.turns = Counter(played.hot for played in self._rounds)
        self.turns[self._now.round.hot] += self._now.round.begun
        self.turns[HOST] = self.turns.total()  # it plays against one person, in each of their turns

    @property
    def lap_is_complete(self) -> bool:
        return self._now.round.hot == self._now.seats[0] and not self._now.round.begun

    def in_the_running(self) -> Positions:
        now = replace(self._now, banked=with_chips_in_hand(self._now), last=None).positions
        is_level = self._now.coop and now[TEAM] == now[HOST]
        return {TEAM: now[TEAM]} if is_level else now  # the host gives way to a team

    def remarks(self, household: Household) -> Iterator[Remark]:
        *earlier, last = self._rounds
        hot = {"player": last.hot}
        if (back := comeback(self.course, COMEBACK_SPACES)) and back[0] != HOST:
            yield Remark("comeback", {"player": back[0], "behind": back[1]})
        for player in dict.fromkeys(award.player for award in last.awards):
            if not household.has_done(player, BULLSEYE) and not any(_won(each, player) for each in earlier):
                yield Remark("first", {"player": player})
        before = [sum(_won(each, last.hot)) for each in earlier if each.hot == last.hot]
        best = household.best(last.hot, BEST_TURN)
        has_a_past = best is not None or len(before) > 1
        if has_a_past and sum(_won(last, last.hot)) > max(best or 0, NOTABLE_CHIPS - 1, *before):
            yield Remark("best", hot)
        streak = runs(len(_won(each, last.hot)) >= STREAK_HITS for each in self._turns_of(last.hot))[-1]
        if streak and streak % STREAK_TURNS == 0:
            yield Remark("streak", {**hot, "count": streak})
        if len(_won(last, last.hot)) == 3:
            yield Remark("nearly_swept", hot)
        for player in last.bystanders:
            if 4 in _won(last, player):
                yield Remark("big_rescue" if last.together else "big_steal", {"player": player})

    def merits(self) -> Iterator[Merit]:
        rounds = [*self._rounds, self._now.round] if self._now.round.begun else self._rounds
        for player in self._now.seats:
            turns = [_won(each, player) for each in rounds if each.hot == player]
            stolen = [chips for each in rounds if each.hot != player for chips in _won(each, player)]
            hardest = sum(4 in _won(each, player) for each in rounds)
            steady, best = max(runs(map(bool, turns))), max(map(sum, turns), default=0)
            yield Merit("sweeps", player, sum(len(turn) == 4 for turn in turns), "turn", 1)
            yield Merit("hits", player, sum(map(len, turns)), "Bullseye", 0.85)
            yield Merit("rescues" if self._now.coop else "steals", player, len(stolen), "Bullseye", 0.8)
            yield Merit("hardest", player, hardest, "answer", 0.7)
            yield Merit("best_turn", player, best if best >= NOTABLE_CHIPS else 0, "chip", 0.65)
            yield Merit("steady", player, steady if steady > 1 else 0, "turn", 0.6)
            yield Merit("reading", player, sum(each.reader == player for each in rounds), "card", 0.15)
            yield Merit("turns", player, len(turns), "turn", 0.1)

    def remember(self, household: Household) -> None:
        for player in filter(household.knows, self._now.seats):
            if any(_won(each, player) for each in self._rounds):
                household.note_done(player, BULLSEYE)
            if turns := self._turns_of(player):
                household.note_best(player, BEST_TURN, max(sum(_won(each, player)) for each in turns))

    def _turns_of(self, player: str) -> list[Round]:
        return [each for each in self._rounds if each.hot == player]


def _won(played: Round, player: str) -> list[int]:
    """The stack on each of the player's Bullseyes."""
    return [played.stack(award.slot) for award in played.awards if award.player == player]
