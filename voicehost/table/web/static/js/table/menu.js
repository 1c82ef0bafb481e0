// The table's dialogs: phones, and the controls that are seldom needed.

import { h } from "../dom.js";
import { send, tap } from "../link.js";
import { button, closeSheet, iconButton, nameForm, openSheet, segments, toggle } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { phoneBadge, qrCode, who } from "../parts/pieces.js";
import { isVoting } from "../parts/roles.js";
import { writeButton } from "../parts/writing.js";
import { state } from "../store.js";
import { absentees, ringSheet } from "./votes.js";

const KEYS = [
  ["Space", "ready"], ["1–9", "choose"], ["P", "pause"], ["R", "repeat"], ["U", "undo"],
  ["Y", "redo"], ["A–D", "give or take"], ["H", "hold to show"], ["T", "type"],
];

export function invitation(view) {
  return h(".invitation",
    view.invitation
      ? [qrCode(view.invitation), h("p.lead", "Scan to take a seat"), h("p.aside", "Same Wi-Fi. No app, no account.")]
      : [icon("phone"), h("p.aside", "Optional: for secret votes, typed guesses and the Card Reader’s card.")],
    view.role === "table" && toggle("Let phones join", Boolean(view.invitation), (on) => send(["phones", on])));
}

let firstRoundSeen;

/** A game that was resumed, or begun from the command line, has had no lobby. So it shows the code for a round. */
export function welcome(view) {
  const { number } = view.board.round;
  firstRoundSeen = state.online ? (firstRoundSeen ?? number) : undefined;
  const free = view.seats.filter((name) => !(name in view.phones)).length;
  const wanted = number === 1 ? free > 0 : number === firstRoundSeen && free === view.seats.length;
  return view.invitation && wanted && h(".welcome", qrCode(view.invitation), h("p", "Scan to play on your phone"));
}

export const freeButton = (view, name) =>
  view.role === "table" && name in view.phones &&
  button("Free seat", () => send(["free", name]), { "aria-label": `Free the seat of ${name}` });

export function phonesSheet(view) {
  const row = (name) => h("li", { key: name }, who(view, name), phoneBadge(view, name), freeButton(view, name));
  const renew = view.role === "table" && view.invitation &&
    button("New code", () => send(["new_code"]), { title: "The old code stops working. Phones that have a seat keep it." });
  return { title: "Phones", body: h(".two-up", invitation(view), h(".column", h("ul.seat-list", view.seats.map(row)), renew)) };
}

function bonkersSeats(view) {
  const { board } = view;
  const row = (name) =>
    h("li", { key: name }, who(view, name), iconButton("close", `${name} leaves`, tapAndClose("confirm_leave", name)));
  return h(".column",
    h("h3", "Between rounds"),
    !board.printed && segments("Card Reader", [[false, "The host reads"], [true, "A player reads"]], board.player_reads,
      (player) => tap(player ? "player_reads" : "host_reads")),
    h("ul.seat-list", view.seats.map(row)),
    nameForm(["tap", "join"], "New player", "Add", { pronounced: false }));
}

const tapAndClose = (...words) => () => send(["tap", ...words], closeSheet);
const hasGuests = ({ board, seats }) => board.ring.some((name) => !seats.includes(name));

function imaginiffSeats(view) {
  const parts = [hasGuests(view) && button("Change a name on the ring", () => openSheet(ringSheet)), isVoting(view.board) && absentees(view)];
  return parts.some(Boolean) && h(".column", parts);
}

const SEATS = { bonkers: bonkersSeats, imaginiff: imaginiffSeats };

export function menuSheet(view) {
  const playing = view.board && !view.winner;
  return {
    title: "More",
    body: h(".two-up",
      h(".column",
        h(".button-list",
          view.board && [button("Say the score", tapAndClose("score")), button("Say the rules", tapAndClose("rules"))],
          playing && writeButton(view),
          button("Quieter", () => tap("quieter"), { "data-repeats": true }),
          button("Louder", () => tap("louder"), { "data-repeats": true }),
          button(playing ? "Save and quit" : "Quit", tapAndClose("confirm_quit"))),
        h("h3", "Keys"),
        h("ul.keys", KEYS.map(([key, does]) => h("li", h("kbd", key), does)))),
      playing && SEATS[view.screen]?.(view)),
  };
}
