// What surrounds every screen: the controls above, and the host's voice and ears below.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { confirmation, isConfirming } from "../parts/asking.js";
import { waitClock } from "../parts/clock.js";
import { button, choiceButtons, mainButton, openSheet, sayForm } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { lettering, titleOf } from "../parts/pieces.js";
import { goalOf } from "../parts/standing.js";
import { state } from "../store.js";
import { menuSheet, phonesSheet } from "./menu.js";
import { leagueButton } from "./people.js";

const ASKED_ON_STAGE = ["category", "direction", "partner"];
const WORDS_SHOWN = 4;
const TROUBLES = {
  loading: "Getting my ears ready…",
  "no-device": "The microphone or speaker has gone. Plug it back in.",
  "silent-microphone": "The microphone is silent. Is it muted?",
  clipping: "The microphone is too loud. Move it further away.",
  "no-voice": "My voice is restarting. Read along below.",
};

const control = (name, label, onclick, props) => button([icon(name), h("span", label)], onclick, { key: name, ...props });

/** Undo or Redo, with what it would take back or put back. */
function historyButton(name, title, entry) {
  const label = entry?.label ? `${title}: ${entry.label}` : title;
  return h("button.button.history", { key: name, type: "button", disabled: !entry, "aria-label": label, title: label, onclick: () => tap(...entry.tap) },
    icon(name), h("span", h("b", title), entry?.label && fitted("small", entry.label)));
}

function gameControls({ board, paused, screen }) {
  const canSkip = { bonkers: board.can_skip, imaginiff: board.phase === "vote" }[screen];
  return [
    button([icon(paused ? "play" : "pause"), h("span", paused ? "Resume" : "Pause")], () => tap(paused ? "resume" : "pause")),
    control("repeat", "Repeat", () => tap("repeat")),
    canSkip !== undefined && control("skip", "Skip card", () => tap("skip"), { disabled: !canSkip }),
  ];
}

/** `round` is the one on the stage, which may be the last while its results are shown. */
export function topBar(view, round) {
  const { board } = view;
  const inCharge = view.role === "table" && !view.closed;
  return h("header.top",
    lettering(titleOf(view)),
    board && !view.winner && h("p.round-count", round && `Round ${round.number}`, h("span", goalOf(view))),
    h("nav", { "aria-label": "Controls" },
      view.role === "watcher" && h("p.aside", "Watching only. The terminal shows the address with the controls."),
      inCharge && board && !view.winner && gameControls(view),
      inCharge && board && [historyButton("undo", "Undo", view.undo === undefined ? { tap: ["undo"] } : view.undo), historyButton("redo", "Redo", view.redo)],
      view.screen === "lobby" && leagueButton(view),
      board && (inCharge || view.invitation) && control("phone", "Phones", () => openSheet(phonesSheet)),
      inCharge && control("menu", "More", () => openSheet(menuSheet))));
}

function choices(view) {
  const { asking, board, paused } = view;
  if (paused || isConfirming(view) || ASKED_ON_STAGE.includes(asking.for)) return null;
  if (board?.phase === "finish" && !asking.choices.length) return mainButton("No objections", () => tap("ready"));
  return choiceButtons(asking.choices);
}

export function captionBar(view) {
  const { asking, caption } = view;
  const inCharge = view.role === "table" && !view.closed;
  const heard = view.heard.slice(-WORDS_SHOWN).reverse();
  const hint = asking.listening && !caption.includes(asking.hint) && asking.hint;
  return h("footer.bar",
    h(".meter", { flags: { listening: asking.listening } },
      h("i", icon("microphone")), h("span", asking.listening ? "Listening" : "Host")),
    h(".speech",
      fitted("p.caption", caption, { "aria-live": "polite" }),
      h(".under",
        hint && h("p.hint", hint),
        (view.clock || !hint || view.board?.phase === "guess") &&
          h("ul.heard", { "aria-label": "Just heard" }, heard.map((words) => h("li", { key: words }, h("bdi", words)))))),
    !isConfirming(view) && waitClock(view),
    inCharge && h(".choices", { flags: { many: asking.choices.length > 3 } }, choices(view)),
    inCharge && sayForm("Or type it…"));
}

/** Fills the stage while the host explains a game. */
export const howTo = (lines) => h("ol.how-to", lines.map((line, at) => h("li", h("b.number", at + 1), line)));

export function cover(view) {
  if (isConfirming(view)) return h(".cover.asks", confirmation(view, view.role === "table"));
  return view.paused && h(".cover",
    h("h1", icon("pause"), "Paused"),
    view.role === "table" && mainButton("Carry on", () => tap("resume")));
}

export function banner(view) {
  const lost = !state.online && !view.closed && "Looking for the host…";
  const text = lost || view.troubles.map((trouble) => TROUBLES[trouble]).join(" ");
  return text && h(".banner", { role: "status" }, text);
}
