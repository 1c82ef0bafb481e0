// The socket to the host. It comes back by itself after a locked screen or a drop in the Wi-Fi.

import { stepAnswered } from "./fingers.js";
import { change, redraw, state, toast } from "./store.js";

const SILENCE_MS = 7000; // the host sends something every two seconds
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 3000;
const OUT_OF_REACH = "The host is out of reach just now.";
const TOO_BIG = 1009;
const NOT_ADMITTED = 4001;

let socket;
const awaited = []; // what to do with the reply to each message that has had none yet
export let reconnect;

// Names are used as keys, and someone may well be called "constructor".
const bare = (_, value) => (value instanceof Object && !Array.isArray(value) ? Object.setPrototypeOf(value, null) : value);

export function connect(greeting, onFrame) {
  let timer;
  let retry = FIRST_RETRY_MS;
  const reopenIn = (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(open, milliseconds);
  };

  function open() {
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    awaited.splice(0).forEach((onReply) => onReply(OUT_OF_REACH));
    change({ online: false });
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = (event) => event.target.send(JSON.stringify(greeting()));
    socket.onmessage = (event) => {
      retry = FIRST_RETRY_MS;
      reopenIn(SILENCE_MS);
      const frame = JSON.parse(event.data, bare);
      take(frame);
      onFrame(frame);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === NOT_ADMITTED) change({ turnedAway: reason, view: null });
      else if (code === TOO_BIG) toast("That was too long to send.");
      else if (reason) toast(reason);
      change({ online: false });
      reopenIn(code === NOT_ADMITTED ? LAST_RETRY_MS : retry);
      retry = Math.min(2 * retry, LAST_RETRY_MS);
    };
    reopenIn(SILENCE_MS);
  }

  reconnect = open;
  addEventListener("online", open);
  addEventListener("hashchange", open);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
}

function take({ view, replies = [] }) {
  if (view) {
    if (view.clock) state.clockAt = performance.now();
    if (view.asking) state.askingAt = performance.now();
    change({ view: { ...(state.online ? state.view : {}), ...view }, online: true, turnedAway: "" });
  }
  for (const refusal of replies) awaited.shift()?.(refusal);
  if (replies.length) redraw();
}

function post(message, onReply) {
  if (!state.online) return onReply(OUT_OF_REACH);
  awaited.push(onReply);
  socket.send(JSON.stringify(message.map(String)));
}

/** `then` runs once the host has accepted the message. A tap carries the step that it answers. */
export function send(message, then = null, { step = stepAnswered(), otherwise = null } = {}) {
  if (state.toast) change({ toast: "" });
  post(message[0] === "tap" && step ? ["tap_at", step, ...message.slice(1)] : message, (refusal) => {
    if (refusal && !(refusal === OUT_OF_REACH && state.toast)) toast(refusal);
    (refusal ? otherwise : then)?.();
  });
}

/** For what the page asks by itself, whose refusal would mean nothing to anyone. */
export const sendQuietly = (message, onReply = () => {}) => post(message, onReply);

export const tap = (...words) => send(["tap", ...words]);
