"""What `grade` skips, and what it hands to other processes, must change no result."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

import shatterproof as sp
from shatterproof import parallel
from shatterproof.feedback import folders
from support.courses import SETTINGS, hand_in
from support.simulated_class import edit_sheet, files_in
from support.week import DAY_LATE, answer, course, type_in_formgrader

__all__ = ["course"]
needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture
def rendered(course, monkeypatch):
    """Grades again, and returns whose pages that has rendered."""
    answer(course, "ada", "q1")
    answer(course, "bob", time=DAY_LATE)
    course.grade("week01")
    students, original = [], folders.feedback_page

    def watching(register, record, mark, *more):
        students.append(mark.student.id)
        return original(register, record, mark, *more)

    monkeypatch.setattr(folders, "feedback_page", watching)
    return lambda **options: sp.Course(course.root).grade("week01", **options) and students


def test_an_unchanged_regrade_renders_and_writes_nothing(course, rendered):
    before, marks = files_in(course.root), course.marks("week01")
    assert rendered() == []
    assert course.grade("week01").marks == marks
    assert {p for p, content in files_in(course.root).items() if before[p] != content} <= {
        course.root / "gradebook.db"
    }
    assert rendered(force=True) == ["ada", "bob"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda it: answer(it, "ada"), ["ada"]),
        (lambda it: (it.root / "submitted/bob/week01/timestamp.txt").unlink(), ["bob"]),
        (lambda it: type_in_formgrader(it, "ada", "q1", 1), ["ada"]),
        (lambda it: (it.root / "feedback/bob/week01/week01.html").write_text(""), ["bob"]),
        (lambda it: (it.root / "results/week01/ada.json").unlink(), ["ada"]),
        (lambda it: edit_sheet(it, "points: 4", "points: 5"), ["ada", "bob"]),
        (
            lambda it: (it.root / "course.yaml").write_text(SETTINGS + "language: de"),
            ["ada", "bob"],
        ),
        (lambda it: (it.root / "own_grader.py").write_text(""), ["ada", "bob"]),
    ],
)
def test_whatever_could_change_a_page_is_noticed(course, rendered, change, expected):
    change(course)
    assert rendered() == expected


@pytest.mark.parametrize("place", ["sheets/week01.yaml", "exercises/double.yaml"])
def test_a_mended_key_is_noticed_wherever_its_file_lies(tmp_path, place):
    question = "ask: Double it., draw: {n: [3]}, compute: keys/k.py, number: key, tolerance: 0"
    course, key = sp.Course.create(tmp_path, sheets=[]), tmp_path / "keys" / "k.py"
    key.parent.mkdir()
    key.write_text("def key(n):\n    return 3 * n\n")
    if "exercises" in place:
        (tmp_path / "exercises").mkdir(exist_ok=True)
        (tmp_path / place).write_text(f"{{{question}}}")
        question = "exercise: double"
    (tmp_path / "sheets/week01.yaml").write_text(f"questions: [{{id: q1, {question}}}]")
    course.assign("week01")
    hand_in(course, "ada", {"q1": 6}, "answers.json")
    assert course.grade("week01").marks["ada"].score == 0
    key.write_text("def key(n):\n    return 2 * n\n")
    assert sp.Course(tmp_path).grade("week01").marks["ada"].score == 1


@needs_fork
def test_several_processes_write_what_one_writes(course, tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "FEWEST_ITEMS", 2)
    for number in range(14):
        answer(course, f"s{number}", *["q1"] * (number % 2))
    twin = sp.Course(shutil.copytree(course.root, tmp_path / "twin"))
    assert course.grade("week01", workers=1) == twin.grade("week01", workers=2)
    for folder in ("feedback", "autograded"):
        one, two = (sorted(files_in(it.root / folder).items()) for it in (course, twin))
        assert [content for _, content in one] == [content for _, content in two]


@needs_fork
def test_what_a_dying_process_leaves_is_computed_here():
    here = os.getpid()

    def square(number):
        if number == 30 and os.getpid() != here:
            os.kill(os.getpid(), signal.SIGKILL)
        return number**2, os.getpid()

    squares, places = zip(*parallel.in_processes(square, range(50), 2), strict=True)
    assert list(squares) == [number**2 for number in range(50)]
    assert places[30] == here


@needs_fork
def test_no_process_outlives_a_killed_parent():
    script = (
        "import os\nfrom shatterproof.parallel import in_processes\n"
        "for number in in_processes(abs, range(500), 3):\n"
        "    number == 9 and os.kill(os.getpid(), 9)"
    )
    # The output's pipe ends only once every process that has inherited it is gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.returncode == -signal.SIGKILL
