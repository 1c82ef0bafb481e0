"""Every transition of iMAgiNiff. An illegal action raises `IllegalAction`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voicehost.games.endings import EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints, check_gift
from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.events import Correction, Event, Score, Victory, Void
from voicehost.games.imaginiff.seating import seated, seated_as, unseated
from voicehost.games.imaginiff.state import CHALLENGE_SPACE, OPTIONS, RING_NAMES, Kind, Phase, Round, State
from voicehost.games.seats import MOST_SEATS, check_names, left_of, require

Outcome = tuple[State, list[Event]]

FEWEST_SEATS = 3


def check_seats(seats: Sequence[str]) -> None:
    require(len(seats) >= FEWEST_SEATS, "iMAgiNiff needs at least three players.")
    require(len(seats) <= MOST_SEATS, "iMAgiNiff has eight seats, so some of you need to play as pairs.")
    check_names(seats)


def start(seats: Sequence[str], ring: Sequence[str], spaces: int) -> State:
    """The first seat rolls first, and the grey token starts on the ring's first name."""
    check_seats(seats)
    require(len(ring) == RING_NAMES, "The ring takes exactly eight names.")
    check_names(ring)
    first = Round(1, seats[0], Kind.NORMAL)
    return State(
        tuple(seats), tuple(ring), spaces, 0, first, dict.fromkeys(seats, 0), dict.fromkeys(seats, ())
    )


def apply(state: State, action: do.Action) -> Outcome:
    require(not state.winner, "The game is over.")
    current = state.round
    match action:
        case do.Roll(die):
            _during(state, Phase.ROLL)
            require(die in range(1, 7), "A die shows one to six.")
            return _with(state, die=die), []
        case do.Move(direction):
            return _move(state, direction), []
        case do.PickPartner(partner):
            _during(state, Phase.PARTNER)
            require(partner in state.seats and partner != current.roller, "Pick another player.")
            return _with(state, partner=partner), []
        case do.DrawBonus(value):
            require(state.phase in (Phase.DRAW, Phase.VOTE) and not current.votes, "No card is being drawn.")
            require(value in (1, 2), "A Bonus card is worth one or two.")
            hand = tuple(sorted((*state.hands[current.roller], value)))
            return replace(state, hands={**state.hands, current.roller: hand}, draws=state.draws + 1), []
        case do.Draw(card):
            _during(state, Phase.DRAW)
            return _with(replace(state, draws=state.draws + 1), card=card), []
        case do.Vote(player, option):
            return _vote(state, player, option), []
        case do.PlayBonus(player, value):
            _during(state, Phase.VOTE)
            _taking_part(state, player)
            require(not value or value in state.hands[player], f"{player} has no such Bonus card.")
            return _with(state, bonus={**current.bonus, player: value}), []
        case do.Excuse(player):
            _during(state, Phase.VOTE, Phase.SHOW)
            require(player in state.owing, f"I'm not waiting for {player}.")
            return _with(state, away=current.away | {player}), []
        case do.ComeBack(player):
            _during(state, Phase.VOTE, Phase.SHOW)
            require(player in current.away, f"I haven't left {player} out.")
            return _with(state, away=current.away - {player}), []
        case do.Mend(player, option):
            return _mend(state, player, option)
        case do.Rename(old, new):
            require(old in state.ring and old not in state.seats, f"{old} is not a guest on the ring.")
            require(old != current.subject, f"This question is about {old}.")
            ring = tuple(new if name == old else name for name in state.ring)
            check_names(ring)
            return replace(state, ring=ring), []
        case do.Join(player, position):
            require(state.phase is not Phase.FINISH, "This game is as good as over. Join the next one!")
            require(len(state.seats) < MOST_SEATS, "The table is full, so share a seat with someone.")
            check_names((*state.seats, player))
            return seated(state, player, position), []
        case do.Leave(player):
            require(player in state.seats, f"{player} is not playing.")
            require(state.phase is not Phase.FINISH, "This game is as good as over.")
            check_seats([seat for seat in state.seats if seat != player])
            return unseated(state, player), []
        case do.ShowHands():
            _during(state, Phase.VOTE)
            return _with(state, showing=True), []
        case do.Reveal():
            _during(state, Phase.VOTE, Phase.SHOW)
            require(not state.owing, "Not everyone has voted.")
            return _score(state)
        case do.Discard():
            require(state.phase is Phase.VOTE, "There is no card to skip just now.")
            return _with(state, card=None, secret_votes={}, bonus={}), []
        case do.Swap(played=True):
            return state, []
        case do.Swap():
            _during(state, Phase.VOTE, Phase.SHOW)
            return _with(state, card=None, secret_votes={}, called_votes={}, bonus={}, showing=False), []
        case GivePoints():
            return _give_points(state, action), []
        case do.Undo():
            return _undo(state)
        case do.Crown():
            _during(state, Phase.FINISH)
            return replace(state, winner=state.contenders[0]), [Victory(state.contenders[0])]
        case MoveFinish(spaces):
            require(not state.contenders, "Someone has reached the centre already.")
            return replace(state, spaces=spaces), []
        case EndEarly(winner):
            require(winner in state.seats, f"{winner} is not playing.")
            return replace(state, winner=winner), [Victory(winner)]


