// The table's screen for a game that brings none: the race, and the game's own words.

import { h } from "../dom.js";
import { plainCard } from "../parts/asking.js";
import { track } from "./course.js";
import { welcome } from "./menu.js";
import { roster } from "./roster.js";

export const plain = (view) =>
  h(".bonkers",
    roster(view, (name) => (name === view.asking.player ? { label: "Your turn", active: true } : { label: "" })),
    h("section.stage.plain", plainCard(view)),
    track(view),
    welcome(view));
