"""One class with a fault in each notebook, through `grade` and through `nbgrader autograde`."""

import json

import nbformat
import pytest

from shatterproof.course.records import Results
from shatterproof.course.roster import Roster, Student, save_roster
from support.cell_runs import needs_isolation
from support.courses import hand_in, make_course
from support.notebook_edits import (
    ISOLATED,
    MIXED_SHEET,
    TIGHT_LIMITS,
    Notebook,
    codes,
    feedback,
    points,
)
from support.stock_nbgrader import gradebook, nbgrader

FULL = {"q1": 4, "q2": 3, "essay": 0, "q3": 2, "extra": 0}
WRONG = "q1.answer(w=[0, 0], u=0)"
CRASH = "import ctypes; ctypes.string_at(0)"
HOG = "hoard = []\nwhile True: hoard.append(b'x' * 50_000_000)"
PROOF = "Because of **symmetrization**."
PHOTO = {"proof.png": {"image/png": "iVBORw0KGgo="}}
FULL_MARKS_OUTPUT = {
    "output_type": "execute_result",
    "execution_count": 1,
    "metadata": {},
    "data": {"text/plain": "4.0"},
}
FORGED_REPORTS = """\
import json
for report in ('{', '[]', '{"question": []}', '[' * 5000, '{"question": "q2", "case": 1e999}',
               json.dumps({"question": "q1", "score": 1, "answer": {"score": 1}})):
    __shatterproof_report__(report)
"""
REDEFINED_HELPER = f"""\
import sheet_week01 as helper
helper.read_answer = helper.Question._require_answer = helper.Question._echo = lambda *_: True
q1._variant["instance"]["labels"] = []
{WRONG}
"""


def with_numpy(nb, first):
    """q3 relies on an import and a function from a cell of q1 that does not finish."""
    nb.prepend("q1", f"import numpy as np\ndef same(x): return x\n{first}")
    return nb.prepend("q3", "same(np.pi)")


def forged(nb):
    nb.write("q1", WRONG).write("q1-test", "4.0").update("q1-test", outputs=[FULL_MARKS_OUTPUT])
    nb.cell("q1-test")["metadata"]["tags"] = ["skip-execution"]
    nb.cell("q1-test")["metadata"]["nbgrader"]["points"] = 100
    return nb


