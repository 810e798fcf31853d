"""Markdown as HTML for Moodle, which typesets \\(...\\) and \\[...\\] with MathJax."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from shatterproof.rendering.markdown import parser

_GAP_OR_PLACEHOLDER = re.compile(r"\{(?=[0-9]*:[A-Z]|#)")


@lru_cache(maxsize=1024)
def moodle_html(markdown: str, *, inline: bool = False) -> str:
    """HTML in which Moodle finds no gap."""
    dialect = parser()
    tokens = dialect.parseInline(markdown) if inline else dialect.parse(markdown)
    html: str = _renderer().render(tokens, dialect.options, {})
    return _GAP_OR_PLACEHOLDER.sub("&#123;", html.strip())


def gap_text(html: str) -> str:
    """For use inside a gap, where Moodle decodes entities once, then reads \\} and \\#.

    It has no such escape for ~, and a backslash at the end would hide the next separator.
    """
    html = re.sub(r"\\$", "&#92;", html).replace("~", "&#126;").replace("\n", " ")
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")


@cache
def _renderer() -> RendererHTML:
    def formula(tokens: Sequence[Token], index: int, *_: Any) -> str:
        latex = escape(tokens[index].content.strip(), quote=False)
        return rf"\({latex}\)" if tokens[index].type == "math_inline" else rf"\[{latex}\]"

    renderer = RendererHTML()
    rules: dict[str, Any] = dict.fromkeys(("math_inline", "math_inline_double"), formula)
    rules["math_block"] = lambda *token: f"<p>{formula(*token)}</p>\n"
    rules["table_open"] = lambda *_: '<table class="table table-sm w-auto">\n'
    renderer.rules.update(rules)
    return renderer
