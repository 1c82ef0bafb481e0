"""Each player in turn calls high or low, and moves a space if the card agrees."""

from dataclasses import dataclass, replace

from voicehost.games.seats import check_names, left_of, require


@dataclass(frozen=True)
class Call:
    high: bool
    number: int


@dataclass(frozen=True)
class Crown:
    pass


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    spaces: int
    positions: dict[str, int]
    caller: str
    turn: int = 1
    winner: str | None = None

    @property
    def home(self):
        return next((seat for seat in self.seats if self.positions[seat] >= self.spaces), None)


def start(options):
    require(options.players, "High Card needs a player.")
    check_names(options.players)
    return State(options.players, options.spaces, dict.fromkeys(options.players, 0), options.players[0])


def apply(state, action):
    require(not state.winner, "The game is over.")
    if isinstance(action, Crown):
        require(state.home, "Nobody is home yet.")
        return replace(state, winner=state.home), [action]
    right = action.high == (action.number > 5)
    positions = {**state.positions, state.caller: state.positions[state.caller] + right}
    following = left_of(state.seats, state.caller)
    return replace(state, positions=positions, caller=following, turn=state.turn + 1), [action]
