"""Tells the table, and the event log, what the rules of iMAgiNiff decided."""

from collections.abc import Iterator

from voicehost.games.imaginiff.events import Correction, Event, Score, Victory, Void
from voicehost.games.imaginiff.state import Kind, Round, State
from voicehost.host.grammar import NUMBER_WORDS
from voicehost.host.imaginiff.board import option_texts
from voicehost.host.imaginiff.play import ImaginiffPlay
from voicehost.host.lines import counted, listed
from voicehost.voice.effects import Effect


def tell(play: ImaginiffPlay, event: Event) -> None:
    match event:
        case Score(played):
            play.table.emit("round_scored", **_result(play, played))
            if played.favourites:
                play.table.play(Effect.CHIME)
            play.say(*_tally(play, played), *_movement(play, played))
            _race(play, played)
        case Void(played) | Correction(played):
            play.table.emit("round_corrected", **_result(play, played))
        case Victory(winner):
            play.celebrate(winner)


def tell_of_rewind(play: ImaginiffPlay, before: State) -> None:
    """An undo or a redo that changes a scored round is a correction like any other."""
    state = play.state
    if state.round.number < before.round.number:
        tell(play, Void(state.round))
    elif state.last and state.last != before.last:
        tell(play, Correction(state.last))
    elif state.winner and not before.winner:
        tell(play, Victory(state.winner))


def _result(play: ImaginiffPlay, played: Round) -> dict[str, object]:
    return {
        "positions": dict(play.state.positions),
        "kind": played.kind,
        "roller": played.roller,
        "votes": played.votes,
        "bonus": played.played_bonus,
    }


def _option(played: Round, number: int) -> str:
    options = option_texts(played)
    return options[number - 1].rstrip(".!?") if options else f"Number {NUMBER_WORDS[number]}"


def _tally(play: ImaginiffPlay, played: Round) -> Iterator[str]:
    votes, favourites = played.votes, played.favourites
    if len(votes) < 2:
        yield play.line("no_votes")
    elif played.kind is Kind.CHALLENGE and favourites:
        yield from (play.line("match"), f"{_option(played, favourites[0])}.")
    elif played.kind is Kind.CHALLENGE:
        (one, first), (other, second) = votes.items()
        yield play.line(
            "no_match",
            player=one,
            option=_option(played, first),
            partner=other,
            other=_option(played, second),
        )
    elif not favourites:
        yield from (play.line("all_differ", subject=played.subject), play.line("nobody_moves"))
    else:
        backers = sum(option == favourites[0] for option in votes.values())
        if backers == len(votes):
            yield play.line("chosen_by_all", option=_option(played, favourites[0]))
            return
        yield play.line("split" if favourites[1:] else "favourite")
        for favourite in favourites:
            yield play.line("chosen", option=_option(played, favourite), votes=counted(backers, "vote"))
        if own := votes.get(played.subject or ""):
            line = "subject_agrees" if own in favourites else "subject_differs"
            yield play.line(line, subject=played.subject, option=_option(played, own))


def _movement(play: ImaginiffPlay, played: Round) -> Iterator[str]:
    moves = played.moves
    for player in played.played_bonus:
        yield play.line("bonus_paid" if moves.get(player, 0) > 0 else "bonus_lost", player=player)
    for distance in sorted({move for move in moves.values() if move > 0}, reverse=True):
        movers = [seat for seat in play.state.seats if moves.get(seat) == distance]
        yield play.line("moves", moves=f"{listed(movers)} {'move' if movers[1:] else 'moves'} {distance}")
    if any(move < 0 for move in moves.values()):
        back = [seat for seat, move in play.state.last_moves.items() if move]
        yield play.line(("stay_at_start", "one_goes_back", "go_back")[len(back)], player="".join(back[:1]))


def _race(play: ImaginiffPlay, played: Round) -> None:
    play.round_is_over()
    contenders = play.state.contenders
    if len(contenders) > 1:
        line = "still_tied" if played.kind is Kind.TIEBREAK else "tiebreak"
        play.say(play.line(line, players=listed(contenders)))
