"""Every transition of Bonkers. An illegal action raises `IllegalAction`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voicehost.cards.card import SLOTS
from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.events import Bullseye, Correction, Event, Score, TimeUp, Victory
from voicehost.games.bonkers.state import Allowed, Award, Coop, Phase, Round, State, new_round
from voicehost.games.endings import NO_FINISH, EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints, check_gift
from voicehost.games.seats import MOST_SEATS, check_names, left_of, require

Outcome = tuple[State, list[Event]]

BETWEEN_ROUNDS = (Phase.SPIN, Phase.CHOOSE, Phase.DEAL, Phase.READY)


def check_seats(seats: Sequence[str], player_reads: bool = False) -> None:
    require(1 <= len(seats) <= MOST_SEATS, "Bonkers takes one to eight players or teams.")
    require(len(seats) > 1 or not player_reads, "A player as Card Reader needs at least two seats.")
    check_names(seats)


def start(seats: Sequence[str], spaces: int, player_reads: bool = False) -> State:
    """The first seat starts in the Hot Seat."""
    check_seats(seats, player_reads)
    return State(tuple(seats), spaces, player_reads, new_round(1, tuple(seats), seats[0], player_reads))


def apply(state: State, action: do.Action) -> Outcome:
    require(not state.winner, "The game is over.")
    match action:
        case do.Spin(ours=True):
            _during(state, Phase.SPIN)
            return _with(state, spun=True, ours=True), []
        case do.Spin(category):
            _during(state, Phase.SPIN)
            return _with(state, spun=True, your_choice=category is None, category=category), []
        case do.Choose(category):
            _during(state, Phase.CHOOSE)
            return _with(state, category=category), []
        case do.Deal(card, chips, own):
            _during(state, Phase.DEAL, Phase.READY)
            if state.round.ours or (card.category and not own):
                state = _with(state, category=card.category)
            return _with(
                replace(state, deals=state.deals + 1), card=card, chips=_stacks(chips), own_card=own
            ), []
        case do.Restack(chips):
            _during(state, Phase.READY)
            return _with(state, chips=_stacks(chips)), []
        case do.Begin():
            _during(state, Phase.READY)
            closed = replace(
                state, banked=state.earned, last=None, before_overrules=(), newcomers=frozenset()
            )
            return _with(closed, begun=True, together=bool(state.coop)), []
        case do.Hit(slot):
            # A blurt from before the buzzer may be decided after it.
            require(state.round.begun and not state.round.guessed, "The Hot Seat's time is not running.")
            return _win(state, slot, state.round.hot)
        case do.StopClock():
            _during(state, Phase.CLOCK)
            return _with(state, time_up=True), [TimeUp()]
        case do.Guess(player, slot):
            _during(state, Phase.GUESS)
            require(player == state.round.guesser, f"It is not {player}'s guess.")
            guessed = _with(state, guessed=(*state.round.guessed, player))
            return _win(guessed, slot, player) if slot else (guessed, [])
        case do.Reveal():
            _during(state, Phase.REVEAL)
            return _score(state)
        case do.Discard(skip):
            return _discard(state, skip), []
        case do.Give(slot, player):
            return _give(state, Award(slot, player))
        case do.Take(slot, player):
            return _take(state, slot, player)
        case do.Allow(answer, player):
            return _allow(state, Allowed(answer, player))
        case do.Disallow(answer, player):
            played, gone = disputable(state), Allowed(answer, player)
            require(played and gone in played.allowed, "That one didn't score.")
            assert played
            return _overrule(state, allowed=tuple(each for each in played.allowed if each != gone))
        case do.Swap(played=True):
            return state, []
        case do.Swap():
            _during(state, Phase.READY, Phase.CLOCK, Phase.GUESS)
            return _without_the_card(state), []
        case GivePoints(player, points):
            check_gift(action, state.seats, state.earned)
            return _moved(state, player, points), []
        case do.TeamUp(cards, target):
            require(not state.coop and cards > state.cards_played, "That can't be done just now.")
            return _play_as(state, Coop(cards, target, state.spaces), target), []
        case do.SplitUp():
            require(state.coop, "This is a race already.")
            assert state.coop
            return _play_as(state, None, state.coop.race_spaces), []
        case do.Undo():
            return _undo(state)
        case do.SetReader(player_reads):
            check_seats(state.seats, player_reads)
            return _reseat(replace(state, player_reads=player_reads), state.seats), []
        case do.Join(player) if state.coop:  # a newcomer brings the team no chips
            return _reseat(state, _seats_with(state, player)), []
        case do.Join(player, int(position)):
            return _join(state, player, position), []
        case do.Join(player):
            gained = state.last.gains.get(player, 0) if state.last else 0
            banked = {**state.banked, player: min(state.positions[seat] for seat in state.seats) - gained}
            return _reseat(replace(state, banked=banked), (*state.seats, player)), []
        case do.Leave(player):
            require(player in state.seats, f"{player} is not playing.")
            return _reseat(state, tuple(seat for seat in state.seats if seat != player)), []
        case do.Crown():
            _during(state, Phase.FINISH)
            assert state.front_runner
            return replace(state, winner=state.front_runner), [Victory(state.front_runner)]
        case MoveFinish(spaces):
            require(not state.front_runner, "Someone is over the line already.")
            return replace(state, spaces=spaces), []
        case EndEarly(winner):
            require(winner in state.positions, f"{winner} is not playing.")
            final = with_chips_in_hand(state) if state.round.begun else state.banked
            return replace(state, banked=final, winner=winner), [Victory(winner)]


def with_chips_in_hand(state: State) -> dict[str, int]:
    """The positions if the Bullseyes of an unfinished round count. Nobody takes what is left of it."""
    positions = state.earned
    for award in state.round.awards:
        positions[award.player] += state.round.stack(award.slot)
    for allowed in state.round.allowed:
        positions[allowed.player] += 1
    return positions


def place(state: State, positions: Mapping[str, int]) -> State:
    now = state.positions
    moved = {racer: state.banked.get(racer, 0) + at - now[racer] for racer, at in positions.items()}
    return replace(state, banked={**state.banked, **moved})


def last_place(state: State) -> int:
    """Where a newcomer starts, so that joining is worth it but wins nothing by itself."""
    return min(*state.positions.values(), state.spaces - 1)


def _during(state: State, *phases: Phase) -> None:
    require(state.phase in phases, "That can't be done just now.")


def _with(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _moved(state: State, player: str, spaces: int) -> State:
    gained = state.last.gains.get(player, 0) if state.last and player not in state.newcomers else 0
    return replace(state, banked={**state.banked, player: state.earned[player] + spaces - gained})


def _play_as(state: State, coop: Coop | None, spaces: int) -> State:
    timed = state.spaces == NO_FINISH
    return _with(replace(state, coop=coop, spaces=NO_FINISH if timed else spaces), together=bool(coop))


def _stacks(chips: tuple[int, ...]) -> tuple[int, ...]:
    require(sorted(chips) == [1, 2, 3, 4], "The stacks are 1, 2, 3 and 4 chips, one on each slot.")
    return chips


def _win(state: State, slot: str, player: str) -> Outcome:
    require(slot in state.round.open_slots, "That Bullseye is gone.")
    won = _with(state, awards=(*state.round.awards, Award(slot, player)))
    return won, [Bullseye(slot, player, state.round.stack(slot))]


def _score(state: State) -> Outcome:
    scored = state.round
    following = new_round(
        scored.number + 1, state.seats, left_of(state.seats, scored.hot), state.player_reads
    )
    return replace(state, round=following, last=scored, before_overrules=()), [Score(scored)]


def _discard(state: State, skip: bool) -> State:
    require(state.phase in (Phase.READY, Phase.CLOCK), "There is no card to skip just now.")
    if skip:
        require(state.round.hot not in state.skipped, f"{state.round.hot} has had this game's one skip.")
        state = replace(state, skipped=state.skipped | {state.round.hot})
    return _without_the_card(state)


def _without_the_card(state: State) -> State:
    return _with(state, card=None, chips=(), begun=False, time_up=False, awards=(), guessed=(), allowed=())


def disputable(state: State) -> Round | None:
    """The round that an overrule would change."""
    return state.round if state.round.begun else state.last


def _overrule(state: State, **changes: Any) -> Outcome:
    if state.round.begun:
        return _with(state, **changes), []
    assert state.last
    corrected = replace(state.last, **changes)
    earlier = (*state.before_overrules, state.last)
    return replace(state, last=corrected, before_overrules=earlier), [Correction(corrected)]


def _give(state: State, award: Award) -> Outcome:
    played = disputable(state)
    require(played and award.slot in SLOTS, "There is no such Bullseye to give.")
    assert played
    _check_could_win(state, played, award.player)
    require(award not in played.awards, f"{award.player} has that one already.")
    state, events = _overrule(state, awards=(*played.awards, award))
    return state, events or [Bullseye(award.slot, award.player, played.stack(award.slot))]


def _allow(state: State, allowed: Allowed) -> Outcome:
    played = disputable(state)
    require(played, "There is no answer to allow just now.")
    assert played
    _check_could_win(state, played, allowed.player)
    require(allowed not in played.allowed, f"{allowed.player} has that one already.")
    return _overrule(state, allowed=(*played.allowed, allowed))


def _check_could_win(state: State, played: Round, player: str) -> None:
    require(player in (played.hot, *played.guessers), f"{player} could not win that one.")
    require(player not in state.newcomers, f"{player} has joined since that round.")


def _take(state: State, slot: str, player: str) -> Outcome:
    played = disputable(state)
    require(played and played.winners(slot), "Nobody has that one.")
    assert played
    latest = Award(slot, player or played.winners(slot)[-1])
    require(latest in played.awards, f"{player} doesn't have that one.")
    return _overrule(state, awards=tuple(award for award in played.awards if award != latest))


def _undo(state: State) -> Outcome:
    """Take back the latest guess or Bullseye; after the reveal, the latest overrule, then the round."""
    current, last = state.round, state.last
    if current.guessed:
        awards = tuple(award for award in current.awards if award.player != current.guessed[-1])
        return _with(state, guessed=current.guessed[:-1], awards=awards), []
    if current.awards:
        return _with(state, awards=current.awards[:-1]), []
    if state.before_overrules:
        *earlier, restored = state.before_overrules
        return replace(state, last=restored, before_overrules=tuple(earlier)), [Correction(restored)]
    require(last, "There is nothing to undo.")
    assert last
    hot = last.hot if last.hot in state.seats else current.hot
    again = new_round(current.number + 1, state.seats, hot, state.player_reads)
    return replace(state, round=again, last=None), [Correction(replace(last, awards=()), void=True)]


def _join(state: State, player: str, position: int) -> State:
    joined = replace(state, banked={**state.banked, player: position}, newcomers=state.newcomers | {player})
    return _reseat(joined, _seats_with(state, player))


def _seats_with(state: State, newcomer: str) -> tuple[str, ...]:
    # The reader may have seen the card, so the newcomer does not come between them and the Hot Seat.
    at = len(state.seats) - (state.round.reader == state.seats[-1])
    return (*state.seats[:at], newcomer, *state.seats[at:])


def _reseat(state: State, seats: tuple[str, ...]) -> State:
    require(state.phase in BETWEEN_ROUNDS, "That has to wait until this round is over.")
    check_seats(seats)
    current = state.round
    hot = current.hot if current.hot in seats else left_of(state.seats, current.hot)
    roles = new_round(current.number, seats, hot, state.player_reads)
    if hot != current.hot:
        return replace(state, seats=seats, round=roles)
    state = _with(replace(state, seats=seats), reader=roles.reader, bystanders=roles.bystanders)
    # A reader who has seen the card must not go on to guess it.
    return state if roles.reader == current.reader else _with(state, card=None, chips=())
