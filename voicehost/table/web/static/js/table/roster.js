// Each seat's name, role and score.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "../parts/icons.js";
import { pawn, phoneBadge, signed, tint } from "../parts/pieces.js";

/** `gains` are shown beside the scores, and `extra` gives anything more that a seat holds. */
export function roster(view, roleOf, gains = {}, extra = () => null) {
  const entries = [...new Set([...view.seats, ...Object.keys(view.positions)])];
  const seat = (name) => {
    const { label, active, done } = roleOf(name);
    return h("li.seat", { key: name, vars: tint(view, name), flags: { active, done } },
      pawn(view, name),
      h(".seat-text",
        fitted("span.seat-name", name),
        h("span.role", done && icon("tick"), label, view.juniors.includes(name) && " · Junior", phoneBadge(view, name))),
      extra(name),
      h("b.score", view.positions[name]),
      Number.isInteger(gains[name]) && gains[name] !== 0 && h("span.gain", { key: gains[name], flags: { loss: gains[name] < 0 } }, signed(gains[name])));
  };
  return h("ol.roster", { "aria-label": "Scores", flags: { few: entries.length <= 4 } }, entries.map(seat));
}
