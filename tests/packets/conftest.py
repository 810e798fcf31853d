import json

import pytest

from shatterproof.course.roster import Student
from support.browser import browser, page
from support.courses import make_course
from support.simulated_class import enrol
from support.week import PROOFS, answer

__all__ = ["browser", "page"]


@pytest.fixture
def course(tmp_path):
    """Everyone has 9 automatic points. Three have typed an answer to q4, and dan has nothing."""
    made = make_course(tmp_path / "course", PROOFS)
    enrol(
        made,
        Student("0429", "Ada", "Adler", "ada@uni.example", group="Mo 10"),
        Student("bob", "Bob", "Berg", group="Mo 10"),
        Student("cem", "Cem", "Çelik", group="Di/14"),
        Student("dan", "Dan", "Dorn", group="Mo 10"),
    )
    for student in ("0429", "bob", "cem"):
        answer(made, student, q4=f"The proof of {student}.")
    made.grade("week01")
    return made


@pytest.fixture
def saved(tmp_path):
    def save(content, name="marks.csv"):
        content = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save
