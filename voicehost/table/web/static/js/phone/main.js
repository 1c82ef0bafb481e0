// A guest's phone: one seat's private hand.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { holdWaits } from "../holding.js";
import { connect, send, tap } from "../link.js";
import { recall, remember, takeFragment } from "../memory.js";
import { confirmation, isConfirming, plainCard } from "../parts/asking.js";
import { waitClock } from "../parts/clock.js";
import { finale } from "../parts/finale.js";
import { choiceButtons, mainButton, overlays, sayForm } from "../parts/forms.js";
import { lettering, pawn, tint, who } from "../parts/pieces.js";
import { ranked } from "../parts/roles.js";
import { goalOf, scoreOf } from "../parts/standing.js";
import { writeButton } from "../parts/writing.js";
import { afterDrawing, show, state } from "../store.js";
import { bonkers } from "./bonkers.js";
import { imaginiff } from "./imaginiff.js";
import { lobby, takeSeat } from "./joining.js";
import { offerSeat, shareButton, showLink, takeSharedSeat } from "./sharing.js";

const SCREENS = { lobby, bonkers, imaginiff };
const SEAT_LINK = "seat=";
const BUZZ_MS = 80;

const poster = (line) => h("main.alone", h("section.poster", lettering("voicehost"), h("h1", line)));

function standings(view) {
  const row = ([name, at]) =>
    h("li", { key: name, vars: { ...tint(view, name), share: Math.min(1, at / view.spaces) }, flags: { you: name === view.you } },
      who(view, name), h("b", at));
  return h("section.standings", h("h3", goalOf(view)), h("ol", ranked(view).map(row)));
}

/** For a game that brings no screen of its own. */
const plain = (view) => [
  plainCard(view),
  view.asking.player === view.you && [h(".actions", choiceButtons(view.asking.choices)), sayForm("Or type it…")],
];

function play(view) {
  if (isConfirming(view) && view.asking.player === view.you) return confirmation(view, true);
  if (view.paused) return [h("h1.status", "Paused"), h(".actions", mainButton("Carry on", () => tap("resume")))];
  return (SCREENS[view.screen] ?? plain)(view);
}

const hand = (view) => (view.winner ? finale(view) : [play(view), view.board && [standings(view), writeButton(view)], shareButton()]);

function page(view) {
  if (!view) return poster(state.turnedAway || "Finding the host…");
  if (view.screen === "shut_out") return poster("That seat is gone. Scan the code on the table’s screen to join.");
  if (view.screen === "goodbye" || (view.closed && !view.winner)) return poster("Thanks for playing!");
  if (!SCREENS[view.screen] && !view.positions) return poster("The next game hasn’t begun.");
  const lost = !state.online && !view.closed && h(".banner", { role: "status" }, "Looking for the host…");
  if (!view.you) return [takeSeat(view), lost, overlays(view)];
  return [
    h("header.me", { vars: tint(view, view.you) },
      pawn(view, view.you), fitted("span.name", view.you), !isConfirming(view) && waitClock(view), view.board && h("b.score", scoreOf(view, view.you))),
    h("main", { "data-screen": view.screen, "data-phase": view.board?.phase }, hand(view)),
    h("footer.caption", { "aria-live": "polite" }, view.caption),
    lost,
    overlays(view),
  ];
}

let sharedSeat = ""; // the token of a seat's link, until it is known whether this phone has a seat to lose

function greeting() {
  const fragment = takeFragment();
  if (fragment.startsWith(SEAT_LINK)) sharedSeat = fragment.slice(SEAT_LINK.length);
  else if (fragment) remember("code", fragment);
  if (sharedSeat && (!recall("seat") || state.turnedAway)) remember("seat", sharedSeat);
  return ["phone", recall("code"), recall("seat")];
}

let wasMyTurn = false;
let offered = "";

function onFrame({ view, token, share, whose }) {
  const { you, asking } = state.view ?? {};
  if (token) remember("seat", token);
  if (share) showLink(share);
  if (whose) offerSeat(whose, offered);
  if (view && sharedSeat) {
    [offered, sharedSeat] = [sharedSeat, ""];
    if (offered !== recall("seat")) you ? send(["whose", offered]) : takeSharedSeat(offered);
  }
  const myTurn = Boolean(you) && asking.player === you;
  if (myTurn && !wasMyTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = myTurn;
}

let scene;

/** Each new screen is read from its top. */
function scrollWithScene() {
  const { screen, you, paused, board } = state.view ?? {};
  const phase = board?.phase === "guess" && board.round.guesser !== you ? "clock" : board?.phase; // the same rows
  const before = scene;
  scene = [screen, you, paused, board?.round?.number, phase].join();
  if (scene !== before) scrollTo(0, 0);
}

show(page);
afterDrawing.push(scrollWithScene);
holdWaits();
connect(greeting, onFrame);
