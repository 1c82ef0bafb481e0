// The four Bullseyes with their stacks. One flips over when the page is told its answer.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "../parts/icons.js";
import { overrule } from "../parts/overrule.js";
import { counted, pawn, stack, tint, who, wrapping } from "../parts/pieces.js";
import { disputable } from "../parts/roles.js";

function described({ slot, chips, answer, won_by: winners }) {
  const parts = [`Bullseye ${slot}`, counted(chips, "chip"), answer, winners.length && `won by ${winners.join(" and ")}`];
  return parts.filter(Boolean).join(", ");
}

function asButton(view, round, slot) {
  const disabled = view.role !== "table" || disputable(view.board) !== round;
  return {
    key: slot.slot, type: "button", disabled, "aria-label": described(slot), title: !disabled && "Give or take",
    onclick: () => overrule(view, slot.slot),
  };
}

export function bullseyes(view, round) {
  const bullseye = (slot, at) => {
    const winner = slot.won_by.at(-1);
    const missed = !winner && round === view.board.last;
    const flags = { open: winner || slot.answer, won: winner, missed };
    const vars = { at, ...(winner ? tint(view, winner) : { tint: "var(--mist)" }) };
    return h("button.bullseye", { ...asButton(view, round, slot), flags, vars },
      h(".disc",
        h(".front", h("b", slot.slot)),
        h(".back", h("b", slot.slot),
          slot.answer
            ? h("span.answer", fitted("span", wrapping(slot.answer)))
            : winner && h("span.answer", icon("tick"), "Hit!"))),
      stack(slot.chips),
      h(".taker", slot.won_by.map((name) => who(view, name)), missed && "Missed"));
  };
  return h(".bullseyes", { key: round.number }, round.slots.map(bullseye));
}

/** The last round in small, still open to correction. */
export function lastRound(view) {
  const { last } = view.board;
  const entry = (slot) =>
    h("button.recap", { ...asButton(view, last, slot), flags: { won: slot.won_by.length } },
      h("b.letter", slot.slot),
      fitted("span", wrapping(slot.answer) ?? counted(slot.chips, "chip")),
      slot.won_by.map((name) => pawn(view, name)));
  return last && h(".last-round", h("span.aside", "Last round"), last.slots.map(entry));
}
