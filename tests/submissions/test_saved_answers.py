"""Notebooks that were saved from a real kernel, in all the states that students leave them in."""

import json
import shutil

import nbformat
import pytest

import shatterproof as sp
from shatterproof.course.records import Results
from shatterproof.execution.host import runner as runner_module
from shatterproof.marking.review import cases_to_review
from shatterproof.notebooks.saving import SAVED_TYPE
from support.courses import SHEET, hand_in, make_course, run
from support.kernels import desk
from support.notebook_edits import ISOLATED, Notebook, codes, edit, feedback, points

FULL = {"q1": 4, "q2": 3, "q3": 2}
WRONG = "q1.answer(w=[0, 0], u=0)"
AT_HOME = "open('only-at-home').close()"
SHOWING = """\
from IPython.display import HTML, SVG, Javascript, Latex, Markdown
text = '<img src=x onerror=alert(1)>'
display(HTML(text), Markdown(text), Latex(text), Javascript('alert(1)'), Markdown('**bold**'))
display(SVG('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'))
display({'image/png': '" onerror="alert(1)'}, metadata={'width': '" onload="alert(1)'}, raw=True)"""


def at_home(nb):
    return nb.prepend("q1", AT_HOME)


def each_code_cell(nb, **content):
    for cell in nb.cells:
        cell.update(content if cell["cell_type"] == "code" else {})
    return nb


def forged(nb, **changes):
    (saved,) = (o["data"][SAVED_TYPE] for o in nb.cell("q1")["outputs"] if "data" in o)
    saved["json"] = json.dumps(json.loads(saved["json"]) | changes)
    return nb


def with_setup(nb, source="x = 1"):
    nb.add(source, after="student")
    nb.cells[nb.at("student") + 1]["id"] = "setup"
    return nb


def undone(d, nb):
    """The answer came from an edit that was run, and then taken back without a run."""
    d.run(with_setup(nb, "x = 0"), "student", "setup")
    d.run(nb.write("setup", "x = 1").write("q1", f"{nb.right['q1']} if x else {WRONG}"))
    return nb.write("setup", "x = 0")


def friends(nb):
    return Notebook(nb.course, "in-order")


