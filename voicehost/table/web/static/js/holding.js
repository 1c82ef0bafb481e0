// Asks the host to wait while a dialog is open or a line is half typed.

import { sendQuietly } from "./link.js";
import { afterDrawing, state } from "./store.js";

const RENEW_MS = 5000; // the host lets go of a hold that it has not heard of for 15 s
const ABANDONED_MS = 20000; // a line that nobody has touched for this long holds nothing

let held = [];
let typedAt = -Infinity;

function reasons() {
  const { view, online } = state;
  if (!online || view.closed || !view.step || (view.role !== "table" && !view.you)) return [];
  const halfTyped = [...document.querySelectorAll("input.field:not(dialog *)")].some((field) => field.value.trim());
  const typing = halfTyped && performance.now() - typedAt < ABANDONED_MS;
  return [document.querySelector("dialog")?.dataset.holds, typing && "typing"].filter(Boolean);
}

function tellHost(renew) {
  const wanted = reasons();
  for (const reason of wanted) if (renew || !held.includes(reason)) sendQuietly(["tap", "hold", reason]);
  for (const reason of held) if (!wanted.includes(reason)) sendQuietly(["tap", "release", reason]);
  held = wanted;
}

export function holdWaits() {
  addEventListener("input", () => {
    typedAt = performance.now();
    tellHost(false);
  });
  afterDrawing.push(() => tellHost(false));
  setInterval(() => tellHost(true), RENEW_MS);
}
