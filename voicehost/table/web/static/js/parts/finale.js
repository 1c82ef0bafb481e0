// The winner, the podium, the awards and the confetti.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "./icons.js";
import { counted, pawn, tint, who } from "./pieces.js";
import { recapButton } from "./recap.js";
import { HOST, placings, verdictOf } from "./standing.js";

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

function award(view, { player, title, reason }) {
  return h("li.award", { key: player, vars: tint(view, player), flags: { you: player === view.you } },
    pawn(view, player),
    h(".award-text", fitted("span.award-title", [h("bdi", player), ": ", h("b", title)]), fitted("span.award-reason", reason)));
}

/** `extra` is any button beside the one that saves a picture. */
export function finale(view, extra) {
  const order = placings(view);
  const step = ({ name, score, place }, at) =>
    h(`.step.step-${at + 1}`, { key: name, vars: tint(view, name) },
      h(".champion", at === 0 && icon("crown"), pawn(view, name)),
      h(".plinth", h("b", place), fitted("span.name", name), h("span.spaces", counted(score, view.coop ? "chip" : "space"))));
  const awards = view.awards ?? [];
  return h("section.finale", { flags: { "with-awards": awards.length } },
    !(view.coop && view.winner === HOST) && confetti(),
    h(".result",
      fitted("h1.winner", view.coop ? verdictOf(view) : [h("bdi", view.winner), " wins!"]),
      h(".podium", order.slice(0, 3).map(step)),
      view.coop?.record > 0 && h("p.record", `Household record: ${counted(view.coop.record, "chip")}`),
      order.length > 3 && h("ol.also-ran", order.slice(3).map(({ name, score }) => h("li", { key: name }, who(view, name), h("b", score))))),
    h(".honours",
      awards.length > 0 && h("ul.awards", { "aria-label": "Awards" }, awards.map((each) => award(view, each))),
      h(".button-row", recapButton(view), extra)));
}
