"""A tree as text that can be typed again, and as LaTeX."""

import re
from decimal import Context, Decimal
from fractions import Fraction

from shatterproof.answers.grammar.tree import RELATIONS, SERIES, Node
from shatterproof.answers.grammar.vocabulary import GREEK_LETTERS
from shatterproof.answers.plain import MAX_BITS

_LOGIC, _RELATION, _SUM, _PRODUCT, _SIGNED, _POWER, _ATOM = range(7)
_BINDING = {
    **dict.fromkeys(("and", "or", "not"), _LOGIC),
    **dict.fromkeys(RELATIONS, _RELATION),
    "+": _SUM,
    "-": _SUM,
    "*": _PRODUCT,
    "/": _PRODUCT,
    "neg": _SIGNED,
    "^": _POWER,
    "factorial": _POWER,
}
_TEXT_NAMES = {"binomial": "C", "total": "sum", "vector": ""}
_LATEX_SIGNS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "and": r"\land", "or": r"\lor"}
_LATEX_FORMS = {
    "e": "e",
    "pi": r"\pi",
    "/": r"\frac{{{0}}}{{{1}}}",
    "binomial": r"\binom{{{0}}}{{{1}}}",
    "sqrt": r"\sqrt{{{0}}}",
    "root": r"\sqrt[{1}]{{{0}}}",
    "abs": r"\left|{0}\right|",
    "norm": r"\left\|{0}\right\|",
    "floor": r"\left\lfloor {0}\right\rfloor",
    "ceil": r"\left\lceil {0}\right\rceil",
    "dot": r"\left\langle {0}, {1}\right\rangle",
    "entry": "{{{0}}}_{{{1}}}",
    "log": r"\log_{{{1}}}\left({0}\right)",
}
_LATEX_NAMES = {
    **{op: f"\\{op}" for op in ("exp", "ln", "sin", "cos", "tan", "tanh", "min", "max")},
    "log2": r"\log_{2}",
    "log10": r"\log_{10}",
    "vector": "",
    "total": r"\mathrm{sum}",
}


def _literal_text(value: Fraction) -> str:
    decimal = Context(2 * MAX_BITS).divide(Decimal(value.numerator), value.denominator)
    short = f"{decimal.normalize(Context(2 * MAX_BITS)):e}".replace("+", "")
    return short if len(f"{decimal:f}") > len(short) + 8 else f"{decimal:f}"


def _binding(node: Node) -> int:
    return _BINDING.get(node.op, _ATOM)


def as_text(node: Node) -> str:
    op, args, parts = node.op, node.args, list(map(as_text, node.args))

    def part(position: int, binding: int) -> str:
        return parts[position] if _binding(args[position]) >= binding else f"({parts[position]})"

    if not args:
        return _literal_text(node.value) if op == "number" else node.name or op
    if op in ("and", "or", *RELATIONS):
        return f"{part(0, _RELATION)} {op} {part(1, _RELATION)}"
    if op in ("+", "-"):
        return f"{part(0, _SUM)} {op} {part(1, _ATOM if parts[1][0] == '-' else _PRODUCT)}"
    if op in ("*", "/"):
        is_fraction = args[0].op == "/"
        return f"{part(0, _ATOM if is_fraction else _PRODUCT)}{op}{part(1, _POWER)}"
    if op in ("neg", "not"):
        return f"-{part(0, _POWER)}" if op == "neg" else f"not {part(0, _RELATION)}"
    if op == "^":
        return f"{part(0, _ATOM)}^{part(1, _ATOM)}"
    if op == "factorial":
        return f"{part(0, _ATOM)}!"
    if op == "entry":
        return f"{parts[0]}[{parts[1]}]"
    if op == "log":
        return f"log_({parts[1]})({parts[0]})"
    if op in SERIES:
        parts.insert(1, node.name)
    return f"{node.name if op == 'call' else _TEXT_NAMES.get(op, op)}({', '.join(parts)})"


def _latex_name(name: str) -> str:
    def word(text: str) -> str:
        if text in ("eps", "epsilon", "ε"):
            return r"\varepsilon"
        if text in GREEK_LETTERS:
            return f"\\{text}" if text.islower() else GREEK_LETTERS[text]
        text = re.sub(r"\W", "", text).replace("_", r"\_")
        return text if len(text) < 2 or text.isdigit() else rf"\mathrm{{{text}}}"

    stem, _, index = re.sub(r"^([^\W\d_]+)([0-9]+)$", r"\1_\2", name).partition("_")
    return word(stem) + (f"_{{{word(index)}}}" if index else "")


def _latex_binding(node: Node) -> int:
    """A fraction holds together by itself, but a sum sign reaches to the end of the product."""
    if node.op in SERIES or (node.op == "number" and "e" in _literal_text(node.value)):
        return _PRODUCT
    return _POWER if node.op == "/" else _binding(node)


def _ends_in_series(node: Node) -> bool:
    return node.op in SERIES or (node.op == "*" and node.args[1].op in SERIES)


def as_latex(node: Node) -> str:
    op, args, parts = node.op, node.args, list(map(as_latex, node.args))

    def part(position: int, binding: int) -> str:
        text = parts[position]
        return text if _latex_binding(args[position]) >= binding else rf"\left({text}\right)"

    if op == "number":
        return re.sub("e(.+)", r" \\cdot 10^{\1}", _literal_text(node.value))
    if op == "name":
        return _latex_name(node.name)
    if op in _LATEX_FORMS:
        return _LATEX_FORMS[op].format(*parts)
    if op in ("and", "or", *RELATIONS):
        return f"{part(0, _RELATION)} {_LATEX_SIGNS.get(op, op)} {part(1, _RELATION)}"
    if op in ("+", "-"):
        return f"{part(0, _SUM)} {op} {part(1, _ATOM if parts[1][0] == '-' else _PRODUCT)}"
    if op == "*":
        left = part(0, _ATOM if _ends_in_series(args[0]) else _PRODUCT)
        right = part(1, _PRODUCT if args[1].op in SERIES else _POWER)
        needs_dot = re.match(r"(?:\\left\()?(?:[0-9.]+(?![0-9. ])|\\frac)|[0-9]", right)
        return rf"{left} \cdot {right}" if needs_dot else f"{left} {right}"
    if op in ("neg", "not"):
        return f"-{part(0, _POWER)}" if op == "neg" else rf"\lnot {part(0, _ATOM)}"
    if op == "^":
        return f"{part(0, _ATOM)}^{{{parts[1]}}}"
    if op == "factorial":
        return f"{part(0, _ATOM)}!"
    if op in SERIES:
        sign, index = r"\sum" if op == "sum" else r"\prod", _latex_name(node.name)
        return f"{sign}_{{{index}={parts[1]}}}^{{{parts[2]}}} {part(0, _PRODUCT)}"
    name = _latex_name(node.name) if op == "call" else _LATEX_NAMES.get(op, rf"\mathrm{{{op}}}")
    return rf"{name}\left({', '.join(parts)}\right)"
