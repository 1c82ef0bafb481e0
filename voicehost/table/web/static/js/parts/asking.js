// The host's own side questions, and a game that has no screens of its own.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { waitClock } from "./clock.js";
import { choiceButtons } from "./forms.js";

export const isConfirming = ({ asking }) => asking.for === "confirmation" && Boolean(asking.question);

export const confirmation = (view, canAnswer) =>
  h(".confirmation", { key: view.asking.question, role: "alertdialog", "aria-label": view.asking.question },
    fitted("h1", view.asking.question),
    h(".answers", waitClock(view), canAnswer && choiceButtons(view.asking.choices)));

export const plainCard = ({ board }) =>
  h(".question-card.category-subject",
    fitted("h1.question", board.heading),
    h("ul.lines", board.lines?.map((line) => h("li", line))));
