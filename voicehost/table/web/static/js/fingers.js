// What the host cannot see: which step a finger came down on, and that two taps were one.

import { h } from "./dom.js";
import { change, state } from "./store.js";

const DOUBLE_TAP_MS = 350;

let pressedAt; // the step on show when the pointer came down, until its click is over
let lastKey = {};
let shieldTimer;

/** The step that the present tap or key answers. */
export const stepAnswered = () => (window.event?.type === "click" && window.event.detail ? pressedAt : state.view?.step);

/** Lies for a moment where a tap landed, and takes the second tap, whatever has moved in beneath. */
export const shield = () =>
  state.shield && h(".shield", { vars: state.shield, onmousedown: (event) => event.preventDefault(), onclick: () => {} });

function raiseShield({ target, detail, clientX, clientY }) {
  if (!detail || !target.closest("button, dialog") || target.closest("input, select, .shield, [data-repeats]")) return;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => change({ shield: null }), DOUBLE_TAP_MS);
  change({ shield: { x: `${clientX}px`, y: `${clientY}px` } });
}

function dropSecondKey(event) {
  const { key, timeStamp, target } = event;
  const again = key === lastKey.key && (event.repeat || timeStamp - lastKey.timeStamp < DOUBLE_TAP_MS);
  if (!again) lastKey = { key, timeStamp };
  const acts = (key === "Enter" || key?.length === 1) && key !== "h" && !event.ctrlKey && !event.metaKey;
  if (again && acts && !target.closest("input, select, [data-repeats]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("pointerdown", () => (pressedAt = state.view?.step), true);
addEventListener("click", raiseShield, true);
addEventListener("keydown", dropSecondKey, true);
