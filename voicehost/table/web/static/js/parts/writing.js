// Cards that guests write for each other, on their phones or at the table's screen.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { sendQuietly, tap } from "../link.js";
import { afterDrawing, state } from "../store.js";
import { cardForm, fieldsOf } from "./card-form.js";
import { button, iconButton, mainButton, openSheet } from "./forms.js";
import { icon } from "./icons.js";
import { counted } from "./pieces.js";

let sheet = null; // the last dialog that was opened here
let asked = false; // whether the host has been asked for the cards, which the table is sent only while it needs them

afterDrawing.push(() => {
  const wanted = state.online && state.view.role === "table" && sheet !== null && state.sheet === sheet;
  if (wanted !== asked && state.online) sendQuietly(["writing", wanted]);
  asked = wanted;
});

/** On a phone it holds nobody up, and gives way when that seat's turn comes. */
function open(draw) {
  const turn = ({ asking, you, step }) => you && asking.player === you && step.split(".")[0];
  const turnAtFirst = turn(state.view);
  sheet = (view) => {
    const called = turn(view) && turn(view) !== turnAtFirst;
    return view.our_cards && !called && { ...draw(view), holds: view.you && view.board ? null : "dialog" };
  };
  openSheet(sheet);
}

function authorField(view, card, start) {
  const known = view.you ?? card?.author;
  if (known !== undefined) return h("input", { type: "hidden", name: "author", value: known });
  const seats = view.seats.map((name) => h("option", { key: name, value: name }, `Written by ${name}`));
  return h("select.field", { name: "author", "aria-label": "Written by", required: true, value: start.author },
    h("option", { value: "" }, "Who is writing?"), seats, h("option", { key: "\t", value: " " }, "Someone who isn’t playing"));
}

function openForm(card) {
  const draw = cardForm({
    key: `guest ${card?.id}`, words: ["tap", "save_card", card?.id ?? ""], card: fieldsOf(card) ?? { category: "" },
    action: "Save the card", then: () => open(list),
  });
  open((view) => ({ title: card ? "Correct the card" : "Write a card", body: draw((start) => authorField(view, card, start)) }));
}

function list({ our_cards: { count, yours }, you }) {
  const row = (card) =>
    h("li", { key: card.id },
      fitted("span.asks", [!you && card.author && h("b", card.author, ": "), card.asks]),
      button("Correct", () => openForm(card), { "aria-label": `Correct ${card.asks}` }),
      iconButton("close", `Throw away ${card.asks}`, () => tap("erase_card", card.id, card.author)));
  return {
    title: "Our cards",
    body: h(".column.card-form",
      h("p.aside", `${counted(count, "card")} waiting. One comes up about every third round, and never for whoever wrote it.`),
      h("ul.seat-list", yours.map(row)),
      mainButton(yours.length ? "Write another" : "Write a card", () => openForm())),
  };
}

export function writeButton({ our_cards: cards, you }) {
  const some = you ? cards?.yours.length : cards?.count;
  return cards && button([icon("pencil"), some ? `${you ? "Your" : "Our"} cards (${some})` : "Write a card"],
    () => (some ? open(list) : openForm()), { key: "write" });
}
