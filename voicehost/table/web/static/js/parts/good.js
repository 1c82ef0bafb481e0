// Right answers that are no Bullseye.

import { h } from "../dom.js";
import { icon } from "./icons.js";

/** The newest comes first, so that it is the oldest that run out of room. */
export const goodAnswers = ({ good = [] }) =>
  good.length > 0 && h(".good", { role: "group", "aria-label": "Good answers that are not on the card" },
    h("span", "Good, but not on the card"),
    [...good].reverse().map(({ answer }) => h("span.good-answer", { key: answer }, icon("tick"), h("bdi", answer))));
