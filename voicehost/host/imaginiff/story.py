"""What is worth remarking on, rewarding or remembering in a game of iMAgiNiff."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voicehost.games.imaginiff.state import Kind, Phase, Round, State
from voicehost.host.company.awards import Merit
from voicehost.host.company.race import Positions, comeback, runs
from voicehost.host.remarks import Remark
from voicehost.saves.household import Household

BEST_STREAK = "rounds running with the table in iMAgiNiff"  # as the household's memory lists it
COMEBACK_SPACES = 4
STREAK_ROUNDS = 4
CROWD = 5  # with fewer votes, one short of all is nothing special


class ImaginiffStory:
    def __init__(self, states: Sequence[State]) -> None:
        self._now = states[-1]
        latest = {state.last.number: state for state in states if state.last}  # a vote may have been mended
        scored = [state for number, state in latest.items() if number < self._now.round.number]
        self._rounds = [state.last for state in scored if state.last]
        self.course = [state.positions for state in scored]
        self.turns = Counter(played.roller for played in self._rounds)

    @property
    def lap_is_complete(self) -> bool:
        now = self._now
        return now.round.roller == now.seats[0] and now.phase is Phase.ROLL and not now.round.partner

    def in_the_running(self) -> Positions:
        return {seat: self._now.positions[seat] for seat in self._now.contenders or self._now.seats}

    def remarks(self, household: Household) -> Iterator[Remark]:
        last = self._rounds[-1]
        backers = [seat for seat in last.votes if _agreed(last, seat)]
        one_favourite = last.kind is not Kind.CHALLENGE and len(last.favourites) == 1
        if one_favourite and len(backers) == len(last.votes) > 2:
            yield Remark("unanimous")
        if back := comeback(self.course, COMEBACK_SPACES):
            yield Remark("comeback", {"player": back[0], "behind": back[1]})
        for player in backers:
            *earlier, streak = self._streaks(player)
            best = household.best(player, BEST_STREAK)
            if best and streak == max(best, STREAK_ROUNDS - 1, *earlier) + 1:
                yield Remark("best", {"player": player})
            elif streak % STREAK_ROUNDS == 0:
                yield Remark("streak", {"player": player, "count": streak})
        if one_favourite and len(last.votes) >= CROWD and len(backers) == len(last.votes) - 1:
            yield Remark("nearly_unanimous")

    def merits(self) -> Iterator[Merit]:
        for player in self._now.seats:
            voted = [each for each in self._rounds if player in each.votes]
            dares = [each for each in voted if each.kind is Kind.CHALLENGE]
            own = [each for each in voted if each.subject == player and each.kind is not Kind.CHALLENGE]
            alone = sum(Counter(each.votes.values())[each.votes[player]] == 1 for each in voted)
            surprises = sum(bool(each.favourites) and not _agreed(each, player) for each in own)
            cashed = sum(player in each.played_bonus and _agreed(each, player) for each in voted)
            steady = max(self._streaks(player))
            yield Merit("agreed", player, sum(_agreed(each, player) for each in voted), "time", 0.9)
            yield Merit("challenges", player, sum(_agreed(each, player) for each in dares), "Challenge", 0.85)
            yield Merit("alone", player, alone, "answer", 0.7)
            yield Merit("steady", player, steady if steady > 2 else 0, "round", 0.65)
            yield Merit("known", player, sum(_agreed(each, player) for each in own), "time", 0.6)
            yield Merit("mystery", player, surprises, "time", 0.6)
            yield Merit("bonus", player, cashed, "Bonus card", 0.5)
            yield Merit("daring", player, sum(each.roller == player for each in dares), "Challenge", 0.45)
            yield Merit(
                "subject", player, sum(each.subject == player for each in self._rounds), "question", 0.4
            )

    def remember(self, household: Household) -> None:
        for player in filter(household.knows, self._now.seats):
            if best := max(self._streaks(player)):
                household.note_best(player, BEST_STREAK, best)

    def _streaks(self, player: str) -> list[int]:
        return runs(_agreed(each, player) for each in self._rounds if player in each.votes)


def _agreed(played: Round, player: str) -> bool:
    return played.votes.get(player) in played.favourites
