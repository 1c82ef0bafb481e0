// The table's screen.

import { stayAwake } from "../awake.js";
import { h } from "../dom.js";
import { holdWaits } from "../holding.js";
import { connect } from "../link.js";
import { recall, remember, takeFragment } from "../memory.js";
import { finale } from "../parts/finale.js";
import { overlays } from "../parts/forms.js";
import { lettering } from "../parts/pieces.js";
import { showsTally } from "../parts/roles.js";
import { show, state } from "../store.js";
import { bonkers, revealing } from "./bonkers.js";
import { banner, captionBar, cover, topBar } from "./frame.js";
import { imaginiff } from "./imaginiff.js";
import { listenForKeys } from "./keys.js";
import { lobby } from "./lobby.js";
import { leagueButton } from "./people.js";
import { plain } from "./plain.js";

const SCREENS = { lobby, bonkers, imaginiff };
const SHOWS_LAST_ROUND = { bonkers: revealing, imaginiff: ({ board }) => showsTally(board) };
const INTERLUDES = {
  waiting: "Say “Hey host, let’s play”",
  offer: "There’s a game to finish",
  goodbye: "Thanks for playing!",
};

const podium = (view) => finale(view, leagueButton(view));
const poster = (line) => h("section.poster", lettering("voicehost"), h("h1", line));

function page(view) {
  if (!view) return [h("main.alone", poster(state.turnedAway || "Finding the host…")), overlays(view)];
  if (view.closed && !view.winner) return h("main.alone", poster(INTERLUDES.goodbye));
  const draw = view.winner ? podium : (SCREENS[view.screen] ?? (view.positions && plain));
  const screen = draw ? draw(view) : poster(INTERLUDES[view.screen] ?? view.caption);
  return [
    topBar(view, SHOWS_LAST_ROUND[view.screen]?.(view) ? view.board.last : view.board?.round),
    h("main", { "data-screen": view.screen, "data-phase": view.board?.phase }, screen, cover(view)),
    captionBar(view),
    banner(view),
    overlays(view),
  ];
}

function greeting() {
  const key = takeFragment();
  if (key) remember("table", key);
  return ["table", recall("table")];
}

function showLevel({ level }) {
  if (level !== undefined) document.querySelector(".meter")?.style.setProperty("--level", level);
}

show(page);
listenForKeys();
holdWaits();
stayAwake();
connect(greeting, showLevel);
