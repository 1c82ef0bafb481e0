"""What outlasts a round: the household's history of each card, and a recording if one was asked for."""

from dataclasses import asdict

from voicehost.cards.card import SLOTS
from voicehost.decks.wording import written_question
from voicehost.games.bonkers.events import Correction, Event, Score
from voicehost.games.bonkers.state import Phase, Round, State
from voicehost.host.bonkers.play import BonkersPlay
from voicehost.host.context import GameContext


class Keeping:
    def __init__(self, play: BonkersPlay, context: GameContext) -> None:
        self._play, self._history, self._recorder = play, context.history, context.recorder
        play.on_event.append(self._watch)
        play.on_rewind.append(self._rewound)
        play.on_close.append(self.close_last_round)

    def close_last_round(self) -> None:
        """It can no longer be corrected, so the household's history may learn from it."""
        play = self._play
        last, over_for_good = play.state.last, play.state.phase in (Phase.READY, Phase.OVER)
        if last and last.card and last.card.answers and over_for_good and last.hot in play.turns.of(last):
            answers = zip(SLOTS, last.card.answers, strict=True)
            self._history.note_played(last.card, [answer for slot, answer in answers if last.winners(slot)])

    def _watch(self, event: Event) -> None:
        if isinstance(event, Score | Correction):
            self._record(event.round)

    def _rewound(self, before: State) -> None:
        if last := self._play.state.last:
            self._record(last)

    def _record(self, played: Round) -> None:
        play, recorder, turns = self._play, self._recorder, self._play.turns
        if not recorder or not played.card or not played.card.answers or played.hot not in turns.of(played):
            return
        if turns.recorded:
            recorder.amend(self._labels(played))
            return
        turns.recorded = True
        case: dict[str, object] = {
            "category": played.card.category,
            "key": played.card.key,
            "answers": played.card.answers,
            "question": written_question(played.card),
            "leniency": play.leniency_for(played.hot),
        }
        play.table.sound_between(*turns.spans[played.hot], recorder.keep(case | self._labels(played)))

    def _labels(self, played: Round) -> dict[str, object]:
        verdicts = self._play.turns.verdicts
        expected = sorted(award.slot for award in played.awards if award.player == played.hot)
        called = {verdict.slot for verdict in verdicts}
        return {
            "expected": expected,
            "verdicts": [asdict(verdict) for verdict in verdicts],
            "overrules": {"given": sorted(set(expected) - called), "taken": sorted(called - set(expected))},
        }
