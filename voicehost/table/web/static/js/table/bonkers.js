// The table's screen for Bonkers.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { guessClock, hotSeatClock } from "../parts/clock.js";
import { desk } from "../parts/desk.js";
import { button, openSheet } from "../parts/forms.js";
import { goodAnswers } from "../parts/good.js";
import { clue, hintButton } from "../parts/hints.js";
import { byline, pawn, phrased, signed, who } from "../parts/pieces.js";
import { bonkersRole } from "../parts/roles.js";
import { redrawIn } from "../store.js";
import { bullseyes, lastRound } from "./bullseyes.js";
import { track } from "./course.js";
import { howTo } from "./frame.js";
import { welcome } from "./menu.js";
import { holdButton } from "./peek.js";
import { roster } from "./roster.js";
import { spinner } from "./spinner.js";

const REVEAL_MS = 5000; // at the least; it stays for as long as the host is still telling it
const RULES = ["Each card hides four Bullseyes.", "Blurt out all you can before the buzzer.", "Every chip moves you one space."];

let reveal = { number: null };

/** Whether the last round still has the stage. Once it has given way, it does not come back. */
export function revealing({ board }) {
  if (!board.last) reveal = { number: null };
  if (!board.last || board.phase === "finish") return Boolean(board.last);
  if (reveal.number !== board.last.number) reveal = { number: board.last.number, until: performance.now() + REVEAL_MS };
  const left = reveal.until - performance.now();
  reveal.told ||= board.phase !== "spin";
  if (left > 0) redrawIn(left);
  return left > 0 || !reveal.told;
}

function deskSheet(view) {
  const { board } = view;
  if (board?.phase !== "ready" || !board.round.reader) return null;
  const hold = board.round.written && [holdButton(), h("p.lead.desk-question", board.round.question ?? "Turn the screen away from the others.")];
  return { title: "Card Reader’s desk", body: h(".column", hold, desk(view)) };
}

function readerTools(view) {
  const { round, phase } = view.board;
  if (!round.reader || view.role !== "table" || !round.slots.length) return null;
  return h(".reader-tools",
    round.written && holdButton(),
    phase === "ready" && button("Place the stacks", () => openSheet(deskSheet)));
}

function questionCard(view, round, kicker, tools) {
  const text = round.question ?? (round.written ? "…" : "Listen to the Card Reader");
  return h(`.question-card.category-${round.category ?? "own"}`,
    h("header", h("span.tag", round.category_title), byline(round), kicker, tools),
    fitted("h1.question", phrased(text)),
    goodAnswers(view, round));
}

function playStage(view) {
  const { round } = view.board;
  const turn = round.guesser ?? round.hot;
  const kicker = h("span.kicker", who(view, turn), h("span", round.guesser ? "has one guess" : "in the Hot Seat"));
  return h("section.stage.play",
    h(".dial", hotSeatClock(view) || guessClock(view) || h(".badge", pawn(view, turn)), view.role === "table" && hintButton(view)),
    questionCard(view, round, kicker, readerTools(view)),
    bullseyes(view, round));
}

function revealStage(view) {
  const { last } = view.board;
  const kicker = h("span.kicker", view.role === "table" ? "Misheard? Tap a Bullseye to give or take it." : "The reveal");
  return h("section.stage.play",
    h(".dial", h(".badge", h("b", signed(last.gains[last.hot])), pawn(view, last.hot))),
    questionCard(view, last, kicker),
    bullseyes(view, last));
}

function categoryChoice(view) {
  const choices = view.asking.for === "category" ? view.asking.choices : [];
  const card = ({ label, tap: words }) =>
    h(`button.category.category-${words[0]}`, { type: "button", disabled: view.role !== "table", onclick: () => tap(...words) }, label);
  return h(".categories", choices.map(card));
}

function spinStage(view) {
  const { round, phase } = view.board;
  const title = round.question ?? round.category_title ?? (round.your_choice ? "Your Choice!" : "");
  return h("section.stage.spin",
    spinner(round),
    h(".up-next",
      h("p.hot-seat", h("span.tag", "Hot Seat"), who(view, round.hot)),
      title && fitted(`h1.outcome.category-${round.category ?? "choice"}`, title, { key: round.number }),
      phase === "spin" ? howTo(RULES) : phase === "choose" ? categoryChoice(view) : bullseyes(view, round),
      readerTools(view)),
    lastRound(view));
}

export function bonkers(view) {
  const { round, last, phase } = view.board;
  const showsReveal = revealing(view);
  const stage = showsReveal ? revealStage : ["clock", "guess", "reveal"].includes(phase) ? playStage : spinStage;
  return h(".bonkers",
    roster(view, (name) => bonkersRole(showsReveal ? last : round, name), showsReveal ? last.gains : {}),
    stage(view),
    track(view),
    (!showsReveal && clue(view)) || welcome(view));
}
