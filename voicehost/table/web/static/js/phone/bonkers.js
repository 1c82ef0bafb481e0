// Bonkers on a phone: typed answers and guesses, and the Card Reader's card.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { guessClock, hotSeatClock } from "../parts/clock.js";
import { desk } from "../parts/desk.js";
import { button, choiceButtons, mainButton } from "../parts/forms.js";
import { goodAnswers } from "../parts/good.js";
import { clue, hintButton } from "../parts/hints.js";
import { icon } from "../parts/icons.js";
import { overrule } from "../parts/overrule.js";
import { byline, counted, pawn, phrased, stack, wrapping } from "../parts/pieces.js";
import { disputable } from "../parts/roles.js";
import { answerForm, triesMade } from "./tries.js";

function headline({ board: { round, phase }, you }) {
  if (phase === "finish") return "Over the line!";
  if (round.guesser === you) return "Your guess!";
  if (round.reader === you) return "You’re the Card Reader";
  if (round.hot === you && !round.guesser) return phase === "choose" ? "Your Choice!" : "You’re in the Hot Seat!";
  return round.guesser ? `${round.guesser} is guessing` : `${round.hot} is up`;
}

function slots(view, round) {
  const canRule = round.reader === view.you && disputable(view.board) === round;
  const row = ({ slot, chips, answer, won_by: winners }) =>
    h("button.slot", {
      key: slot, type: "button", disabled: !canRule, flags: { won: winners.length }, onclick: () => overrule(view, slot),
      "aria-label": [`Bullseye ${slot}`, counted(chips, "chip"), answer, ...winners.map((name) => `won by ${name}`)].filter(Boolean).join(", "),
    },
    h("b.letter", slot),
    fitted("span", wrapping(answer) ?? (winners.length ? "Hit!" : "?")),
    winners.length > 0 && [icon("tick"), h("span.voters", winners.map((name) => pawn(view, name)))],
    round === view.board.round ? stack(chips) : h("span.worth", counted(chips, "chip")));
  return h(".slots", { key: round.number }, canRule && h("p.aside", "Tap a Bullseye to give it or take it back."), round.slots.map(row));
}

function actions(view) {
  const { asking, board: { round, phase, host_judges: hostJudges }, you } = view;
  const offers = (verb) => asking.choices.find((choice) => choice.tap[0] === verb);
  if (round.reader === you) {
    return h(".actions",
      phase === "ready" && asking.for === "ready" && mainButton(offers("ready").label, () => tap("ready")),
      offers("miss") && button("Miss", () => tap("miss")));
  }
  const judged = round.written && (hostJudges || !round.reader);
  const answering = phase === "clock" ? round.hot === you : round.guesser === you;
  return [
    answering && judged && answerForm(view, phase === "clock" ? "Type an answer" : "Type your guess"),
    triesMade(view),
    asking.player === you && h(".actions.abreast", choiceButtons(asking.choices.filter((choice) => choice.tap[0] !== "miss")), answering && hintButton(view)),
  ];
}

export function bonkers(view) {
  const { round, last, phase } = view.board;
  const title = headline(view);
  const placing = phase === "ready" && round.reader === view.you;
  const rows = placing ? desk(view) : round.slots.length > 0 && slots(view, round);
  return [
    h(".headline", fitted("h1.status", title), hotSeatClock(view) || guessClock(view)),
    round.category_title && h(`.question-card.category-${round.category ?? "own"}`,
      h("header", h("span.tag", round.category_title), byline(round)),
      fitted("h2.question", phrased(round.question ?? (round.written ? "The question is coming…" : "From a printed card"))),
      round.reader !== view.you && clue(view)),
    // The reader's rows come first, so that no button that comes or goes can move them under a finger.
    round.reader === view.you ? [rows, actions(view)] : [actions(view), rows],
    round.reader === view.you && clue(view),
    goodAnswers(view, round),
    last && [h("h3", "Last round"), last.question && h("p.aside", last.question), slots(view, last)],
  ];
}
