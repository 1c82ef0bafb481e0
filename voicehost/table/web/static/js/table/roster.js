// Each seat's name, role and score.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "../parts/icons.js";
import { pawn, phoneBadge, signed, tint } from "../parts/pieces.js";
import { HOST, scoreOf, TEAM } from "../parts/standing.js";
import { openPlayer } from "./people.js";

/** `gains` are shown beside the scores, and `extra` gives anything more that a seat holds. */
export function roster(view, roleOf, gains = {}, extra = () => null) {
  const entries = [...new Set([...(view.coop ? [TEAM] : []), ...view.seats, ...(view.coop ? [] : Object.keys(view.positions))])];
  const teamGain = Object.values(gains).reduce((sum, gain) => sum + gain, 0);
  const seat = (name) => {
    const isTeam = view.coop && name === TEAM;
    const { label, active, done } = isTeam ? { label: `Host ${view.positions[HOST]}${view.coop.record ? ` · Record ${view.coop.record}` : ""}` } : roleOf(name);
    const gain = isTeam ? teamGain : gains[name];
    return h("li.seat", { key: name, vars: tint(view, name), flags: { active, done } },
      pawn(view, name),
      h(".seat-text",
        fitted("span.seat-name", name),
        h("span.role", done && icon("tick"), label, view.juniors.includes(name) && " · Junior", phoneBadge(view, name))),
      extra(name),
      h("b.score", scoreOf(view, name)),
      Number.isInteger(gain) && gain !== 0 && h("span.gain", { key: gain, flags: { loss: gain < 0 } }, signed(gain)),
      view.role === "table" && view.care?.[name] &&
        h("button.whole", { type: "button", tabindex: -1, "aria-hidden": true, title: view.care[name].label || "Cards, time and points", onclick: () => openPlayer(name) }));
  };
  return h("ol.roster", { "aria-label": "Scores", flags: { few: entries.length <= 4 } }, entries.map(seat));
}
