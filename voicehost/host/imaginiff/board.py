"""What each audience may see of a game of iMAgiNiff."""

import re

from voicehost.games.imaginiff.state import OPTIONS, Phase, Round, State
from voicehost.host.conversation import Audience, View
from voicehost.host.imaginiff.ring import fillers


def question_text(played: Round) -> str:
    text = _about(played, played.card.question if played.card else "")
    return text[:1].upper() + text[1:]


def option_texts(played: Round) -> list[str]:
    return [_about(played, option) for option in (played.card.options if played.card else ())]


def _about(played: Round, text: str) -> str:
    return re.sub("_+", lambda _: played.subject or "", text)


def board(state: State, audience: Audience) -> View:
    current, last = state.round, state.last
    return {
        "phase": state.phase,
        "ring": list(state.ring),
        "fillers": fillers(state),
        "can_mend": state.can_mend,
        "token": state.token,
        "landings": list(state.landings.values()) if state.phase is Phase.MOVE else [],
        "contenders": list(state.contenders),
        "hands": {seat: list(hand) for seat, hand in state.hands.items()},
        "round": _round(current)
        | {
            "voters": list(state.voters),
            "away": [seat for seat in state.seats if seat in current.away],
            "voted": [seat for seat in state.voters if seat in current.votes],
            "called_votes": dict(current.called_votes),
            "your_vote": current.votes.get(audience.seat or ""),
            "your_bonus": current.bonus.get(audience.seat or "", 0),
        },
        "last": last
        and _round(last)
        | {
            "votes": last.votes,
            "bonus": last.played_bonus,
            "favourites": list(last.favourites),
            "moves": state.last_moves,
        },
    }


def _round(played: Round) -> View:
    return {
        "number": played.number,
        "kind": played.kind,
        "roller": played.roller,
        "partner": played.partner,
        "die": played.die,
        "subject": played.subject,
        "question": question_text(played),
        "options": option_texts(played),
    }


def option_ways(played: Round) -> dict[str, tuple[str, ...]]:
    """Each option's number, and its words where the host knows them."""
    texts = option_texts(played)
    return {str(number): tuple(texts[number - 1 : number]) for number in OPTIONS}
