"""Formulas as the MathML that browsers lay out themselves, with no script and no download."""

import re
from functools import lru_cache
from html import escape

from shatterproof.rendering.formulas import SCRIPTS, FormulaError, Node, parse

# A number that is not the bare argument of a script or a command, as in x^23 or \frac12.
_NUMBER = re.compile(r"(?<![\w^.])([0-9]+(?:\.[0-9]+)?)")
_FIRST_STAND_IN = 7_310_000
_STAND_IN = re.compile(r"(?<=<mn>)(731[0-9]{4})(?=</mn>)")
_ACCENTS = {"^": "ˆ", "~": "˜", "¯": "ˉ"}
_SHORT_PIECE, _LONG_PIECE = 8, 14


@lru_cache(maxsize=8192)
def formula_html(latex: str, display: bool = False) -> str:
    """One or more `<math>` elements, or else the source as code."""
    try:
        parts = _NUMBER.split(latex)
        if template := _template(tuple(parts[::2]), display):
            return template.format(*parts[1::2])
        return _typeset(latex, display)
    except (FormulaError, RecursionError):
        return f'<code class="formula-fault">{escape(latex)}</code>'


@lru_cache(maxsize=4096)
def _template(around_numbers: tuple[str, ...], display: bool) -> str | None:
    """Variants differ in their numbers, so each shape of formula is converted only once."""
    *leading, last = around_numbers
    stand_ins = [str(_FIRST_STAND_IN + index) for index in range(len(leading))]
    latex = "".join(text + number for text, number in zip(leading, stand_ins, strict=True)) + last
    try:
        parts = _STAND_IN.split(_typeset(latex, display).replace("{", "{{").replace("}", "}}"))
    except FormulaError:
        return None
    if sorted(parts[1::2]) != stand_ins:
        return None
    parts[1::2] = [f"{{{int(number) - _FIRST_STAND_IN}}}" for number in parts[1::2]]
    return "".join(parts)


def _typeset(latex: str, display: bool) -> str:
    start = '<math displaystyle="true">' if display else "<math>"
    pieces = _pieces(parse(latex), display)
    markup = []
    for index, piece in enumerate(pieces):
        # The gap stays at the end of the line, so that the next one starts flush.
        gap = pieces[index + 1][0].gap if index + 1 < len(pieces) else 0
        markup.append(f"{start}{_row(piece, tight=False)}{_space(gap)}</math>")
    return "".join(markup)


def _pieces(row: list[Node], display: bool) -> list[list[Node]]:
    """Browsers never break a line inside `<math>`, so a long formula becomes several."""
    pieces: list[list[Node]] = [[]]
    size = depth = 0
    before = None
    for node in row:
        if before is not None and node.role not in ("space", "close", "comma"):
            sign = node if display else before
            after_quad = pieces[-1][-1].attributes.get("width") in ("1em", "2em")
            main = (sign.role == "relation" and node.gap) or after_quad
            minor = (sign.role == "binary" and node.gap) or before.role == "comma"
            if (main or minor) and size >= (
                _SHORT_PIECE if not depth and (main or not display) else _LONG_PIECE
            ):
                pieces.append([])
                size = 0
        pieces[-1].append(node)
        size += _size(node)
        if node.role != "space":
            before = node
        if node.role == "close":
            depth = max(0, depth - 1)
        elif node.role == "open" and node.text not in ("−", "+", "±"):
            depth += 1
    return pieces


def _size(node: Node) -> int:
    if node.tag in ("mfrac", "mtable"):
        return max(map(_size, node.children), default=0)
    if node.tag in SCRIPTS:
        return _size(node.children[0]) + 1
    return (1 if node.tag == "mn" else len(node.text)) + sum(map(_size, node.children))


def _space(eighteenths: int) -> str:
    return f'<mspace width="{eighteenths / 18:.2f}em"></mspace>' if eighteenths else ""


def _row(nodes: list[Node], tight: bool) -> str:
    markup = []
    for index, node in enumerate(nodes):
        by_function = "function" in (node.role, nodes[index - 1].role)
        if index and (by_function or not tight):
            markup.append(_space(node.gap))
        markup.append(_markup(node, tight))
    return "".join(markup)


def _markup(node: Node, tight: bool) -> str:
    """`tight` is for scripts, in which TeX leaves no room around signs."""
    attributes, content = dict(node.attributes), escape(node.text)
    if node.tag == "mo":
        attributes |= {"lspace": "0", "rspace": "0"}
        if node.role != "function":
            attributes.setdefault("stretchy", "false")
    if node.tag in SCRIPTS:
        base, *scripts = node.children
        if node.tag in ("msup", "msubsup") and scripts[-1].text.startswith("′"):
            # The glyph is already small and raised.
            primed = Node("mrow", children=[base, scripts.pop()])
            return _markup(Node("msub", children=[primed, *scripts]) if scripts else primed, tight)
        if node.tag == "mover" and scripts[0].text in _ACCENTS:
            scripts = [Node("mo", _ACCENTS[scripts[0].text])]
        content = _markup(base, tight) + "".join(_markup(script, True) for script in scripts)
    elif node.tag in ("mfrac", "mroot"):
        content = "".join(_markup(child, tight) for child in node.children)
    elif node.children:
        content = _row(node.children, tight)
        if node.tag == "mrow" and len(node.children) == 1:
            return content
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{node.tag}{written}>{content}</{node.tag}>"
