"""Joining and leaving a game of iMAgiNiff, which can be done in the middle of a round."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from voicehost.games.imaginiff.state import Kind, Phase, Round, State
from voicehost.games.seats import left_of

Value = TypeVar("Value")


def last_place(state: State) -> int:
    """Where a newcomer starts, so that joining is worth it but wins nothing by itself."""
    return min(*state.positions.values(), state.spaces - 1)


def seated(state: State, player: str, position: int) -> State:
    """Once hands are up, the newcomer sits the round out."""
    current = state.round
    return replace(
        state,
        seats=(*state.seats, player),
        positions={**state.positions, player: position},
        hands={**state.hands, player: ()},
        round=replace(current, away=current.away | {player}) if current.showing else current,
    )


def unseated(state: State, player: str) -> State:
    """Their name stays on the ring. A round that was theirs starts again."""
    current = state.round
    contenders = tuple(seat for seat in state.contenders if seat != player)
    left = replace(
        state,
        seats=tuple(seat for seat in state.seats if seat != player),
        positions=_without(state.positions, player),
        hands=_without(state.hands, player),
        contenders=contenders,
        dropped=tuple(seat for seat in state.dropped if seat != player),
    )
    if player == current.roller:
        fresh = Round(
            current.number, left_of(state.seats, player), Kind.TIEBREAK if contenders else Kind.NORMAL
        )
        if state.phase is Phase.ROLL:
            return replace(left, round=fresh)
        return replace(left, round=fresh, draws=state.draws + 1, before_reveal=None)
    if player == current.partner:
        return replace(
            left, round=Round(current.number, current.roller, Kind.CHALLENGE), draws=state.draws + 1
        )
    return replace(
        left,
        round=replace(
            current,
            secret_votes=_without(current.secret_votes, player),
            called_votes=_without(current.called_votes, player),
            bonus=_without(current.bonus, player),
            away=current.away - {player},
        ),
    )


def seated_as(state: State, now: State) -> State:
    """A round that was scored again, with whoever has joined or left since."""
    for seat in (seat for seat in now.seats if seat not in state.seats):
        state = seated(state, seat, now.positions[seat])
    for seat in [seat for seat in state.seats if seat not in now.seats]:
        state = unseated(state, seat)
    return state


def _without(by_seat: Mapping[str, Value], player: str) -> dict[str, Value]:
    return {seat: value for seat, value in by_seat.items() if seat != player}
