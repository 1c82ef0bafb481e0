// What this page knows, and when it is drawn again.

import { patch } from "./dom.js";
import { fitAll } from "./fitting.js";

const TOAST_MS = 5000;

export const state = {
  view: null, // all that the host has told this screen
  online: false,
  turnedAway: "", // why the host would not let this screen in
  toast: "",
  sheet: null, // draws the open dialog, or gives nothing once it no longer applies
  shield: null, // where the last tap landed, for a moment
  clockAt: 0, // when `view.clock` and `view.asking` were true
  askingAt: 0,
};

export const afterDrawing = []; // what to call each time that the page has been drawn
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let page = () => null;
let queued = false;
let alarm = { at: Infinity };

export function show(draw) {
  page = draw;
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    patch(document.getElementById("page"), page(state.view));
    fitAll();
    afterDrawing.forEach((watcher) => watcher());
  });
}

/** For whatever changes with time alone. It asks again at each drawing, so only the soonest is kept. */
export function redrawIn(milliseconds) {
  const at = performance.now() + milliseconds;
  if (at >= alarm.at) return;
  clearTimeout(alarm.timer);
  const ring = () => {
    alarm = { at: Infinity };
    redraw();
  };
  alarm = { at, timer: setTimeout(ring, milliseconds) };
}

export function change(changes) {
  Object.assign(state, changes);
  redraw();
}

let toastTimer;

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: "" }), TOAST_MS);
  change({ toast: text });
}
