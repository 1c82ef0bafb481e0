// A picture of the game to keep. It is drawn in the browser, and goes nowhere but its downloads.

import { toast } from "../store.js";
import { button } from "./forms.js";
import { icon } from "./icons.js";
import { colourOf, counted, mark, PAWN_BODY, titleOf } from "./pieces.js";
import { HOST, placings, scoreOf, TEAM, verdictOf } from "./standing.js";

const [WIDTH, MARGIN, HEAD, ROW, FOOT] = [1200, 60, 400, 150, 80];
const FLAKE_COLOURS = ["pink", "yellow", "teal", "orange", "blue", "purple"];

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const font = (size) => `600 ${size}px Fredoka, system-ui, sans-serif`;

/** One line, smaller where it would be wider than `room`. */
function write(pen, text, { x, y, size, room, ink = "cream", align = "left" }) {
  pen.font = font(size);
  pen.font = font(Math.floor(size * Math.min(1, room / pen.measureText(text).width)));
  Object.assign(pen, { fillStyle: colour(ink), textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}

function backdrop(pen, height) {
  const glow = pen.createRadialGradient(WIDTH / 2, HEAD / 2, 0, WIDTH / 2, HEAD / 2, Math.max(WIDTH, height));
  ["raised", "dusk", "night"].forEach((name, at) => glow.addColorStop(at / 3, colour(name)));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  for (let at = 0; at < 48; at++) {
    const side = 170 * ((at * 0.755) % 1); // the middle is left clear for the words
    pen.translate(at % 2 ? side : WIDTH - side, 200 * ((at * 0.57) % 1));
    pen.rotate(at);
    pen.fillStyle = colour(FLAKE_COLOURS[at % FLAKE_COLOURS.length]);
    pen.fillRect(-6, -10, 12, at % 3 ? 20 : 12);
    pen.resetTransform();
  }
}

function pawn(pen, view, name, x, y) {
  const head = new Path2D();
  head.arc(0, -32, 16, 0, 2 * Math.PI);
  pen.setTransform(2, 0, 0, 2, x, y + 48);
  Object.assign(pen, { fillStyle: colour(colourOf(view, name)), strokeStyle: colour("ink"), lineWidth: 2.6 });
  for (const part of [new Path2D(PAWN_BODY), head]) {
    pen.fill(part);
    pen.stroke(part);
  }
  write(pen, mark(view, name), { x: 0, y: -31, size: 22, room: 22, ink: "ink", align: "center" });
  pen.resetTransform();
}

function row(pen, view, name, top) {
  const [won, middle] = [name === view.winner, top + ROW / 2 - 8];
  const award = view.awards?.find(({ player }) => player === name);
  pen.fillStyle = colour(won ? "cream" : "ink");
  pen.beginPath();
  pen.roundRect(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 16, 28);
  pen.fill();
  pawn(pen, view, name, MARGIN + 70, middle);
  const text = { x: MARGIN + 135, room: 780 };
  write(pen, name, { ...text, y: middle - (award ? 24 : 0), size: 50, ink: won ? "ink" : "cream" });
  if (award) write(pen, `${award.title}, ${award.reason}`, { ...text, y: middle + 30, size: 32, ink: won ? "raised" : "yellow" });
  write(pen, String(scoreOf(view, name)), { x: WIDTH - MARGIN - 36, y: middle + 4, size: 76, room: 120, ink: won ? "ink" : colourOf(view, name), align: "right" });
}

async function picture(view, today) {
  const names = view.coop ? view.seats : placings(view).map(({ name }) => name);
  await document.fonts.load(font(50), names.join());
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEAD + names.length * ROW + FOOT });
  const pen = canvas.getContext("2d");
  const centred = { x: WIDTH / 2, room: WIDTH - 2 * MARGIN, align: "center" };
  const day = today.toLocaleDateString(undefined, { dateStyle: "long" });
  backdrop(pen, canvas.height);
  write(pen, titleOf(view), { ...centred, y: 115, size: 130, room: 800, ink: "yellow" });
  write(pen, verdictOf(view), { ...centred, y: 255, size: 96 });
  const result = view.coop && `${counted(view.positions[TEAM], "chip")} to the host’s ${view.positions[HOST]}`;
  write(pen, result ? `${result} · ${day}` : day, { ...centred, y: 340, size: 36, ink: "mist" });
  names.forEach((name, at) => row(pen, view, name, HEAD + at * ROW));
  write(pen, "voicehost", { ...centred, y: canvas.height - FOOT / 2 - 6, size: 28, ink: "mist" });
  return new Promise((done) => canvas.toBlob(done));
}

let address; // of the last picture, which the browser may still be saving

async function save(view) {
  const today = new Date();
  const blob = await picture(view, today);
  if (!blob) return toast("This browser would not draw the picture.");
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(blob);
  const day = [today.getFullYear(), today.getMonth() + 1, today.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
  Object.assign(document.createElement("a"), { href: address, download: `${view.screen}-${day}.png` }).click();
}

export const recapButton = (view) => button([icon("save"), "Save a picture"], () => save(view), { key: "recap" });
