// Hold-to-show: the card reaches this page only while the Card Reader holds the button down.

import { h } from "../dom.js";
import { send } from "../link.js";
import { icon } from "../parts/icons.js";
import { state } from "../store.js";

let held = false;

export function peek(holding) {
  if (holding === held) return;
  held = holding;
  if (state.online) send(["peek", held]);
}

// The button may be gone by the time that it is let go, so the window watches for that.
for (const release of ["pointerup", "pointercancel", "blur"]) addEventListener(release, () => peek(false));
addEventListener("keyup", ({ key }) => (key === " " || key === "Enter") && peek(false));

export const holdButton = () =>
  h("button.button.hold", {
    type: "button",
    "data-repeats": true,
    onpointerdown: () => peek(true),
    onkeydown: ({ key }) => {
      if (key === " " || key === "Enter") peek(true);
    },
    oncontextmenu: (event) => event.preventDefault(),
  }, icon("eye"), "Hold to show the card");