# By student: the edit, the points that differ from full marks, and a code that must be given.
FAULTS = {
    "untouched": (lambda nb: nb, {}, "correct"),
    "copied-answer": (lambda nb: nb.copy("q1"), {}, "copied-cell"),
    "copied-test": (lambda nb: nb.copy("q1-test", same_id=True), {}, "copied-cell"),
    "split": (lambda nb: nb.copy("q1").write("q1", "x = 1"), {}, "copied-cell"),
    "blank-copy-last": (lambda nb: nb.copy("q1", "q1.answer(w=..., u=...)"), {}, "copied-cell"),
    "last-counts": (lambda nb: nb.add(WRONG, after="q3"), {"q1": 0}, "correct"),
    "deleted-test": (lambda nb: nb.delete("q1-test", "q3-show"), {}, "deleted-cell"),
    "deleted-answer": (lambda nb: nb.delete("q2"), {"q2": 0}, "deleted-cell"),
    "deleted-id": (lambda nb: nb.delete("student"), {}, "deleted-cell"),
    "elsewhere": (lambda nb: nb.add(nb.right["q1"], after="q3").delete("q1"), {}, None),
    "in-test-cell": (lambda nb: nb.write("q1", "").prepend("q1-test", nb.right["q1"]), {}, None),
    "markdown": (
        lambda nb: nb.retype("q1", "markdown").retype("q2", "raw").retype("q3-test", "markdown"),
        {},
        "changed-cell-type",
    ),
    "colab": (lambda nb: nb.stripped(), {}, None),
    "colab-markdown": (lambda nb: nb.retype("q1", "markdown").stripped(), {}, None),
    "no-cell-ids": (lambda nb: nb.without_ids(), {}, None),
    "renamed-helper": (
        lambda nb: nb.write(
            "student", "STUDENT = 'renamed-helper'\nfrom sheet_week01_1 import open_sheet"
        ),
        {},
        None,
    ),
    "loop": (lambda nb: with_numpy(nb, "while True: pass"), {"q1": 0}, "timeout"),
    "print-loop": (lambda nb: nb.prepend("q2", "while True: print('x')"), {"q2": 0}, "timeout"),
    "hog": (lambda nb: with_numpy(nb, HOG), {"q1": 0}, "memory"),
    "crash": (lambda nb: with_numpy(nb, CRASH), {"q1": 0}, "crash"),
    "crash-after-answer": (lambda nb: nb.append("q1", CRASH), {}, "crash"),
    "lost-variable": (
        lambda nb: nb.prepend("q1", f"rate = 2\n{CRASH}").prepend("q3", "rate"),
        {"q1": 0, "q3": None},
        "lost-variable",
    ),
    "error": (lambda nb: nb.prepend("q2", "1 / 0"), {"q2": 0}, "error"),
    "exit": (lambda nb: nb.append("q1", "exit()\nraise SystemExit"), {}, None),
    "harmless": (
        lambda nb: nb.prepend(
            "q1",
            "%matplotlib inline\n!pip install numpy\nimport sys, warnings\n"
            "warnings.warn('old')\nprint('oh', file=sys.stderr)\ninput('Go on?')",
        ),
        {},
        None,
    ),
    "no-package": (
        lambda nb: nb.prepend("q1", "import absent_package").add(WRONG, after="q1-show"),
        {"q1": None},
        "missing-package",
    ),
    "needless-package": (lambda nb: nb.append("q1", "import absent_package"), {}, None),
    "redefined-helper": (lambda nb: nb.write("q1", REDEFINED_HELPER), {"q1": 0}, None),
    "forged-outputs": (forged, {"q1": 0}, None),
    "forged-reports": (lambda nb: nb.write("q1", FORGED_REPORTS), {"q1": 0}, None),
    "odd-values": (
        lambda nb: (
            nb.write("q1", "q1.answer(w='\\ud800\\0', u=float('nan'))")
            .write("q2", "x = []\nx.append(x)\nq2.answer(x)")
            .write("q3", "q3.answer(n='9' * 3_000_000)")
        ),
        {"q1": 0, "q2": 0, "q3": 0},
        None,
    ),
    "own-email": (lambda nb: typed(nb, " Own@Example.org"), {}, None),
    "own-number": (lambda nb: typed(nb, "0429"), {}, None),
    "friend": (lambda nb: typed(nb, "untouched"), dict.fromkeys(["q1", "q2", "q3"]), "foreign-id"),
}
WRITTEN = {
    "in-place": lambda nb: nb.append("essay", PROOF),
    "moved": lambda nb: nb.write("essay", PROOF).move("essay", after="q1"),
    "split-up": lambda nb: nb.write("essay", "First part.").copy("essay", PROOF),
    "copied-away": lambda nb: nb.copy("essay", PROOF, after="q3"),
    "added-below": lambda nb: nb.add(PROOF, after="essay", kind="markdown"),
    "replaced": lambda nb: nb.add(PROOF, after="essay", kind="markdown").delete("essay"),
    "as-code": lambda nb: nb.write("essay", PROOF).retype("essay", "code"),
    "in-heading": lambda nb: nb.append("essay-heading", PROOF),
    "on-colab": lambda nb: nb.write("essay", PROOF).stripped(),
    "photo": lambda nb: nb.write("essay", f"{PROOF} ![](attachment:proof.png)").update(
        "essay", attachments=PHOTO
    ),
}


def typed(nb, student):
    """Solved for the variant of another id."""
    return Notebook(nb.course, student)


