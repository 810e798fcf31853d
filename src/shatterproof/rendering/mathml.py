"""Formulas as the MathML that browsers lay out themselves, with no script and no download."""

import re
from functools import lru_cache
from html import escape
from itertools import chain, count

from shatterproof.rendering.formulas import SCRIPTS, FormulaError, Node, parse

_ACCENTS = {"^": "ˆ", "~": "˜", "¯": "ˉ"}
_QUADS = ("1em", "2em")
_NUMBER = re.compile(r"(?<![\w^_.\\])[0-9]++(?:\.[0-9]++)?+(?![\w.])")
_FIRST_STAND_IN, _STAND_IN = 7_000_000, re.compile(r"(?<=<mn>)(70[0-9]{5})(?=</mn>)")
_SHORT_PIECE, _LONG_PIECE = 8, 14


@lru_cache(maxsize=8192)
def formula_html(latex: str, display: bool = False) -> str:
    """One or more `<math>` elements, or else the source as code."""
    # Variants differ in their numbers, so each shape is typeset once, with stand-ins for those.
    numbers, stand_ins = _NUMBER.findall(latex), map(str, count(_FIRST_STAND_IN))
    parts = _shape(_NUMBER.sub(lambda _: next(stand_ins), latex), display, len(numbers))
    if parts is None:
        return _typeset(latex, display)
    return "".join(chain.from_iterable(zip(parts, [*numbers, ""], strict=True)))


@lru_cache(maxsize=4096)
def _shape(latex: str, display: bool, numbers: int) -> list[str] | None:
    """The markup between the stand-ins. `None` unless each came out as a number, in its turn."""
    parts = _STAND_IN.split(_typeset(latex, display))
    return parts[::2] if parts[1::2] == [str(_FIRST_STAND_IN + n) for n in range(numbers)] else None


def _typeset(latex: str, display: bool) -> str:
    try:
        pieces = _pieces(parse(latex), display)
        start = '<math displaystyle="true">' if display else "<math>"
        return "".join(f"{start}{''.join(map(_markup, piece))}</math>" for piece in pieces)
    except (FormulaError, RecursionError):
        return f'<code class="formula-fault">{escape(latex)}</code>'


def _pieces(row: list[Node], display: bool) -> list[list[Node]]:
    """Browsers never break a line inside `<math>`, so a long formula becomes several."""
    pieces: list[list[Node]] = [[]]
    size = depth = 0
    before = Node("")
    for node in row:
        if size >= _SHORT_PIECE and node.role not in ("space", "close", "comma"):
            sign = node if display else before
            main = sign.role == "relation" or pieces[-1][-1].attributes.get("width") in _QUADS
            minor = sign.role == "binary" or before.role == "comma"
            if (main or minor) and (size >= _LONG_PIECE or (not depth and (main or not display))):
                pieces.append([])
                size = 0
        pieces[-1].append(node)
        size += _size(node)
        depth = max(0, depth + (node.role == "open") - (node.role == "close"))
        before = before if node.role == "space" else node
    return pieces


def _size(node: Node) -> int:
    if node.tag in ("mfrac", "mtable"):
        return max(map(_size, node.children), default=0)
    if node.tag in SCRIPTS:
        return _size(node.children[0]) + 1
    return (1 if node.tag == "mn" else len(node.text)) + sum(map(_size, node.children))


def _markup(node: Node) -> str:
    attributes, children = dict(node.attributes), node.children
    if node.tag == "mo":
        # The browser spaces an operator, also at the edge of a piece if told that it is infix.
        attributes |= {"form": "infix"} if node.spaced else {"lspace": "0", "rspace": "0"}
        if node.spaced and node.text == ":":  # The browser takes it for punctuation.
            attributes |= {"lspace": "0.28em", "rspace": "0.28em"}
        if node.role != "function":
            attributes.setdefault("stretchy", "false")
    elif node.tag in ("msup", "msubsup") and children[-1].text.startswith("′"):
        # The glyph is already small and raised.
        base, *low, prime = children
        primed = Node("mrow", children=[base, prime])
        return _markup(Node("msub", children=[primed, *low]) if low else primed)
    elif node.tag == "mover" and children[1].text in _ACCENTS:
        children = [children[0], Node("mo", _ACCENTS[children[1].text])]
    elif node.tag == "mrow" and len(children) == 1:
        return _markup(children[0])
    content = escape(node.text) + "".join(map(_markup, children))
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{node.tag}{written}>{content}</{node.tag}>"
