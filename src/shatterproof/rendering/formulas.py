"""A LaTeX formula as a tree of MathML nodes, with the gaps that TeX would leave between them.

latex2mathml does the parsing. Its tree is tidied here, because it files `⟨`, `±` and `ln` as
variables, leaves text unescaped, and relies on attributes that browsers ignore.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Literal
from xml.etree.ElementTree import Element

Role = Literal["ordinary", "function", "binary", "relation", "open", "close", "comma", "space"]

MAX_LENGTH = 50_000
SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")
THIN, MEDIUM, THICK = 3, 4, 5  # In eighteenths of an em, as in TeX.

_ARITY = {
    **dict.fromkeys(("msub", "msup", "munder", "mover", "mfrac", "mroot"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_KEPT_ATTRIBUTES = frozenset({
    "accent", "accentunder", "columnalign", "depth", "displaystyle", "form", "height",
    "linethickness", "mathcolor", "maxsize", "minsize", "movablelimits", "notation",
    "scriptlevel", "stretchy", "width",
})  # fmt: skip
_ROLES: dict[str, Role] = {
    **dict.fromkeys("+−±∓×·⋅∗∘∙•÷∪∩∧∨∖⊕⊗△", "binary"),
    **dict.fromkeys("=<>≤≥≠≈≡∼≃≅∝≪≫≺≻⪯⪰⩽⩾≰≱∈∉∋⊂⊃⊆⊇⊊⊈∣∥⟂⊨:≔→←↔⇒⇐⇔⟹⟸⟺⟶↦⟼", "relation"),
    **dict.fromkeys("([{⟨⌊⌈", "open"),
    **dict.fromkeys(")]}⟩⌋⌉!", "close"),
    **dict.fromkeys(",;", "comma"),
    **dict.fromkeys("∑∏∫⋃⋂⋀⋁", "function"),
    "mod": "binary",
}
_WITH_LIMITS = {*"∑∏⋃⋂⋀⋁", "max", "min", "sup", "inf", "lim"}
_RESPELT = {"⧵": "∖", "-": "−", "*": "∗", "·": "⋅"}
_ALPHABETS = {
    "bold": "BOLD",
    "bold-italic": "BOLD ITALIC",
    "double-struck": "DOUBLE-STRUCK",
    "fraktur": "FRAKTUR",
    "monospace": "MONOSPACE",
    "sans-serif": "SANS-SERIF",
    "script": "SCRIPT",
}


class FormulaError(ValueError):
    """The formula is not LaTeX that we can typeset."""


@dataclass
class Node:
    tag: str
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Node]" = field(default_factory=list)
    role: Role = "ordinary"
    gap: int = 0
    """The space before this node in its row."""


def parse(latex: str) -> list[Node]:
    """The formula's outermost row."""
    from latex2mathml.converter import convert_to_element

    if len(latex) > MAX_LENGTH:
        raise FormulaError("it is too long")
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise FormulaError("its braces do not match")
    if "%" in bare:
        raise FormulaError(r"a percent sign must be written \%")
    if re.search(r"\\(def|let|(re)?new(command|environment))(?![a-zA-Z])", latex):
        raise FormulaError("it defines a macro")
    # latex2mathml gives \colon the same node as ":", which is spaced as a relation.
    latex = re.sub(r"\\colon(?![a-zA-Z])", r"{:}\\;", latex)
    try:
        return _node(convert_to_element(latex)[0]).children
    except FormulaError:
        raise
    except Exception as error:  # The library has no common base class for its errors.
        raise FormulaError(type(error).__name__) from error


def _node(element: Element) -> Node:
    attributes = {key: value for key, value in element.items() if key in _KEPT_ATTRIBUTES}
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return _token(element, attributes)
    node = Node(element.tag, "", attributes, _with_fences([_node(child) for child in element]))
    if node.tag == "mspace":
        node.role = "space"
    elif node.tag not in _ARITY:
        _join_letters(node)
        _space_out(node.children)
    elif len(node.children) != _ARITY[node.tag]:
        raise FormulaError("an argument is missing")
    elif node.tag in SCRIPTS:
        _attach_scripts(node)
    return node


