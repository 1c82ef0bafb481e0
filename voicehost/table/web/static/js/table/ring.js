// The board of iMAgiNiff: the ring of names, the grey token, and the spiral inside them.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { icon } from "../parts/icons.js";
import { die } from "../parts/pieces.js";
import { course, measured } from "./course.js";
import { welcome } from "./menu.js";

const SPACES = 9; // eight names, and then the Challenge
const ARC = 360 / SPACES;

const SPIRAL = measured((t) => {
  const radius = t < 0.94 ? 103 - (67 * t) / 0.94 : (36 * (1 - t)) / 0.06;
  const angle = Math.PI + t * Math.PI * 3.9;
  return [4 + radius * Math.sin(angle), -4 - radius * Math.cos(angle)];
});

let token = null; // its angle keeps count of whole turns, so that it travels the way that was chosen

function tokenAngle({ token: space, round }) {
  token ??= { space, angle: space * ARC };
  const clockwise = (space - token.space + SPACES) % SPACES;
  const goesClockwise = [clockwise, SPACES - clockwise].includes(token.die) ? clockwise === token.die : clockwise <= SPACES / 2;
  token = { space, die: round.die, angle: token.angle + (goesClockwise ? clockwise : clockwise - SPACES) * ARC };
  return token.angle;
}

export function ring(view) {
  const { board } = view;
  const space = (name, at) =>
    h("li.ring-space", {
      key: at,
      vars: { angle: `${at * ARC}deg` },
      flags: { here: at === board.token, offered: board.landings.includes(at), challenge: at === SPACES - 1 },
      "aria-current": at === board.token,
    }, at === SPACES - 1 && icon("bolt"), fitted("span", name));
  return h(".ring",
    course(view, { viewBox: "-122 -122 244 244", path: SPIRAL, width: 28, pawnSize: 0.68 }),
    welcome(view),
    h("ol", { "aria-label": "The ring" }, [...board.ring, "Challenge"].map(space)),
    h(".token", { vars: { angle: `${tokenAngle(board)}deg` } }),
    board.round.die && board.phase !== "move" && die(board.round.die, "kept"));
}
