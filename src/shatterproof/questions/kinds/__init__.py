"""Each module here sets `KIND` to an `Entry` or a `Question`, and is found by itself."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from shatterproof.core.documents import require_known_keys
from shatterproof.questions.base import Entry

# Format 1 stores the keys of all kinds on every entry, with these values where they are unused.
_UNUSED: dict[str, object] = {"id": "", "settings": {}, "mode": "values"}


@cache
def kinds() -> list[type[Entry]]:
    """A kind comes before the kind that it refines."""
    modules = (f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__))
    found = [importlib.import_module(module).KIND for module in modules]
    return sorted(found, key=lambda kind: -len(kind.__mro__))


def read_entry(data: Any) -> Entry:
    """One item of a sheet's `questions`, as the kind that its keys select."""
    if not isinstance(data, dict):
        raise ValueError("expected keys with values")
    require_known_keys(data, dict.fromkeys(key for kind in kinds() for key in kind.model_fields))
    used = {key: value for key, value in data.items() if value not in (None, _UNUSED.get(key))}
    fitting = [kind for kind in kinds() if kind.fits(used)]
    if len({kind.key for kind in fitting}) != 1:
        *others, last = (f"'{key}'" for key in sorted({kind.key for kind in kinds()}))
        raise ValueError(f"give exactly one of {', '.join(others)} and {last}")
    return fitting[0].model_validate(used)
