"""Right answers that are no Bullseye: each is acknowledged once a card, and only a house rule pays it."""

from voicehost.games.bonkers.events import Event, Score
from voicehost.games.bonkers.state import Round
from voicehost.hearing.good import good_in
from voicehost.hearing.window import Heard
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.conversation import View
from voicehost.judge.answers import good_answers
from voicehost.judge.manners import censor
from voicehost.judge.verdict import Good
from voicehost.saves.household import Household
from voicehost.voice.effects import Effect

TOPIC = "good answers"


def good_blurt(play: BonkersPlay, heard: Heard) -> bool:
    """Whether the Hot Seat said any. A repeat gets the sound again, or it would seem unheard."""
    card, player = play.card_to_judge, play.state.round.hot
    found = good_in(heard, card, play.leniency_for(player)) if card else []
    if found and not heard.verdicts and not play.keeping_quiet:
        play.table.play(Effect.GOOD)
        if play.table.typed:  # there is no sound to hear
            play.say(play.line("good_guess"))
    _note(play, player, found)
    return bool(found)


def good_guess(play: BonkersPlay, player: str, words: str) -> bool:
    card = play.card_to_judge
    found = good_answers(words, card, play.leniency_for(player))[:1] if card else []
    if found:
        play.table.play(Effect.GOOD)
    _note(play, player, found)
    return bool(found)


def explain_the_sound(play: BonkersPlay, household: Household, event: Event) -> None:
    """Once a household, after the first round in which it was heard."""
    if not isinstance(event, Score) or play.table.typed or play.table.half_duplex:
        return
    on_the_clock = any(player == event.round.hot for player, _ in play.good_of(event.round))
    if on_the_clock and not household.was_taught(TOPIC):
        household.note_taught(TOPIC)
        play.say(play.line("good_sound"))


def shown_good(play: BonkersPlay, played: Round) -> list[View]:
    return [{"answer": censor(good.answer), "player": player} for player, good in play.good_of(played)]


def _note(play: BonkersPlay, player: str, found: list[Good]) -> None:
    said = play.good_of(play.state.round)
    for good in found:
        if all(good.answer != earlier.answer for _, earlier in said):
            said.append((player, good))
            play.table.emit("good", player=player)
            for watcher in play.on_good:
                watcher(player, good)
