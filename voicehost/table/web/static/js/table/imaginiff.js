// The table's screen for iMAgiNiff.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { button, openSheet } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { die, pawn, who } from "../parts/pieces.js";
import { imaginiffRole, isVoting, KINDS, showsTally } from "../parts/roles.js";
import { howTo } from "./frame.js";
import { ring } from "./ring.js";
import { roster } from "./roster.js";
import { mendSheet } from "./votes.js";

const NUMBERS = [1, 2, 3, 4, 5, 6];
const RULES = ["The die picks who it’s about.", "Choose one of six answers, in secret.", "Side with the most people to move."];

function questionCard(round, note) {
  const text = round.question || `A card from the box, about ${round.subject}`;
  return h(".question-card.category-subject",
    h("header", h("span.tag.subject", fitted("span.name", round.subject)), KINDS[round.kind] && h("span.tag.kind", KINDS[round.kind]), h("span.kicker", note)),
    fitted("h1.question", text));
}

function options(view, round, votes, favourites) {
  const option = (number) => {
    const text = round.options[number - 1] ?? `Option ${number}`;
    const voters = Object.keys(votes).filter((name) => votes[name] === number);
    const favourite = favourites?.includes(number);
    return h("li.option", { vars: { at: number }, flags: { favourite, beaten: favourites && !favourite } },
      h("b.number", number),
      fitted("span.option-text", text),
      favourite && h("span.rosette", { role: "img", "aria-label": "Most popular" }, icon("star")),
      voters.length > 0 && h("span.voters", { role: "img", "aria-label": `Picked by ${voters.join(", ")}` },
        voters.map((name) => pawn(view, name))));
  };
  return h("ol.options", { key: `${round.number} ${round.question}` }, NUMBERS.map(option));
}

function voteStage(view) {
  const { round, phase } = view.board;
  const note = phase === "show" ? "Hands up!" : `Pick in secret · ${round.voted.length} of ${round.voters.length} in`;
  return h("section.ballot", questionCard(round, note), options(view, round, round.called_votes, null));
}

function tallyStage(view) {
  const { last } = view.board;
  const note = last.favourites.length ? "The votes are in" : "No two alike";
  const mend = view.role === "table" && view.board.can_mend && button("Change a vote", () => openSheet(mendSheet));
  return h("section.ballot", questionCard(last, [note, mend]), options(view, last, last.votes, last.favourites));
}

function rollStage(view) {
  const { board, asking } = view;
  const { round } = board;
  const choices = ["direction", "partner"].includes(asking.for) ? asking.choices : [];
  const choice = ({ label, tap: words }) =>
    h("button.way", { key: label, type: "button", disabled: view.role !== "table", onclick: () => tap(...words) },
      asking.for === "partner" && pawn(view, label), fitted("span", label));
  const title = { move: "Who is it about?", partner: "Pick a partner!", draw: round.subject }[board.phase] ?? "Here comes the die…";
  const opening = board.phase === "roll" && round.number === 1 && round.kind === "normal";
  return h("section.roll",
    h("p.hot-seat", h("span.tag", KINDS[round.kind] ?? "Roller"), who(view, round.roller)),
    board.phase === "move" && die(round.die, `${round.number} ${round.kind}`),
    opening ? howTo(RULES) : fitted("h1.outcome", title),
    h(".ways", { flags: { many: choices.length > 2 } }, choices.map(choice)));
}

export function imaginiff(view) {
  const { board } = view;
  const tally = showsTally(board);
  const cards = (name) => h(".bonuses",
    board.hands[name].map((value) => h("span.bonus", `Bonus ${value}`)),
    tally && board.last.bonus[name] && h("span.bonus.played", `Played ${board.last.bonus[name]}`));
  return h(".imaginiff",
    ring(view),
    (isVoting(board) ? voteStage : tally ? tallyStage : rollStage)(view),
    roster(view, (name) => imaginiffRole(board, name), tally ? board.last.moves : {}, cards));
}
