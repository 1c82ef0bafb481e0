// The form for a Bonkers card of one's own.

import { h } from "../dom.js";
import { redraw } from "../store.js";
import { field, form, submit } from "./forms.js";

const KINDS = { "": "Any question", blank: "What the Blank?", "add-on": "Add Ons", letter: "Letter Perfect", rhyme: "Rhyme Time" };
const KEY_EXAMPLES = { blank: "PAPER _", "add-on": "_BALL", letter: "P", rhyme: "LIGHT" };
const SLOTS = [..."ABCD"];

const unsent = new Map(); // what was in a form when its dialog closed, by the form's `key`

export const fieldsOf = (card) =>
  card && { ...card, category: card.category ?? "", ...Object.fromEntries(SLOTS.map((slot, at) => [slot, card.answers[at]])) };

/** Call it as the dialog opens. It gives what draws the form, which sends `words`, any `first` fields, and the card. */
export function cardForm({ key, words, card, action, then }) {
  const start = unsent.get(key) ?? card;
  const oninput = ({ target }) => {
    unsent.set(key, Object.fromEntries(new FormData(target.form)));
    redraw();
  };
  const done = () => {
    unsent.delete(key);
    then();
  };
  return (first = () => null) => {
    const { category } = unsent.get(key) ?? start;
    return h(".card-form", { oninput },
      form(words, [
        first(start),
        h("select.field", { name: "category", "aria-label": "Category", value: start.category },
          Object.entries(KINDS).map(([value, title]) => h("option", { key: value, value }, title))),
        category
          ? field("key", `Key, such as ${KEY_EXAMPLES[category]}`, { "aria-label": "Key", value: start.key })
          : h("input", { type: "hidden", name: "key" }),
        field("question", category ? "Question (optional)" : "Such as: Places that Grandma has lived",
          { "aria-label": "Question", required: !category, value: start.question }),
        h(".four", SLOTS.map((slot) => field(slot, `Answer ${slot}`, { required: true, value: start[slot] }))),
        h("p.aside", "Keep it out of sight. Write Crazy/Nutty for either word, Pat(rick) for a short form."),
        submit(action),
      ], done));
  };
}
