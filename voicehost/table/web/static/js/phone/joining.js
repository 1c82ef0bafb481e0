// Taking a seat, and waiting in the lobby.

import { h } from "../dom.js";
import { send } from "../link.js";
import { button, nameForm } from "../parts/forms.js";
import { lettering, phoneBadge, titleOf, who } from "../parts/pieces.js";
import { seatsAreOpen } from "../parts/roles.js";
import { writeButton } from "../parts/writing.js";

export function takeSeat(view) {
  const free = view.seats.filter((name) => !(name in view.phones));
  const canAdd = view.screen === "lobby" || seatsAreOpen(view);
  return h("main.joining",
    lettering(view.games?.[view.options.game]?.title ?? titleOf(view)),
    h("h1.status", "Who are you?"),
    h(".button-list", free.map((name) => button(who(view, name), () => send(["claim", name]), { key: name }))),
    canAdd && [
      h("h3", free.length ? "Not on the list?" : "Add yourself"),
      nameForm(["join"], "Your name", "Join", { pronounced: view.screen === "lobby" }),
    ],
    free.length < view.seats.length &&
      h("p.aside", "If your seat is on another phone, have that phone share it, or have the table free it."));
}

export function lobby(view) {
  const { options } = view;
  const room = (view.games[options.game]?.ring_names ?? 0) - new Set([...options.players, ...options.ring]).size;
  return [
    h("h1.status", "You’re in!"),
    h("p.aside", "The table starts the game."),
    writeButton(view),
    h("ol.seat-list", view.seats.map((name) => h("li", { key: name }, who(view, name), phoneBadge(view, name)))),
    room > 0 && [h("h3", "Add a name to the ring"), nameForm(["tap", "add_to_ring"], "Someone you all know", "Add", { several: true })],
    options.game === "imaginiff" && options.ring.length > 0 && h("p.aside", `Also on the ring: ${options.ring.join(", ")}`),
  ];
}
