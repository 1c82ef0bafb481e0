// Keeps the screen on during a game, which is played by voice and so looks idle. Browsers allow it on loopback only.

import { afterDrawing, state } from "./store.js";

let lock = null;

function follow() {
  const { view, online } = state;
  const wanted = online && !document.hidden && !view.closed && view.screen !== "waiting";
  if (wanted) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    lock?.then((granted) => granted?.release());
    lock = null;
  }
}

export function stayAwake() {
  afterDrawing.push(follow);
  document.addEventListener("visibilitychange", follow);
}
