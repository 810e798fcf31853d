"""The short forms of docs/authoring.md, from the page to the marks."""

import base64
import json
import re
import shlex
import shutil
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.errors import AuthorWarning
from shatterproof.marking.review import cases_to_review
from shatterproof.printing import write_html, write_moodle_xml
from shatterproof.printing.moodle import cloze_question
from shatterproof.reports import sheet_report, student_report
from support.courses import SETTINGS, hand_in, notebook_for
from support.moodle_cloze import read_gaps
from support.own_questions import letters, task_of
from support.week import page_of

PAGE = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text("utf-8")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)
FILES = {block.splitlines()[0][2:]: block for language, block in BLOCKS if language != "sh"}
SHEETS = [Path(name).stem for name in FILES if re.fullmatch(r"sheets/.*yaml", name)]
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
EMBEDDED = f"data:image/svg+xml;base64,{base64.b64encode(PICTURE).decode()}"
PERCEPTRON = """
def mean_updates(X, y):
    counts = []
    for r in range(len(X)):
        w, count, i = [0, 0, 0], 0, 0
        while i < len(X[r]):
            if y[r][i] * sum(a * b for a, b in zip(w, X[r][i])) <= 0:
                w, count, i = [a + y[r][i] * b for a, b in zip(w, X[r][i])], count + 1, 0
            else:
                i += 1
        counts.append(count %s)
    return sum(counts) / len(counts)

simulation1.answer(mean_updates)
"""


def with_files(root):
    course = sp.Course.create(root, sheets=[])
    (root / "course.yaml").write_text(SETTINGS)
    (root / "exercises").mkdir(exist_ok=True)
    for name, text in FILES.items():
        (root / name).write_text(text.replace("questions:", "variants: 12\nquestions:"), "utf-8")
    (root / "sheets" / "halfspace.svg").write_bytes(PICTURE)
    return sp.Course(course.root)


@pytest.fixture(scope="module")
def assigned(tmp_path_factory):
    """All the page's questions on one sheet, with ids such as mine2."""
    course = with_files(tmp_path_factory.mktemp("own") / "course")
    lists = {name: FILES[f"sheets/{name}.yaml"].partition("questions:\n")[2] for name in SHEETS}
    questions = "".join(text.replace("id: q", f"id: {name}") for name, text in lists.items())
    others = "  - text: '![T](halfspace.svg)'\n  - {id: w, written: '![W](halfspace.svg)'}\n"
    sheet = f"due: 2020-01-15 23:59\nvariants: 12\nquestions:\n{questions}{others}"
    (course.root / "sheets" / "week01.yaml").write_text(sheet, "utf-8")
    course.assign("week01")
    return course.root


@pytest.fixture
def course(assigned, tmp_path):
    return sp.Course(shutil.copytree(assigned, tmp_path / "course"))


def edit(course, old, new):
    path = course.root / "sheets" / "week01.yaml"
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def scores(course, student):
    return {q: one.score for q, one in course.mark("week01", student).questions.items()}


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(with_files(tmp_path / "course").root)
    printed = ""
    for line in (line for kind, block in BLOCKS if kind == "sh" for line in block.splitlines()):
        result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
        assert result.exit_code == 0, f"{line}\n{result.output}"
        printed += result.output
    for part in ("Take logarithms", "correct (100%)", "copying: q2.", "union bound"):
        assert part in printed


def test_the_simulation_is_short():
    both = FILES["sheets/simulation.yaml"] + FILES["sheets/updates.py"]
    assert len([line for line in both.splitlines() if not line.startswith("#")]) <= 25


def test_notebooks(course):
    for student, slip in (("ada", ""), ("ben", "+ 1")):
        cells = {"simulation1": PERCEPTRON % slip, "mine2": 'mine2.answer("N(N+1)/2 + 1")'}
        hand_in(course, student, notebook_for(course, student, cells))
    course.grade("week01", isolation=sys.platform == "linux")
    full = course.issued("week01").points
    assert full["parts1"] == 4
    assert scores(course, "ada") == {**full, "mine2": 0, "w": 0}
    assert scores(course, "ben")["simulation1"] == 0
    assert page_of(course, "ada").count(EMBEDDED) == 2
    assert "Bias and variance" in sheet_report(course, "week01").read_text("utf-8")
    assert "mine2 (formula): 0/1" in student_report(course, "week01", "ada")


def test_the_release_holds_pictures_and_no_key(course):
    release = course.root / "release" / "week01"
    assert (release / "week01.ipynb").read_text("utf-8").count(EMBEDDED) == 2
    with zipfile.ZipFile(next(release.glob("*.variants"))) as archive:
        data = "".join(archive.read(name).decode() for name in archive.namelist())
    assert EMBEDDED in data
    assert not re.search(r"ceil|either way|logarithms|flatnonzero|\"margin\"|\"loo\"", data)


