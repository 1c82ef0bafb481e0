"""Everyone against the host: so many cards, one shared score, a target and the household's record."""

from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.state import TEAM, State
from voicehost.games.seats import HOST
from voicehost.host.bonkers.estimates import chips_a_card
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.conversation import View
from voicehost.host.house.points import gifts
from voicehost.host.house.rules import COOP, GOOD_ANSWERS, is_on
from voicehost.host.lines import counted
from voicehost.saves.household import Household
from voicehost.saves.options import Length

CARDS = {Length.SHORT: 6, Length.NORMAL: 12, Length.LONG: 24}  # most tables can share these out equally
CHIPS_ON_A_CARD = 10


class Cooperation:
    def __init__(self, play: BonkersPlay, household: Household) -> None:
        self._play, self._household = play, household
        self._replaced: tuple[str, int | None] | None = None  # the record that this game's ending took over
        play.on_round_over.append(self._sum_up)
        play.on_victory.insert(0, self._note_record)
        play.on_rewind.append(self._rewound)

    def follow_the_rule(self) -> None:
        """Team up or split up, as part of whatever changed the house rule."""
        play, wanted = self._play, is_on(self._play.options, COOP)
        if not play.state.winner and wanted != bool(play.state.coop):
            play.match.act(self._terms() if wanted else do.SplitUp(), durable=True, joined=True)

    def record_to_beat(self) -> str:
        play = self._play
        record = self._household.record(self._feat) if not play.options.minutes else None
        return play.line("coop_record", record=record) if record else ""

    def view(self) -> View:
        state, timed = self._play.state, bool(self._play.options.minutes)
        return {
            "coop": state.coop
            and {
                "target": None if timed else state.coop.target,
                "cards": None if timed else state.coop.cards,
                "played": state.cards_played,
                "record": None if timed else self._household.record(self._feat),
                "chips": {seat: state.earned[seat] for seat in state.seats},
            }
        }

    def _terms(self) -> do.TeamUp:
        """Equal turns, a turn each still to come, and no longer than a race on this track would be."""
        state, options = self._play.state, self._play.options
        seats, par = len(state.seats), chips_a_card(len(state.round.bystanders))
        wanted = min(CARDS[options.length] / seats, (options.spaces or state.spaces) / par)
        laps = max(round(wanted), -(-state.cards_played // seats) + 1)
        cards = laps * seats
        # The estimate is for strangers. A household is met halfway to the best that it has done.
        record = self._household.record(self._feat_of(cards)) or cards * par
        return do.TeamUp(cards, round((cards * par + record) / 2))

    @property
    def _feat(self) -> str:
        state = self._play.state
        return self._feat_of(state.cards_played if state.winner or not state.coop else state.coop.cards)

    def _feat_of(self, cards: int) -> str:
        """Only games that are alike share a record."""
        state, options = self._play.state, self._play.options
        company = "together" if state.seats[1:] else "alone"
        rule = ", with good answers scoring" if is_on(options, GOOD_ANSWERS) else ""
        return f"chips from {counted(cards, 'card')} of Bonkers, {company}{rule}"

    def _sum_up(self) -> None:
        play, state = self._play, self._play.state
        if not state.coop or not state.last or state.front_runner:
            return
        total, target = state.positions[TEAM], state.coop.target
        play.say(play.line("coop_standing", total=total, host=state.positions[HOST]))
        if play.options.minutes:
            return
        if total - sum(state.last.gains.values()) < target <= total:
            play.say(play.line("coop_made_it"))
        elif state.cards_played == state.coop.cards - 1:
            in_reach = 0 < target - total <= CHIPS_ON_A_CARD
            play.say(play.line("coop_last_need" if in_reach else "coop_last", to_go=target - total))

    def _note_record(self) -> None:
        """Points that were given count towards the win, but would put the record out of reach for ever."""
        play, state = self._play, self._play.state
        if not state.coop or (state.cards_played < state.coop.cards and not play.options.minutes):
            return
        if any(earlier.cards_played and not earlier.coop for earlier in play.match.states):
            return  # a race pays for other things
        won, record = state.positions[TEAM] - gifts(play).total(), self._household.record(self._feat)
        if won > (record or 0) and not state.round.begun:
            self._replaced = (self._feat, record)
            self._household.note_record(self._feat, won)
            play.say(play.line("coop_new_record" if record else "coop_first_record", won=won, record=record))
        elif record:
            play.say(play.line("coop_record_stands", record=record))

    def _rewound(self, before: State) -> None:
        if not self._replaced or self._play.state.winner:
            return
        (feat, record), self._replaced = self._replaced, None
        self._household.change(
            lambda kept: kept.records.update({feat: record}) if record else kept.records.pop(feat, None)
        )
