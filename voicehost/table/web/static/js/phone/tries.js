// What this phone has typed in the present round, and what came of it.

import { h } from "../dom.js";
import { sayForm } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { state } from "../store.js";

const SHOWN = 4;

let tries = { number: null, list: [] };

const roundNumbered = ({ board }, number) => [board?.round, board?.last].find((round) => round?.number === number);
const hitsOf = (round, you) => round?.slots.filter((slot) => slot.won_by.includes(you)).length;

export function answerForm(view, label) {
  const { you, board: { round } } = view;
  return sayForm(label, ([words]) => {
    if (tries.number !== round.number) tries = { number: round.number, list: [] };
    tries.list.unshift({ words, hit: hitsOf(roundNumbered(state.view, round.number), you) > hitsOf(round, you) });
  });
}

export function triesMade({ board }) {
  const shown = board.round.slots.length && board.phase !== "ready" ? board.round : board.last;
  if (shown?.number !== tries.number) tries = { number: null, list: [] };
  const entry = ({ words, hit }) =>
    h("li", { flags: { hit }, "aria-label": `${words}: ${hit ? "a Bullseye" : "no Bullseye"}` }, icon(hit ? "tick" : "close"), h("bdi", words));
  return tries.list.length > 0 && h("ul.tries", { "aria-live": "polite" }, tries.list.slice(0, SHOWN).map(entry));
}
