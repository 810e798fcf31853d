"""A formula as Unicode text, with brackets wherever the layout carried meaning."""

import re
import unicodedata
from itertools import zip_longest

from shatterproof.rendering.formulas import SCRIPTS, FormulaError, Node, parse

_RAISED = dict(zip("0123456789+−=()nidkmT⊤∗′″‴", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵈᵏᵐᵀᵀ*′″‴", strict=True))
_LOWERED = dict(zip("0123456789+−=()ijknm", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₙₘ", strict=True))
_LOOSE = ("binary", "relation")
_COMBINING = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0305", "→": "\u20d7"}


def formula_text(latex: str) -> str:
    """The formula, or its source if it cannot be read."""
    try:
        return _plain(_row(parse(latex)))
    except (FormulaError, RecursionError):
        return latex


def matrix_lines(latex: str) -> list[str] | None:
    """A formula that ends with a matrix, as in `A = (…)`, with a line for each of its rows."""
    try:
        *lead, last = parse(latex) or [Node("mrow")]
        if not _fenced(last, "mtable") or last.children[0].text not in ("(", "["):
            return None
        rows = [
            [_plain(_row(c.children)) for c in row.children] for row in last.children[1].children
        ]
        name = _plain(_row(lead))
    except (FormulaError, RecursionError):
        return None
    if len(rows) < 2:
        return None
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    sides = ["⎛⎞", *["⎜⎟"] * (len(rows) - 2), "⎝⎠"]
    lines = []
    for number, (row, side) in enumerate(zip(rows, sides, strict=True)):
        cells = "  ".join(map(str.rjust, row + [""] * len(widths), widths))
        label = name if number == (len(rows) - 1) // 2 else " " * len(name)
        lines.append(f"{label}{' ' if name else ''}{side[0]} {cells} {side[1]}")
    return lines


def _fenced(node: Node, tag: str) -> bool:
    """Whether this is a matrix or a fraction between two brackets."""
    return node.tag == "mrow" and [child.tag for child in node.children] == ["mo", tag, "mo"]


def _plain(text: str) -> str:
    # Few terminal fonts have the mathematical alphabets beyond ℝ and ℋ.
    text = "".join(unicodedata.normalize("NFKC", c) if ord(c) > 0xFFFF else c for c in text)
    return re.sub(r"\s+", " ", text).strip()


def _row(nodes: list[Node]) -> str:
    atoms = [node for node in nodes if node.role != "space"]
    neighbours = zip([None, *atoms], [*atoms[1:], None], strict=True)
    text = ""
    for node in nodes:
        if node.role == "space":
            text += "" if node.attributes.get("width", "").startswith(("-", "negative")) else " "
            continue
        piece, (before, after) = _text(node), next(neighbours)
        if _is_fraction(node) and (_binds(before, "close") or _binds(after, "open")):
            piece = f"({piece})"
        if before and before.role == "function" and piece.startswith(("(", "[")):
            text = text.rstrip()
        # Without a gap, what follows would read as part of an exponent or a root.
        elif re.search(r"[_^√][^\s()]+$", text) and piece[:1].isalnum():
            text += " "
        text += (f"{piece} " if node.role == "comma" else f" {piece} ") if node.spaced else piece
    return text.strip()


def _binds(neighbour: Node | None, side: str) -> bool:
    """Whether a fraction beside this needs brackets, as in `ln (4/δ)` and `(1/2)x`."""
    if neighbour is None or neighbour.tag == "mtext" or neighbour.text == ".":
        return False
    return neighbour.role in ("ordinary", "function", side)


def _unwrapped(node: Node) -> Node:
    while node.tag in ("mrow", "mstyle") and len(node.children) == 1:
        node = node.children[0]
    return node


def _is_fraction(node: Node) -> bool:
    node = _unwrapped(node)
    return node.tag == "mfrac" and node.attributes.get("linethickness") != "0"


def _enclosed(node: Node) -> bool:
    """Whether one pair of brackets or bars holds all of it."""
    depth = 0
    for position, child in enumerate(node.children):
        depth += child.role == "open"
        depth -= child.role == "close"
        if not depth:
            return 0 < position == len(node.children) - 1
    return False


def _operand(node: Node, *, products: bool = False) -> str:
    """In brackets, unless it is a single thing or, with `products`, has no sign within it."""
    node = _unwrapped(node)
    text = _text(node)
    if node.tag in ("mrow", "mstyle"):
        loose = any(n.role in _LOOSE or n.text == "/" or _is_fraction(n) for n in node.children)
        single = not text or _enclosed(node) or (products and not loose and " " not in text)
    else:
        single = not _is_fraction(node)
    return text if single else f"({text})"


def _script(node: Node, small: dict[str, str], mark: str) -> str:
    text = _text(node)
    is_word = _unwrapped(node).tag in ("mi", "mtext") and len(text) > 1 and text.isalpha()
    if not is_word and all(character in small for character in text):
        return "".join(small[character] for character in text)
    return mark + _operand(node)


def _scripted(node: Node) -> str:
    base, *scripts = node.children
    if node.tag == "mover" and scripts[0].text in _COMBINING:
        letters = _text(base)
        # A bar is easy to miss in a terminal, and over a variable it means negation.
        if letters == "x" and scripts[0].text in "¯―":
            return "¬x"
        return "".join(letter + _COMBINING[scripts[0].text] for letter in letters)
    low = _script(scripts[0], _LOWERED, "_") if node.tag not in ("msup", "mover") else ""
    high = _script(scripts[-1], _RAISED, "^") if node.tag not in ("msub", "munder") else ""
    # A prime belongs to the letter, not to its index.
    return _operand(base) + (low + high if high.strip("′″‴") else high + low)


def _text(node: Node) -> str:
    parts = node.children
    if node.tag in SCRIPTS:
        return _scripted(node)
    if _is_fraction(node) and node.tag == "mfrac":
        return f"{_operand(parts[0], products=True)}/{_operand(parts[1])}"
    if node.tag == "mfrac":
        return f"C({_text(parts[0])}, {_text(parts[1])})"
    if _fenced(node, "mfrac") and not _is_fraction(parts[1]):
        return _text(parts[1])
    if node.tag == "msqrt":
        return "√" + _operand(Node("mrow", children=parts))
    if node.tag == "mroot":
        return f"{_operand(parts[0])}^(1/{_operand(parts[1])})"
    if node.tag == "mtable":
        return "; ".join(
            ", ".join(_row(cell.children).rstrip(",") for cell in row.children) for row in parts
        )
    if node.tag == "mphantom":
        return ""
    if len(parts) == 2 and parts[0].text == "{" and parts[1].tag == "mtable":
        return "{" + _text(parts[1]) + "}"
    return node.text + _row(parts)
