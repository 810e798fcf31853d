"""A LaTeX formula as a tree of MathML nodes, each with the role that TeX would give it.

latex2mathml does the parsing. Its tree is tidied here, because it files `⟨`, `±` and `ln` as
variables, leaves text unescaped, and relies on attributes that browsers ignore.
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal
from xml.etree.ElementTree import Element

Role = Literal[
    "ordinary", "function", "binary", "sign", "relation", "open", "close", "comma", "space"
]

MAX_LENGTH = 50_000
SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")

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


class FormulaError(ValueError):
    """The formula is not LaTeX that we can typeset."""


@dataclass
class Node:
    tag: str
    text: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: "list[Node]" = field(default_factory=list)
    role: Role = "ordinary"
    spaced: bool = False
    """Whether an operator has room around it. In a script, or on its own, it has none."""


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


def _node(element: Element, tight: bool = False) -> Node:
    attributes = {key: value for key, value in element.items() if key in _KEPT_ATTRIBUTES}
    if element.tag in ("mi", "mn", "mo", "mtext"):
        return _token(element, attributes)
    scripts = element[1:] if element.tag in (*SCRIPTS, "mroot") else ()
    children = [_node(child, tight or child in scripts) for child in element]
    node = Node(element.tag, "", attributes, _with_fences(children))
    if node.tag == "mspace":
        node.role = "space"
    elif node.tag not in _ARITY:
        node.children = _spaced_out(_joined(node.children), tight)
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
    style = variant.upper().replace("BOLD-", "BOLD ")
    if variant not in ("", "normal", "italic") and letter.isalnum():
        name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
        for prefix in ("MATHEMATICAL ", ""):
            with suppress(KeyError):
                return unicodedata.lookup(f"{prefix}{style} {name}")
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


def _joined(row: list[Node]) -> list[Node]:
    """`\\mathrm{err}` and `:=` arrive character by character."""
    if len(row) > 1 and all("mathvariant" in node.attributes for node in row):
        return [Node("mi", "".join(letter.text for letter in row))]
    joined = row[:1]
    for left, right in pairwise(row):
        if left.role == right.role == "relation" and left.tag == right.tag == "mo":
            joined[-1].text += right.text
        else:
            joined.append(right)
    return joined


def _attach_scripts(node: Node) -> None:
    base, mark = node.children[0], node.children[-1]
    node.role = base.role if base.role != "space" else "ordinary"
    if base.text in _WITH_LIMITS or "movablelimits" in base.attributes:
        node.tag = dict(zip(SCRIPTS[:3], SCRIPTS[3:], strict=True)).get(node.tag, node.tag)
    elif node.tag == "mover" and mark.tag == "mo":
        node.attributes["accent"] = "true"


def _spaced_out(row: list[Node], tight: bool) -> list[Node]:
    """Settle what a browser cannot see: which minus is a sign, and which bar opens."""
    before: Role = "open"
    spaced: list[Node] = []
    open_bars: set[str] = set()
    for node in row:
        core = node.children[0] if node.tag in SCRIPTS else node
        if core.text in ("|", "‖"):
            node.role = "close" if core.text in open_bars else "open"
            open_bars ^= {core.text}
        elif node.role == "binary" and before not in ("ordinary", "close"):
            node.role = "sign"
        is_operator = node.role in ("binary", "relation", "comma")
        node.spaced = core.spaced = is_operator and not tight and len(row) > 1
        if (node.role == "function" and before in ("ordinary", "close", "function")) or (
            (before, node.role) == ("function", "ordinary")
        ):
            spaced.append(Node("mspace", attributes={"width": "0.17em"}, role="space"))
        spaced.append(node)
        before = before if node.role == "space" else node.role
    return spaced