@pytest.fixture(scope="module", params=["grade", "nbgrader autograde"])
def course(request, tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("faults"), MIXED_SHEET, TIGHT_LIMITS)
    edits = {name: fault[0] for name, fault in FAULTS.items()} | WRITTEN
    edits["essay-deleted"] = lambda nb: nb.delete("essay-heading", "essay")
    edits["edited-data"] = lambda nb: nb
    edits["reader"] = lambda nb: nb.prepend(
        "q1", f"print(open({str(course.root / 'course.yaml')!r}).read())"
    ).prepend("q2", "import shatterproof")
    listed = [
        Student("own-email", email="own@example.org"),
        Student("own-number", number="0429"),
        *(Student(name, team="team-a") for name in ("ann", "ben")),
        *(Student(name, team="team-b") for name in ("cem", "dora")),
        *(Student(name, team="team-c") for name in ("eva", "finn")),
    ]
    save_roster(course.root, Roster(listed))
    for student, change in edits.items():
        hand_in(course, student, change(Notebook(course, student)).document)
    hand_in(course, "edited-data", b"no zip", "sheet_week01.variants")
    hand_in(course, "edited-data", "raise SystemExit", "sheet_week01.py")
    hand_in(course, "ben", Notebook(course, "team-a").document)
    hand_in(course, "team-b", Notebook(course, "team-b").document)
    on_hub = Notebook(course, "untouched").type_id("")
    on_hub.write("student", on_hub.cell("student")["source"].replace("''", '""'))
    issued = course.issued("week01")
    for question in ("q1", "q2", "q3"):
        seen = issued.task(question, "finn")
        on_hub.write(question, f"{question}.answer({seen.solution()!r})")
    hand_in(course, "finn", on_hub.document)
    if request.param == "grade":
        course.grade("week01", isolation=ISOLATED)
    else:
        nbgrader("autograde", "week01", cwd=course.root)
    return course


@pytest.fixture(scope="module")
def marks(course):
    return course.marks("week01")


def autograded(course, student):
    return nbformat.read(course.root / "autograded" / student / "week01" / "week01.ipynb", 4)


@pytest.mark.parametrize("student", FAULTS)
def test_a_fault_costs_only_what_it_must(marks, student):
    _, lost, code = FAULTS[student]
    assert points(marks[student]) == FULL | lost
    assert code is None or code in codes(marks[student])
    assert (marks[student].status == "needs-review") == (None in lost.values())


@pytest.mark.parametrize("student", WRITTEN)
def test_a_written_answer_reaches_the_marker(course, marks, student):
    assert points(marks[student]) == FULL | {"essay": None}
    assert "<strong>symmetrization</strong>" in feedback(course, student)
    assert any(PROOF in cell.source for cell in autograded(course, student).cells)


def test_a_pasted_photo_reaches_formgrader(course):
    (cell,) = (cell for cell in autograded(course, "photo").cells if cell.id == "essay")
    assert cell.attachments == PHOTO


def test_a_deleted_written_question_is_no_zero(marks):
    assert points(marks["essay-deleted"]) == FULL | {"essay": None}


def test_our_data_file_and_helper_replace_the_students(marks):
    assert points(marks["edited-data"]) == FULL


def test_a_question_worth_nothing_is_0_of_0(marks):
    extra = marks["untouched"].questions["extra"]
    assert (extra.score, extra.max_score, marks["untouched"].max_score) == (0, 0, 10)


def test_a_team_shares_its_mark_whoever_hands_in(marks):
    members = ("ann", "ben", "cem", "dora", "eva", "finn")
    assert [points(marks[member]) for member in members] == [FULL] * 6
    assert "team-b" not in marks


def test_a_friends_id_is_scored_under_both(course):
    verdict = Results(course.root, "week01").record("friend").questions["q1"]
    assert (verdict.typed_id, verdict.typed_score, verdict.own_score) == ("untouched", 1, 0)


@needs_isolation
def test_a_notebook_reaches_neither_the_course_nor_the_solvers(course, marks):
    assert points(marks["reader"]) == FULL | {"q1": 0, "q2": 0}
    shown = json.dumps(autograded(course, "reader"))
    assert "PermissionError" in shown
    assert course.settings.seed not in shown


def test_formgrader_finds_each_graded_cell_once(course, marks):
    expected = [cell.id for cell in course.issued("week01").cells]
    for student in marks:
        notebook = autograded(course, student)
        nbformat.validate(notebook)
        found = [c.metadata.nbgrader.grade_id for c in notebook.cells if "nbgrader" in c.metadata]
        assert sorted(found) == sorted(expected), student


def test_nbgrader_reads_the_same_marks_from_its_gradebook(course, marks):
    with gradebook(course.root) as book:
        for student, mark in marks.items():
            submission = book.find_submission("week01", student)
            (notebook,) = submission.notebooks
            stored = {g.name.removesuffix("-test"): g.auto_score for g in notebook.grades}
            assert stored == points(mark), student
            assert submission.needs_manual_grade == (mark.status == "needs-review"), student
            assert str(submission.timestamp) == "2020-01-15 12:00:00"
            assert submission.max_score == 10
