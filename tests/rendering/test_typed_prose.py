import pytest
from bs4 import BeautifulSoup

from shatterproof.rendering.typed_prose import typed_html

ROWS = r"a &= b \\ &\le c"


def page(text, *more, **options):
    return BeautifulSoup(typed_html(text, *more, **options), "html.parser")


@pytest.mark.parametrize(
    "typed", ["$x^2$", "$ x^2 $", r"\(x^2\)", r"\\( x^2 \\)", r"\[x^2\]", "$$\nx^2\n$$", "$x^2\n$"]
)
def test_every_way_to_open_a_formula(typed):
    found = page(f"So {typed} grows.")
    assert [one.text for one in found.find_all("msup")] == ["x2"]
    assert found.text.split() == ["So", "x2", "grows."]


@pytest.mark.parametrize(
    "typed",
    [
        rf"\begin{{align}} {ROWS} \label{{one}} \end{{align}}",
        f"\\begin{{align*}}\n{ROWS} % so\n\n\\end{{align*}}",
        rf"$$\begin{{aligned}} {ROWS} \end{{aligned}}$$",
        rf"\begin{{equation}}\begin{{split}} {ROWS} \nonumber \end{{split}}\end{{equation}}",
    ],
)
def test_aligned_rows(typed):
    rows = page(f"Hence\n{typed}\nas claimed.").find_all("mtr")
    assert [[cell.text for cell in row.find_all("mtd")] for row in rows] == [
        ["a", "=b"],
        ["", "≤c"],
    ]


def test_code_and_markup_stay_text():
    found = page("`$ x $` costs \\$5 <script>alert(1)</script>\n\n```\n\\(y\\)\n```")
    assert not found.find_all(["math", "script"])
    assert [one.text.strip() for one in found.find_all("code")] == ["$ x $", r"\(y\)"]


def test_lines_are_kept_in_a_comment_only():
    assert [len(page("one\ntwo", keep_lines=keep).find_all("br")) for keep in (0, 1)] == [0, 1]


@pytest.mark.parametrize(
    "typed", ["![a](attachment:a.png)", '<img src="attachment:a.png" width=9>']
)
def test_a_picture_is_embedded(typed):
    address = "data:image/png;base64,AAAA"
    assert page(typed, {"attachment:a.png": address}.get).img["src"] == address
