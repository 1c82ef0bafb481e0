// The Card Reader's tools, on their phone or on the table's screen.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { cardForm, fieldsOf } from "./card-form.js";
import { button, closeSheet, openSheet, segments, toggle } from "./forms.js";
import { wrapping } from "./pieces.js";

const STACKS = [1, 2, 3, 4].map((chips) => [chips, chips]);

/** A stack that moves changes places with the one that was there. */
function restack(slots, moved, chips) {
  tap("restack", ...slots.map((slot) => (slot === moved ? chips : slot.chips === chips ? moved.chips : slot.chips)));
}

export function desk({ board }) {
  const { round } = board;
  return h(".desk",
    h("p.aside", "Put the most chips on the hardest answer."),
    round.slots.map((slot) =>
      h(".desk-row", { key: slot.slot },
        h("b.letter", slot.slot),
        h("bdi.desk-answer", wrapping(slot.answer) ?? (round.written ? "• • • •" : "On your card")),
        segments(`Chips on ${slot.slot}`, STACKS, slot.chips, (chips) => restack(round.slots, slot, chips)))),
    round.written && [
      toggle("I read the question out", board.reader_speaks, (on) => tap("reader_speaks", on)),
      toggle("The host listens for Bullseyes", board.host_judges, (on) => tap("host_judges", on)),
    ],
    button(board.own_card ? "Correct my card" : "Type a card of my own", () => openCardSheet(board)));
}

function openCardSheet({ own_card: card, round }) {
  const draw = cardForm({
    key: `reader ${round.reader}`, words: ["tap", "write_card"], card: fieldsOf(card) ?? { category: round.category ?? "" },
    action: "Use this card", then: closeSheet,
  });
  openSheet(({ board }) =>
    board?.phase === "ready" && board.round.reader === round.reader && { title: "Your own card", holds: "card", body: draw() });
}
