"""Markdown with tables and $maths$ as HTML. Raw HTML in the source stays text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, Any

from shatterproof.rendering.formulas import FormulaError, parse
from shatterproof.rendering.mathml import formula_html

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

# Private-use characters that hold the place of text, an inline formula and a displayed one.
_TEXT, _INLINE, _DISPLAY = "\ue000", "\ue001", "\ue002"
_SLOT = re.compile(f"([{_TEXT}-{_DISPLAY}])")
_VARYING = re.compile(
    r"""(?=[\\`$0-9(])(?:
        \\.
      | \(data:image/[^)\s]*
      | `(?P<code>[^`\s|](?:[^`\n|]*[^`\s|])?)`(?!`)
      | (?P<ticks>`+)(?!`).*?(?<!`)(?P=ticks)(?!`)
      | \$\$(?P<display>[^$]+)\$\$
      | \$(?P<inline>[^\s$][^$]*)(?<![\s\\])\$
      | (?<![\w\#])(?P<number>[0-9]++)(?![.)](?:\s|$))
    )""",
    re.VERBOSE | re.DOTALL,
)
_BLOCK_BREAK = re.compile(r"\n\n+(?![\s*+-]|[0-9]+[.)])")
EMBEDDED = r"data:image/(?:png|jpeg|gif|webp|svg\+xml);base64,[A-Za-z0-9+/=]+"
# A rule of our own, because markdown-it refuses SVG and walks a long address letter by letter.
_PICTURE = re.compile(rf"!\[([^\]]*)\]\(({EMBEDDED})\)")
_OPENING, _CLOSING = "([„", ".,;:!?)]-"


def to_html(markdown: str) -> str:
    """Block-level HTML, to be styled by `page.stylesheet()`."""
    spans_blocks = any(mark in markdown for mark in ("```", "~~~", "]:"))
    blocks = [markdown] if spans_blocks else _BLOCK_BREAK.split(markdown)
    return "".join(_render(block, False) for block in blocks)


def to_inline_html(markdown: str) -> str:
    """HTML for one line, such as a label, with no paragraph around it."""
    return _render(markdown, True)


def markdown_faults(text: str) -> list[str]:
    """What a reader would see as raw source: unknown commands, stray dollars, bare LaTeX."""
    faults = []
    # Once parsed, an escaped dollar would look like a stray one.
    unescaped = re.sub(r"\\.", lambda pair: "¤" if pair[0] == r"\$" else pair[0], text)
    for token in _flattened(parser().parse(unescaped)):
        if token.type.startswith("math_"):
            if cause := _formula_fault(token.content.strip()):
                faults.append(f"The formula ${token.content[:60]}$ cannot be typeset: {cause}.")
        elif token.type == "text" and (raw := re.search(r"\$|\\[a-zA-Z]+|[_^]\{", token.content)):
            kind = "A stray dollar sign" if raw[0] == "$" else "LaTeX outside a formula"
            nearby = token.content[max(0, raw.start() - 30) : raw.end() + 30]
            faults.append(f"{kind} in '{nearby}'.")
    return faults


@lru_cache(maxsize=8192)
def _formula_fault(latex: str) -> str | None:
    try:
        parse(latex)
    except FormulaError as error:
        return str(error)
    return None


@cache
def parser() -> "MarkdownIt":
    """The one dialect that pages and the terminal read."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    dialect = MarkdownIt("commonmark", {"html": False}).enable("table")
    dialect.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_blank_lines=False,
        double_inline=True,
    )
    for name in ("math_inline", "math_inline_double", "math_block"):
        dialect.add_render_rule(name, _formula)
    dialect.add_render_rule("table_open", lambda *_: '<div class="table-scroll"><table>\n')
    dialect.add_render_rule("table_close", lambda *_: "</table></div>\n")
    for name in ("th_open", "td_open"):
        dialect.add_render_rule(name, _cell)
    dialect.add_render_rule("text", _text)
    dialect.add_render_rule("image", _image)
    dialect.inline.ruler.before("image", "picture", _picture)
    return dialect


def _picture(state: "StateInline", silent: bool) -> bool:
    found = _PICTURE.match(state.src, state.pos, state.posMax)
    if found and not silent:
        token = state.push("image", "img", 0)
        token.attrs, token.content = {"src": found[2], "alt": ""}, found[1]
        token.children = []
        state.md.inline.parse(found[1], state.md, state.env, token.children)
    state.pos = found.end() if found else state.pos
    return bool(found)


def _flattened(tokens: "Sequence[Token]") -> "Iterator[Token]":
    for token in tokens:
        yield token
        yield from _flattened(token.children or ())


@lru_cache(maxsize=4096)
def _render(block: str, inline: bool) -> str:
    """Variants share their sentences, so parse those once and fill in what varies."""
    kinds: list[str] = []
    fillings: list[str] = []

    def lift(match: re.Match[str]) -> str:
        name = match.lastgroup
        if name is None or name == "ticks" or "\n>" in match[0]:
            return match[0]
        kind = {"inline": _INLINE, "display": _DISPLAY}.get(name, _TEXT)
        kinds.append(kind)
        if kind == _TEXT:
            fillings.append(_escaped(match[name]))
        else:
            fillings.append(_maths(match[name], kind == _DISPLAY))
        fence = {"code": "`", "inline": "$", "display": "$$"}.get(name, "")
        return f"{fence}{_TEXT}{fence}"

    block = _SLOT.sub("\ufffd", block)
    if re.search(r"!\[[^\]]*[$`]", block):  # Markup must not be filled into an `alt`.
        return _parsed(block, inline, {})
    parts = list(_outline(_VARYING.sub(lift, block), inline))
    if parts[1::2] != kinds:  # Markdown read something differently, as inside a code block.
        return _parsed(block, inline, {})
    parts[1::2] = fillings
    return "".join(parts)


@lru_cache(maxsize=2048)
def _outline(block: str, inline: bool) -> tuple[str, ...]:
    return tuple(_SLOT.split(_parsed(block, inline, {"outline": True})))


def _parsed(block: str, inline: bool, environment: dict[str, bool]) -> str:
    render = parser().renderInline if inline else parser().render
    return str(render(block, environment))


def _formula(_: Any, tokens: "Sequence[Token]", index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    display = token.type != "math_inline"
    if env.get("outline") and token.content == _TEXT:
        markup = _DISPLAY if display else _INLINE
    else:
        markup = _maths(token.content, display)
    if display:
        return f'<span class="math-display">{markup}</span>\n'
    before, after = _text_at(tokens, index - 1), _text_at(tokens, index + 1)
    lead, trail = before[len(before.rstrip(_OPENING)) :], after.removesuffix(after.lstrip(_CLOSING))
    return f'<span class="math">{lead}{markup}{trail}</span>'


def _maths(latex: str, display: bool) -> str:
    markup = formula_html(latex.strip(), display)
    if display:
        return markup
    return markup.replace("</math><math>", '</math></span><wbr><span class="math"><math>')


def _text_at(tokens: "Sequence[Token]", index: int) -> str:
    return (
        tokens[index].content if 0 <= index < len(tokens) and tokens[index].type == "text" else ""
    )


def _text(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """Punctuation moves into its formula's span, or a line could break between the two."""
    text = tokens[index].content
    if index and tokens[index - 1].type == "math_inline":
        text = text.lstrip(_CLOSING)
    if index + 1 < len(tokens) and tokens[index + 1].type == "math_inline":
        text = text.rstrip(_OPENING)
    return _escaped(text).replace(" %", "\xa0%")


def _escaped(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


def _cell(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """Alignment as a class, since a strict Content-Security-Policy forbids `style`."""
    side = str(tokens[index].attrGet("style") or "").removeprefix("text-align:")
    return f'<{tokens[index].tag} class="align-{side}">' if side else f"<{tokens[index].tag}>"


def _image(_: Any, tokens: "Sequence[Token]", index: int, *rest: Any) -> str:
    """Pages make no requests, so an image that is not embedded becomes a link."""
    source, text = escape(str(tokens[index].attrGet("src"))), escape(tokens[index].content)
    if source.startswith("data:"):
        return f'<img src="{source}" alt="{text}">'
    return f'<a href="{source}">{text or source}</a>'
