import json

import pytest

import shatterproof as sp
from support.courses import run


@pytest.fixture
def shatterproof(tmp_path):
    return lambda *words, **options: run("shatterproof", *words, cwd=tmp_path, **options)


def test_list_loads_nothing_heavy(shatterproof):
    done = shatterproof("list", "--json", env={"PYTHONPROFILEIMPORTTIME": "1"})
    listed = [tuple(row.values()) for row in json.loads(done.stdout)]
    assert listed == [(one.name, one.topic, one.title()) for one in sp.catalogue()]
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "scipy", "nbgrader", "matplotlib", "shatterproof.core.exercise"}


def test_a_solution_passes_check_and_another_seeds_does_not(shatterproof):
    variant = ("separating-hyperplane", "--set", "dimension=3", "--json")
    solution = shatterproof("solve", *variant, "--seed", "a").stdout
    assert len(json.loads(solution)["w"]) == 3
    own = shatterproof("check", *variant, "--seed", "a", input=solution)
    other = shatterproof("check", *variant, "--seed", "b", solution)
    assert (own.returncode, json.loads(own.stdout)["score"]) == (0, 1.0)
    assert (other.returncode, json.loads(other.stdout)["status"]) == (1, "wrong")


def test_own_data_comes_from_dimacs_csv_and_yaml(shatterproof, tmp_path):
    (tmp_path / "f.cnf").write_text("p cnf 3 4\n1 2 0 -1 -2 0\n-2 -3 0\n-1 3\n")
    (tmp_path / "p.csv").write_text("x;y;label\n0,5;1;1\n-1;-1;-1\n")
    (tmp_path / "b.yaml").write_text("n: 100\nvc_dimension: 1\ndelta: 0,1\n")
    for words in (
        ("max-e2-sat", "--instance", "f.cnf", "assignment=010"),
        ("separating-hyperplane", "--instance", "p.csv", "w=1 1", "u=0"),
        ("generalization-bound", "--instance", "b.yaml", "epsilon=0,8482"),
    ):
        done = shatterproof("check", *words)
        assert (done.returncode, done.stdout.splitlines()[0]) == (0, "correct (100%)"), done.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("show", "sample-sise"), "Did you mean 'sample-size'"),
        (("show", "max-e2-sat", "--instance", "none.cnf"), "Cannot read none.cnf"),
        (("show", "max-e2-sat", "--set", "variables=-1"), "variables"),
        (("grade", "week01"), "has no course.yaml"),
        (("init", "c", "--timezone", "Berlin"), "Did you mean 'Europe/Berlin'"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(shatterproof, words, message):
    done = shatterproof(*words)
    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_the_demo_marks_its_class(shatterproof, tmp_path):
    printed = shatterproof("demo", "week").stdout
    rows = {line.split()[0]: line for line in printed.splitlines() if line.strip()}
    for student, mark in {"right": "14/14", "blank": "0/14", "late": "12.6/14"}.items():
        assert f" {mark}" in rows[student]
    assert "needs-review" in rows["borrowed-id"]
    assert "14/14" not in rows["copied"] + rows["slips"]
    assert (tmp_path / rows["feedback"].split()[1]).is_file()
    assert "needs-review" in rows["mixed"]
    feedback = (tmp_path / rows["feedback"].split()[1]).read_text("utf-8")
    assert "lost the factor 2" in feedback and "An upper bound must hold" in feedback
    packet, exam = (tmp_path / rows[word].split()[-1] for word in ("a", "the"))
    assert "Argues for any three points" in packet.read_text("utf-8")
    assert exam.read_text("utf-8").count("Duration: 45 minutes") == 8
    assert "is not empty" in shatterproof("demo", ".").stderr


def test_a_fault_in_an_own_exercise_is_named_by_its_line(shatterproof, tmp_path):
    (tmp_path / "course.yaml").write_text("id: c\nseed: s\n")
    (tmp_path / "exercises").mkdir()
    (tmp_path / "exercises" / "mine.py").write_text(
        "import dataclasses, shatterproof as sp\n"
        "def working(instance):\n"
        "    return oops\n"
        "EXERCISE = dataclasses.replace(sp.exercise('sample-size'), name='mine', working=working)\n"
    )
    done = shatterproof("solve", "mine")
    assert done.returncode == 2
    assert done.stderr.endswith("mine.py, line 3: NameError: name 'oops' is not defined\n")
