// The countdown ring. The host says how much time is left, and the page counts on from there.

import { h } from "../dom.js";
import { redrawIn, state } from "../store.js";
import { icon } from "./icons.js";

const STEP_MS = 250;
const URGENT_S = 5;

function countDown(left, since) {
  if (!state.online) return left;
  const now = Math.max(0, left - (performance.now() - since) / 1000);
  if (now > 0) redrawIn(STEP_MS);
  return now;
}

function ring(left, seconds, key, held = false) {
  return h(".countdown", { key, role: "timer", flags: { urgent: left <= URGENT_S && left < seconds && !held, held } },
    h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true },
      h("circle.face", { r: 49 }),
      h("circle.groove", { r: 40 }),
      h("circle.left", { r: 40, pathLength: 1, vars: { spent: (1 - left / seconds).toFixed(3) } })),
    h("b", Math.ceil(left)),
    held && h("i", { role: "img", "aria-label": "On hold" }, icon("pause")));
}

export function hotSeatClock({ clock }) {
  return clock && !clock.untimed && ring(clock.running ? countDown(clock.left, state.clockAt) : clock.left, clock.seconds, "clock");
}

function askingRing({ seconds, seconds_left: left, listening, held, player }) {
  return ring(listening && !held ? countDown(left, state.askingAt) : (left ?? seconds), seconds, player, held);
}

export const guessClock = ({ asking }) => asking.for === "guess" && asking.seconds && askingRing(asking);

/** Any other wait in which silence will decide something. */
export const waitClock = ({ asking, clock }) =>
  asking.decides && asking.listening && asking.for !== "guess" && !clock?.running && askingRing(asking);
