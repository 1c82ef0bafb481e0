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
    const after = roundNumbered(state.view, round.number);
    tries.list.unshift({ words, hit: hitsOf(after, you) > hitsOf(round, you), fair: after?.good.length > round.good.length });
  });
}

export function triesMade({ board }) {
  const shown = board.round.slots.length && board.phase !== "ready" ? board.round : board.last;
  if (shown?.number !== tries.number) tries = { number: null, list: [] };
  const entry = ({ words, hit, fair }) =>
    h("li", { flags: { hit, fair }, "aria-label": `${words}: ${hit ? "a Bullseye" : fair ? "good, but not on the card" : "no Bullseye"}` },
      icon(hit || fair ? "tick" : "close"), h("bdi", words));
  return tries.list.length > 0 && h("ul.tries", { "aria-live": "polite" }, tries.list.slice(0, SHOWN).map(entry));
}
