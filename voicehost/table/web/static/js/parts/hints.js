// Asking for a clue, and the latest one.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { button } from "./forms.js";
import { icon } from "./icons.js";

export const hintButton = ({ board }) => board.can_hint && button([icon("bulb"), "Hint"], () => tap("hint"), { key: "hint" });

export function clue({ board }) {
  const hint = board.hints?.at(-1);
  return hint && h(".clue", { key: hint.text, role: "note", "aria-label": `Hint for ${hint.slot}` }, h("b.letter", hint.slot), fitted("span", hint.text));
}
