import json
import re

import pytest

from shatterproof.course.roster import Student
from shatterproof.errors import ShatterproofError
from shatterproof.reports import student_report
from support.courses import solutions
from support.simulated_class import edit_sheet, enrol
from support.week import DAY_LATE, answer, command, course

__all__ = ["course"]


def lines_of(text):
    return [re.sub(r" +", " ", line.strip()) for line in text.splitlines()]


def test_a_complaint_gets_all_it_needs(course):
    enrol(course, Student("ada", "Ada", "Adler", "ada@uni.example"), "bob")
    answer(course, "ada", time=DAY_LATE, q1={"w": "0,0; 0", "u": "1/2"})
    course.grade("week01")
    course.extend("week01", "ada", until="2020-01-16 06:00", reason="a power cut", by="ta")
    course.extend("week01", "bob", days=1, reason="not her business")
    course.override("week01", "ada", "q1", 1, reason="a fair attempt", comment="See me")
    edit_sheet(course, "points: 4", "points: 8")
    course.grade("week01")
    text = command(course, "report", "week01", "--student", "ada@uni.example")
    assert {
        "week01: Ada Adler (ada)",
        "mark 5.7/13, partial",
        "handed in 2020-01-16 13:00:00 CET",
        "due 2020-01-15 23:59 CET",
        "extended to 2020-01-16 06:00 CET",
        "penalty 1.3 points",
        f"variant {course.issued('week01').pool('q1').variant_of('ada')} (of 0 to 11)",
        f"instance {json.dumps(course.task('week01', 'q1', 'ada').instance)}",
        'as given {"w": "0,0; 0", "u": "1/2"}',
        "as read w = [0, 0]",
        "u = 0.5",
        "verdict wrong 0/8 (zero-w)",
        "manual score 2/8",
        "comment See me",
        "extension 2020-01-15 23:59 CET → 2020-01-16 06:00 CET",
        "override q1 0 → 1",
        "reweight q1 4 → 8",
    } <= set(lines_of(text))
    assert re.search(r"\d{4}-\d\d-\d\d \d\d:\d\d CES?T, by ta: a power cut", text)
    assert re.search(r"feedback +With w", text)
    assert "not her business" not in text


def test_a_foreign_id_shows_both_scores_and_what_settles_it(course):
    answer(course, "ada", student="cem", **solutions(course, "cem"))
    course.grade("week01")
    assert {
        "on own id 0/4",
        "on typed id 4/4",
        "shatterproof adjust week01 ada --variant typed --reason WHY",
    } <= set(lines_of(student_report(course, "week01", "ada")))


def test_without_a_submission_there_is_still_a_variant(course):
    lines = lines_of(student_report(course, "week01", "cem"))
    assert "mark missing" in lines
    assert f"instance {json.dumps(course.task('week01', 'q3', 'cem').instance)}" in lines
    with pytest.raises(ShatterproofError, match="Did you mean 'cem'"):
        student_report(course, "week01", "cemm")
