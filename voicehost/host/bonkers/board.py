"""What each audience may see of a game of Bonkers."""

from dataclasses import asdict

from voicehost.cards.card import SLOTS, Card, title_of
from voicehost.decks.wording import written_question
from voicehost.games.bonkers.state import Phase, Round
from voicehost.host.bonkers.good import shown_good
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.conversation import Audience, View


def board(play: BonkersPlay, audience: Audience) -> View:
    state, options = play.state, play.options
    current = state.round
    is_reader = current.reader is not None and (audience.peeking or audience.seat == current.reader)
    on_hold = state.phase is Phase.CLOCK and not play.table.on_the_clock
    return {
        "phase": state.phase,
        "player_reads": state.player_reads,
        "printed": options.printed,
        "reader_speaks": play.reads_aloud,
        "host_judges": options.host_judges,
        "can_skip": state.phase in (Phase.READY, Phase.CLOCK) and current.hot not in state.skipped,
        "own_card": _fields(current.card) if is_reader and current.card and current.own_card else None,
        # A question on view during a pause would be free thinking time.
        "round": _round(play, current, is_reader or (current.begun and not on_hold), answers=is_reader),
        "last": state.last and _round(play, state.last, True, answers=True) | {"gains": state.last.gains},
    }


def _fields(card: Card) -> View:
    return {
        "category": card.category,
        "key": card.key,
        "question": card.question,
        "answers": list(card.answers),
    }


def _round(play: BonkersPlay, played: Round, question: bool, answers: bool) -> View:
    written = played.card if played.card and played.card.answers else None
    category = (played.card and played.card.category) or played.category
    return {
        "number": played.number,
        "hot": played.hot,
        "reader": played.reader,
        "bystanders": list(played.guessers),
        "guesser": played.guesser if played.time_up else None,
        "your_choice": played.your_choice,
        "category": category,
        "category_title": title_of(category) if category or played.ours else None,
        "ours": played.ours,
        "author": played.card.author if played.card else "",
        "good": shown_good(play, played),
        "written": written is not None,  # or else printed, and never seen by the host
        "question": written_question(written) if written and question else None,
        "allowed": [asdict(allowed) for allowed in played.allowed],
        "slots": [
            {
                "slot": slot,
                "chips": played.stack(slot),
                "won_by": list(played.winners(slot)),
                "answer": written.answers[at] if written and (answers or played.winners(slot)) else None,
            }
            for at, slot in enumerate(SLOTS)
            if played.card
        ],
    }
