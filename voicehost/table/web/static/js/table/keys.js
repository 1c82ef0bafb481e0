// Single keys, the same as in the terminal.

import { tap } from "../link.js";
import { overrule } from "../parts/overrule.js";
import { state } from "../store.js";
import { peek } from "./peek.js";

function press(view, key, target) {
  const choice = view.asking.choices[Number(key) - 1];
  if (key === " " && !target.closest("button")) tap(view.paused ? "resume" : "ready");
  else if (key === "p") tap(view.paused ? "resume" : "pause");
  else if (key === "r") tap("repeat");
  else if (key === "u") tap(...(view.undo?.tap ?? ["undo"]));
  else if (key === "y") tap(...(view.redo?.tap ?? ["redo"]));
  else if (key === "i" && view.board?.can_hint) tap("hint");
  else if (key === "t") document.querySelector(".bar input")?.focus();
  else if (/^[a-d]$/.test(key) && view.screen === "bonkers") overrule(view, key.toUpperCase());
  else if (choice) tap(...choice.tap);
  else return false;
  return true;
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const { view } = state;
    const key = event.key?.toLowerCase();
    const typing = event.target.closest("input, select");
    if (typing && key === "escape") event.target.blur();
    if (view?.role !== "table" || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "h") peek(true);
    else if (!state.sheet && press(view, key, event.target)) event.preventDefault();
  });
  addEventListener("keyup", (event) => event.key?.toLowerCase() === "h" && peek(false));
  // A clicked button would keep the focus, and the next Space, meant as "ready", would press it again.
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
}
