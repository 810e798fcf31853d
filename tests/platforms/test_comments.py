import pytest

from shatterproof.platforms.comments import with_comment

NEW = "9/9 (q1: 4/4; q2: 5/5)."


@pytest.mark.parametrize(
    "old",
    [
        NEW,
        "3.1/9 (q1: 4/4; q2: 0/5). 1 day late: 0.9 points are deducted.",
        "0/9,5 (a-1: 0,25/4,5). 12 Tage verspätet: 0,25 Punkte werden abgezogen.",
        "Your total follows once everything is marked.",
        "Die Gesamtpunktzahl folgt, sobald alles bewertet ist.",
    ],
)
@pytest.mark.parametrize(
    ("cell", "kept"),
    [
        ("{}", ""),
        ("<p>{}</p>", ""),
        ("See me about q2.<br>{}", "See me about q2. <br>"),
        ("See me about q2. {}", "See me about q2. <br>"),
        ("{}<br />Well done &amp; neat", "Well done &amp; neat <br>"),
        ("<p>{}</p><p>3/4 (see page 2).</p>", "<p>3/4 (see page 2).</p> <br>"),
        ("A\n{}\nB", "A\nB <br>"),
    ],
)
def test_only_our_own_line_is_replaced(old, cell, kept):
    filled = with_comment(cell.format(old), NEW, [], is_html=True)
    assert filled == kept + NEW
    assert with_comment(filled, NEW, [], is_html=True) == filled
