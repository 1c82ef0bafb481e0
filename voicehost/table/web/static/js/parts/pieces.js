// The things in the box: pawns, chips, the die, the lettering and the QR code.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "./icons.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
export const TITLES = { bonkers: "Bonkers", imaginiff: "iMAgiNiff" };
export const PAWN_BODY = "M-7-22C-7-12-15-9-15-3Q-15 1 0 1T15-3C15-9 7-12 7-22Z";

export const colourOf = (view, name) => view.colours[name] ?? (view.coop && name === "Host" ? "hot" : "teal");
export const tint = (view, name) => ({ tint: `var(--${colourOf(view, name)})` });
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (count) => (count < 0 ? `−${-count}` : `+${count}`);

export const titleOf = (view) => TITLES[view.screen] ?? view.title ?? "voicehost";

/** Keeps a blank on one line with its word. */
export function phrased(question) {
  const [, lead, phrase] = question.match(/^([^_]+: )(.*_.*)$/) ?? [];
  return lead ? [lead, h("span.phrase", phrase)] : question;
}

/** Lets "Crazy/Nutty" wrap after the slash. */
export const wrapping = (answer) => answer?.split(/(\/)/).map((part) => (part === "/" ? [part, h("wbr")] : part));

/** The fewest letters that tell this pawn from the others, so that colour is never the only cue. */
export function mark(view, name) {
  const initial = (text) => [...text][0].toUpperCase();
  const two = (text) => {
    const last = text.split(" ").slice(1).pop();
    return initial(text) + (last ? initial(last) : ([...text][1] ?? ""));
  };
  const alike = Object.keys(view.colours).filter((other) => initial(other) === initial(name));
  if (alike.every((other) => other === name)) return initial(name);
  const clash = alike.some((other) => other !== name && two(other) === two(name));
  return clash ? initial(name) + (alike.indexOf(name) + 1) : two(name);
}

/** Stands on (0, 0), and is 50 high. */
export function pawnShape(view, name) {
  const letters = mark(view, name);
  return h(
    "g.pawn-shape",
    { vars: tint(view, name) },
    h("path.body", { d: PAWN_BODY }),
    h("circle.body", { cy: -32, r: 16 }),
    h("path.shine", { d: "M-11-37A12 12 0 0 1-5-43" }),
    h("text", { y: -31, "font-size": [...letters].length > 1 ? 16 : 22 }, letters),
  );
}

export const pawn = (view, name) =>
  h("svg.pawn", { viewBox: "-19 -51 38 55", "aria-hidden": true }, pawnShape(view, name));

export const who = (view, name) => h("span.who", pawn(view, name), fitted("span.name", name));

export function phoneBadge(view, name) {
  if (!(name in view.phones)) return null;
  const label = view.phones[name] ? "On a phone" : "Phone out of reach";
  return h("span.phone-badge", { role: "img", "aria-label": label, title: label },
    icon(view.phones[name] ? "phone" : "offline"));
}

export const stack = (chips) =>
  h("span.stack", { key: chips, role: "img", "aria-label": counted(chips, "chip"), vars: { chips } },
    Array.from({ length: chips }, (_, at) => h("i", { vars: { at } })),
    h("b", chips));

export const die = (face, key) =>
  h(".die", { key: `${key} ${face}`, role: "img", "aria-label": `The die shows ${face}` },
    Array.from({ length: 9 }, (_, at) => h("i", { flags: { pip: PIPS[face - 1].includes(at) } })));

export const lettering = (word) =>
  h("span.lettering", { key: word, role: "img", "aria-label": word },
    [...word].map((letter, at) => h("span", { vars: { at } }, letter)));

export function qrCode({ address, qr }) {
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`));
  const side = qr.length + 8;
  return h("svg.qr", { viewBox: `-4 -4 ${side} ${side}`, role: "img", "aria-label": "QR code", "data-address": address },
    h("path", { d: runs.join("") }));
}

export const byline = ({ author }) => author && h("span.byline", "by ", h("bdi", author));
