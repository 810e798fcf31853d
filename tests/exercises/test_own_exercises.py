"""Runs the authoring guide: its example, its commands, its sheet and its reference tables."""

import dataclasses
import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof import authoring
from shatterproof.answers.fields import KIND_ARGUMENTS
from shatterproof.cli.main import app
from shatterproof.core.notation import FILTERS
from shatterproof.errors import AuthorWarning
from shatterproof.practice.menu import Item
from shatterproof.practice.offering import offer
from support.practice_site import running_site, typed_solution

GUIDE = (Path(__file__).parents[2] / "docs" / "python-exercises.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL))
TEXTS = dict(zip(("en", "de"), re.findall(r"```markdown\n(.*?)```", GUIDE, re.DOTALL), strict=True))
NAME = "perceptron-update"
FUNCTION = """
def update(w, x, y, rate):
    return w + rate * y * x if y * (w @ x) %s 0 else w

q2.answer(update)
"""


def first_column(heading):
    table = re.search(rf"# {re.escape(heading)}\n.*?\|---.*?\n(.*?)(\n\n|\Z)", GUIDE, re.DOTALL)[1]
    return {name for row in table.splitlines() for name in re.findall("`(.+?)`", row.split("|")[1])}


def write_folder(folder, source=BLOCKS["python"]):
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text(source, "utf-8")
    for language, text in TEXTS.items():
        (folder / f"{language}.md").write_text(text, "utf-8")


def new_course(root, source=BLOCKS["python"]):
    course = sp.Course.create(root, sheets=[])
    write_folder(root / "exercises" / "perceptron_update", source)
    (root / "sheets" / "perceptron.yaml").write_text(BLOCKS["yaml"], "utf-8")
    return course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = new_course(tmp_path_factory.mktemp("own") / "course")
    course.assign("perceptron")
    return course


@pytest.fixture
def run(course, monkeypatch):
    monkeypatch.chdir(course.root)

    def run(line, typed=None):
        result = CliRunner().invoke(app, shlex.split(line), typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    return run


def updated(task, sign=1):
    given = task.instance
    step = sign * Fraction(given["rate"]) * given["y"]
    return [float(w + step * x) for w, x in zip(given["w"], given["x"], strict=True)]


def test_the_guides_commands_work(run):
    lines = BLOCKS["sh"].splitlines()
    shown, solved, verified = (run(line.removeprefix("shatterproof ")) for line in lines)
    assert "One perceptron update" in shown
    assert "Hier ist" in solved
    assert NAME in verified
    assert "Ein Schritt des Perzeptrons" in run("list --language de")


def test_check_and_own_instances(course, run):
    exercise = sp.exercise(NAME, course.root)
    assert "correct" in run(f"check {NAME} --seed 1 'updated={updated(exercise.generate(1))}'")
    task = exercise.from_instance({"w": [1, 0], "x": [2, 3], "y": -1, "rate": "1/2"})
    answers = ([0, -1.5], [2, 1.5], [-1, -3], [7, 7])
    codes = [task.grade({"updated": answer}).codes for answer in answers]
    assert codes == [["correct"], ["wrong-sign"], ["rate-forgotten"], ["wrong-vector"]]
    with pytest.raises(sp.ShatterproofError, match="y must be 1 or -1"):
        exercise.from_instance({**task.instance, "y": 0})


def test_notebooks_and_answer_files_are_graded(course):
    def folder(student):
        path = course.root / "submitted" / student / "perceptron"
        path.mkdir(parents=True)
        return path

    released = course.root / "release" / "perceptron" / "perceptron.ipynb"
    for student, comparison in (("ada", "<="), ("ben", "<")):
        notebook = json.loads(released.read_bytes())
        cells = {c["metadata"].get("nbgrader", {}).get("grade_id"): c for c in notebook["cells"]}
        opening = "".join(cells["student"]["source"])
        cells["student"]["source"] = opening.replace('STUDENT = ""', f'STUDENT = "{student}"')
        cells["q1"]["source"] = "q1.answer(updated=q1.w + q1.rate * q1.y * q1.x)"
        cells["q2"]["source"] = FUNCTION % comparison
        (folder(student) / released.name).write_text(json.dumps(notebook), "utf-8")
    for student, sign in (("cem", 1), ("dana", -1)):
        answer = updated(course.task("perceptron", "q1", student), sign)
        (folder(student) / "answers.yaml").write_text(f"q1: {{updated: {answer}}}", "utf-8")

    course.grade("perceptron", isolation=sys.platform == "linux")
    scores = {student: mark.score for student, mark in course.marks("perceptron").items()}
    assert 2 <= scores.pop("ben") < 5, "the edge case on the boundary must catch the strict <"
    assert scores == {"ada": 5, "cem": 2, "dana": 0}
    feedback = course.root / "feedback" / "dana" / "perceptron" / "perceptron.html"
    assert "opposite direction" in feedback.read_text("utf-8")


def test_it_prints(course, run):
    run("print perceptron --student ada --language de")
    page = (course.root / "printed" / "perceptron.html").read_text("utf-8")
    for part in ("Neue Gewichte", "update(w, x, y, rate)", "<svg", "updated: [..., ...]"):
        assert part in page


def test_the_terminal_quiz_asks_it(course, run):
    task = Item(sp.exercise(NAME, course.root)).task("a")
    said = run(f"quiz {NAME} --seed a -n 1", f"{updated(task, -1)}\n{updated(task)}\n")
    assert said.index("opposite direction") < said.index("Correct")


def test_the_practice_site_offers_it(course):
    task = Item(sp.exercise(NAME, course.root)).task("a")
    with (
        running_site(offer(course.root).menu) as address,
        httpx.Client(base_url=address, timeout=120, trust_env=False) as client,
    ):
        assert "One perceptron update" in client.get("/").text
        assert "<svg" in client.get(f"/{NAME}?seed=a").text
        check = f"/api/{NAME}/check?seed=a"
        assert client.post(check, json=typed_solution(task)).json()["status"] == "correct"
        slipped = client.post(check, json={"updated": str(updated(task, -1))})
        assert "opposite direction" in slipped.text


def test_an_installed_package_adds_it_through_its_entry_point(tmp_path):
    write_folder(tmp_path / "my_exercises" / "perceptron_update")
    ((group, entries),) = tomllib.loads(BLOCKS["toml"])["project"]["entry-points"].items()
    info = tmp_path / "my_exercises-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: my-exercises\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n{NAME} = {entries[NAME]}\n")
    course = sp.Course.create(tmp_path / "course", sheets=[])
    (course.root / "sheets" / "perceptron.yaml").write_text(BLOCKS["yaml"], "utf-8")

    def run(line):
        return subprocess.check_output(
            [sys.executable, "-m", "shatterproof", *line.split()],
            cwd=course.root,
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
        )

    assert json.loads(run("list --json"))[-1]["name"] == NAME
    run("print perceptron --variants 1")
    assert b"One perceptron update" in next(course.root.glob("printed/*variants.html")).read_bytes()


@pytest.mark.parametrize(
    ("right", "broken", "cause"),
    [
        ("def margin(step):", "def margin(step)", "SyntaxError"),
        ("import pydantic", "import pydantik", "ModuleNotFoundError"),
        ("    grader=grade,", "    grader=grad,", "NameError"),
    ],
)
def test_a_broken_file_is_reported_with_its_line(tmp_path, right, broken, cause):
    course = new_course(tmp_path / "course", BLOCKS["python"].replace(right, broken))
    line = BLOCKS["python"].splitlines().index(right) + 1
    with pytest.raises(sp.ShatterproofError, match=rf"update.__init__\.py, line {line}: {cause}"):
        course.assign("perceptron")


@pytest.mark.parametrize("texts", [f"Texts(**{TEXTS})", "Texts.beside(__file__)"], ids=["in", "by"])
def test_a_single_file_is_the_same_exercise(course, tmp_path, texts):
    own = sp.Course.create(tmp_path / "course", sheets=[]).root / "exercises"
    own.mkdir(exist_ok=True)
    source = BLOCKS["python"].replace("file=__file__", f"name='{NAME}', texts={texts}")
    (own / "any.py").write_text(f"from shatterproof.authoring import Texts\n{source}", "utf-8")
    for language, text in TEXTS.items():
        (own / f"any.{language}.md").write_text(text, "utf-8")
    single, folder = (sp.exercise(NAME, root).generate(1) for root in (own.parent, course.root))
    assert single.statement("de") == folder.statement("de")


def test_a_folder_may_split_its_code_share_texts_and_leave_out_german(tmp_path):
    source = BLOCKS["python"].replace('topic="halfspaces"', 'shared=["_family"]')
    source += "from .more import HELPER"
    course = new_course(tmp_path / "course", source)
    own = course.root / "exercises"
    (own / "perceptron_update" / "more.py").write_text("HELPER = 1")
    (own / "perceptron_update" / "de.md").unlink()
    write_folder(own / "_family", "raise SystemExit")
    (own / "_family" / "de.md").write_text("@@ title\nFamilie\n@@ part more\nGeteilt")
    (own / "helpers").mkdir()
    (own / "helpers" / "__init__.py").write_text("raise SystemExit")
    exercise = sp.exercise(NAME, course.root)
    assert (exercise.topic, exercise.title("de")) == ("exercises", "One perceptron update")
    assert exercise.texts.render("part more", "de") == "Geteilt"


def test_an_exercise_with_neither_file_nor_name_is_told_so(tmp_path):
    course = new_course(tmp_path / "course", BLOCKS["python"].replace("file=__file__,", ""))
    with pytest.raises(sp.ShatterproofError, match=r"line \d+: .*Give file=__file__, or else name"):
        sp.catalogue(course.root)


def test_the_reference_lists_exactly_what_there_is():
    def fields(kind):
        return {field.name for field in dataclasses.fields(kind)}

    assert first_column("Reference") == set(authoring.__all__)
    assert first_column("Arguments of `Exercise`") == fields(authoring.Exercise)
    arguments = fields(authoring.Field) - {"name", "particulars"} | KIND_ARGUMENTS.keys()
    assert first_column("Answer fields") == arguments


def test_the_filter_examples_are_true():
    rows = re.findall(r"^\| `(.+)\\\|((\w+).*?)` \| `(.+)` \|$", GUIDE, re.MULTILINE)
    assert [name for _, _, name, _ in rows if name not in FILTERS] == []
    assert len(rows) == len(FILTERS)
    for value, call, _, result in rows:
        texts = authoring.Texts(en=f"@@ example\n<< {value}|{call} >>")
        assert texts.render("example", "en", {"third": Fraction(1, 3)}).strip("`") == result


def test_an_own_exercise_wins_over_a_built_in_one(tmp_path):
    course = sp.Course.create(tmp_path / "course", sheets=[])
    write_folder(course.root / "exercises" / "sample_size")
    (course.root / "exercises" / "max-e2-sat.yaml").write_text("{title: Mine, ask: A, number: 1}")
    titles = [(one.name, one.title()) for one in sp.catalogue(course.root)]
    assert titles[-2:] == [("max-e2-sat", "Mine"), ("sample-size", "One perceptron update")]
    assert len(dict(titles)) == len(titles)
    (course.root / "exercises" / "broken.py").write_text("1/0")
    assert sp.exercise("sample-size", course.root).title() == "One perceptron update"
    (course.root / "exercises" / "mine.yaml").write_text("{ask: A, number: 1}")
    assert sp.exercise("mine", course.root).generate().grade(1).score == 1
    assert sp.exercise("sauer-bound", course.root) is sp.exercise("sauer-bound")


def test_pictures_unknown_sections_and_options(tmp_path):
    course = sp.Course.create(tmp_path / "course", sheets=[])
    folder = course.root / "exercises" / "perceptron_update"
    side = 'Field("side", "choice", options=("left", "right"))'
    write_folder(folder, BLOCKS["python"].replace('Field("updated", shape=(2,))', side))
    texts = (
        "@@ statement\n![A](a.png)\n@@ soluton\n![B](b.png)\n@@ option side\nTo the << option >>"
    )
    (folder / "en.md").write_text(f"@@ title\nSides\n{texts}")
    (folder / "a.png").write_bytes(b"PNG")
    with pytest.warns(AuthorWarning) as warned:
        task = sp.exercise(NAME, course.root).generate()
    assert "'@@ soluton' is unknown, so nobody sees it. Did you mean 'solution'?" in str(warned[0])
    assert "no picture 'b.png'" in str(warned[1])
    assert task.statement() == "![A](data:image/png;base64,UE5H)"
    shown = CliRunner().invoke(app, ["show", NAME, "--course", str(course.root)]).output
    assert "`left`: To the left" in shown