def test_mending_changes_marks_and_never_variants(course):
    choice, share = (course.task("week01", q, "ada") for q in ("mine3", "texts1"))
    ticked = letters(choice, "$N + 1$", "$2^N$", "$N!$")
    percent = 100 * share.instance["k"] / share.instance["N"]
    answers = f"mine2: N(N+1)/2 + 1\nmine3: {ticked}\ntexts1: {percent}"
    hand_in(course, "ada", answers, "answers.yaml")
    course.grade("week01")
    assert course.mark("week01", "ada").score == 0
    pools = json.dumps(course.issued("week01").pools)
    edit(course, "C(N+1, 4) + ", "")
    edit(course, "number: k/N", "number: 100 k/N")
    edit(
        course,
        "$2^N$]\n      wrong: [$N!$, ",
        "$2^N$, {text: N factorial, was: $N!$}]\n      wrong: [",
    )
    course.grade("week01")
    assert course.mark("week01", "ada").score == 3
    assert json.dumps(course.issued("week01").pools) == pools


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[10, 100, 1000]", "[10, 100]", "line 6: mine1 is issued, so its 'draw' cannot"),
        ("$3^N$", "$4^N$", "gone or reworded.*was: OLD"),
        ("$3^N$", "$3^N$, $4^N$", "show 4 options"),
        ("number: k/N", "number: k/(N - N)", "zero"),
        ("      - {ask: Give the mean sq", "#", "cannot change"),
    ],
)
def test_an_edit_that_does_not_fit_the_variants(course, old, new, message):
    edit(course, old, new)
    with pytest.raises(sp.ShatterproofError, match=message):
        course.grade("week01")


def test_an_order_that_comes_too_late_is_warned_of(course):
    edit(course, "[$N!$, ", "[{text: $N!$, last: true}, ")
    with pytest.warns(AuthorWarning, match="mine3 choice: the issued variants keep their order"):
        course.grade("week01")


def test_a_part_that_cannot_be_read_is_the_cause_to_look_at(course):
    right = course.task("week01", "parts1", "ada").solution()
    answers = f"mine2: 1\nparts1:\n(a): {right['a']}\n(b): much\n(c): {right['c']}"
    hand_in(course, "ada", answers, "answers.yaml")
    course.grade("week01")
    assert scores(course, "ada")["parts1"] == 2
    assert cases_to_review(course.marks("week01")) == {"ada": "not-a-number (parts1)"}
    page = page_of(course, "ada")
    assert ">partly unreadable<" in page
    assert ">0 of 1 point<" in page


def test_verify_checks_a_mended_key_and_names_its_line(course):
    edit(course, "tolerance: 0\n", "tolerance: 20%\n")
    (failure,) = course.verify("week01")["mine1"].failures
    assert re.search(r"week01.yaml, line 11: .*passes for the key", failure)


def test_all_faults_of_a_sheet_are_reported_at_once(tmp_path):
    course = with_files(tmp_path / "course")
    questions = ["{id: a, ask: A, number: x}", "{id: b, exercise: none}", "text: '![](gone.png)'"]
    (course.root / "sheets" / "bad.yaml").write_text("\n- ".join(["questions:", *questions]))
    with (
        pytest.warns(AuthorWarning, match="line 4: there is no picture 'gone.png'"),
        pytest.raises(sp.ShatterproofError, match=r"line 2: .*`x`.*\n.*line 3: There is no exer"),
    ):
        course.assign("bad")


def test_paper_and_moodle(course):
    page = write_html(course, "week01", students="ada").sheets.read_text("utf-8")
    assert page.count(f'<img src="{EMBEDDED}"') == 3
    bank = write_moodle_xml(course, "week01", variants=2)
    exported = "mine1 mine3 drawing2 texts1 choices1 validation1 experiment1 revision1"
    assert list(bank.variants) == exported.split()
    files = ElementTree.parse(bank.path).iter("file")
    assert [base64.b64decode(file.text) for file in files] == [PICTURE] * 2


@pytest.mark.parametrize(
    ("lines", "responses"),
    [
        ("number: 200/3\ntolerance: 5%", ["63.3", "63.4", "69.9", "70.1", "1"]),
        ("number: 1.2\ntolerance: 0.25", ["0.94", "0.96", "1", "1.44", "1.46"]),
        ("number: 7\ntolerance: 0", ["7", "7.001"]),
        ("choice: {right: [A, B], wrong: C}", ["a", "a b", "a c", "b c", "a b c"]),
        ("choice: {right: A, wrong: [B, C]}", ["a", "b", "c"]),
    ],
)
def test_moodle_marks_as_we_do(tmp_path, lines, responses):
    task = task_of(tmp_path, f"ask: What?\n{lines}")
    (gap,) = read_gaps(cloze_question(task, "q", "en").findtext("questiontext/text"))
    shares = [getattr(gap.match(one), "share", 0) for one in responses]
    assert shares == [task.grade(one).score for one in responses]
    assert set(shares) == {0, 1}
