"""Measures text inside a page."""

from pathlib import Path

SIZES = {
    "television": (1920, 1080),
    "laptop": (1366, 768),
    "small-laptop": (1280, 720),
    "tablet": (1024, 768),
    "upright-tablet": (768, 1024),
    "phone": (320, 568),
}

_SCRIPTS = Path(__file__).with_name("js")
_SPILLS, _TRY_TEXTS = ((_SCRIPTS / name).read_text() for name in ("spills.js", "try_texts.js"))
_NEXT_FRAME = (
    "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"
)


def spills(page):
    """The text that is now outside its box."""
    page.evaluate(_NEXT_FRAME)
    return page.evaluate(f"(window.spills = {_SPILLS})()")


def try_texts(page, selector, box, texts, shape=None):
    """Call `spills` first. `shape` names the function of pieces.js that such a text goes through."""
    return page.evaluate(_TRY_TEXTS, {"selector": selector, "box": box, "texts": texts, "shape": shape})
