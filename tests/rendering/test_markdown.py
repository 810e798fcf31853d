import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

import shatterproof as sp
from shatterproof.rendering import mathml
from shatterproof.rendering.markdown import markdown_faults, parser, to_html, to_inline_html
from shatterproof.rendering.page import stylesheet
from support.browser import chromium, watched_page


def soup(markdown):
    return BeautifulSoup(to_html(markdown), "html.parser")


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\langle w, x \rangle \ge -1.5", "⟨w,x⟩≥−1.5"),
        (r"\mathcal H \subseteq \mathbb{R}^2, \mathbb E, \mathcal{C}", "ℋ⊆ℝ2,𝔼,𝒞"),
        (r"\mathbf{1} + \frac 1 2 + \frac34", "𝟏+12+34"),
        (r"\binom{10}{3}^2", "(103)2"),
        (r"\bigl\{ 5\,\% \bigr\}", "{5%}"),
        (r"\text{a\_b 7}", "a_b\xa07"),
    ],
)
def test_formulas_show_their_own_symbols_and_numbers(latex, shown):
    page = soup(f"${latex}$")
    assert page.math is not None
    assert page.get_text().strip() == shown


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "`<img src=x onerror=alert(1)>`",
        r"$\text{<img src=x onerror=alert(1)>}$",
        r"$\text{&#x3C;img src=x&#x3E;}$",
        r"$\href{javascript:alert(1)}{x} \style{color:red}{y} \class{a}{z}$",
        r'$\color{" onclick="alert(1)}{x}$',
        r"$\unknown <img src=x>$",
        "[x](javascript:alert(1))",
        "![x](https://example.org/x.png)",
    ],
)
def test_text_never_becomes_markup(text):
    for tag in soup(text).find_all():
        assert tag.name not in ("script", "img")
        assert not {"onclick", "onerror", "style"} & set(tag.attrs)
        assert "javascript" not in tag.get("href", "")


@pytest.mark.parametrize(
    "latex", [r"\foo x", r"\frac{1}", "x^", "{x", r"\left( x", "5% x", r"\def\a{\a}\a"]
)
def test_a_broken_formula_is_shown_as_code_and_reported(latex):
    assert soup(f"${latex}$").code.text == latex
    assert len(markdown_faults(f"So ${latex}$.")) == 1


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Let $x be.", "stray dollar"),
        ("Let $ x $ be.", "stray dollar"),
        (r"Let \alpha be.", "outside a formula"),
        ("Let x_{1} be.", "outside a formula"),
        ("| a |\n|---|\n| $|x|$ |", "stray dollar"),
    ],
)
def test_raw_source_is_a_fault(text, fault):
    assert fault in markdown_faults(text)[0]


def test_clean_text_has_no_faults():
    assert markdown_faults("It costs \\$5, `$\\x` and $a_1$.\n\n$$\n\\sum_i x\n$$") == []


def test_tables_align_without_style_attributes():
    cell = soup("| n |\n|--:|\n| 12 |").td
    assert (cell.text, cell.attrs) == ("12", {"class": ["align-right"]})


def test_a_label_has_no_paragraph():
    assert to_inline_html("1. *w*") == "1. <em>w</em>"


PIECES = ["$x_1$", "$-2$", "$$y$$", "`a<b`", "``c``", "12", "3.5", "1. ", "- ", "> ", "    "]
PIECES += ["\n", "\n\n", " ", "*", "**", "a", "\\$", "&#35;", "[l](/7)", "\n```\n", "#", "."]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_caching_does_not_change_what_markdown_it_would_write(text):
    assert to_html(text) == parser().render(text)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"x1<&{}^_|(-' ", r"\frac", r"\text", r"\left", r"\bar"])))
def test_any_formula_gives_well_formed_markup(parts):
    assert ElementTree.fromstring(f"<div>{to_html('a $x' + ''.join(parts) + 'y$')}</div>")[0].text


ROOM_AROUND = """sign => {
    const box = [...document.querySelectorAll("mo")].findLast(mo => mo.textContent == sign);
    const edges = node => node.getBoundingClientRect();
    const em = parseFloat(getComputedStyle(box).fontSize);
    return [
        edges(box).left - edges(box.previousSibling).right,
        edges(box.nextSibling).left - edges(box).right,
    ].map(pixels => Math.round(18 * pixels / em));
}"""


def test_the_browser_leaves_the_room_that_tex_would():
    eighteenths = [
        ("(-1)", "−", [0, 0]),
        ("2 = -1", "−", [5, 0]),
        ("2 - 1", "−", [4, 4]),
        (r"\lvert 2 \rvert - 1", "−", [4, 4]),
        ("2^{3 - 1}", "−", [0, 0]),
        ("1 := 2", ":=", [5, 5]),
        (r"\{1 : 2\}", ":", [5, 5]),
        ("(1, 2)", ",", [0, 3]),
        ("0{,}5", ",", [0, 0]),
    ]
    with chromium() as browser, watched_page(browser) as page:
        for latex, sign, room in eighteenths:
            page.set_content(f"<style>{stylesheet()}</style>{to_html(f'${latex}$')}")
            assert page.evaluate(ROOM_AROUND, sign) == room, latex


def test_long_formulas_wrap_on_a_phone_and_keep_their_full_stop():
    long_sum = " + ".join(f"{i} x_{{{i}}}" for i in range(1, 30))
    with chromium() as browser, watched_page(browser) as page:
        body = to_html(f"So ${long_sum}$.\n\n$${long_sum} = 0$$")
        body += to_html("And so on $x + y$.")
        page.set_content(f"<style>{stylesheet()}</style><div style='width: 300px'>{body}</div>")
        right = "[...document.querySelectorAll('math')].map(m => m.getBoundingClientRect().right)"
        assert max(page.evaluate(right)) <= 300
        stranded = """() => {
            const p = document.querySelector("div").lastElementChild, stop = new Range();
            stop.selectNode(p.querySelector(".math").lastChild);
            for (let width = 50; width < 200; width += 2) {
                p.style.width = `${width}px`;
                const formula = p.querySelector("math").getBoundingClientRect();
                if ([...stop.getClientRects()].at(-1).left < formula.right - 1) return width;
            }
        }"""
        assert page.evaluate(stranded) is None


def test_a_formula_filled_into_its_shape_is_the_formula_typeset_whole():
    texts = [one.generate(1).worked_solution() for one in sp.catalogue()]
    formulas = [latex for text in texts for latex in re.findall(r"\$([^$]+)\$", text)]
    formulas += [
        r"\frac 12 + \frac{1}23",
        r"\mathbf{1} 7000000",
        r"\sqrt[3]{8}",
        r"\text{in 2 steps}",
    ]
    for latex in [*formulas, "x^ 23", "x_7000001 + 5 + 6", r"1{,}5 \hspace{2 em}"]:
        assert mathml.formula_html(latex) == mathml._typeset(latex, False), latex
