// The table's dialogs for having it their own way: cards, house rules, answers that count, and when to stop.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { button, closeSheet, field, form, mainButton, menu, openSheet, pick, submit, tapAndClose, toggle } from "../parts/forms.js";
import { goodAnswers } from "../parts/good.js";
import { icon } from "../parts/icons.js";
import { disputable } from "../parts/roles.js";

const REGIONS = [["any", "Both"], ["uk", "British"], ["us", "American"]];
const SWAPS = { this: "Swap this card for good", last: "Never deal the last card again" };
const MINUTES_MORE = [5, 10, 20, 30];
const LONGEST_ANSWER = 40;

function packs({ packs: chosen, offered, region }) {
  const chip = (label, on, onclick) => button([on && icon("tick"), label], onclick, { key: label, "aria-pressed": on });
  return [
    h("h3", "Packs"),
    h(".chips", { role: "group", "aria-label": "Packs" },
      chip("All the cards", !chosen.length, () => tap("pack", "all")),
      Object.entries(offered).map(([pack, title]) => chip(title[0].toUpperCase() + title.slice(1), chosen.includes(pack), () => tap("pack", pack, !chosen.includes(pack))))),
    pick("Words", REGIONS, region ?? "any", (name) => tap("region", name)),
  ];
}

function mixIn({ decks = [], deck, mix, options }) {
  const others = options?.printed ? [] : decks.slice(1).filter((name) => name !== deck); // the first is the built-in one
  return others.length > 0 && menu("Mix in", [["", "Nothing"], ...others.map((name) => [name, name])], mix, (name) => tap("mix", name));
}

function rulesSheet(view) {
  const body = [
    view.cards && packs(view.cards),
    mixIn(view),
    view.house?.length > 0 && [
      h("h3", "House rules"),
      view.house.map(({ rule, title, on }) => toggle(title, on, (wanted) => tap(rule, wanted))),
    ],
  ];
  return body.some(Boolean) && !view.winner && { title: "Cards and house rules", body: h(".column.choosing", body) };
}

export function rulesButton(view) {
  const chosen = view.cards?.packs.length || view.cards?.region || view.mix || view.house?.some(({ on }) => on);
  return rulesSheet(view) && button([icon("sliders"), "Cards and rules"], () => openSheet(rulesSheet), { key: "rules", flags: { set: chosen } });
}

export const swapButtons = (view) => view.can_swap?.map((which) => button(SWAPS[which], tapAndClose("swap_card", which), { key: which }));

function allowSheet(view, number) {
  const round = view.board?.can_allow && disputable(view.board);
  if (round?.number !== number) return null;
  const players = [round.hot, ...round.bystanders].map((name) => h("option", { key: name, value: name }, `Said by ${name}`));
  return {
    title: "Allow an answer",
    body: h(".column.card-form",
      h("p.aside", "An answer that is not on the card is worth one chip, if the table says so."),
      goodAnswers(view, round),
      form(["tap", "allow"], [
        field("answer", "The answer", { required: true, maxlength: LONGEST_ANSWER }),
        h("select.field", { name: "player", "aria-label": "Said by" }, players),
        submit("Allow it"),
      ], closeSheet)),
  };
}

export const allowButton = ({ board }) =>
  board.can_allow && button("Allow an answer", () => openSheet((view) => allowSheet(view, disputable(board).number)), { key: "allow" });

const endingSheet = (view) =>
  view.board && !view.winner && {
    title: "Time to go?",
    body: h(".column",
      mainButton("Finish now, with a winner", tapAndClose("finish")),
      h("h3", "Or play on, with equal turns, for"),
      h(".button-row", MINUTES_MORE.map((minutes) => button(`${minutes} min`, tapAndClose("play_for", minutes))))),
  };

export const endingButton = (view) => "minutes_left" in view && button("Finish early…", () => openSheet(endingSheet), { key: "ending" });
