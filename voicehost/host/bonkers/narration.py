"""Tells the table, and the event log, what the rules of Bonkers decided."""

from collections.abc import Iterator
from dataclasses import replace

from voicehost.cards.card import CATEGORY_TITLES, SLOTS
from voicehost.cards.notation import spoken
from voicehost.games.bonkers.events import Bullseye, Correction, Event, Score, TimeUp, Victory
from voicehost.games.bonkers.state import Round, State
from voicehost.games.seats import HOST
from voicehost.host.bonkers.play import BonkersPlay, answer_in
from voicehost.host.lines import counted, listed
from voicehost.voice.effects import Effect

_STOCK = (
    "bullseye another time_up hit guess guess_next miss_taught miss all_four up_next hot_seat all_set "
    "say_ready your_choice nothing_won"
).split()


class Narration:
    def __init__(self, play: BonkersPlay) -> None:
        self._play = play
        play.on_event.append(self.tell)
        play.on_rewind.append(self._rewound)

    def tell(self, event: Event) -> None:
        play, table = self._play, self._play.table
        match event:
            case Bullseye(slot, player, chips):
                table.play(Effect.CHIME)
                table.emit("bullseye", slot=slot, player=player, chips=chips)
                if self._has_answers() and not play.keeping_quiet:
                    play.say(self._call(slot, player))
            case TimeUp():
                self._time_up()
            case Score(played):
                table.emit("round_scored", **self._result(played))
                self._reveal(played)
            case Correction(played):
                table.emit("round_corrected", **self._result(played))
            case Victory(winner) if play.state.coop:
                play.celebrate(winner, "coop_lost" if winner == HOST else "coop_won")
            case Victory(winner):
                play.celebrate(winner, "host_wins" if winner == HOST else "winner")

    def _rewound(self, before: State) -> None:
        """An undo or a redo that changes a scored round is a correction like any other."""
        state, was = self._play.state, before.last
        if was and was.number >= state.round.number:
            self.tell(Correction(replace(was, awards=(), allowed=()), void=True))
        elif state.last and state.last != was and (was or state.last.number >= before.round.number):
            self.tell(Correction(state.last))
        elif state.winner and not before.winner:
            self.tell(Victory(state.winner))

    def stock_lines(self) -> Iterator[str]:
        yield from self._play.line.foreseen(_STOCK, slot=SLOTS, player=self._play.state.seats)
        yield from (title if title.endswith("?") else f"{title}." for title in CATEGORY_TITLES.values())

    def _call(self, slot: str, player: str) -> str:
        """Once the table knows the chime, the host does not talk over a player in full flow."""
        play, current = self._play, self._play.state.round
        in_a_run = sum(award.player == player for award in current.awards) > 1
        if play.is_teaching(current) or play.table.typed:
            return play.line("another" if in_a_run else "bullseye", slot=slot)
        return "" if in_a_run else play.line("hit")

    def _has_answers(self) -> bool:
        card = self._play.state.round.card
        return bool(card and card.answers)

    def _time_up(self) -> None:
        play = self._play
        current = play.state.round
        if current.open_slots:
            play.table.play(Effect.BUZZER)
        play.table.emit("time_up")
        if not current.open_slots:
            play.say(play.line("all_four"))
        elif play.is_teaching(current) or play.table.typed:  # otherwise the buzzer says it
            play.say(play.line("time_up"))
        play.table.prepare([self._missed(current)])
        if play.table.half_duplex and current.awards:
            play.say(
                play.line(
                    "hits_afterwards", hits=listed(answer_in(current, hit.slot) for hit in current.awards)
                )
            )

    def _missed(self, played: Round) -> str:
        if not (played.card and played.card.answers and played.open_slots):
            return ""
        # One wording of each, or "Air or Aero and Jet" would sound like three.
        answers = (
            spoken(played.card.answers[SLOTS.index(slot)], every_form=False) for slot in played.open_slots
        )
        return self._play.line("was", answers=listed(answers))

    def _reveal(self, played: Round) -> None:
        play = self._play
        play.say(self._missed(played))
        gains = [(player, chips) for player, chips in played.gains.items() if chips]
        if gains:
            (first, most), *others = gains
            opening = (
                f"{counted(most, 'chip') if play.is_teaching(played) else most} for {self._called(first)}"
            )
            play.say(
                play.line(
                    "takes", gains=listed([opening, *(f"{n} for {self._called(who)}" for who, n in others)])
                )
            )
        else:
            play.say(play.line("nothing_won"))
        state = play.state
        if max(state.positions.values()) >= state.spaces and not (state.front_runner or state.coop):
            play.say(play.line("dead_heat"))
        play.round_is_over()

    def _called(self, player: str) -> str:
        return "me" if player == HOST else "you" if self._play.is_alone else player

    def _result(self, played: Round) -> dict[str, object]:
        return {
            "positions": self._play.state.positions,
            "reader": played.reader,
            "chips": dict(zip(SLOTS, played.chips, strict=True)),
            "won_by": {slot: played.winners(slot)[-1] if played.winners(slot) else None for slot in SLOTS},
        }
