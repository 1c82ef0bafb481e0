// Type that shrinks until it is inside its box. The stylesheet gives the box its room and the largest size.

import { h } from "./dom.js";

const SMALLEST = 0.1;
const WHOLE_WORDS_DOWN_TO = 0.55; // any smaller, and a long word is better broken
const HALVINGS = 5;

let fittedAs = new WeakMap(); // box -> its text and size when it was last fitted

export const fitted = (selector, content, props = {}) => h(`${selector}.fitted`, props, h("bdi", content));

const asItIs = (box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
const spills = ({ firstChild: text, clientHeight }) => text.offsetHeight > clientHeight + 1 || text.scrollWidth > text.clientWidth;

function shrink({ firstChild: { style } }, share) {
  style.fontSize = share < 1 ? `${share}em` : "";
  style.overflowWrap = share < WHOLE_WORDS_DOWN_TO ? "anywhere" : "";
}

/** All are set before any is measured, so that a step costs one layout however many there are. */
function search(boxes) {
  const ranges = boxes.map((box) => ({ box, fits: SMALLEST, fails: parseFloat(box.firstChild.style.fontSize) || 1 }));
  const middle = ({ fits, fails }) => (fits + fails) / 2;
  for (let step = 0; step < HALVINGS; step++) {
    for (const range of ranges) shrink(range.box, middle(range));
    for (const range of ranges) range[spills(range.box) ? "fails" : "fits"] = middle(range);
  }
  for (const { box, fits } of ranges) shrink(box, fits);
}

export function fitAll(root = document) {
  const boxes = [...root.querySelectorAll(".fitted")].filter((box) => fittedAs.get(box) !== asItIs(box));
  boxes.forEach((box) => shrink(box, 1));
  search(boxes.filter(spills));
  search(boxes.filter(spills)); // those that share a row, and lost room to a neighbour
  for (const box of boxes) fittedAs.set(box, asItIs(box));
}

function fitAfresh() {
  fittedAs = new WeakMap();
  fitAll();
}

addEventListener("resize", fitAfresh);
document.fonts.addEventListener("loadingdone", fitAfresh);
