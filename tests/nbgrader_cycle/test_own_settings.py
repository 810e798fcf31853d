"""An nbgrader course that was there before: we heed each setting, or say that we do not."""

import json
import shutil

import nbformat
import pytest

import shatterproof as sp
from shatterproof.errors import AuthorWarning
from support.courses import hand_in, make_course, notebook_for
from support.notebook_edits import ISOLATED
from support.stock_nbgrader import nbgrader, ordinary_notebook
from support.week import answer, nbgrader_api, type_in_formgrader

OWN_CODE = """\
from nbgrader.plugins import ExportPlugin
from nbgrader.preprocessors import NbGraderPreprocessor

class Export(ExportPlugin):
    def export(self, gradebook):
        print("the own export ran")

class Step(NbGraderPreprocessor):
    def preprocess(self, nb, resources):
        print("the own step ran on", resources["nbgrader"]["notebook"])
        return nb, resources

c = get_config()
c.ExportApp.plugin_class = Export
c.Autograde.autograde_preprocessors.append(Step)
c.GenerateAssignment.preprocessors.append(Step)
"""


def configure_first(root, text):
    path = root / "nbgrader_config.py"
    path.write_text(text + path.read_text())


@pytest.mark.parametrize("name", ["ML 2027", "Lerntheorie: Übung #1", "0429"])
def test_the_course_id_is_taken_whole(tmp_path, name):
    text = f"# c.CourseDirectory.course_id = 'old'\nc.CourseDirectory.course_id = {name!r}\n"
    (tmp_path / "nbgrader_config.py").write_text(text, encoding="utf-8")
    assert sp.Course.create(tmp_path, sheets=False).settings.id == name


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("c.LateSubmissionPlugin.penalty_method = 'zero'", "follow 'late'"),
        ("c.AssignLatePenalties.plugin_class = 'late.Own'", "follow 'late'"),
        ("c.Autograde.sanitize_preprocessors.append('own.Step')", "no say in a sheet's marks"),
        ("c.CourseDirectory.db_url = 'postgresql://'", "need nbgrader's default"),
        ("c.CourseDirectory.course_id = 'ML 2027'", "course.yaml has the id 'theory'"),
    ],
)
def test_what_sheets_ignore_is_said(tmp_path, line, said):
    course = make_course(tmp_path)
    configure_first(tmp_path, f"{line}\n")
    with pytest.warns(AuthorWarning, match=said):
        course.grade("week01")


def test_own_steps_an_own_export_and_a_second_notebook(tmp_path):
    course = make_course(tmp_path / "a?b%20c")
    root = course.root
    configure_first(root, OWN_CODE)
    nbformat.write(ordinary_notebook(), root / "source/week01/more.ipynb")
    printed = nbgrader("generate_assignment", "week01", "--force", cwd=root)
    assert "the own step ran on more" in printed
    assert "x * x" not in (root / "release/week01/more.ipynb").read_text()
    assert "q1.answer(w=" in str(json.loads((root / "release/week01/week01.ipynb").read_text()))
    handed_in = hand_in(course, "alice", notebook_for(course, "alice"))
    shutil.copy(root / "release/week01/more.ipynb", handed_in.parent)
    printed = nbgrader("autograde", "week01", cwd=root)
    assert "the own step ran on more" in printed
    assert "autograde_preprocessors is set, and ignored for sheets" in printed
    nbgrader("generate_feedback", "week01", cwd=root)
    assert "9 of 9" in (root / "feedback/alice/week01/week01.html").read_text()
    assert "the own export ran" in nbgrader("export", cwd=root)
    with pytest.warns(AuthorWarning) as said:
        assert course.grade("week01", isolation=ISOLATED).marks["alice"].score == 9
    assert "more.ipynb are not in the sheet's marks" in str(said[-1].message)
    assert [path.name for path in tmp_path.iterdir()] == [root.name]


def test_release_feedback_hands_out_what_formgrader_has_since(tmp_path):
    course, exchange = make_course(tmp_path / "course"), tmp_path / "exchange"
    exchange.mkdir()
    answer(course, "ada")
    course.grade("week01")
    type_in_formgrader(course, "ada", "q1", 1)
    with nbgrader_api(course) as book:
        book.find_comment("student", "week01", "week01", "ada").manual_comment = "Tidy!\nThanks."
    answer(course, "bob")
    printed = nbgrader("release_feedback", "week01", f"--Exchange.root={exchange}", cwd=course.root)
    assert "The latest work of bob is not graded" in printed
    (page,) = exchange.glob("theory/feedback/*.html")
    assert all(text in page.read_text() for text in ("6 of 9", "Tidy!<br"))
