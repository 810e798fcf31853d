"""A new built-in exercise is its own files. These tests drop some into a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import shatterproof as sp

FILES = {
    "generators/{topic}/{name}.py": """
from shatterproof.authoring import Instance

class Number(Instance):
    n: int

def draw(source, settings):
    return Number(n=source.integer(1, 999))
""",
    "graders/{topic}/{name}.py": """
from shatterproof.authoring import Verdict

def grade(given, *, twice):
    return Verdict.right() if twice == 2 * given.n else Verdict.wrong("off")
""",
    "exercises/{topic}/{name}/__init__.py": """
from shatterproof.authoring import Exercise, Field, Settings
from shatterproof.generators.{topic}.{name} import Number, draw
from shatterproof.graders.{topic}.{name} import grade

PLACE = {place}
EXERCISE = Exercise(
    file=__file__,
    instance=Number,
    settings=Settings,
    generator=draw,
    fields=lambda given: [Field("twice")],
    solver=lambda given: dict(twice=2 * given.n),
    grader=grade,
)
""",
    "exercises/{topic}/{name}/en.md": """
@@ title
Doubling
@@ statement
Double << n >>.
@@ solution
It is << solution.twice >>.
@@ feedback off
Add it to itself.
""",
}


@pytest.fixture
def package(tmp_path):
    source = Path(sp.__file__).parent
    return shutil.copytree(source, tmp_path / source.name, ignore=shutil.ignore_patterns("*.pyc"))


def add(package, **parts):
    for pattern, text in FILES.items():
        path = package / pattern.format(**parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.format(**parts), "utf-8")


def python(package, *words):
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    command = [sys.executable, *words]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def listed(package):
    return json.loads(python(package, "-m", "shatterproof", "list", "--json").stdout)


def test_a_new_exercise_takes_its_place_and_verifies(package):
    add(package, topic="vc_dimension", name="a_double", place=15)
    rows = listed(package)
    names = [row["name"] for row in rows]
    assert [name for name in names if name != "a-double"] == [one.name for one in sp.catalogue()]
    at = names.index("a-double")
    assert names.index("count-dichotomies") < at < names.index("growth-function")
    assert rows[at] == {"name": "a-double", "topic": "vc-dimension", "title": "Doubling"}
    done = python(package, "-m", "shatterproof", "verify", "a-double", "--seeds", "5", "--json")
    assert json.loads(done.stdout)["a-double"]["passed"]


def test_a_new_topic_brings_its_place_and_title(package):
    add(package, topic="warm_up", name="a_double", place=10)
    (package / "exercises/warm_up/__init__.py").write_text("PLACE = 0\n")
    (package / "exercises/warm_up/en.md").write_text("@@ title\nTo begin with\n")
    script = (
        "from shatterproof.practice.offering import offer; t = offer(None).menu.topics[0]; print(t)"
    )
    first = python(package, "-c", script).stdout
    assert "name='warm-up', titles={'en': 'To begin with'" in first
    assert "<Exercise a-double>" in first


def test_one_name_in_two_topics_is_refused(package):
    add(package, topic="hardness", name="sample_size", place=10)
    done = python(package, "-m", "shatterproof", "list")
    assert done.returncode == 2
    assert "sample_size: the name is taken by" in done.stderr


def test_list_imports_no_exercise():
    script = (
        "import sys; from shatterproof.exercises.registry import listing; listing('de');"
        "print([name for name in sys.modules if name.startswith('shatterproof.exercises.')])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.strip() == "['shatterproof.exercises.registry']"


def test_exercises_keep_the_order_of_teaching():
    names = [one.name for one in sp.catalogue()]
    some = ["classify-points", "fewest-errors", "max-e2-sat", "sauer-bound", "vc-proof"]
    assert sorted(some, key=names.index) == some
