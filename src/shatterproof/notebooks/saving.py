"""How an answer is left in its cell's output. The helper writes this, and the grader reads it."""

import builtins
import hashlib
import json
from functools import lru_cache
from typing import Any

SAVED_TYPE = "application/vnd.shatterproof.answer+json"
REMEMBERED_RUNS = 1000


@lru_cache(maxsize=REMEMBERED_RUNS)
def code_digest(source: str) -> str:
    text = source.replace("\r\n", "\n").strip()
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def instance_digest(instance: object) -> str:
    return code_digest(json.dumps(instance, sort_keys=True))


def save_in_output(report: dict[str, Any]) -> None:
    """Add the digests of what this kernel has run, which end with the present cell."""
    shell = getattr(builtins, "get_ipython", lambda: None)()
    if shell is None:
        return
    history = getattr(shell.history_manager, "input_hist_raw", [])[-REMEMBERED_RUNS:]
    # As text, since JavaScript would round large integers and drop the ".0" of floats.
    text = json.dumps({**report, "ran": " ".join(map(code_digest, history))})
    shell.display_pub.publish({SAVED_TYPE: {"json": text}, "text/plain": ""}, {})
