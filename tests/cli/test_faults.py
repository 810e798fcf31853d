"""Each command that writes is killed, meets a full disk, and is run by two people at once.

Running it again must leave the course as one undisturbed run does. One seeded write of each command
gets the fault; with SHATTERPROOF_EVERY_WRITE=1, each in turn.
"""

import os
import random
import shutil
import signal
import subprocess
import sys
from contextlib import chdir
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from typer.testing import CliRunner

import shatterproof as sp
from shatterproof.cli.main import app
from shatterproof.register import syncing
from support import platform_files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

INTERRUPTED = Path(platform_files.__file__).with_name("interrupted.py")
SHEET = """\
due: 2020-01-15 23:59
solutions: never
questions:
  - {id: q1, ask: What is 6 times 7?, number: 42, tolerance: 0}
  - {id: q2, written: Why?, points: 2}
"""
WEEK = {
    "init": "init next --from . --shift 520w",
    "roster": "roster class.csv",
    "assign": "assign hw",
    "collect": "collect hw first.zip --worksheet first.csv",
    "grade": "grade hw",
    "resubmit": "collect hw second.zip --worksheet second.csv",
    "regrade": "grade hw",
    "adjust": "adjust hw 0429 --days 2 --reason ill",
    "packets": "packets hw",
    "import-marks": "import-marks hw marks.csv",
    "export": "export hw --fill second.csv --output filled.csv --feedback feedback.zip",
    "report": "report hw",
    "print": "print hw",
}


def run(line):
    result = CliRunner().invoke(app, line.split())
    # Where the first try had finished, `init` rightly refuses a second.
    assert result.exit_code == 0 or "a course already" in str(result.exception), result


def hand_in(name, people, answer, day):
    work = {one: {"answers.yaml": f"q1: {answer}\nq2: Since.\n"} for one in people}
    platform_files.moodle_zip(Path(f"{name}.zip"), work)
    times = dict.fromkeys(people, datetime(2020, 1, day, 12))
    platform_files.moodle_worksheet(Path(f"{name}.csv"), people, times)


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    """For each command, the course before it and after it."""
    folder, stages = tmp_path_factory.mktemp("stages"), {}
    root = sp.Course.create(folder / "course", timezone="UTC", sheets=False).root
    with chdir(root):
        Path("sheets/hw.yaml").write_text(SHEET)
        people = platform_files.awkward_class(8)[5:]
        people[0] = replace(people[0], number="0429")
        platform_files.class_list(Path("class.csv"), people)
        hand_in("first", people, 41, day=15)
        hand_in("second", people[:2], 42, day=16)
        Path("marks.csv").write_text("id,q2\n" + "".join(f"{one.number},1.5\n" for one in people))
        os.utime("marks.csv", (4e9, 4e9))  # Saved after the grading.
        for name, line in WEEK.items():
            before = shutil.copytree(root, folder / f"before-{name}")
            run(line)
            stages[name] = before, state(root)
    return stages


def state(root):
    course, facts = sp.Course(root), {}
    for sheet in course.assigned_sheets():
        facts["marks"] = course.marks(sheet)
        facts["log"] = [(one.action, one.students, one.after) for one in course.adjustments(sheet)]
    for path in root.rglob("*"):
        name = path.relative_to(root)
        if path.is_file() and not any(part.startswith(".") for part in name.parts):
            # These hold a time, or a secret that is drawn anew.
            is_steady = name.parts[0] in ("submitted", "attempts", "feedback", "filled.csv")
            is_steady &= name.name != "submission_secret.txt"
            facts[str(name)] = path.read_bytes() if is_steady else path.stat().st_size > 0
    return facts


def start(fault, moment, name, root):
    command = [sys.executable, INTERRUPTED, fault, str(moment), *WEEK[name].split()]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=root, text=True, **pipes)


@pytest.mark.parametrize("name", WEEK)
def test_running_it_again_mends_any_fault(stages, name, tmp_path):
    before, expected = stages[name]
    root = shutil.copytree(before, tmp_path / "both")
    both = [start("count", 0, name, root) for _ in range(2)]
    said = [one.communicate(timeout=120)[1] for one in both]
    assert 0 in [one.returncode for one in both] and "Traceback" not in "".join(said), said
    assert state(root) == expected

    writes = range(1, max(int(text.split()[-1]) for text in said) + 1)
    for fault in ("kill", "full"):
        some = [random.Random(name + fault).choice(writes)]
        for moment in writes if os.environ.get("SHATTERPROOF_EVERY_WRITE") else some:
            root = shutil.copytree(before, tmp_path / f"{fault}-{moment}")
            command = start(fault, moment, name, root)
            text = command.communicate(timeout=120)[1]
            assert "Traceback" not in text, f"{fault} at write {moment}"
            assert command.returncode in ((0, -signal.SIGKILL) if fault == "kill" else (0, 2))
            with chdir(root):
                run(WEEK[name])
            assert state(root) == expected, f"{fault} at write {moment}"


def test_a_decision_that_the_gradebook_shows_stays_in_the_log(stages, tmp_path, monkeypatch):
    def full(*arguments):
        raise sp.ShatterproofError("No space left on device")

    course = sp.Course(shutil.copytree(stages["adjust"][0], tmp_path / "course"))
    monkeypatch.setattr(syncing, "reach_milestone", full)
    course.extend("hw", "0429", days=2, reason="ill", by="Kim")
    assert [(one.by, one.reason) for one in course.adjustments("hw")] == [("Kim", "ill")]


def test_marks_that_reached_only_the_log_are_shown_by_importing_again(stages, tmp_path):
    before, expected = stages["import-marks"]
    root = shutil.copytree(before, tmp_path / "course")
    shutil.copy(stages["export"][0] / "adjustments/hw.json", root / "adjustments")
    with chdir(root):
        run(WEEK["import-marks"])
    assert state(root) == expected
