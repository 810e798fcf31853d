"""What students get, and how it behaves in a real Jupyter kernel."""

import io
import json
import shutil
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import pytest
from jupyter_client import KernelManager
from nbclient import NotebookClient

from shatterproof.course.records import Results
from shatterproof.errors import ShatterproofError
from support.courses import hand_in, make_course, solutions
from support.notebook_edits import ISOLATED, Notebook, edit, points

RICH_Q1 = """\
%matplotlib inline
%config InlineBackend.figure_format = 'svg'
import numpy as np, matplotlib.pyplot as plt
from IPython.display import Markdown, display
from scipy.optimize import linprog
plt.scatter(*q1.points.T, c=q1.labels)
plt.show()
display(Markdown("**$w$**"))
rows = -q1.labels[:, None] * np.c_[q1.points, -np.ones(len(q1.points))]
%time x = linprog(np.zeros(3), rows, -np.ones(len(rows)), bounds=(None, None)).x
q1.answer(w=x[:2].round(6), u=x[2].round(6))
"""
RICH_Q2 = "%%capture\nbits = !echo 1\nq2.answer([int(bits[0])] * q2.variables)"
# The same hook that the grader's child has, so that both runs can be compared.
RECORDER = """\
import builtins
builtins.__shatterproof_report__ = lambda report: print(report, file=open("reports", "a"))
"""


def unpacked(name, content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return {name: content.decode()}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        inner = (unpacked(f"{name}/{entry}", archive.read(entry)) for entry in archive.namelist())
        return {key: text for files in inner for key, text in files.items()}


def released_files(course):
    paths = (path for path in (course.root / "release").rglob("*") if path.is_file())
    return {k: v for path in paths for k, v in unpacked(path.name, path.read_bytes()).items()}


def python_without_shatterproof(folder):
    """A new environment with links to our libraries, but to nothing of shatterproof."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for entry in Path(np.__file__).parents[1].iterdir():
        if "shatterproof" not in entry.name and entry.suffix != ".pth":
            (packages / entry.name).symlink_to(entry)
    return folder / "bin" / "python"


def test_a_real_kernel_without_shatterproof_gives_the_same_answers(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    course = make_course(tmp_path / "course")
    home = shutil.copytree(course.root / "release" / "week01", tmp_path / "home")
    python = python_without_shatterproof(tmp_path / "environment")
    tried = subprocess.run([python, "-c", "import shatterproof"], cwd=home, capture_output=True)
    assert b"No module named 'shatterproof'" in tried.stderr
    work = Notebook(course, "alice").write("q1", RICH_Q1).write("q2", RICH_Q2).document
    hand_in(course, "alice", work)
    notebook = nbformat.reads(json.dumps(work), 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(RECORDER))
    manager = KernelManager()
    manager.kernel_spec.argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    client = NotebookClient(notebook, manager, resources={"metadata": {"path": home}})
    client.execute(cleanup_kc=True)
    shown = {cell.id: cell.get("outputs") for cell in notebook.cells}
    statement = shown["q1-show"][0].data["text/markdown"]
    assert course.task("week01", "q1", "alice").statement() in statement
    assert "data:image/svg+xml" in statement
    reports = map(json.loads, (home / "reports").read_text().splitlines())
    real = {report["question"]: report["answer"] for report in reports}
    mark = course.grade("week01", isolation=ISOLATED).marks["alice"]
    evidence = Results(course.root, "week01").evidence("alice")
    assert {q: given.answer for q, given in evidence.given.items()} == real
    for question, full in course.issued("week01").points.items():
        score = course.task("week01", question, "alice").grade(real[question]).score
        assert points(mark)[question] == pytest.approx(score * full, abs=1e-6)
    assert points(mark)["q1"] == 4
    (ours,) = (cell["outputs"] for cell in evidence.cells if cell["claims"] == "q1")
    assert ours[0]["data"]["text/markdown"].startswith("![](data:image/svg+xml;base64,")
    assert ours[1]["data"] == shown["q1"][1].data


def test_the_release_holds_no_solution_and_no_seed(tmp_path):
    course = make_course(tmp_path)
    files = released_files(course)
    assert "week01.zip/week01/sheet_week01.variants/q3/0" in files
    everything = "\n".join(files.values())
    assert course.settings.seed not in everything
    assert "HIDDEN TESTS" not in everything
    issued = course.issued("week01")
    for question in ("q1", "q2", "q3"):
        lines = "\n".join(files[f"sheet_week01.variants/{question}/{block}"] for block in (0, 1))
        for line, task in zip(lines.splitlines(), issued.pool(question).tasks(), strict=True):
            variant = json.loads(line)
            assert variant.keys() == {"instance", "fields", "statement", "figure", "parameters"}
            assert variant["instance"] == task.instance
            assert not task.solution().keys() & task.instance.keys()
            assert json.dumps(task.worked_solution()[-80:])[1:-1] not in everything
    assert not any(str(task.solution()["n"]) in everything for task in issued.pool("q3").tasks())


def test_the_notebook_itself_imports_numpy_so_that_jupyterlite_loads_it(tmp_path):
    notebook = nbformat.reads(released_files(make_course(tmp_path))["week01.ipynb"], 4)
    first_code = next(cell.source for cell in notebook.cells if cell.cell_type == "code")
    assert "import numpy" in first_code.splitlines()


def test_a_second_assign_changes_no_issued_task(tmp_path):
    course = make_course(tmp_path)
    before, answers = released_files(course), solutions(course, "alice")
    hand_in(course, "alice", answers, "answers.json")
    course.grade("week01")
    edit(tmp_path / "course.yaml", "fixed-for-tests", "another-seed")
    course = type(course)(tmp_path)
    assert course.assign("week01").checks == {}
    assert released_files(course) == before
    assert course.marks("week01")["alice"].score == 9
    with pytest.raises(ShatterproofError, match="has submissions"):
        course.assign("week01", redraw=True)
    edit(tmp_path / "sheets" / "week01.yaml", "dimension: 2", "dimension: 3")
    with pytest.raises(ShatterproofError, match="q1 is issued"):
        course.assign("week01")
    assert solutions(course, "alice") == answers
