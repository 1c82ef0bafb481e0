// The table's dialogs: phones, and the controls that are seldom needed.

import { h } from "../dom.js";
import { send, tap } from "../link.js";
import { button, iconButton, nameForm, openSheet, segments, tapAndClose, toggle } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { phoneBadge, qrCode, who } from "../parts/pieces.js";
import { isVoting, seatsAreOpen } from "../parts/roles.js";
import { writeButton } from "../parts/writing.js";
import { state } from "../store.js";
import { allowButton, endingButton, rulesButton, swapButtons } from "./house.js";
import { leagueButton, needsButton } from "./people.js";
import { absence, ringSheet } from "./votes.js";

const KEYS = [
  ["Space", "ready"], ["1–9", "choose"], ["P", "pause"], ["R", "repeat"], ["U", "undo"],
  ["Y", "redo"], ["A–D", "give or take"], ["H", "hold to show"], ["I", "hint"], ["T", "type"],
];
const FURTHEST_SPEECH = 2; // steps from the usual speed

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
  const number = view.board.round?.number ?? Math.max(...Object.values(view.positions)) + 1;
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

const hasGuests = ({ board, seats }) => board.ring.some((name) => !seats.includes(name));

const OWN_CONTROLS = {
  bonkers: ({ board }) =>
    !board.printed && segments("Card Reader", [[false, "The host reads"], [true, "A player reads"]], board.player_reads,
      (player) => tap(player ? "player_reads" : "host_reads")),
  imaginiff: (view) => hasGuests(view) && button("Change a name on the ring", () => openSheet(ringSheet)),
};

function seats(view) {
  const row = (name) =>
    h("li", { key: name },
      who(view, name),
      view.screen === "imaginiff" && isVoting(view.board) && absence(view, name),
      view.can_award && button("+1", tapAndClose("award", name), { "aria-label": `Give ${name} a point`, title: "Give a point" }),
      needsButton(view, name),
      seatsAreOpen(view) && iconButton("close", `${name} leaves`, tapAndClose("confirm_leave", name)));
  return h(".column.seating",
    h("ul.seat-list", view.seats.map(row)),
    seatsAreOpen(view) && nameForm(["tap", "join"], "New player", "Add", { pronounced: false }),
    OWN_CONTROLS[view.screen]?.(view));
}

function voice({ speech }) {
  const pace = (label, to) => button(label, () => tap("set_speech", to), { disabled: Math.abs(to) > FURTHEST_SPEECH });
  return h(".button-row",
    button("Quieter", () => tap("quieter"), { "data-repeats": true }),
    button("Louder", () => tap("louder"), { "data-repeats": true }),
    Number.isInteger(speech) && [pace("Slower", speech - 1), pace("Faster", speech + 1)]);
}

export function menuSheet(view) {
  const playing = view.board && !view.winner;
  return {
    title: "More",
    body: h(".two-up.more",
      h(".column",
        h(".button-grid",
          view.board && [button("Say the score", tapAndClose("score")), button("Say the rules", tapAndClose("rules"))],
          playing && [
            view.screen === "bonkers" && button("Explain this card", tapAndClose("explain")),
            allowButton(view), swapButtons(view), rulesButton(view), writeButton(view),
          ],
          leagueButton(view),
          playing && endingButton(view),
          button(playing ? "Save and quit" : "Quit", tapAndClose("confirm_quit"), { key: "quit" })),
        h("h3", "The host’s voice"),
        voice(view),
        h("ul.keys", { "aria-label": "Keys" }, KEYS.map(([key, does]) => h("li", h("kbd", key), does)))),
      playing && seats(view)),
  };
}
