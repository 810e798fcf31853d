import io

import pytest
from rich.console import Console

from shatterproof.rendering.figures import Plane, Point
from shatterproof.rendering.terminal import plane_text, to_terminal
from shatterproof.rendering.unicode_maths import formula_text


def printed(markdown, width=60):
    console = Console(file=io.StringIO(), width=width, force_terminal=False)
    console.print(to_terminal(markdown))
    return console.file.getvalue()


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\langle w, x^{(i)} \rangle \ge -u", "⟨w, x⁽ⁱ⁾⟩ ≥ −u"),
        (r"(\bar{x}_{12} \lor x_3)", "(¬x₁₂ ∨ x₃)"),
        (r"\frac{a + b}{2n}", "(a + b)/(2n)"),
        (r"\frac{1}{2} x", "(1/2)x"),
        (r"2\frac{1}{3}", "2(1/3)"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"\frac{1}{2}^n", "(1/2)ⁿ"),
        (r"\sqrt{\frac{8}{n} \ln\frac{4}{\delta}}", "√((8/n) ln(4/δ))"),
        (r"\mathrm{Err}_{\mathrm{in}}(h)", "Err_in(h)"),
        (r"\sqrt{2}x", "√2 x"),
        (r"4 e^{-n\varepsilon^2/8}", "4e^(−nε²/8)"),
        (r"2^{a} b", "2^a b"),
        (r"\sum_{i=0}^{d} \binom{n}{i}", "∑ᵢ₌₀ᵈ C(n, i)"),
        (r"2\binom{N-1}{2}", "2C(N − 1, 2)"),
        (r"(w''_1, u')", "(w″₁, u′)"),
        (r"\left(\frac{1}{2}\right)", "(1/2)"),
        (r"1.5 \cdot 10^{-7}", "1.5 ⋅ 10⁻⁷"),
        (r"\frac{1}{(a)(b)}", "1/((a)(b))"),
        (r"a := 2 \ln n - 0{,}5", "a := 2 ln n − 0,5"),
        (r"\frac{1}{n^{a + b}}", "1/n^(a+b)"),
        (r"\unknown x", r"\unknown x"),
    ],
)
def test_formulas_keep_their_meaning_on_one_line(latex, text):
    assert formula_text(latex) == text


def test_markup_and_control_characters_stay_text():
    assert printed("[red]a[/red] `\x1b[2J` :smile:") == "[red]a[/red] `\ufffd[2J` :smile:\n"


def test_a_matrix_has_a_line_for_each_row_if_they_fit():
    matrix = r"$$A = \begin{pmatrix} 1 & -20 \\ \frac{1}{3} & 4 \\ 5 & 6 \end{pmatrix}$$"
    lines = [line.rstrip() for line in printed(matrix).splitlines()]
    assert lines == ["        ⎛   1  −20 ⎞", "    A = ⎜ 1/3    4 ⎟", "        ⎝   5    6 ⎠"]
    assert "−20;" in printed(matrix, width=18)


@pytest.mark.parametrize("width", range(20, 40))
def test_no_line_ends_inside_a_clause_or_before_a_percent_sign(width):
    clauses = r" \land ".join([r"(x_1 \lor x_2)"] * 6)
    text = printed(f"Bis zu 0.1 % und 0.1 % und $(x_3 \\lor x_4)$ in ${clauses}$, 0.1 %.", width)
    assert [text.count(piece) for piece in ("0.1 %", "(x₃ ∨ x₄)", "(x₁ ∨ x₂)")] == [3, 1, 6]


def test_lists_keep_their_numbers():
    assert printed("3. $x_1$\n4. b").split() == ["3.", "x₁", "4.", "b"]


def test_a_wide_table_loses_no_entry():
    values = [str(1000 + i) for i in range(30)]
    table = f"| i | {' | '.join(values)} |\n{'|--' * 31}|\n| y | {' | '.join(values)} |"
    text = printed(table, width=40)
    assert max(map(len, text.splitlines())) <= 40
    assert all(text.split().count(value) == 2 for value in values)


def test_the_sketch_has_the_points_the_right_way_round():
    lines = plane_text(Plane((Point(3, 3, 1), Point(-3, -3, -1)))).plain.splitlines()
    ((top, right),), ((bottom, left),) = (
        [(row, line.index(mark)) for row, line in enumerate(lines) if mark in line] for mark in "+−"
    )
    assert top < bottom
    assert left < right
