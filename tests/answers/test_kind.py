"""A kind of answer is added to a copy of the package, and every front end takes it up."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import shatterproof

NEW_FILES = {
    "clock.py": """
import re

from shatterproof.answers.kind import Kind
from shatterproof.answers.problems import UnreadableError


class Clock(Kind):
    name = "clock"
    arguments = {"hours": 24}
    may_be_numbered = False
    on_paper = "small-boxes"
    plausible = ("0:00", "0:01", "11:59")

    def parse(self, value):
        value = self.show(value) if type(value) is int else value
        time = re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", str(value))
        if not time or int(time[1]) >= self.field.hours:
            raise UnreadableError("not-a-time", text=value)
        return 60 * int(time[1]) + int(time[2])

    def show(self, entry):
        return f"{entry // 60}:{entry % 60:02}"

    def buttons(self, language, option_label):
        return {"0:00": "midnight"}

    def junk(self):
        return {**super().junk(), "too many minutes": "1:60"}
""",
    "clock.en.md": "@@ not-a-time\n{text} is no time.\n",
    "clock.de.md": "@@ not-a-time\n{text} ist keine Uhrzeit.\n",
}
EXERCISE = """
from shatterproof.authoring import Exercise, Field, Instance, Settings, Texts, Verdict


class Start(Instance):
    minute: int


def part(given, right):
    return Verdict.right() if given == right else Verdict.wrong("off")


TEXT = '''
@@ title
Later
@@ statement
What time is it one and two hours after 0:<< minute >>? When does the third hour end?
@@ hint
Count.
@@ solution
Add one hour twice.
@@ feedback off
Not quite.
'''
EXERCISE = Exercise(
    name="later",
    topic="time",
    texts=Texts(en=TEXT),
    instance=Start,
    settings=Settings,
    generator=lambda source, settings: Start(minute=source.integer(10, 59)),
    fields=lambda start: [
        Field("end", "clock", optional=True),
        Field("times", "clock", (2,), hours=12),
    ],
    solver=lambda start: {"end": "3:00", "times": [f"1:{start.minute}", f"2:{start.minute}"]},
    grader=lambda start, end, times: (
        Verdict.weighted(
            (1, part(end, 180)),
            (1, part(times, (60 + start.minute, 120 + start.minute))),
        )
    ),
    closed_form={"end": 1, "times": 1},
)
"""
USE = """
import json
from pathlib import Path

import shatterproof as sp
from shatterproof.practice import replies, widgets
from shatterproof.printing import write_html, write_moodle_xml
from shatterproof.verification import probes

sp.Course.create("course")
Path("course/exercises").mkdir(exist_ok=True)
Path("later.py").rename("course/exercises/later.py")
Path("course/sheets/s.yaml").write_text(
    "title: S\\nvariants: 2\\n"
    "questions: [{id: q1, exercise: later}, {id: q2, exercise: sample-size}]"
)
course = sp.Course("course")
course.assign("s")
task = course.task("s", "q1", "ada")
answers = [task.solution(), {"times": "1:00; 2:00"}, {"times": "1:00 13:00"}]
print(json.dumps({
    "statuses": [task.grade(answer).status for answer in answers],
    "failures": sp.verify(task.exercise, seeds=10).failures,
    "junk": list(probes.junk(task.fields)),
    "read": replies.read(task, "de", {"times": "(01:30, 2:30)"})["fields"]["times"],
    "view": widgets.field_view(task, task.fields[1], "en"),
    "paper": write_html(course, "s", students="ada").sheets.read_text("utf-8"),
    "left out": write_moodle_xml(course, "s", variants=1).left_out,
}))
"""
STUDENT = """
from sheet_s import open_sheet

q1 = open_sheet("ada", "q1")
q1.answer(times="01:30 2:30")
q1.answer(times="1:30 13:00")
"""


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("kind")


@pytest.fixture(scope="module")
def seen(folder):
    package = shutil.copytree(Path(shatterproof.__file__).parent, folder / "src" / "shatterproof")
    for name, text in NEW_FILES.items():
        (package / "answers" / "kinds" / name).write_text(text, "utf-8")
    (folder / "later.py").write_text(EXERCISE, "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(package.parent)}
    return json.loads(python("-c", USE, cwd=folder, env=environment))


def test_it_is_graded_and_verified(seen):
    assert seen["statuses"] == ["correct", "wrong", "invalid"]
    assert seen["failures"] == []
    assert "too many minutes" in seen["junk"]


def test_it_is_practised(seen):
    assert seen["read"] == {"read": "[1:30, 2:30]"}
    assert seen["view"]["widget"] == "pick"
    assert seen["view"]["options"] == [{"value": "0:00", "label": "midnight"}]


def test_it_is_printed_and_kept_from_moodle(seen):
    assert '<div class="small-boxes">' in seen["paper"]
    assert seen["left out"] == {"q1": "later: 'end' is neither a number nor a choice."}


@pytest.mark.usefixtures("seen")
def test_the_released_helper_reads_it_with_the_standard_library_alone(folder):
    printed = python("-S", "-E", "-c", STUDENT, cwd=folder / "course" / "release" / "s")
    assert "times = [1:30, 2:30]" in printed
    assert "`13:00` is no time." in printed