def _token(element: Element, attributes: dict[str, str]) -> Node:
    from latex2mathml.symbols_parser import convert_symbol

    text = element.text or ""
    if element.tag == "mtext":
        text = re.sub(r"\\([%&#_{}$\\])", r"\1", text)
    elif text.startswith("\\") and (code := convert_symbol(text)):
        text = chr(int(code, 16))
    if command := re.search(r"\\[a-zA-Z]+|^\\.", text):
        raise FormulaError(f"{command[0]} is unknown")
    text = re.sub(r"&#x([0-9A-Fa-f]{1,5});", lambda match: chr(int(match[1], 16)), text)
    variant = element.get("mathvariant", "")
    text = "".join(_in_alphabet(letter, variant) for letter in text)
    if element.tag == "mtext":
        return Node("mtext", text, role="ordinary" if text.strip() else "space")
    text = _RESPELT.get(text, text)
    if text in _ROLES or text in ("|", "‖", "/"):
        return Node("mo", text, attributes, role=_ROLES.get(text, "ordinary"))
    if len(text) > 1 and text[0].isalpha() and not variant:
        if text in _WITH_LIMITS:
            attributes["movablelimits"] = "true"
        return Node("mo", text, attributes, role="function")
    if element.tag == "mi" and (variant == "normal" or "Α" <= text <= "Ω"):
        attributes["mathvariant"] = "normal"
    return Node(element.tag, text, attributes)


def _in_alphabet(letter: str, variant: str) -> str:
    """Browsers ignore `mathvariant`, so ℋ and 𝔼 have to be characters of their own."""
    if variant in _ALPHABETS and letter.isalnum():
        name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
        for prefix in ("MATHEMATICAL ", ""):
            try:
                return unicodedata.lookup(f"{prefix}{_ALPHABETS[variant]} {name}")
            except KeyError:
                continue
    return letter


def _with_fences(nodes: list[Node]) -> list[Node]:
    """A matrix or a binomial coefficient in one row with its brackets, which then fit it."""
    grouped: list[Node] = []
    for node in nodes:
        grouped.append(node)
        if len(grouped) < 3:
            continue
        left, body, right = grouped[-3:]
        tall = body.tag == "mtable" or body.attributes.get("linethickness") == "0"
        if tall and all(n.tag == "mo" and "stretchy" not in n.attributes for n in (left, right)):
            left.attributes, right.attributes = {"stretchy": "true"}, {"stretchy": "true"}
            grouped[-3:] = [Node("mrow", children=[left, body, right])]
    return grouped


def _join_letters(row: Node) -> None:
    """`\\mathrm{err}` arrives letter by letter."""
    if len(row.children) > 1 and all("mathvariant" in n.attributes for n in row.children):
        row.children = [Node("mi", "".join(letter.text for letter in row.children))]


def _attach_scripts(node: Node) -> None:
    base, mark = node.children[0], node.children[-1]
    node.role = base.role if base.role != "space" else "ordinary"
    if base.text in _WITH_LIMITS or "movablelimits" in base.attributes:
        node.tag = dict(zip(SCRIPTS[:3], SCRIPTS[3:], strict=True)).get(node.tag, node.tag)
    elif node.tag == "mover" and mark.tag == "mo":
        node.attributes["accent"] = "true"


def _space_out(row: list[Node]) -> None:
    atoms = [node for node in row if node.role != "space"]
    open_bars: set[str] = set()
    for position, node in enumerate(atoms):
        sign = (node.children[0] if node.tag in SCRIPTS else node).text
        before = atoms[position - 1].role if position else "open"
        if sign in ("|", "‖"):
            node.role = "close" if sign in open_bars else "open"
            open_bars ^= {sign}
        elif node.role == "binary" and before not in ("ordinary", "close"):
            node.role = "open"  # A sign, which clings to what follows.
        if position:
            node.gap = _gap(before, node.role)


def _gap(left: Role, right: Role) -> int:
    if left == "open" or right in ("close", "comma") or left == right == "relation":
        return 0
    if "relation" in (left, right):
        return THICK
    if "binary" in (left, right):
        return MEDIUM
    if left == "comma" or right == "function" or (left, right) == ("function", "ordinary"):
        return THIN
    return 0
