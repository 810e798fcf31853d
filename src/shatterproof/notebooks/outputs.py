"""A cell's outputs are a student's text. Only what cannot act in a marker's browser is kept."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from shatterproof.notebooks.saving import SAVED_TYPE
from shatterproof.rendering.svg import as_picture

MAX_CHARACTERS = 2 * 2**20
"""Per cell."""
_PICTURES = ("image/png", "image/jpeg")
_CUT = {"output_type": "stream", "name": "stderr", "text": "[The rest is not shown.]\n"}


def text_of(value: object) -> str:
    """A notebook's text is a string or a list of lines."""
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str)).replace("\r\n", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()


def saved_reports(outputs: Iterable[dict[str, Any]]) -> Iterator[str]:
    for output in outputs:
        data = output.get("data")
        if isinstance(data, dict) and isinstance(data.get(SAVED_TYPE), dict):
            yield text_of(data[SAVED_TYPE].get("json"))


def were_throttled(outputs: Iterable[dict[str, Any]]) -> bool:
    """Jupyter's server drops outputs that come too fast, and says so."""
    return any(o.get("name") == "stderr" and "IOPub" in text_of(o.get("text")) for o in outputs)


def harmless(outputs: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Valid outputs with text and pictures, but no HTML, scripts or metadata."""
    kept: list[dict[str, Any]] = []
    room = MAX_CHARACTERS
    for output in filter(None, map(_harmless, outputs)):
        size = len(repr(output))
        if size <= room or (room >= 0 and output["output_type"] == "error"):
            kept.append(output)
            room -= size
        elif _CUT not in kept[-1:]:
            if "text" in output and room > 0:
                kept.append({**output, "text": output["text"][:room]})
                room = 0
            kept.append(_CUT)
    return kept


def _harmless(output: dict[str, Any]) -> dict[str, Any] | None:
    match output:
        case {"output_type": "stream", "text": text}:
            name = "stderr" if output.get("name") == "stderr" else "stdout"
            return {"output_type": "stream", "name": name, "text": text_of(text)}
        case {"output_type": "error", "traceback": list(lines)}:
            told = {key: text_of(output.get(key))[:4000] for key in ("ename", "evalue")}
            traceback = [text_of(line)[:4000] for line in lines[-30:]]
            return {"output_type": "error", **told, "traceback": traceback}
        case {"data": dict(data)} if shown := _harmless_data(data):
            return {"output_type": "display_data", "data": shown, "metadata": {}}
    return None


def _harmless_data(data: dict[str, Any]) -> dict[str, str]:
    shown = {"text/plain": text_of(data.get("text/plain"))}
    for kind in ("text/markdown", "text/latex"):
        text = text_of(data.get(kind))
        if not re.search(r"<|\]\s*[(:]|\\href", text):  # Both let HTML and links through.
            shown[kind] = text
        elif shown["text/plain"].startswith("<IPython."):
            shown["text/plain"] = text
    for kind in _PICTURES:
        shown[kind] = re.sub(r"[^A-Za-z0-9+/=]+", "", text_of(data.get(kind)))
    if drawing := text_of(data.get("image/svg+xml")):
        shown["text/markdown"] = as_picture(drawing)
    return {kind: text for kind, text in shown.items() if text}
