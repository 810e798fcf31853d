import pytest

from support.own_questions import task_of

GIVEN = """
draw: {a: [-2], n: [12], p: [1/3], v: [[1, -2]], w: [rays]}
let: {root: sqrt(2), X: [[1, 2], [3, 4]], name: {by: w, rays: {en: rays, de: Strahlen}}}
number: 1
ask: |
  %s
"""


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<< n >> points, <<n+1>> and << a >>", "12 points, 13 and $-2$"),
        ("<< p >> or $<< p >>$", r"$\frac{1}{3}$ or $\frac{1}{3}$"),
        ("$<< a >>^2 + << p >>^2$", r"$(-2)^2 + \left(\frac{1}{3}\right)^2$"),
        (r"$x = << a >> - << a >> \le << a >>$", r"$x = -2 - (-2) \le -2$"),
        (r"$2^<< n >> \cdot << a >>$", r"$2^{12} \cdot (-2)$"),
        ("$4 << n >>$", r"$4 \cdot 12$"),
        ("$x << a | signed >>$, << root >>, << root | sig(2) >>", "$x -2$, 1.41421, 1.4"),
        ("<< |a| >>", "2"),
        ("$<< v >>$ $<< v | set >>$", r"$(1,\, -2)$ $\{1,\, -2\}$"),
        ("$<< X | points >>$", r"$(1,\, 2),\, (3,\, 4)$"),
        ("`f(<< v >>)` on << name >>", "`f([1, -2])` on rays"),
        (r"\( << n >> \) and $ x $", "$12$ and $x$"),
        (r"$e^{{n}} <# x$ @@ title", r"$e^{{n}} <# x$ @@ title"),
    ],
)
def test_how_values_are_shown(tmp_path, typed, shown):
    assert task_of(tmp_path, GIVEN % typed).statement().splitlines()[0] == shown


def test_a_word_in_two_languages(tmp_path):
    assert task_of(tmp_path, GIVEN % "<< name >>").statement("de").startswith("Strahlen")


def test_a_table_gets_its_rule(tmp_path):
    text = task_of(tmp_path, GIVEN % "| x | << v | row >> |\n  | y | << 2v | row >> |").statement()
    assert text.startswith("| x | $1$ | $-2$ |\n|---|--:|--:|\n| y | $2$ | $-4$ |\n\n")
