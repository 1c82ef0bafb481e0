// Lists the text under `root` that is outside what it is written on, or off the screen. It goes by where the
// letters are, and knows nothing of how the page fits them.
(root = document.body) => {
  const BOXES = ".question-card, .answer, .option, .seat, .ring-space, .recap, .plinth, .way, .slot, .speech, .tag, " +
    ".clue, .confirmation, .category, .me, .desk-row, .button, .top, li, main, dialog";
  const FLOATING = ".heard, .hint, .good, .bonuses, .gain, .stack, svg, select, noscript, .lettering, .set-up, .seat-list";
  const SLACK = 2;
  const found = [];
  const range = document.createRange();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement;
    const box = holder.closest(BOXES);
    if (!box || holder.closest(FLOATING) || !text.data.trim()) continue;
    const style = getComputedStyle(holder);
    if (style.opacity === "0") continue;
    range.selectNodeContents(text);
    const letters = range.getBoundingClientRect();
    const edge = box.getBoundingClientRect();
    const leading = parseFloat(style.fontSize) * 0.15; // a line's box is taller than its letters
    const above = box.querySelector(":scope > header");
    const top = above && !above.contains(holder) && box.matches(".question-card") ? above.getBoundingClientRect().bottom : edge.top;
    const outside =
      letters.left < Math.max(edge.left, 0) - SLACK || letters.right > Math.min(edge.right, innerWidth) + SLACK ||
      letters.top + leading < top - SLACK || (letters.bottom - leading > edge.bottom + SLACK && !box.matches("dialog"));
    if (letters.width && outside) found.push(`${box.className || box.tagName}: ${text.data.slice(0, 60)}`);
  }
  return found;
}
