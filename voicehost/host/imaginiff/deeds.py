"""What each action of iMAgiNiff is to undo. A name never gives a secret away."""

from voicehost.games.endings import EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints
from voicehost.games.imaginiff import actions as do
from voicehost.games.imaginiff.state import CHALLENGE_SPACE, Phase, State
from voicehost.saves.deeds import Aftermath, Deed, Role


class _Skipping(Deed):
    """If this brought the reveal on, one undo takes both back, so that the voter can still vote."""


def role(state: State, action: do.Action, latest: Deed | None) -> Role:
    roller = state.round.roller
    match action:
        case do.Undo():
            return Aftermath.SEALS
        case do.Roll() if state.can_mend:
            return Deed(f"{roller}'s roll")
        case do.Move(direction) if len(state.landings) > 1:
            space = state.landings[direction]
            return Deed(f"the move to {'the Challenge' if space == CHALLENGE_SPACE else state.ring[space]}")
        case do.DrawBonus() if state.phase is Phase.VOTE:  # from a printed deck
            return Deed(f"{roller}'s Bonus card")
        case do.Roll() | do.Move() | do.DrawBonus() | do.Draw():
            return Aftermath.FOLLOWS
        case do.PickPartner(partner):
            return Deed(f"picking {partner}")
        case do.Vote(player) if state.round.showing:
            return Deed(f"{player}'s vote")
        case do.Vote(player) | do.PlayBonus(player):
            return Deed(f"{player}'s secret choice")
        case do.Excuse(player):
            return _Skipping(f"skipping {player}", undone=f"{player} can vote after all.")
        case do.ComeBack(player):
            return Deed(f"{player} coming back")
        case do.ShowHands():
            return Deed("the show of hands")
        case do.Reveal() if isinstance(latest, _Skipping):
            return Aftermath.FOLLOWS
        case do.Reveal():
            # Its votes are known by now, so the same Subject gets a fresh question.
            return Deed(
                "that round",
                undone="That round is void. Here's a fresh question.",
                warning="Shall I void that round, and ask a fresh question?",
                since=lambda earlier: isinstance(earlier, do.Draw),
            )
        case do.Mend(player):
            return Deed(f"the change to {player}'s vote")
        case do.Rename(old, new):
            return Deed(f"putting {new} on the ring", undone=f"{old} is back on the ring.")
        case do.Join(player):
            return Deed(f"{player} joining", undone=f"{player} is out of the game again.")
        case do.Leave(player):
            return Deed(f"{player} leaving", undone=f"{player} is back in the game.")
        case do.Discard():
            return Deed("the skip")
        case GivePoints(player, points):
            return Deed(f"{player}'s bonus" if points > 0 else f"{player}'s penalty")
        case do.Swap():
            return Deed("the swap", undone="That card is back.")
        case do.Crown():
            return Deed("the win", undone="The game is open again.")
        case MoveFinish():
            return Deed("the time limit")
        case EndEarly():
            return Deed("the finish", undone="The game is open again.")
    return Deed("that")