# By student: what they do, the points that differ from full marks, and a code that must be given.
NO_RUN = {
    "in-order": (lambda d, nb: d.run(at_home(nb)), {}, None),
    "wrong": (lambda d, nb: d.run(nb.write("q1", WRONG)), {"q1": 0}, None),
    "own-cells-only": (lambda d, nb: d.run(nb, "student", "q1", "q1", "q2", "q2", "q3"), {}, None),
    "last-call": (lambda d, nb: d.run(nb.add(WRONG, after="q3")), {"q1": 0}, None),
    "in-a-loop": (lambda d, nb: d.run(nb.prepend("q1", f"for _ in 'ab': {WRONG}")), {}, None),
    "left-blank": (lambda d, nb: d.run(nb.write("q2", "x = 1\nq2.answer(...)")), {"q2": 0}, None),
    "skipped": (lambda d, nb: d.run(nb.write("q3", "")), {"q3": 0}, "missing"),
    "text-edited": (lambda d, nb: d.run(nb).add("Hm", after="q1", kind="markdown"), {}, None),
    "scratch-below": (lambda d, nb: d.run(nb).add("print(q1.points)", after="q3"), {}, None),
    "colab": (lambda d, nb: each_code_cell(d.run(nb), execution_count=None).stripped(), {}, None),
    "showing": (lambda d, nb: d.run(nb.append("q1", SHOWING)), {}, None),
    "friend": (lambda d, nb: d.run(friends(nb)), dict.fromkeys(FULL), "foreign-id"),
    "forged": (lambda d, nb: forged(d.run(nb), answer={"score": 1}), {"q1": 0}, None),
}
RUN = {
    "cleared": (lambda d, nb: each_code_cell(d.run(nb), outputs=[]), {}, None),
    "mended": (lambda d, nb: d.run(nb.write("q1", WRONG)).write("q1", nb.right["q1"]), {}, None),
    "out-of-order": (lambda d, nb: d.run(d.run(with_setup(nb)), "setup"), {}, None),
    "added-above": (lambda d, nb: with_setup(d.run(nb)), {}, None),
    "captured": (lambda d, nb: d.run(nb.prepend("q1", "%%capture")), {}, None),
    "mended-below": (
        lambda d, nb: d.run(nb.write("q1", WRONG)).add(nb.right["q1"], after="q3"),
        {},
        None,
    ),
    "mended-by-a-function": (
        lambda d, nb: d.run(nb.write("q1", f"def go():\n    {nb.right['q1']}\n{WRONG}")).add(
            "go()", after="q3"
        ),
        {},
        None,
    ),
    "net": (lambda d, nb: with_setup(d.run(at_home(nb))), {}, "saved-answer-counts"),
    "net-cell-edited": (
        lambda d, nb: d.run(at_home(nb)).append("q1", "x = 1"),
        {"q1": None},
        "saved-answer-differs",
    ),
    "net-wrong": (
        lambda d, nb: with_setup(d.run(at_home(nb.write("q1", WRONG)))),
        {"q1": 0},
        "answer-lost",
    ),
    "spoilt": (lambda d, nb: d.run(nb).write("q1", WRONG), {"q1": None}, "saved-answer-differs"),
    "mended-above": (
        lambda d, nb: d.run(with_setup(d.run(nb.write("q1", WRONG)), nb.right["q1"]), "setup"),
        {"q1": None},
        "saved-answer-differs",
    ),
    "undone": (undone, {"q1": None}, "saved-answer-differs"),
    "later-one-edited": (lambda d, nb: d.run(at_home(nb)).append("q3", "x = 1"), {}, None),
    "other-variant": (lambda d, nb: forged(d.run(nb), variant="0"), {}, None),
    "friend-says-the-cell": (
        lambda d, nb: forged(d.run(friends(nb)), student=nb.student),
        dict.fromkeys(FULL),
        "foreign-id",
    ),
}
CASES = NO_RUN | RUN


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    course, home = make_course(tmp_path_factory.mktemp("saved")), tmp_path_factory.mktemp("home")
    (home / "only-at-home").touch()
    with desk(course, home) as kernel:
        for student, (work, _, _) in CASES.items():
            hand_in(course, student, work(kernel, Notebook(course, student)).document)
    return course.root


@pytest.fixture
def course(handed_in, tmp_path):
    return sp.Course(shutil.copytree(handed_in, tmp_path / "course"))


@pytest.fixture(scope="module")
def graded(handed_in, tmp_path_factory):
    course = sp.Course(shutil.copytree(handed_in, tmp_path_factory.mktemp("graded") / "course"))
    return course, course.grade("week01", isolation=ISOLATED).marks


@pytest.mark.parametrize("student", CASES)
def test_the_mark_and_whether_it_took_a_run(graded, student):
    (course, marks), (_, lost, code) = graded, CASES[student]
    assert points(marks[student]) == FULL | lost
    assert code is None or code in codes(marks[student])
    assert Results(course.root, "week01").evidence_path(student).exists() == (student in RUN)


def test_the_ta_hears_of_a_lost_answer_and_sees_a_disputed_one(graded):
    course, marks = graded
    cases = cases_to_review(marks)
    assert (cases["net-wrong"], cases["spoilt"]) == (
        "answer-lost (q1)",
        "saved-answer-differs (q1)",
    )
    assert not {"net", "mended", "later-one-edited"} & cases.keys()
    assert f"u = {course.task('week01', 'q1', 'spoilt').solution()['u']}" in feedback(
        course, "spoilt"
    )


