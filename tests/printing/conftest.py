import pytest

import shatterproof as sp
from shatterproof.course.roster import Roster, Student, save_roster

MIXED = """\
title: {en: Mixed <b>bag, de: Allerlei}
due: 2027-01-15 23:59
variants: 4
questions:
  - text: {en: Read $x^2$ first., de: Lesen Sie zuerst.}
  - {id: q1, exercise: separating-hyperplane, points: 4}
  - {id: q2, exercise: sample-size, points: 2.5}
  - id: q3
    exercise: generalization-bound
    instance: {n: 100, vc_dimension: 1, delta: 0.1}
  - {id: q4, exercise: failure-probability, mode: function}
  - {id: q5, written: {en: Prove it., de: Beweisen Sie es.}}
"""
STUDENTS = [
    Student("0429", "Jörg", "<script>alert(1)</script>", email="joerg@example.org"),
    Student('AD\\bob"</style>'),
    Student("cem", "Cem", "A", team="Team 1"),
    Student("dana", "Dana", "B", team="Team 1"),
]


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    course = sp.Course.create(tmp_path_factory.mktemp("printing") / "course")
    settings = course.root / "course.yaml"
    settings.write_text(settings.read_text("utf-8").replace(course.settings.seed, "fixed"), "utf-8")
    course = sp.Course(course.root)
    (course.root / "sheets" / "mixed.yaml").write_text(MIXED, "utf-8")
    save_roster(course.root, Roster(STUDENTS))
    course.assign("mixed")
    return course
