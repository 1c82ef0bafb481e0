// The table's dialogs about people: what one player needs, and whom the household knows.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { button, iconButton, openSheet, pick, tapAndClose } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { counted, who } from "../parts/pieces.js";
import { seatsAreOpen } from "../parts/roles.js";

const CARDS = [["junior", "Junior"], ["easy", "Easier"], ["usual", "Usual"], ["hard", "Harder"]];
const TIMES = [["usual", "Usual"], ["more", "More"], ["double", "Double"], ["untimed", "No clock"]];

const gameOf = (view) => view.options?.game ?? view.screen;

function playerSheet(view, name) {
  const care = view.care?.[name];
  if (!care || view.winner) return null;
  const cards = CARDS.filter(([level]) => level !== "hard" || gameOf(view) !== "imaginiff");
  return {
    title: name,
    body: h(".column.choosing",
      pick("Cards", cards, care.cards, (level) => tap("set_cards", name, level)),
      pick("Time", TIMES, care.time, (time) => tap("set_time", name, time)),
      h("p.aside", "The host remembers this for next time."),
      h(".button-row",
        view.can_award && button([icon("star"), "Give a point"], tapAndClose("award", name)),
        seatsAreOpen(view) && button("Leave the game", tapAndClose("confirm_leave", name)))),
  };
}

export const openPlayer = (name) => openSheet((view) => playerSheet(view, name));

export const needsButton = (view, name) =>
  iconButton("sliders", `Cards and time for ${name}`, () => openPlayer(name), { flags: { set: view.care?.[name]?.label } });

function householdSheet(view) {
  if (!view.league) return null;
  const rows = view.league.concat((view.known ?? []).filter((name) => !view.league.some((row) => row.name === name)).map((name) => ({ name })));
  const row = ({ name, won, played }) =>
    h("li", { key: name },
      who(view, name),
      won > 0 && h("b.wins", counted(won, "win")),
      played > 0 && h("span.played", `${played} played`),
      button("Forget", tapAndClose("forget", name), { "aria-label": `Forget ${name}` }));
  return {
    title: "League",
    body: rows.length ? h("ol.seat-list.league", rows.map(row)) : h("p.aside", "It begins with the first game that you finish."),
  };
}

export const leagueButton = (view) =>
  view.role === "table" && !view.closed && (view.league?.length > 0 || view.known?.length > 0) &&
  button([icon("crown"), h("span", "League")], () => openSheet(householdSheet), { key: "league" });
