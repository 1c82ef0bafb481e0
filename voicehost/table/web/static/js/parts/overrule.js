// Giving and taking a Bullseye by hand.

import { h } from "../dom.js";
import { tap } from "../link.js";
import { afterDrawing, state } from "../store.js";
import { button, openSheet, tapAndClose as act } from "./forms.js";
import { who } from "./pieces.js";
import { disputable } from "./roles.js";

const REACTION_MS = 2000; // a finger that was on its way when the screen changed lands within this

const changes = new Map(); // a Bullseye's letter, or "turn" -> what it last became, and when
let ownTap = null; // the Bullseye that this page has asked for, and has yet to see given

function note(what, became) {
  const before = changes.get(what);
  if (before?.became === became) return;
  changes.set(what, { became, at: before && what !== ownTap ? performance.now() : -Infinity });
  if (what === ownTap) ownTap = null;
}

const justChanged = (what) => performance.now() - changes.get(what)?.at < REACTION_MS;

afterDrawing.push(() => {
  if (state.view?.screen !== "bonkers") return;
  const { round } = state.view.board;
  note("turn", round.guesser);
  for (const { slot, won_by: winners } of round.slots) note(slot, winners.join());
});

/** One tap where only one thing can be meant; otherwise it asks who gets the Bullseye. */
export function overrule({ board }, letter) {
  const round = disputable(board);
  if (!round) return;
  const winners = round.slots.find(({ slot }) => slot === letter).won_by;
  const live = round === board.round;
  const callsGuesses = live && round.guesser && !winners.length && !(round.written && (board.host_judges || !round.reader));
  if (board.phase === "clock" || !round.bystanders.length) {
    // The host may have heard the same hit a moment sooner, and the tap is then no objection to it.
    const gives = !winners.includes(round.hot) || (live && justChanged(letter));
    if (live && !winners.includes(round.hot)) ownTap = letter;
    tap(gives ? "give" : "take", letter, round.hot);
  } else if (callsGuesses && !justChanged("turn")) tap("give", letter, round.guesser);
  else openSheet((view) => overruleSheet(view, round.number, letter));
}

function overruleSheet(view, number, letter) {
  const round = view.screen === "bonkers" && disputable(view.board);
  if (round?.number !== number) return null;
  const { answer, won_by: winners } = round.slots.find(({ slot }) => slot === letter);
  const others = [round.hot, ...round.bystanders].filter((name) => !winners.includes(name));
  const canAppeal = view.role === "table" && round === view.board.last && round.written && !winners.includes(round.hot);
  return {
    title: answer ? `Bullseye ${letter}: ${answer}` : `Bullseye ${letter}`,
    body: h(".button-list",
      winners.length > 0 && button(["Take from", who(view, winners.at(-1))], act("take", letter, winners.at(-1))),
      others.map((name) => button(["Give to", who(view, name)], act("give", letter, name), { key: name })),
      canAppeal && button("Have the host listen again", act("appeal", letter), { key: "\tappeal" })),
  };
}
