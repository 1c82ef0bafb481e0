// iMAgiNiff on a phone: the secret vote, Bonus cards, and the roller's choices.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { button, choiceButtons, closeSheet, mainButton, nameForm, openSheet, segments } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { counted, die, pawn } from "../parts/pieces.js";
import { isVoting, KINDS, showsTally } from "../parts/roles.js";

const NUMBERS = [1, 2, 3, 4, 5, 6];

const status = (text) => fitted("h1.status", text);
const optionText = (round, number) => fitted("span.option-text", round.options[number - 1] ?? `Option ${number}`);
const questionCard = (round) =>
  h(".question-card.category-subject", fitted("h2.question", round.question || `A card from the box, about ${round.subject}`));

function occasion({ contenders }, round) {
  const pair = round.partner ? `${round.roller} and ${round.partner} must match` : `${round.roller} picks a partner`;
  const note = round.kind === "challenge" ? pair : contenders.length > 1 && `Between ${contenders.join(" and ")}`;
  return KINDS[round.kind] && h("p.occasion", h("span.tag", KINDS[round.kind]), note);
}

const ringSheet = ({ board }) =>
  board?.fillers?.length > 0 && {
    title: "Add a name to the ring",
    body: nameForm(["tap", "add_to_ring"], "Someone you all know", "Add", { pronounced: false, then: closeSheet }),
  };

function bonusCards({ board, you }) {
  const held = [...new Set(board.hands[you])].map((value) => [value, `Play +${value}`]);
  return held.length > 0 && h(".bonus-choice",
    h("p.aside", "You hold a Bonus card. Decide before you vote."),
    segments("Bonus card", [[0, "Keep it"], ...held], board.round.your_bonus, (value) => tap("secret_bonus", you, value)));
}

function ballot(view) {
  const { board, asking, you } = view;
  const { round } = board;
  const open = board.phase === "vote" && round.voters.includes(you);
  const calledOn = asking.for === "vote" && asking.player === you;
  const option = (number) =>
    h("button.option", {
      type: "button", "aria-pressed": round.your_vote === number, disabled: !open && !calledOn,
      onclick: () => (calledOn ? tap("vote", number) : tap("secret_vote", you, number)),
    }, h("b.number", number), optionText(round, number), round.your_vote === number && icon("tick"));
  const waiting = round.voters.length - round.voted.length;
  const title = !round.voters.includes(you) ? "You sit this one out"
    : calledOn ? "What did you pick?"
    : !open ? "Hands up!"
    : round.your_vote ? `Voted! ${waiting} to go` : "Pick in secret";
  return [
    status(title),
    questionCard(round),
    open && bonusCards(view),
    h(".options", NUMBERS.map(option)),
    open && round.your_vote && h("p.aside", "You can change it until everyone is in."),
  ];
}

function tally(view) {
  const { last } = view.board;
  const moved = last.moves[view.you];
  const option = (number) => {
    const voters = Object.keys(last.votes).filter((name) => last.votes[name] === number);
    const favourite = last.favourites.includes(number);
    return voters.length > 0 && h("li.option", { flags: { favourite } },
      h("b.number", number), optionText(last, number), favourite && icon("star"),
      h("span.voters", { role: "img", "aria-label": `Picked by ${voters.join(", ")}` }, voters.map((name) => pawn(view, name))));
  };
  return [
    status(moved ? `${moved > 0 ? "Forward" : "Back"} ${counted(Math.abs(moved), "space")}${moved > 0 ? "!" : ""}` : "You stay put"),
    questionCard(last),
    h("ol.options", NUMBERS.map(option)),
  ];
}

function roll({ board: { round, phase }, you }) {
  const mine = phase === "partner" ? "Pick a partner!" : "Who is it about?";
  return [status(round.roller === you ? mine : `${round.roller} rolls`), round.die && die(round.die, round.number)];
}

export function imaginiff(view) {
  const { board, asking, you } = view;
  const mine = asking.player === you && asking.for !== "vote";
  return [
    occasion(board, showsTally(board) ? board.last : board.round),
    isVoting(board) && board.round.away?.includes(you) && mainButton("I’m back", () => tap("back", you)),
    (isVoting(board) ? ballot : showsTally(board) ? tally : roll)(view),
    mine && h(".actions", choiceButtons(asking.choices)),
    !isVoting(board) && board.fillers?.length > 0 && button("Add a name to the ring", () => openSheet(ringSheet), { key: "ring" }),
  ];
}