def place(state: State, positions: Mapping[str, int]) -> State:
    placed = {seat: positions[seat] for seat in state.seats}
    if state.last and state.last.kind is Kind.TIEBREAK:
        return replace(state, positions=placed)
    contenders = tuple(seat for seat in state.seats if placed[seat] >= state.spaces)
    kind = Kind.TIEBREAK if contenders else Kind.NORMAL
    return _with(replace(state, positions=placed, contenders=contenders), kind=kind)


def _during(state: State, *phases: Phase) -> None:
    require(state.phase in phases, "That can't be done just now.")


def _taking_part(state: State, player: str) -> None:
    require(player in state.voters, f"{player} has no vote in this round.")


def _with(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _move(state: State, direction: int) -> State:
    _during(state, Phase.MOVE)
    require(direction in state.landings, "The token can't go that way.")
    space = state.landings[direction]
    moved = replace(state, token=space, before_move=state)
    if space == CHALLENGE_SPACE:
        return _with(moved, kind=Kind.CHALLENGE, die=None)
    return _with(moved, subject=state.ring[space])


def _vote(state: State, player: str, option: int) -> State:
    _during(state, Phase.VOTE, Phase.SHOW)
    state = _with(state, away=state.round.away - {player})  # whoever votes is back
    _taking_part(state, player)
    require(option in OPTIONS, "A vote is a number from one to six.")
    current = state.round
    if not current.showing:
        return _with(state, secret_votes={**current.secret_votes, player: option})
    require(player not in current.secret_votes, "Hands are up, so that vote is locked.")
    return _with(state, called_votes={**current.called_votes, player: option})


def _mend(state: State, player: str, option: int) -> Outcome:
    require(state.can_mend, "A vote can be mended only until the next roll.")
    assert state.before_reveal
    earlier = replace(state.before_reveal, ring=state.ring)
    others = {seat: vote for seat, vote in earlier.round.secret_votes.items() if seat != player}
    mended, _ = _score(_vote(_with(earlier, secret_votes=others, showing=True), player, option))
    assert mended.last
    return seated_as(mended, state), [Correction(mended.last)]


def _give_points(state: State, gift: GivePoints) -> State:
    check_gift(gift, state.seats, state.positions)
    after_a_tiebreak = state.last and state.last.kind is Kind.TIEBREAK
    require(not state.contenders[1:] and not after_a_tiebreak, "A tiebreak is settled by votes alone.")

    def moved(of: State) -> State:
        gains = {gift.player: gift.points}
        return replace(of, positions={seat: at + gains.get(seat, 0) for seat, at in of.positions.items()})

    # A vote that is mended afterwards is scored from before the reveal, and must not lose the gift.
    state = replace(moved(state), before_reveal=state.before_reveal and moved(state.before_reveal))
    contenders = tuple(seat for seat in state.seats if state.positions[seat] >= state.spaces)
    tiebreak = Round(state.round.number, state.round.roller, Kind.TIEBREAK)
    return replace(state, contenders=contenders, round=tiebreak if contenders[1:] else state.round)


def _score(state: State) -> Outcome:
    scored = state.round
    positions = {seat: max(0, at + scored.moves.get(seat, 0)) for seat, at in state.positions.items()}
    if state.contenders:
        contenders = tuple(seat for seat in state.contenders if seat in scored.moves) or state.contenders
    else:
        contenders = tuple(seat for seat in state.seats if positions[seat] >= state.spaces)
    kind = Kind.TIEBREAK if contenders else Kind.NORMAL
    following = replace(
        state,
        round=Round(scored.number + 1, left_of(state.seats, scored.roller), kind),
        positions=positions,
        hands=_without(state.hands, scored.played_bonus),
        contenders=contenders,
        dropped=(*(seat for seat in state.contenders if seat not in contenders), *state.dropped),
        last=scored,
        before_move=None,
        before_reveal=replace(state, before_move=None, before_reveal=None),
    )
    return following, [Score(scored)]


def _without(hands: Mapping[str, tuple[int, ...]], played: Mapping[str, int]) -> dict[str, tuple[int, ...]]:
    kept = dict(hands)
    for seat, value in played.items():
        at = hands[seat].index(value)
        kept[seat] = hands[seat][:at] + hands[seat][at + 1 :]
    return kept


def _undo(state: State) -> Outcome:
    """Take back the latest called vote, else the token's move, else the last round."""
    if state.round.called_votes:
        return _with(state, called_votes=dict(list(state.round.called_votes.items())[:-1])), []
    if state.before_move:
        return replace(state.before_move, draws=state.draws), []
    require(state.before_reveal, "There is nothing to undo.")
    assert state.before_reveal
    # Its votes are known by now, so the same Subject gets a fresh question.
    earlier = replace(state.before_reveal, draws=state.draws)
    again = _with(
        earlier, card=None, secret_votes={}, called_votes={}, bonus={}, away=frozenset(), showing=False
    )
    return again, [Void(again.round)]
