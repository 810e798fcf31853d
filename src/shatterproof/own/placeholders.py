"""An author's text, with `<< N + 1 >>` and `<< eps | sig(2) >>` filled in."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from shatterproof.answers.expressions import Expression
from shatterproof.core import notation
from shatterproof.core.documents import in_language
from shatterproof.errors import ShatterproofError, suggestion
from shatterproof.own.places import Place
from shatterproof.own.values import (
    Names,
    Rule,
    Scope,
    Value,
    is_short,
    read_rule,
    shape_of,
    to_plain,
)
from shatterproof.rendering.markdown import markdown_faults
from shatterproof.rendering.typed_prose import with_dollars

_PLACEHOLDER = re.compile(r"<<(?P<maths>(?:(?!<<).)*?)>>", re.DOTALL)
_FILTERED = re.compile(r"(?P<maths>[^|]*(?:\|[^|]*\|[^|]*)*)\|\s*(?P<filter>\w+)(\((?P<n>\d+)\))?")
_FILTERS = ("sig", "frac", "signed", "factor", "num", "vec", "set", "points", "matrix", "row")
_TABLE_HEAD = re.compile(r"(?:\A|(?<=[^|]\n))(\|.*\|)\n(?:\|[-:| ]+\|\n)?")
_SHOWN_DIGITS = 6


@dataclass(frozen=True)
class _Gap:
    rule: Rule
    filter: str
    digits: int
    before: str
    after: str
    within: str
    """`$` in a formula, a backtick in code, and else empty."""

    def filled(self, scope: Scope, language: str) -> str:
        value = self.rule.value(scope)
        if isinstance(value, str | dict):
            return value if isinstance(value, str) else in_language(value, language)
        if self.within == "`":
            return str(to_plain(value)).replace("'", "")
        if self.filter == "row" and isinstance(value, tuple):
            cells = map(self._latex, value)
            return " & ".join(cells) if self.within else " | ".join(f"${one}$" for one in cells)
        latex = self._latex(value)
        if not self.within:
            return latex if re.fullmatch(r"[0-9.]+", latex) else f"${latex}$"
        if self._needs_brackets(value, latex):
            latex = rf"\left({latex}\right)" if "\\" in latex else f"({latex})"
        if re.search(r"(?:[\^_]|\\sqrt)\s*$", self.before):
            return f"{{{latex}}}"
        # 2 << N >> must not read as one number.
        follows_number = re.search(r"(?:(?<![\w^_])[0-9]+|>>)\s*$", self.before)
        return rf"\cdot {latex}" if follows_number and latex[0].isdigit() else latex

    def _needs_brackets(self, value: Value, latex: str) -> bool:
        if self.filter in ("signed", "factor") or isinstance(value, tuple):
            return False
        if re.match(r"\s*[\^!]", self.after):
            return not re.fullmatch(r"[0-9.]+", latex)
        is_operand = re.search(r"(?:[+\-*/\w)]|\\cdot|\\times|>>)\s*$", self.before)
        is_relation = re.search(r"\\(?!cdot\b|times\b|pm\b)[a-zA-Z]+\s*$", self.before)
        return latex.startswith("-") and bool(is_operand) and not is_relation

    def _latex(self, value: Value) -> str:
        return latex_of(value, self.filter, self.digits)


def latex_of(value: Value, style: str = "", digits: int = 4) -> str:
    """Numbers are exact where that is short, and else have six digits. `style` is a filter."""
    if isinstance(value, Expression):
        return value.latex
    if isinstance(value, tuple):
        return _listed(value, style, partial(latex_of, style=style, digits=digits))
    if not isinstance(value, Fraction):
        return r"\infty" if isinstance(value, float) else rf"\text{{{value}}}"
    if style == "sig":
        return notation.sig(value, digits)
    if style in ("frac", "signed", "factor") and is_short(value):
        return notation.FILTERS[style](value)
    exact = notation.num(value)
    is_brief = is_short(value) and len(exact) <= 22 and not re.search(r"\.[0-9]{11}", exact)
    return exact if is_brief or value.denominator == 1 else notation.trimmed(value, _SHOWN_DIGITS)


def _listed(value: tuple[Value, ...], style: str, latex: Callable[[Value], str]) -> str:
    if len(shape_of(value) or ()) == 2 and style not in ("set", "points"):
        rows = r" \\ ".join(" & ".join(map(latex, row)) for row in value)
        return rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"
    joined = r",\, ".join
    items = joined(
        f"({joined(map(latex, one))})" if isinstance(one, tuple) else latex(one) for one in value
    )
    return {"set": rf"\{{{items}\}}", "points": items}.get(style, f"({items})")


class Text:
    def __init__(self, wording: dict[str, str], names: Names, place: Place) -> None:
        self.place = place
        self._pieces = {
            language: list(self._read(text.strip(), names, place / language))
            for language, text in wording.items()
        }

    @property
    def rules(self) -> list[Rule]:
        pieces = (piece for pieces in self._pieces.values() for piece in pieces)
        return [piece.rule for piece in pieces if isinstance(piece, _Gap)]

    def filled(self, scope: Scope, language: str) -> str:
        pieces = self._pieces.get(language) or next(iter(self._pieces.values()))
        text = "".join(p if isinstance(p, str) else p.filled(scope, language) for p in pieces)
        has_rows = any(isinstance(piece, _Gap) and piece.filter == "row" for piece in pieces)
        return _TABLE_HEAD.sub(_ruled, text) if has_rows else text

    def check_typesetting(self, scope: Scope) -> None:
        for language in self._pieces:
            for fault in markdown_faults(self.filled(scope, language)):
                remedy = r"Put maths between $ signs with no space inside them; \$ is a dollar."
                raise (self.place / language).fault(f"{fault} {remedy}")

    @staticmethod
    def _read(text: str, names: Names, place: Place) -> Iterator[str | _Gap]:
        text = with_dollars(text)
        outside = _PLACEHOLDER.sub("", text)
        for slip in re.finditer(
            r"(?<![}^_\w])\{\{ *(\w+) *\}\}|<< *(\w+) *>|< *(\w+) *>>", outside
        ):
            if (name := slip[1] or slip[2] or slip[3]) in names:
                raise place.fault(f"write << {name} >>, not {slip[0]}.")
        if "<%" in outside:
            raise place.fault("there are no <% blocks %> here. Vary words with 'by' under 'let'.")
        start = 0
        for found in _PLACEHOLDER.finditer(text):
            yield text[start : found.start()]
            yield _gap(found, names, place)
            start = found.end()
        yield text[start:]


def _ruled(head: re.Match[str]) -> str:
    """The author cannot know how many columns the rule below a table's first row needs."""
    return f"{head[1]}\n|---|{'--:|' * (head[1].count('|') - 2)}\n"


def _gap(found: re.Match[str], names: Names, place: Place) -> _Gap:
    maths, name, digits = found["maths"].strip(), "", 4
    if filtered := _FILTERED.fullmatch(maths):
        maths, name, digits = filtered["maths"].strip(), filtered["filter"], int(filtered["n"] or 4)
        if name not in _FILTERS or not 1 <= digits <= 30:
            raise place.fault(f"{found[0]} has an unknown filter. {suggestion(name, _FILTERS)}")
    try:
        rule = read_rule(maths, names, place)
    except ShatterproofError:
        if not maths.isidentifier():
            raise
        hint = suggestion(maths, names) if names else "Define it under 'draw' or 'let'."
        raise place.fault(f"the placeholder {found[0]} is unknown. {hint}") from None
    before, after = found.string[: found.start()], found.string[found.end() :]
    unclosed = re.sub(r"\\.|(`+)[^`]+?\1(?!`)", "", before, flags=re.DOTALL)
    within = "`" if "`" in unclosed else "$" * (len(re.findall(r"\$\$?", unclosed)) % 2)
    return _Gap(rule, name, digits, before[-20:], after[:20], within)
