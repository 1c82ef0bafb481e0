// The table's dialogs for iMAgiNiff: a wrong vote, a missing voter, and the names on the ring.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { button, closeSheet, field, form, LONGEST_NAME, segments, submit } from "../parts/forms.js";
import { who } from "../parts/pieces.js";

const OPTIONS = [1, 2, 3, 4, 5, 6].map((number) => [number, number]);

export function mendSheet(view) {
  if (!view.board?.can_mend) return null;
  const row = ([name, vote]) =>
    h("li", { key: name }, who(view, name), segments(`The vote of ${name}`, OPTIONS, vote, (option) => tap("mend", name, option)));
  return { title: "Change a vote", body: h("ul.seat-list.mending", Object.entries(view.board.last.votes).map(row)) };
}

export function absence({ board }, name) {
  const { voters, voted, away = [] } = board.round;
  if (away.includes(name)) return button("Is back", () => tap("back", name), { "aria-label": `${name} is back` });
  const owes = voters.includes(name) && !voted.includes(name);
  return owes && button("Not here", () => tap("excuse", name), { "aria-label": `${name} is not here` });
}

export function ringSheet(view) {
  if (view.screen !== "imaginiff") return null;
  const guests = view.board.ring.filter((name) => !view.seats.includes(name));
  return {
    title: "Names on the ring",
    body: h(".card-form", form(["tap", "replace_name"], [
      h("select.field", { name: "old", "aria-label": "Take off" }, guests.map((name) => h("option", { key: name, value: name }, name))),
      field("name", "Put on instead", { maxlength: LONGEST_NAME, required: true }),
      submit("Change"),
    ], closeSheet)),
  };
}
