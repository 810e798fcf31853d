"""Text that is nearly mathematics, and what must hold for any text at all."""

from contextlib import suppress

from shatterproof.answers.expressions import parse_condition, parse_expression
from shatterproof.answers.fields import Field
from shatterproof.answers.problems import UnreadableError
from shatterproof.answers.reader import read_answer
from shatterproof.formulas.domains import Span
from shatterproof.graders.formulas import judge_formula
from shatterproof.rendering.markdown import to_html

LEAVES = ("N", "N", "v", "0", "1", "2", "7", "0,5", "1e300", "1e-300", "99999", "e", "π", "½", "i")
FORMS = (
    *("A+B", "A-B", "A*B", "A/B", "A^B", "(A)^(B)", "A B", "(A)(B)", "-A", "(A)", "(A)!", "A²"),
    *("|A|", "⌊A⌋", "ceil(A)", "sqrt(A)", "ln(A)", "log2(A)", "log_{A}(B)", "exp(A)", "sin(A)"),
    *("tan(A)", "tanh(A)", "sign(A)", "C(A, B)", "min(A, B)", "max(A; B)", "mod(A, B)", "A//B"),
    *(r"\frac{A}{B}", r"\sqrt[A]{B}", r"\sum_{i=1}^{A} B", "prod(A, i, 0, B)", "(A, B)", "v[A]"),
    *("A < B", "if(A < B, A, B)", "dot(A, B)", "norm(A)", "round(A, B)", "mean(A)", "A%"),
)
STRAYS = (*"()[]{}|,;._^!=<>&\\ \n\0\f\ud800²ᴺ∑", r"\begin{pmatrix}", r"\end{pmatrix}", "v 1", "x=")
FORMULA = Field("x", "formula", variables=("N",))
FIELDS = (
    *(Field("x"), Field("x", "integer", (2,)), Field("x", shape=(None, None))),
    *(Field("x", "bit", (3,)), Field("x", "letters", options=("a", "b"), several=True)),
    Field("x", "formula", (2,), variables=("N",)),
)
KEY = parse_expression("N^2 + 1", ["N"])


def noise(source, depth=4):
    if not depth or source.random() < 0.15:
        return source.choice(LEAVES)
    parts = {"A": noise(source, depth - 1), "B": noise(source, source.randrange(depth))}
    text = source.choice(FORMS).translate(str.maketrans(parts))
    if source.random() < 0.05:
        cut = source.randint(0, len(text))
        text = text[:cut] + source.choice(STRAYS) + text[cut + source.randint(0, 1) :]
    return text


def check_any_text(text):
    """Nothing but a message comes of it, and what is shown reads as the same formula."""
    for field in (*FIELDS, FORMULA):
        reading = read_answer([field], {"x": text})
        assert all(problem.message("en") != problem.message("de") for problem in reading.problems)
    values = {"N": 3, "v": [1, 2]}
    with suppress(UnreadableError):
        parse_condition(text, values).evaluate(values)
    with suppress(UnreadableError):
        key = parse_expression(text, values, key=True)
        assert key.substitute({"N": 3}).latex
        key.evaluate(values)
    if formula := reading.values.get("x"):
        assert read_answer([FORMULA], str(formula)).values == {"x": formula}
        assert "<math>" in to_html(f"${formula.latex}$")
        for span in (Span(0, 12, 1), Span(-3, 1000)):
            judge_formula(formula, KEY, {"N": span})
    return formula
