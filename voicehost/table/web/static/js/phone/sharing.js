// One seat on two phones.

import { h } from "../dom.js";
import { reconnect, send } from "../link.js";
import { remember } from "../memory.js";
import { button, closeSheet, mainButton, openSheet } from "../parts/forms.js";
import { qrCode } from "../parts/pieces.js";

export const shareButton = () => h("button.share", { type: "button", onclick: () => send(["share"]) }, "Share this seat with a team-mate");

export function showLink(share) {
  const body = h(".invitation", qrCode(share), h("p.aside", "Whoever scans this plays as you, and sees what you see."));
  openSheet((view) => view.you && { title: "Share your seat", body, holds: null });
}

export function takeSharedSeat(token) {
  remember("seat", token);
  reconnect();
}

/** This phone has a seat, and has opened the link to `seat`. */
export function offerSeat(seat, token) {
  const move = () => {
    closeSheet();
    takeSharedSeat(token);
  };
  openSheet(({ you }) => you !== seat && {
    title: "Change seats?",
    holds: null,
    body: h(".button-list", mainButton(h("bdi", `Stay as ${you}`), closeSheet), button(h("bdi", `Play as ${seat}`), move)),
  });
}
