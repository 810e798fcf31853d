"""What people type, shown as Jupyter or a comment box shows it."""

import re
from collections.abc import Callable

from shatterproof.rendering.markdown import to_html

_ENVIRONMENTS = "align|alignat|aligned|flalign|eqnarray|split|gather|gathered|multline|equation"
_PIECE = re.compile(
    r"""(?P<kept>(?P<fence>```|~~~).*?(?:(?P=fence)|\Z) | (?P<ticks>`+).+?(?P=ticks) | \\\$)
      | \$\$(?P<display>.+?)\$\$
      | \\{1,2}\[(?P<bracketed>(?:(?!\n\n).){1,5000}?)\\{1,2}\]
      | \\{1,2}\((?P<round>(?:(?!\n\n).){1,5000}?)\\{1,2}\)
      | (?P<bare>\\begin\{(?P<name>[a-zA-Z]+\*?)\}.{0,20000}?\\end\{(?P=name)\})
      | \$(?P<inline>(?:\\.|(?!\n\n)[^$\\])+)\$
      | (?P<break><br\s*/?>)
      | <img\s[^<>]*?src=["'](?P<source>[^"'<>]+)["'][^<>]*>
      | (?P<end>(?<=[^\n])\n(?=[^\n]))""",
    re.VERBOSE | re.DOTALL,
)
# `\[1\]` is a citation, and `$5 or $10` are prices.
_PASTED = re.compile(
    r"(`+).*?\1|\$\$.*?\$\$|\\\((?P<inline>.+?)\\\)|\\\[(?![\d, ]+\\\])(?P<display>.+?)\\\]"
    rf"|(?P<bare>\\begin\{{(?P<name>(?:{_ENVIRONMENTS})\*?)\}}.*?\\end\{{(?P=name)\}})|\\."
    r"|\$(?P<spaced>(?:\\.|[^$\\\n])+)\$(?!\d)|\$[^$]+\$",
    re.DOTALL,
)
_PICTURE = re.compile(r"!\[(?P<alt>[^\]]*)\]\(<?(?P<source>[^)>]+?)>?(?: \"[^\"]*\")?\)")


def typed_html(
    text: str, picture: Callable[[str], str | None] | None = None, *, keep_lines: bool = False
) -> str:
    """`picture` finds an address's data URL. In a comment box, a line's end is a break."""

    def in_our_dialect(found: re.Match[str]) -> str:
        if latex := found["display"] or found["bracketed"] or found["bare"]:
            return f"$${_one_formula(latex)}$$"
        if latex := found["round"] or found["inline"]:
            return f"${_one_formula(latex)}$" if latex.strip() else found[0]
        if found["source"]:
            return f"![]({found['source']})"
        return "  \n" if found["break"] or (found["end"] and keep_lines) else found[0]

    def embedded(found: re.Match[str]) -> str:
        address = picture and not found["source"].startswith("data:") and picture(found["source"])
        return f"![{found['alt']}]({address})" if address else found[0]

    markdown = _PIECE.sub(in_our_dialect, text.replace("\r\n", "\n"))
    return to_html(_PICTURE.sub(embedded, markdown))


def with_dollars(text: str) -> str:
    r"""An author's text with maths from a LaTeX sheet: `\( x \)`, `\[ x \]`, `$ x $`, `align`."""

    def tidied(found: re.Match[str]) -> str:
        if found["inline"] or found["spaced"]:
            return f"${(found['inline'] or found['spaced']).strip()}$"
        if found["bare"]:
            return f"$${_one_formula(found['bare'])}$$"
        return f"$${found['display'].strip()}$$" if found["display"] else found[0]

    return _PASTED.sub(tidied, text)


def _one_formula(latex: str) -> str:
    """Without the numbering that MathJax hides too, and with the one alignment that we typeset."""
    latex = re.sub(r"(?<!\\)%[^\n]*\n|\\(?:label|tag\*?)\{[^{}]*\}|\\no(?:number|tag)\b", "", latex)
    latex = re.sub(r"\\(?:begin|end)\{equation\*?\}", "", latex)
    latex = re.sub(
        rf"\\(begin|end)\{{(?:{_ENVIRONMENTS})\*?\}}(?:\{{\d\}})?", r"\\\1{align*}", latex
    )
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    return " ".join(latex.split()) + "{}" * latex.rstrip().endswith("\\")
