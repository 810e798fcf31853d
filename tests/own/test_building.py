import subprocess
import sys

SCRIPT = """
import sys
from shatterproof.own.building import build
from shatterproof.own.places import Place
from shatterproof.own.schema import Definition

parts = [
    {"ask": "A << n >>", "number": "sqrt(n)"},
    {"ask": "B", "formula": "n exp(x)", "variables": {"x": {"from": 0, "to": 1}}},
    {"ask": "C", "choice": {"right": "R", "wrong": "W"}},
]
task = build(Definition(draw={"n": [2, 3]}, parts=parts), "x", Place(str), None).generate()
assert task.statement("de") and task.grade(task.solution()).feedback() == "Correct."
print(*sys.modules)
"""


def test_drawing_judging_and_wording_need_neither_a_course_nor_numpy():
    loaded = set(subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split())
    assert "shatterproof.own.variant" in loaded
    assert not loaded & {"numpy", "scipy", "nbformat", "rich", "shatterproof.course"}
