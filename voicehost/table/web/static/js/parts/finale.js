// The winner, the podium and the confetti.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "./icons.js";
import { counted, pawn, tint, who } from "./pieces.js";
import { ranked } from "./roles.js";

const COLOURS = ["pink", "yellow", "teal", "orange", "blue", "purple", "red"];
const FLAKES = Array.from({ length: 70 }, (_, at) => ({
  tint: `var(--${COLOURS[at % COLOURS.length]})`,
  x: `${Math.random() * 100}%`,
  rest: `${Math.random() * 100}%`,
  sway: `${Math.random() * 16 - 8}rem`,
  turn: `${Math.random() * 360}deg`,
  time: `${3.5 + Math.random() * 3}s`,
  wait: `${Math.random() * -6}s`,
}));

export const confetti = () => h(".confetti", { "aria-hidden": true }, FLAKES.map((vars) => h("i", { vars })));

export function finale(view) {
  // A tiebreak's winner need not be the furthest.
  const order = view.ranking?.map((name) => [name, view.positions[name]]) ?? ranked(view);
  const place = ([name, at]) => (name === view.winner ? 1 : 1 + order.findIndex((other, rank) => rank > 0 && other[1] === at));
  const step = (entry, at) =>
    h(`.step.step-${at + 1}`, { key: entry[0], vars: tint(view, entry[0]) },
      h(".champion", at === 0 && icon("crown"), pawn(view, entry[0])),
      h(".plinth", h("b", place(entry)), fitted("span.name", entry[0]), h("span.spaces", counted(entry[1], "space"))));
  return h("section.finale",
    confetti(),
    fitted("h1.winner", [h("bdi", view.winner), " wins!"]),
    h(".podium", order.slice(0, 3).map(step)),
    h("ol.also-ran", order.slice(3).map((entry) =>
      h("li", { key: entry[0] }, who(view, entry[0]), h("b", entry[1])))));
}
