// Right answers that are no Bullseye, and those that the table has allowed.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { icon } from "./icons.js";
import { disputable } from "./roles.js";

const same = (one, other) => one.player === other.player && one.answer.toLowerCase() === other.answer.toLowerCase();

/** The newest comes first, so that it is the oldest that run out of room. */
export function goodAnswers(view, round) {
  const { good = [], allowed = [] } = round;
  const said = [...good, ...allowed.filter((one) => !good.some((other) => same(one, other)))];
  const canRule = view.role === "table" && view.board.can_allow && disputable(view.board) === round;
  const entry = (one) => {
    const counts = allowed.some((other) => same(one, other));
    return h("button.good-answer", {
      key: `${one.player} ${one.answer}`, type: "button", disabled: !canRule, "aria-pressed": counts,
      title: canRule && (counts ? "Take the chip back" : `Allow it, for a chip to ${one.player}`),
      onclick: () => tap(counts ? "disallow" : "allow", one.answer, one.player),
    }, counts ? h("b", "+1") : icon("tick"), h("bdi", one.answer));
  };
  return said.length > 0 && h(".good", { role: "group", "aria-label": "Good answers that are not on the card" },
    h("span", canRule ? "Good! Tap to allow" : "Good, but not on the card"), said.reverse().map(entry));
}
