"""Vectors and matrices as books and programs write them, brought into plain brackets."""

import re
from contextlib import suppress
from fractions import Fraction

from shatterproof.answers.numbers import read_number
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.splitting import split_label
from shatterproof.answers.typography import with_backslashes

TRANSPOSED = r"(?i:\^[({]?(?:t|\\top|\\intercal|⊤)[)}]?|\.t|')"

_ENVIRONMENT = re.compile(
    r"(?:(?:\\left)?[(\[]\s*(?=\\begin\{(?:array|matrix|smallmatrix)\}))?"
    r"\\begin\{([pbB]?(?:small)?matrix|array)\}(?:\{[lcr| ]+\})?(.{0,100000}?)\\end\{\1\}"
    r"(?:(?:(?<=\{array\})|(?<=\{matrix\})|(?<=\{smallmatrix\}))\s*(?:\\right)?[)\]])?",
    re.DOTALL,
)
# Without an r before the quotes, Python makes one backslash of two.
_ROW_END = r"\\(?=\\[a-z]{3})|\\\\|\\(?![a-zA-Z,;!%])"
_ANGLES = {"⟨": "(", "⟩": ")", "〈": "(", "〉": ")", "\u2329": "(", "\u232a": ")"}
_LATEX_BRACKETS = {r"\langle": "(", r"\rangle": ")", r"\{": "(", r"\}": ")"}
_LONGEST_FACTOR = 200


def in_plain_brackets(text: str, *, as_matrix: bool) -> str:
    """Without angle brackets and LaTeX's environments."""
    text = with_backslashes(text)

    def bracketed(environment: re.Match[str]) -> str:
        lines = [line for line in re.split(_ROW_END, environment[2]) if line.strip()]
        # The last semicolon shows that a comma in a lone entry marks decimals.
        rows = ["".join(f"{cell.strip()};" for cell in line.split("&")) for line in lines]
        if not as_matrix and (len(rows) == 1 or "&" not in environment[2]):
            return f"({''.join(rows)})"
        return f"[{' '.join(f'({row})' for row in rows)}]"

    if 0 < text.count("\\begin") <= 2:
        text = _ENVIRONMENT.sub(bracketed, text)
    for angle, bracket in (_ANGLES | _LATEX_BRACKETS).items():
        text = text.replace(angle, bracket)
    # In an ordering such as A -> B, and in w >= …, these are no brackets.
    return re.sub(r"<(?!=)([^<>=]*[^<>=-])>", r"(\1)", text)


def without_label(text: str) -> str:
    """Without `w =` or `\\vec{w}_1 =` before it, and without a program's word for a vector."""
    relation, rest = split_label(text)
    # In `w1 = 1, w2 = 2`, the label is an entry's.
    is_label = relation in ("=", ":=", "≈", r"\approx") and "=" not in rest
    text = (
        rest
        if is_label and re.search(r"[(\[].*[,;]", rest)
        else re.sub(r"^[^\W\d]+ ?= ?", "", text)
    )
    text = re.sub(r"(?i)(?:^|(?<=[*-])|(?<=\* ))(?:array|matrix|vector)(?=\()", "", text)
    return re.sub(r", ?(?:dtype|grad_fn|requires_grad|device)=.{0,80}\)$", ")", text)


def factor_and_vector(text: str) -> tuple[Fraction, str] | None:
    """Of `2(1, 2)`, `1/sqrt(5) * (1, 2)`, `-(1, 2)` or `(1, 2)/3`."""
    depth = start = 0
    for position, character in enumerate(text):
        start = start if depth else position
        depth += (character in "([{") - (character in ")]}")
        if depth or character not in ")]}":
            continue
        if start > _LONGEST_FACTOR:
            break
        before, vector = text[:start].strip(), text[start : position + 1]
        after = re.sub(f"^{TRANSPOSED}", "", text[position + 1 :][: _LONGEST_FACTOR + 1]).strip()
        is_scaled = (before or after) and after[:1] in "*/" and len(after) < _LONGEST_FACTOR
        if is_scaled and re.search(r"[,;\n]|[\d.] +[-+]?[\d.]", vector):
            before = f"{before.removesuffix('*')}{'1' if before in ('', '+', '-') else ''}"
            with suppress(UnreadableError):
                # In 1 + 2(1, 2), what stands before the vector is no factor of it.
                if read_number(f"{before}*0{after}") == 0:
                    return read_number(f"{before}*1{after}"), vector
    return None
