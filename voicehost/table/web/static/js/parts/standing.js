// How the game stands, in words: a race, a game against time, or everyone against the host.

import { counted } from "./pieces.js";
import { ranked } from "./roles.js";

export const TEAM = "Team"; // against the host, these two alone have positions
export const HOST = "Host";

export const isTimed = (view) => Number.isInteger(view.minutes_left);
export const scoreOf = (view, name) => view.positions[name] ?? view.coop?.chips[name] ?? 0;

export function goalOf(view) {
  if (view.coop?.target) return `Target ${view.coop.target} in ${counted(view.coop.cards, "card")}`;
  if (isTimed(view)) return view.minutes_left > 0 ? `${view.minutes_left} min left` : "Last turns";
  return `First to ${view.spaces}`;
}

export function verdictOf(view) {
  if (!view.coop) return `${view.winner} wins!`;
  return view.winner === TEAM ? "You beat the host!" : "The host takes this one";
}

/** Best first. A tiebreak's winner need not be the furthest, and those level behind share a place. */
export function placings(view) {
  const order = view.ranking?.map((name) => [name, view.positions[name]]) ?? ranked(view);
  const place = (name, score) => (name === view.winner ? 1 : 1 + order.findIndex((other, rank) => rank > 0 && other[1] === score));
  return order.map(([name, score]) => ({ name, score, place: place(name, score) }));
}
