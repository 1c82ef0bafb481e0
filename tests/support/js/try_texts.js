// Puts each text where `selector` has one now, in a copy of its `box` of the same size, and has the page fit them.
// Gives those that spill, and the smallest type in pixels.
async ({ selector, box: boxSelector, texts, shape }) => {
  const [{ fitAll }, { patch }, pieces] = await Promise.all(["fitting", "dom", "parts/pieces"].map((name) => import(`/js/${name}.js`)));
  await document.fonts.ready;
  const BATCH = 250;
  const box = document.querySelector(selector).closest(boxSelector);
  const { width, height } = getComputedStyle(box);
  // A box that does not grow for a long text is copied at its present height.
  const probe = box.querySelector(selector).firstChild;
  const written = [...probe.childNodes];
  probe.replaceChildren("long ".repeat(200));
  const grows = getComputedStyle(box).height !== height;
  probe.replaceChildren(...written);

  const shelf = document.createElement("div");
  Object.assign(shelf.style, { position: "fixed", top: 0, left: 0 });
  const lines = texts.slice(0, BATCH).map(() => {
    const copy = shelf.appendChild(box.cloneNode(true));
    Object.assign(copy.style, { position: "absolute", inset: "0 auto auto 8px", translate: "none", rotate: "none", width, height: grows ? "" : height });
    copy.querySelector("header")?.replaceChildren();
    copy.querySelector("header")?.style.setProperty("height", getComputedStyle(box.querySelector("header")).height);
    const line = copy.querySelector(selector).firstChild;
    line.replaceChildren();
    return line;
  });
  box.after(shelf);
  const result = { spills: [], smallest: Infinity, measured: 0 };
  for (let from = 0; from < texts.length; from += BATCH) {
    const batch = texts.slice(from, from + BATCH);
    batch.forEach((text, at) => patch(lines[at], shape ? pieces[shape](text) : text));
    fitAll(shelf);
    result.spills.push(...window.spills(shelf));
    batch.forEach((text, at) => {
      const { fontSize } = getComputedStyle(lines[at]);
      if (parseFloat(fontSize) < result.smallest) Object.assign(result, { smallest: parseFloat(fontSize), hardest: text });
    });
    result.measured += batch.length;
  }
  shelf.remove();
  return result;
}
