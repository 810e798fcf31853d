"""A new kind of question is one module."""

import sys

import pytest

import shatterproof as sp
from shatterproof.printing import write_html
from shatterproof.questions import kinds
from shatterproof.reports import sheet_report, student_report
from support.courses import SETTINGS, hand_in
from support.week import page_of

RIDDLE = """
from shatterproof.questions.base import Posed
from shatterproof.questions.given import QuestionRecord
from shatterproof.questions.base import Question
from shatterproof.questions.given import Given
from shatterproof.notebooks.cells import written_cells

class Riddle(Question):
    key = "riddle"
    is_prose = True
    riddle: str
    word: str

    def posed(self, task, language):
        return Posed("Riddle", self.riddle, lines=1)

    def cells(self, example, language, position):
        return written_cells(self.id, "Riddle", self.points, self.riddle, language)

    def blank_answer(self, task, language):
        return [f"{self.id}: ..."]

    def from_answer_file(self, answer, typed_id):
        return Given(answer=str(answer))

    def judge(self, given, pool, identity, language):
        is_right = self.word in (given.answer or "")
        return QuestionRecord(status="correct" if is_right else "wrong", score=is_right)

    def solved(self, task, language):
        return Posed("Riddle", self.word)

KIND = Riddle
"""


@pytest.fixture
def riddles(tmp_path, monkeypatch):
    (tmp_path / "riddle.py").write_text(RIDDLE)
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    kinds.kinds.cache_clear()
    yield
    kinds.kinds.cache_clear()
    del sys.modules[f"{kinds.__name__}.riddle"]


def test_a_new_kind_is_assigned_graded_printed_and_reported(riddles, tmp_path):
    root = sp.Course.create(tmp_path / "course", sheets=[]).root
    (root / "course.yaml").write_text(SETTINGS)
    sheet = "questions: [{id: q1, riddle: What shatters, word: hypotheses, points: 2}]"
    (root / "sheets" / "week01.yaml").write_text(sheet)
    course = sp.Course(root)
    assert "What shatters" in course.assign("week01").notebook.read_text()
    hand_in(course, "ada", "q1: hypotheses do", "answers.yaml")
    hand_in(course, "bob", "q1: glass", "answers.yaml")
    assert [mark.score for mark in course.grade("week01").marks.values()] == [2, 0]
    assert "What shatters" in page_of(course, "ada")
    assert "hypotheses" in write_html(course, "week01", students="ada").solutions.read_text()
    assert "Riddle" in sheet_report(course, "week01").read_text()
    assert "q1 (riddle): 0/2" in student_report(course, "week01", "bob")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"id": "q1"}, "exactly one of 'ask', 'exercise', .*'text' and 'written'"),
        ({"id": "q1", "written": "Why", "text": "Hm"}, "exactly one of"),
        ({"id": "q1", "written": "Why", "mode": "function"}, "'mode' is unknown"),
        ({"id": "q1", "text": "Hm"}, "takes no id"),
        ({"written": "Why"}, "'id' is missing"),
        ({"id": "q1", "exercise": "sample-size", "mode": "funktion"}, "'values' or 'function'"),
    ],
)
def test_an_entry_of_no_one_kind_is_refused(entry, message):
    with pytest.raises(ValueError, match=message):
        kinds.read_entry(entry)
