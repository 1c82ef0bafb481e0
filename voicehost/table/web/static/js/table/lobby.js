// Setting up: the game, who is playing, and how.

import { h } from "../dom.js";
import { fitted } from "../fitting.js";
import { tap } from "../link.js";
import { button, iconButton, mainButton, menu, nameForm, pick, segments, toggle } from "../parts/forms.js";
import { icon } from "../parts/icons.js";
import { lettering, phoneBadge, who } from "../parts/pieces.js";
import { writeButton } from "../parts/writing.js";
import { rulesButton } from "./house.js";
import { freeButton, invitation } from "./menu.js";
import { needsButton } from "./people.js";

const BLURBS = { bonkers: "Blurt out answers against the clock", imaginiff: "Guess what the table thinks of you" };
const LENGTHS = [["short", "Short"], ["normal", "Normal"], ["long", "Long"]];
const LENIENCIES = [["strict", "Strict"], ["fair", "Fair"], ["generous", "Generous"]];
const READERS = [["host", "The host"], ["player", "A player"]];
const CLOCKS = [20, 30, 45, 60];
const MINUTES = [10, 20, 30, 45];
const TIMED = "timed";
const PRINTED = "\tprinted"; // no deck's name has a tab in it

const set = (name) => (value) => tap("set", name, value);

function gameCards({ games, options }) {
  return h(".games", Object.entries(games).map(([game, { title }]) =>
    h(`button.game.game-${game}`, { type: "button", "aria-pressed": game === options.game, onclick: () => set("game")(game) },
      lettering(title), h("span.blurb", BLURBS[game]), h("i.chosen", icon("tick")))));
}

function settings(view) {
  const { options } = view;
  const among = (usual, chosen, unit) => [...new Set([...usual, chosen])].sort((one, other) => one - other).map((count) => [count, `${count} ${unit}`]);
  const exact = options.spaces ? [[options.spaces, options.spaces]] : [];
  const setLength = (length) => {
    if (length === TIMED) return set("minutes")(options.minutes ?? MINUTES[1]);
    set("minutes")("");
    if (length === options.spaces) return;
    set("spaces")("");
    set("length")(length);
  };
  const setCards = (deck) => {
    set("printed")(deck === PRINTED);
    if (deck !== PRINTED) tap("deck", deck);
  };
  const decks = [...view.decks.map((deck) => [deck, deck]), [PRINTED, "Printed cards from the box"]];
  return h(".settings",
    pick("Length", [...LENGTHS, ...exact, [TIMED, "Timed"]], options.minutes ? TIMED : (options.spaces ?? options.length), setLength),
    options.minutes && pick("Play for", among(MINUTES, options.minutes, "min"), options.minutes, set("minutes")),
    (options.game ?? "bonkers") === "bonkers" && [
      pick("Clock", among(CLOCKS, options.seconds, "s"), options.seconds, set("seconds")),
      pick("Judging", LENIENCIES, options.leniency, set("leniency")),
      !options.printed && pick("Card Reader", READERS, options.reader, set("reader")),
    ],
    menu("Cards", decks, options.printed ? PRINTED : view.deck, setCards),
    view.voices.length > 0 && menu("Voice", view.voices.map((voice) => [voice, voice]), view.voice, (voice) => tap("voice", voice)),
    h(".last-settings", toggle("Explain the rules first", !options.quick, (on) => set("quick")(!on)), rulesButton(view)));
}

function ringNames({ options, games }) {
  const room = games[options.game].ring_names - new Set([...options.players, ...options.ring]).size;
  const name = (text) => h("li", { key: text }, h("bdi", text), iconButton("close", `Remove ${text}`, () => tap("remove", text)));
  return h(".ring-names",
    h("h3", "Also on the ring"),
    h("ul", options.ring.map(name)),
    room > 0 && nameForm(["tap", "add_to_ring"], "Someone you all know", "Add", { several: true }),
    h("p.aside", room > 0 ? `Room for ${room} more. The host fills any gaps with famous names.` : "The ring is full."));
}

const nobodyYet = ({ last_time: last, asking }) =>
  h(".empty",
    last && [asking.for !== "same" && mainButton("Same as last time", () => tap("same_again")), fitted("p.last-time", `Last time: ${last}`)],
    h("p", last ? "Or add names, going clockwise." : "Add names going clockwise, or just tell the host."));

/** Those whom the host remembers, and who have no seat yet. */
const regulars = ({ known = [] }) =>
  known.length > 0 && h(".chips.regulars",
    known.map((name) => button([icon("plus"), h("bdi", name)], () => tap("add_player", name), { key: name, "aria-label": `Add ${name}` })));

function players(view) {
  const { options } = view;
  const hasTeams = view.games[options.game]?.has_teams ?? true;
  const seat = (name, at) =>
    h("li", { key: name },
      who(view, name),
      phoneBadge(view, name),
      freeButton(view, name),
      h("button.button.junior", {
        type: "button", "aria-pressed": options.juniors.includes(name), "aria-label": `${name} is a junior`,
        title: "More time, easier cards and kinder judging", onclick: () => tap("junior", name, !options.juniors.includes(name)),
      }, options.juniors.includes(name) && icon("tick"), "Junior"),
      needsButton(view, name),
      iconButton("up", `Move ${name} earlier`, () => tap("move", name, at - 1), { disabled: at === 0 }),
      iconButton("close", `Remove ${name}`, () => tap("remove", name)));
  const coop = view.house?.find(({ rule }) => rule === "coop");
  const teams = hasTeams && options.teams;
  return h("section.panel.players",
    h("header", h("h2", "Who’s playing?"),
      hasTeams && segments("Seats", [[false, "Players"], [true, "Teams"]], options.teams, set("teams"))),
    view.seats.length ? h("ol.seat-list", view.seats.map(seat)) : nobodyYet(view),
    regulars(view),
    nameForm(["tap", "add_player"], teams ? "Team name" : "Name", "Add", { several: true }),
    coop && toggle(coop.title, coop.on, (on) => tap("coop", on)));
}

export function lobby(view) {
  return h("fieldset.lobby", { disabled: view.role !== "table" },
    h("section.panel.set-up", gameCards(view), settings(view),
      view.games[view.options.game]?.ring_names > 0 && ringNames(view)),
    players(view),
    h(".lobby-side",
      h("section.panel", h("h2", "Phones"), invitation(view)),
      writeButton(view),
      mainButton([icon("play"), "Start"], () => tap("start"))));
}