def test_formgrader_shows_saved_outputs_as_text_and_pictures(graded):
    path = graded[0].root / "autograded" / "showing" / "week01" / "week01.ipynb"
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    (outputs,) = (cell.outputs for cell in notebook.cells if cell.id == "q1")
    assert "q1 was read as" in outputs[0].text
    outputs = [output for output in outputs if output.output_type != "stream"]
    rendered = [text for o in outputs for kind, text in o.data.items() if kind != "text/plain"]
    assert "**bold**" in rendered
    assert not [text for text in rendered if "<" in text or '"' in text or "alert(" in text]
    assert not any(output.metadata for output in outputs)


def test_without_isolation_all_is_marked_that_needs_no_run(course, monkeypatch):
    monkeypatch.setattr(runner_module, "isolation_problem", lambda: "isolation needs Linux")
    report = course.grade("week01")
    assert report.notebooks_run == 0
    for student, (_, lost, _) in NO_RUN.items():
        assert points(report.marks[student]) == FULL | lost
    assert {report.marks[student].status for student in RUN} == {"needs-review"}
    assert points(report.marks["later-one-edited"]) == FULL | {"q3": None}
    assert course.override("week01", "later-one-edited", "q3", 1.5, reason="read").score == 8.5
    assert "8.5" in feedback(course, "later-one-edited")


def test_notebooks_that_wait_for_a_run_are_not_taken_for_the_same(course, monkeypatch):
    monkeypatch.setattr(runner_module, "isolation_problem", lambda: "isolation needs Linux")
    for source, day in ((WRONG, 15), (Notebook(course, "ada").right["q1"], 16)):
        work = Notebook(course, "ada").write("q1", source).document
        hand_in(course, "ada", work, time=f"2020-01-{day} 12:00:00 UTC")
        course.grade("week01", students="ada")
    assert len(Results(course.root, "week01").record("ada").attempts) == 2


def test_a_sheet_can_ask_for_a_run(course):
    edit(course.root / "sheets" / "week01.yaml", "variants:", "run: always\nvariants:")
    report = course.grade("week01", students=["forged", "in-order"], isolation=ISOLATED)
    assert (report.notebooks_run, [mark.score for mark in report.marks.values()]) == (2, [9, 9])


def test_a_function_is_run_and_the_values_beside_it_stand(tmp_path):
    sheet = SHEET.replace("points: 2}", "points: 2, mode: function}")
    course = make_course(tmp_path / "course", sheet)
    work = at_home(Notebook(course, "ada")).write("q3", "q3.answer(lambda *_: 1)")
    with desk(course, tmp_path / "home") as kernel:
        (tmp_path / "home" / "only-at-home").touch()
        hand_in(course, "ada", kernel.run(work).document)
        # The sheet as one file, in a folder of its own.
        (tmp_path / "colab").mkdir()
        one = Notebook(course, "bob").write("q3", "")
        whole = json.loads((course.root / "release" / "week01.ipynb").read_bytes())
        one.cells.insert(1, whole["cells"][1])
        moving = "%cd ../colab\nimport sys; del sys.modules['sheet_week01']"
        kernel.run(Notebook(course, "bob").write("q1", moving), "q1")
        hand_in(course, "bob", kernel.run(one).document)
    report = course.grade("week01", isolation=ISOLATED)
    assert report.notebooks_run == 1
    assert "cases-passed" in codes(report.marks["ada"])
    assert [points(mark) for mark in report.marks.values()] == [FULL | {"q3": 0}] * 2
    released = {path.name: path.read_bytes() for path in course.root.glob("release/week01/sheet*")}
    assert {path.name: path.read_bytes() for path in tmp_path.glob("colab/sheet*")} == released
    assert "_SHEET_FILES" not in (course.root / "autograded/bob/week01/week01.ipynb").read_text()


def test_saved_answers_load_no_heavy_package(course):
    asked = ("grade", "week01", "--student", "in-order")
    done = run("shatterproof", *asked, cwd=course.root, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "1 correct" in done.stdout
    assert "pydantic" in loaded
    assert not loaded & {"nbformat", "IPython", "PIL", "psutil", "matplotlib"}
