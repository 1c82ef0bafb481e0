"""Where the data folders are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

GRAMMARS = _ROOT / "grammars"
MODELS = _ROOT / "models"
ADAPTERS = _PACKAGE / "hearing" / "whisper" / "adapters"
