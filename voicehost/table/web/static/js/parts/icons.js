import { h } from "../dom.js";

const PATHS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  repeat: "M19 12a7 7 0 1 1-2.5-5.4M18 3v4.5h-4.5",
  skip: "M5 6l9 6-9 6zM18 6v12",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  send: "M4 12h15M13 6l6 6-6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1v-16a1 1 0 0 1 1-1zM11.5 17.5h1",
  offline: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1v-16a1 1 0 0 1 1-1zM3 4l18 16",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3",
  tick: "M5 13l5 5 9-12",
  close: "M6 6l12 12M18 6l-12 12",
  up: "M6 14l6-6 6 6",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 11v2",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3-4.6-4.4 6.3-.8z",
  crown: "M4 18l-1-11 5 4 4-7 4 7 5-4-1 11z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  bulb: "M9 16c0-2-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 5-3 7zM10 20.5h4",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  plus: "M12 5v14M5 12h14",
  bolt: "M13 2l-8 12h6l-1 8 9-13h-6z",
};

export const icon = (name) =>
  h(`svg.icon.icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
