import re
import shlex
from dataclasses import replace

import numpy as np
import pytest
from bs4 import BeautifulSoup

import shatterproof as sp
from shatterproof.authoring import Verdict
from shatterproof.course.roster import Student
from shatterproof.reports import mistakes, sheet_report
from shatterproof.reports.statistics import distribution
from support.browser import chromium, watched_page
from support.courses import SHEET, hand_in, make_course, notebook_for, solutions
from support.platform_files import awkward_class
from support.simulated_class import as_yaml, edit_sheet, enrol, plausible_answers
from support.week import PROOFS, answer, command, course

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


def test_the_step_that_most_chose_is_counted_by_itself_without_its_number(tmp_path):
    sheet = "variants: 12\nquestions: [{id: q1, exercise: vc-proof, settings: {false_steps: 16}}]"
    course = make_course(tmp_path, sheet)
    proofs = {s: course.task("week01", "q1", s) for s in (f"s{number}" for number in range(8))}
    offered = set.intersection(*(set(task.model.number_of) for task in proofs.values()))
    rare, common, *_ = sorted(offered - set(proofs["s0"].model.outline.needs))
    for student, task in proofs.items():
        extra = [common] * (student != "s0") + [rare] * (student in ("s0", "s1"))
        steps = [task.model.number_of[name] for name in reversed(extra)] + task.solution()["steps"]
        answer(course, student, q1={"steps": steps})
    course.grade("week01")
    first, second = page_for(course).select(".mistake")
    assert (first.strong.text, second.strong.text) == ("7", "2")
    assert "This false step was used" in first.text
    assert not re.search(r"Step \d", first.text)


def test_the_options_of_a_choice_are_counted_by_their_text(tmp_path):
    sheet = "questions: [{id: q1, ask: Which, choice: {right: [Yes], wrong: [Maybe, Never]}}]"
    course = make_course(tmp_path, f"variants: 12\n{sheet}")
    for number, text in enumerate(["Never"] * 4 + ["Maybe"] * 2):
        statement = course.task("week01", "q1", f"s{number}").statement()
        answer(course, f"s{number}", q1=re.search(rf"(\w)\)\*\* {text}", statement)[1])
    course.grade("week01")
    found = [(one.strong.text, one.text.split()[-1]) for one in page_for(course).select(".mistake")]
    assert found == [("4", "Never"), ("2", "Maybe")]
    assert not page_for(course).select(".example")


@pytest.fixture
def proofs(tmp_path):
    """Four have answered the written question, and eve has skipped it and got q1 wrong."""
    course = make_course(tmp_path, PROOFS)
    groups = {"ada": "A", "bob": "A", "cem": "B", "dan": "B", "eve": "B"}
    enrol(course, *(Student(name, group=group) for name, group in groups.items()))
    for student in ("ada", "bob", "cem", "dan"):
        answer(course, student, q4="A diamond.")
    answer(course, "eve", "q1")
    course.grade("week01")
    return course


def test_before_marking_nothing_is_taken_from_the_one_who_skipped(proofs):
    page = page_for(proofs)
    assert [row[3] for row in question_rows(page)[:4]] == ["80%", "100%", "100%", "\u2013"]
    assert "Mean8.2 of 9" in page.select_one(".figures").text
    assert "only q1, q2, q3" in page.select_one("#only").text


def test_items_by_frequency_each_tutors_mean_a_group_and_german(proofs):
    ticks = {"ada": "set all", "bob": "all", "cem": "all gap", "dan": "set"}
    for student, items in ticks.items():
        tutor = "Kim" if student < "c" else "Lou"
        proofs.apply_rubric("week01", student, "q4", items.split(), reason="marked", by=tutor)
    page = page_for(proofs)
    assert [[cell.text for cell in row("td")] for row in page.select(".item")] == [
        ["3 of 4", "+3", "Covers every labelling"],
        ["2 of 4", "+1", "Names a fitting set"],
        ["1 of 4", "\u22120.5", "Leaves out the empty set"],
    ]
    assert [[cell.text for cell in row("td")][1:4] for row in page.select("#tutors tr")[1:]] == [
        ["Lou", "2", "1.75 / 4"],
        ["Kim", "2", "3.5 / 4"],
    ]
    assert "week01-A.html" in command(proofs, "report", "week01", "--group", "a", "-l", "de")
    text = BeautifulSoup((proofs.root / "reports/week01-A.html").read_bytes(), "html.parser").text
    assert "Mittelwert12,5 von 13" in text
    assert not re.search(r"\b(Lou|the|of|and)\b", text.replace("the empty", ""))


@pytest.mark.parametrize(("code", "listed"), [("does-not-follow", 1), ("b-follow-through", 0)])
def test_only_a_remark_on_following_through_is_no_mistake(code, listed):
    task = sp.exercise("sample-size").generate()
    result = replace(task.grade(1), verdict=Verdict.wrong(code))
    assert len(list(mistakes._causes(result))) == listed
