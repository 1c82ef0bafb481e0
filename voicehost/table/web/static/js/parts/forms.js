// Buttons, switches, typed lines and dialogs.

import { h } from "../dom.js";
import { shield } from "../fingers.js";
import { fitted } from "../fitting.js";
import { send, tap } from "../link.js";
import { change, state } from "../store.js";
import { icon } from "./icons.js";

export const LONGEST_NAME = 32;
export const LONGEST_LINE = 200;

export const button = (label, onclick, props = {}) => h("button.button", { type: "button", onclick, ...props }, label);

export const mainButton = (label, onclick, props = {}) =>
  h("button.button.main", { type: "button", onclick, ...props }, label);

export const iconButton = (name, label, onclick, props = {}) =>
  h("button.button.round", { type: "button", onclick, "aria-label": label, title: label, ...props }, icon(name));

export const choiceButtons = (choices) =>
  choices.map((choice, at) =>
    (at === 0 && choices.length < 3 ? mainButton : button)(fitted("span.label", choice.label), () => tap(...choice.tap), {
      key: choice.tap.join(),
    }));

export const toggle = (label, on, set) =>
  h("button.toggle", { type: "button", role: "switch", "aria-checked": on, onclick: () => set(!on) },
    h("span.knob", h("i", icon(on ? "tick" : "close"))), label);

/** `options` are pairs of a value and its label. */
export const segments = (label, options, current, set) =>
  h(".segments", { role: "group", "aria-label": label },
    options.map(([value, text]) =>
      h("button", { key: value, type: "button", "aria-pressed": value === current, onclick: () => set(value) }, text)));

const setting = (label, control) => h(".setting", { key: label }, h("span", label), control);

export const pick = (label, options, current, set) => setting(label, segments(label, options, current, set));

export const menu = (label, options, current, set) =>
  setting(label, h("select.field", { "aria-label": label, value: current, onchange: ({ target }) => set(target.value) },
    options.map(([value, text]) => h("option", { key: value, value }, text))));

export const field = (name, label, props = {}) =>
  h("input.field", {
    key: name, name, placeholder: label, "aria-label": label, autocomplete: "off", maxlength: LONGEST_LINE, ...props,
  });

const sending = new WeakSet(); // forms whose text the host has yet to answer
const begunAt = new WeakMap(); // a typed line's form -> the step on show at its first letter

/** Sends `words` and then the fields' text. What was typed stays until the host has accepted it. */
export function form(words, children, then = () => {}, props = {}) {
  const onsubmit = (event) => {
    event.preventDefault();
    const element = event.target;
    if (sending.has(element)) return;
    const typed = () => [...new FormData(element).values()];
    const [sent, step] = [typed(), begunAt.get(element) ?? state.view.step];
    const clear = () => String(typed()) === String(sent) && element.reset();
    const accepted = () => {
      sending.delete(element);
      clear();
      then(sent);
    };
    const otherwise = () => {
      sending.delete(element);
      if (step !== state.view?.step && props.oninput) clear(); // too late, and no answer to what is asked now
    };
    sending.add(element);
    begunAt.delete(element);
    send([...words, ...sent], accepted, { step, otherwise });
  };
  return h("form.form", { key: words.join(), onsubmit, ...props }, children);
}

export const submit = (label, props = {}) => h("button.button", { type: "submit", ...props }, label);

/** `several` lets a list of names be typed, with commas. */
export const nameForm = (words, label, action, { pronounced = true, several = false, then } = {}) =>
  form(words, [
    field("name", label, { maxlength: several ? LONGEST_LINE : LONGEST_NAME, required: true }),
    pronounced && field("said", "Sounds like…", { maxlength: LONGEST_NAME, "aria-label": `${label}: how it sounds` }),
    submit(action),
  ], then);

function noteFirstLetter({ target, currentTarget: element }) {
  if (!target.value) begunAt.delete(element);
  else if (!begunAt.has(element)) begunAt.set(element, state.view.step);
}

/** A line that answers whatever was being asked when it was begun. */
export const sayForm = (label, then) =>
  form(["tap", "say"], [
    field("words", label, { required: true, enterkeyhint: "send" }),
    submit(icon("send"), { "aria-label": "Send", "data-repeats": true }),
  ], then, { oninput: noteFirstLetter });

/** `draw(view)` gives `{title, body}`, or nothing once it no longer applies. It holds the wait, unless `holds` is null. */
export const openSheet = (draw) => change({ sheet: draw });

export function closeSheet() {
  document.querySelector("dialog")?.close();
  // The button that opened it has the focus again, and the next Space, meant as "ready", would press it.
  document.activeElement?.closest("button")?.blur();
  change({ sheet: null });
}

export const tapAndClose = (...words) => () => send(["tap", ...words], closeSheet);

/** The open dialog and any refusal, which goes inside it so as to be on top. */
export function overlays(view) {
  const note = state.toast && h(".toast", { key: state.toast, role: "alert" }, state.toast);
  const sheet = view && state.sheet?.(view);
  if (!sheet) {
    state.sheet = null;
    return [note, shield()];
  }
  const mounted = (dialog) => dialog.showModal();
  const onclick = (event) => {
    if (event.target === event.currentTarget) closeSheet();
  };
  const oncancel = (event) => {
    event.preventDefault();
    closeSheet();
  };
  const { title, holds = "dialog" } = sheet;
  return h("dialog.sheet", { key: title, "aria-label": title, "data-holds": holds, mounted, onclick, oncancel },
    h(".sheet-body", h("header", h("h2", h("bdi", title)), iconButton("close", "Close", closeSheet)), sheet.body),
    note, shield());
}
