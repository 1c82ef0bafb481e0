// What each seat is doing just now, in words.

export function bonkersRole(round, name) {
  if (name === round.guesser) return { label: "Guessing", active: true };
  if (name === round.hot) return { label: "Hot Seat", active: !round.guesser };
  if (name === round.reader) return { label: "Card Reader" };
  if (round.ours && name === round.author) return { label: "Wrote this card" };
  return { label: round.bystanders.includes(name) ? "Bystander" : "" };
}

export const KINDS = { challenge: "Challenge", tiebreak: "Tiebreak" };

export const isVoting = (board) => board.phase === "vote" || board.phase === "show";

/** Whether the last round of iMAgiNiff is still the thing to look at. */
export const showsTally = ({ last, round }) => last && !round.die && round.kind !== "challenge";

export function imaginiffRole(board, name) {
  const { round } = board;
  if (isVoting(board)) {
    if (!round.voters.includes(name)) return { label: "Sitting out" };
    if (name in round.called_votes) return { label: `Said ${round.called_votes[name]}`, done: true };
    return round.voted.includes(name) ? { label: "Voted", done: true } : { label: "Choosing…" };
  }
  if (name === round.roller) return { label: showsTally(board) ? "Rolls next" : "Roller", active: true };
  if (name === round.partner) return { label: "Partner", active: true };
  return { label: board.contenders.includes(name) ? "At the centre" : "" };
}

/** The round of Bonkers whose Bullseyes can be given or taken. */
export const disputable = (board) =>
  ["clock", "guess", "reveal"].includes(board.phase) ? board.round : board.phase !== "over" && board.last;

export const ranked = (view) => Object.entries(view.positions).sort(([, one], [, other]) => other - one);

/** Where players can come and go in the middle of a game. */
export const seatsAreOpen = (view) => ["bonkers", "imaginiff"].includes(view.screen) && !view.winner;
