// A race course with pawns that hop along it: the winding track of Bonkers, and the spiral of iMAgiNiff.

import { h } from "../dom.js";
import { pawnShape } from "../parts/pieces.js";
import { isTimed } from "../parts/standing.js";
import { calm, redrawIn } from "../store.js";

const HOP_MS = 260;
const LONGEST_WALK = 12; // spaces; any further, as in a rematch, and the pawn jumps
const SAMPLES = 400;
const ONE_LANE_SPACES = 26;

const walkers = new Map(); // name -> where its pawn is shown, and since when

function walk(name, goal) {
  const now = performance.now();
  const walker = walkers.get(name) ?? { at: goal, since: -Infinity };
  walkers.set(name, walker);
  if (calm.matches || Math.abs(goal - walker.at) > LONGEST_WALK) walker.at = goal;
  if (walker.at !== goal && now - walker.since >= HOP_MS - 10) {
    Object.assign(walker, { at: walker.at + Math.sign(goal - walker.at), since: now });
  }
  if (walker.at !== goal) redrawIn(HOP_MS - (now - walker.since));
  return walker;
}

/** `curve` takes 0 to 1 to a point. The result finds points at even distances along it. */
export function measured(curve) {
  const points = Array.from({ length: SAMPLES + 1 }, (_, at) => curve(at / SAMPLES));
  let length = 0;
  const reach = points.map(([x, y], at) => (length += at && Math.hypot(x - points[at - 1][0], y - points[at - 1][1])));
  const along = (share) => {
    const at = Math.max(1, reach.findIndex((distance) => distance >= share * length - 1e-6));
    const part = (share * length - reach[at - 1]) / (reach[at] - reach[at - 1]);
    return points[at].map((end, axis) => +(points[at - 1][axis] + (end - points[at - 1][axis]) * part).toFixed(1));
  };
  return { length, along, outline: `M${points.map((point) => point.map((part) => part.toFixed(1))).join("L")}` };
}

/** Where a space is. The first and last tiles keep clear of the larger discs at the ends. */
function spot(path, space, spaces, width) {
  if (space <= 0 || space >= spaces) return path.along(space <= 0 ? 0 : 1);
  const margin = Math.max(0, (1.25 * width) / path.length - 1 / spaces);
  return path.along(margin + (space / spaces) * (1 - 2 * margin));
}

function tiles(path, spaces, width) {
  const stride = [1, 2, 5, 10, 25].find((step) => (path.length / spaces) * step >= width * 0.55) ?? 50;
  const radius = Math.min(width * 0.38, (path.length / spaces) * stride * 0.41);
  const numbered = radius >= width * 0.3 ? 1 : 5;
  return Array.from({ length: Math.ceil(spaces / stride) - 1 }, (_, at) => {
    const [x, y] = spot(path, (at + 1) * stride, spaces, width);
    const labelled = (at + 1) % numbered === 0;
    const size = labelled && numbered > 1 ? width * 0.38 : radius;
    const label = String((at + 1) * stride);
    return h(`g.tile.tile-${at % 4}`, { transform: `translate(${x} ${y})` },
      h("circle", { r: labelled || numbered === 1 ? size : size * 0.75 }),
      labelled && h("text", { "font-size": size * (label.length > 2 ? 0.85 : 1.15) }, label));
  });
}

function pawns(view, path, width, size) {
  const shown = Object.entries(view.positions).map(([name, at]) => ({ name, ...walk(name, Math.min(at, view.spaces)) }));
  const placed = shown.map((walker) => {
    const crowd = shown.filter(({ at }) => at === walker.at);
    const across = crowd.length > 2 ? Math.ceil(crowd.length / 2) : crowd.length;
    const place = crowd.indexOf(walker);
    const back = crowd.length > 2 ? Math.floor(place / across) - 0.5 : 0;
    const scale = size * (crowd.length > 4 ? 0.72 : crowd.length > 1 ? 0.85 : 1);
    const [x, y] = spot(path, walker.at, view.spaces, width);
    const shift = [((place % across) - (across - 1) / 2 + back * 0.4) * 27 * scale, (back * 30 + 12) * scale];
    return { ...walker, scale, x: x + shift[0], y: y + shift[1] };
  });
  return placed.map(({ name, at, since, scale, x, y }) =>
    h("g.walker", { key: name, "data-at": at, vars: { x: `${x}px`, y: `${y}px`, scale } },
      h("ellipse.shadow", { rx: 16, ry: 5, cy: 1 }),
      h("g", { key: since, flags: { hop: since > 0 } }, pawnShape(view, name))));
}

function end(kind, [x, y], radius, content) {
  return h(`g.${kind}`, { transform: `translate(${x} ${y})` }, h("circle", { r: radius }), content);
}

/** `width` is the road's, in the units of `viewBox`. */
export function course(view, { viewBox, path, width, pawnSize }) {
  const star = "M0-10l2.9 6.2 6.8.9-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.9z";
  return h("svg.course", { viewBox, "aria-hidden": true, vars: { width } },
    h("path.verge", { d: path.outline }),
    h("path.road", { d: path.outline }),
    tiles(path, view.spaces, width),
    end("start", path.along(0), width * 0.72, h("text", { "font-size": width * 0.42 }, "START")),
    !isTimed(view) && end("goal", path.along(1), width * 0.78, h("path", { d: star, transform: `scale(${width * 0.056})` })),
    pawns(view, path, width, pawnSize));
}

const WAVE = measured((t) => [42 + 618 * t, 74 + 22 * Math.sin(t * Math.PI * 5)]);
const HAIRPIN = measured((t) => {
  const ripple = (x) => 6 * Math.sin(((640 - x) / 596) * Math.PI * 5) * Math.min(1, (640 - x) / 80);
  const bend = ((t - 0.45) / 0.1) * Math.PI;
  if (t > 0.45 && t < 0.55) return [640 + 27 * Math.sin(bend), 69 - 27 * Math.cos(bend)];
  const x = 44 + (596 * Math.min(t, 1 - t)) / 0.45;
  return [x, (t < 0.5 ? 42 : 96) + ripple(x)];
});

export function track(view) {
  const lane = view.spaces <= ONE_LANE_SPACES ? { path: WAVE, width: 34, pawnSize: 0.95 } : { path: HAIRPIN, width: 28, pawnSize: 0.8 };
  return course(view, { viewBox: "0 0 690 122", ...lane });
}
