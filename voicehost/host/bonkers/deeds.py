"""What each action of Bonkers is to undo. A name never holds an answer, since the round may be open."""

from voicehost.games.bonkers import actions as do
from voicehost.games.bonkers.rules import disputable
from voicehost.games.bonkers.state import Phase, State
from voicehost.games.endings import EndEarly, MoveFinish
from voicehost.games.gifts import GivePoints
from voicehost.saves.deeds import Aftermath, Deed, Role


def role(state: State, action: do.Action, latest: Deed | None) -> Role:
    hot = state.round.hot
    match action:
        case do.Spin() | do.Deal(own=False):
            return Aftermath.FOLLOWS
        case do.StopClock():
            return Aftermath.STANDS
        case do.Undo():
            return Aftermath.SEALS
        case do.Discard(skip=False):  # there is no going back to a clock that was cut short
            return Aftermath.SEALS if state.phase is Phase.CLOCK else Aftermath.FOLLOWS
        case do.Discard():
            return Deed(f"{hot}'s skip")
        case do.Choose():
            return Deed(f"{hot}'s choice")
        case do.Deal():
            return Deed(f"{state.round.reader}'s own card")
        case do.Restack():
            return Deed("the move of the stacks")
        case do.Begin() | do.Reveal():
            # The table has heard the question, so the round is played again with another.
            return Deed(
                f"{hot}'s round",
                undone=f"That round is void. {hot} goes again, with a fresh card.",
                warning=f"Shall I void {hot}'s round, and play it again with a fresh card?",
                since=lambda earlier: isinstance(earlier, do.Begin),
                then=(do.Discard(),),
            )
        case do.Hit(slot):
            return Deed(f"{hot}'s Bullseye {slot}")
        case do.Guess(player, slot, heard):
            return Deed(f"{player}'s guess" if slot or heard else f"{player}'s pass")
        case do.Give(slot, player):
            return Deed(f"giving {slot} to {player}", undone=f"{player} no longer has {slot}.")
        case do.Take(slot, player):
            played = disputable(state)
            assert played
            loser = player or played.winners(slot)[-1]
            return Deed(f"taking {slot} from {loser}", undone=f"{loser} has {slot} again.")
        case do.Allow(answer, player):
            return Deed(f"{player}'s chip for {answer}")
        case do.Disallow(answer):
            return Deed(f"taking back {answer}", undone=f"{answer} counts again.")
        case do.SetReader():
            return Deed("the change of reader")
        case do.Join(player):
            return Deed(f"{player} joining", undone=f"{player} is out of the game again.")
        case do.Leave(player):
            return Deed(f"{player} leaving", undone=f"{player} is back in the game.")
        case GivePoints(player, points):
            return Deed(f"{player}'s bonus" if points > 0 else f"{player}'s penalty")
        case do.Swap():
            return Deed("the swap", undone="That card is back.")
        case do.Crown():
            return Deed("the win", undone="The game is open again.")
        case MoveFinish():
            return Deed("the time limit")
        case EndEarly():
            cut_short = (do.Discard(),) if state.phase is Phase.CLOCK else ()
            return Deed("the finish", undone="The game is open again.", then=cut_short)
    return Deed("that")
