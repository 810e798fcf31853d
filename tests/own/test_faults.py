"""What an author gets wrong is reported with its line and a remedy."""

import pytest

from shatterproof.errors import AuthorWarning, ShatterproofError
from support.own_questions import drawn

N = "draw: {n: {from: 1, to: 300}}\n"
RANGE = "\nvariables: {N: {from: 0, to: 9, step: 1}}"


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        (N + "ask: A\nnumber: 1/(n - 137)", 5, "with n = 137: .*zero.*'where'"),
        ("draw: {a: {from: 1, to: 9999}}\nask: A\nnumber: ln(a - 1)", 5, "with a = 1:"),
        (N + "ask: A\nnumber: 9^9^9^n", 5, "the limit is"),
        (N + "ask: A\nnumber: m + 1", 5, "`m`"),
        (N + "ask: A\nnumber: 0,5", 5, "decimal point"),
        (N + "ask: A << m >>\nnumber: n", 4, "placeholder << m >> is unknown"),
        (N + "ask: A {{ n }}\nnumber: n", 4, "write << n >>"),
        (N + "ask: A << n | sog >>\nnumber: n", 4, "Did you mean 'sig'"),
        (N + "ask: A\nnumber: n\nsolution: << 1/(n-5) >>", 6, "with n = 5"),
        (N + "ask: A $\\alpah$\nnumber: n", 4, "cannot be typeset"),
        (N + 'ask: "$\\frac12$"\nnumber: n', 4, "single quotes"),
        (N + "ask: A\nnumber: 1/n\ntolerance: 0.01", 6, "lets 0 pass"),
        (N + "ask: A\nnumber: n\ntolerance: roughly", 6, "no tolerance"),
        (
            N + "ask: A\nnumber: n\ntolerance: 1%\nmistakes:\n- {number: n + 1, feedback: B}",
            8,
            "passes for the key",
        ),
        (N + "ask: A\nnumber: n\nmistakes:\n- {formula: n, feedback: B}", 7, "as 'number: …'"),
        (N + "ask: A\nnumber: n\nwhere: n < 0", 6, "Loosen"),
        (N + "ask: A\nnumber: n\nlet: {a: b, b: a}", 6, "defined by itself"),
        (N + "ask: A\nnumber: n\nlet: {n: 1}", 6, "taken"),
        (N + "ask: A\nnumber: n\nforbid: sum", 6, "no use beside 'number'"),
        (N + "ask: A\nnumber: n\nformula: n", 6, "Use 'parts'"),
        (N + "ask: A\nnubmer: n", 5, "Did you mean 'number'"),
        (N + "ask: A", 2, "give the answer under"),
        (N + "number: n", 2, "'ask' is missing"),
        ("draw: {p: {from: 0.1, to: 0.5}}\nask: A\nnumber: p", 3, "'step' is needed"),
        ("draw: {p: {from: 5, to: 1}}\nask: A\nnumber: p", 3, "'from' is above"),
        ("draw: {p: {from: 1, to: 2, size: 3, distinct: true}}\nask: A\nnumber: p", 3, "too few"),
        ("draw: {p: {from: 1, to: 2, size: 1e9}}\nask: A\nnumber: p", 3, "limit"),
        ("draw: {p: [rays, boxes]}\nask: A\nnumber: p + 1", 5, "is a word"),
        ("draw: {p: [ab, cd]}\nlet: {d: {by: p, ab: 1}}\nask: A\nnumber: d", 4, "entry for 'cd'"),
        ("draw: {p: [0,1, 0,05]}\nask: A\nnumber: p", 3, "decimal commas"),
        ("ask: A\nformula: N\nassume: N > 9" + RANGE, 5, "hardly any values"),
        ("ask: A\nformula: N", 4, "variables:"),
        ("ask: A\nformula: 1/N" + RANGE, 4, "undefined at N = 0"),
        ("ask: A\nformula: N!\nforbid: factorial" + RANGE, 4, "which you forbid"),
        ("ask: A\nformula: N\nforbid: sums" + RANGE, 5, "Did you mean 'sum'"),
        ("ask: A\nformula: 2N\nmistakes: {formula: N+N, feedback: B}" + RANGE, 5, "equals the key"),
        (N + "ask: A\nchoice:\n  right: << 2n >>\n  wrong: << n^2 >>", 7, "with n = 2: .* equal"),
        ("ask: A\nchoice:\n  right: $1/2$\n  wrong:\n  - 3\n  - 0.5", 8, "are equal"),
        ("ask: A\nchoice:\n  right: [A, B]", 4, "under 'wrong'"),
        ("ask: A\nchoice:\n  right: A\n  wrong: B\n  show: 3", 7, "only 2 options"),
        ("parts:\n- {ask: A, number: 1}\n- {ask: B, number: a}", 5, "`a`"),
        (N + 'ask: "$\\epsilon = <<n>> \\le 1$"\nnumber: n', 4, "single quotes"),
        ("ask: A\nformula: N\nvariables: [N]", 5, "q1, variables: .*'variables: {N: {from"),
        ("ask: {en: A, es: B}\nnumber: 1", 3, "no texts in 'es'"),
        ("ask: A\nchoice: {right: [{en: A, es: B}], wrong: C}", 4, "no texts in 'es'"),
        ("ask: A\nformula: 1/x\nvariables: {x: {from: 0, to: 1}}", 4, "above: 0"),
        ("ask: A\nformula: x\nvariables: {x: {above: 0, to: 9, step: 1}}", 5, "Remove one"),
        ("ask: A\nnumber: [1, 2]\nentries: [a, b, c]", 5, "no vector of 3"),
        ("ask: A\nnumber: [1, 2]\nentries: [a, A]", 5, "a name of its own"),
        ("ask: A\ncode: absent.py", 4, "no file 'absent.py'"),
    ],
)
def test_a_fault(tmp_path, lines, line, message):
    with pytest.raises(ShatterproofError, match=rf"s\.yaml, line {line}: .*{message}"):
        drawn(tmp_path, lines, 1)


def test_working_that_students_could_read(tmp_path):
    with pytest.warns(AuthorWarning, match="line 3: students can read 'square'"):
        drawn(tmp_path, "draw: {n: [2, 3], square: n^2}\nask: Square << n >>.\nnumber: square")
