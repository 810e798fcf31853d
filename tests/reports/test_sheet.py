import re
import shlex

import numpy as np
import pytest
from bs4 import BeautifulSoup

from shatterproof.course.roster import Student
from shatterproof.reports import sheet_report
from shatterproof.reports.statistics import distribution
from support.browser import chromium, watched_page
from support.courses import SHEET, hand_in, make_course, notebook_for, solutions
from support.platform_files import awkward_class
from support.simulated_class import as_yaml, edit_sheet, enrol, plausible_answers
from support.week import answer, command, course

__all__ = ["course"]
PEOPLE = awkward_class(30)


def page_for(course):
    return BeautifulSoup(sheet_report(course, "week01").read_bytes(), "html.parser")


def question_rows(page):
    return [[cell.text for cell in row("td")] for row in page.select("#questions tr")[1:]]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("course"))
    enrol(course, *(Student(p.number, p.first_name, p.last_name) for p in PEOPLE))
    for person in PEOPLE[3:]:
        hand_in(course, person.number, as_yaml(plausible_answers(course, person.number)), "a.yaml")
    answer(course, PEOPLE[0].number, **solutions(course, PEOPLE[3].number))
    course.grade("week01")
    return course


def test_the_statistics_agree_with_numpy(graded):
    marks = [mark for mark in graded.marks("week01").values() if mark.score is not None]
    points = np.array([[one.score for one in mark.questions.values()] for mark in marks])
    totals, page = points.sum(axis=1), page_for(graded)
    for own, full, row in zip(points.T, (4, 3, 2), question_rows(page), strict=True):
        assert row[3] == f"{own.mean() / full:.0%}"
        expected = np.corrcoef(own, totals - own)[0, 1]
        assert float(row[4].replace("\u2212", "-")) == pytest.approx(expected, abs=0.005)
    counts = np.histogram(totals, bins=10, range=(0, 9))[0]
    assert page.select_one(".histogram")["aria-label"].endswith(", ".join(map(str, counts)))


def test_scores_on_an_edge_and_beyond_the_ends_have_a_band():
    assert distribution([-1, 0, 0.3, 2.1, 3, 4], 3) == [2, 1, 0, 0, 0, 0, 0, 1, 0, 2]


def test_mistakes_are_counted_by_name_with_their_own_feedback(course):
    for student in ("ada", "bob"):
        answer(course, student, "q1")
    answer(course, "cem")
    course.grade("week01")
    (mistake,) = page_for(course).select(".mistake")
    assert (mistake.code.text, mistake.strong.text) == ("zero-w", "2")
    assert mistake.math


def test_a_mistake_in_a_function_has_an_example_too(tmp_path):
    sheet = SHEET[: SHEET.index("  - {id: q2")].replace("points: 4", "mode: function")
    course = make_course(tmp_path, sheet)
    name = course.task("week01", "q1", "ada").exercise.function.name
    source = f"def {name}(points, labels):\n    return [0] * len(points[0]), 0\n\nq1.answer({name})"
    hand_in(course, "ada", notebook_for(course, "ada", {"q1": source}))
    course.grade("week01", isolation=False)
    assert page_for(course).select_one(".mistake code").text == "zero-w"
    assert "failed on" in command(course, "report", "week01", "--student", "ada")


@pytest.mark.parametrize("size", [0, 1, 6])
@pytest.mark.parametrize("points", ["points: 4", "points: 0"])
def test_tiny_and_uniform_classes_get_no_undefined_numbers(course, size, points):
    edit_sheet(course, "points: 4", points)
    for number in range(size):
        answer(course, f"s{number}")
    course.grade("week01")
    page = page_for(course)
    assert not re.search(r"\b(nan|inf|None)\b(?! was)", str(page.main))
    assert {row[4] for row in question_rows(page)} == {"\u2013"}


def test_the_commands_on_the_page_settle_every_case(tmp_path):
    course = make_course(tmp_path, SHEET + "  - {id: q4, written: Why, points: 1}\n")
    answer(course, "mistyped it's", student="somebody")
    answer(course, "-written", q4="Because.")
    answer(course, "two files", name="other.yaml")
    answer(course, "two files", "q1")
    answer(course, "no time", time="soon")
    answer(course, "resubmitted", "q1")
    course.grade("week01")
    course.override("week01", "resubmitted", "q1", 1, reason="a fair attempt")
    answer(course, "resubmitted")
    course.grade("week01")
    answer(course, "not graded")
    assert {mark.status for mark in course.marks("week01").values()} == {"needs-review"}
    assert "on that of the typed id: " in page_for(course).select_one("#review").text
    values = {"N": "1", "NAME": "other.yaml", "TIME": "2020-01-20"}
    for commands in page_for(course).select("#review pre"):
        _, *words = shlex.split(commands.text.splitlines()[-1])
        command(course, *(values.get(word, word) for word in words))
    assert all(mark.score is not None for mark in course.marks("week01").values())


def test_the_page_stands_alone_and_shows_no_name_until_asked(graded, tmp_path):
    assert "Wrote" in command(graded, "report", "week01", "--output", tmp_path / "r.html")
    with chromium() as browser, watched_page(browser) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "r.html").as_uri())
        assert len(requests) == 1
        assert not any(person.number in page.inner_text("body") for person in PEOPLE)
        page.click("#lookalikes > summary")
        assert f"Anna Schmidt ({PEOPLE[0].number})" in page.inner_text("body")
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == 375
