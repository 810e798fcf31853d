"""The helper as it is released, loaded without a kernel."""

import ast
import base64
import builtins
import json
import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import shatterproof as sp
from shatterproof.core.task import Task
from shatterproof.execution.jobs import REPORT_FUNCTION
from shatterproof.notebooks.bundle import helper_source, public_data
from shatterproof.notebooks.parts import parts_by_choice
from shatterproof.questions.kinds import read_entry
from support.own_questions import task_of

EXERCISES = {exercise.name: exercise for exercise in sp.catalogue()}
WITH_FUNCTION = [name for name, exercise in EXERCISES.items() if exercise.function]


@pytest.fixture
def released(tmp_path, monkeypatch):
    """Opens a sheet whose only question has only this task."""

    def open_sheet(task, *, function=False, language="en", student="alice", source=None):
        mode = "function" if function else "values"
        posed = read_entry({"id": "q1", "exercise": "any", "mode": mode}).posed(task, language)
        variant = {
            "instance": task.instance,
            "fields": [field.arguments() for field in task.fields],
            "statement": posed.statement,
            "figure": posed.figure or "",
            "parameters": posed.parameters,
        }
        data = public_data(
            "s", "salt", language, "", {"q1": [variant]}, {"q1": parts_by_choice(task)}
        )
        (tmp_path / "sheet.variants").write_bytes(data)
        (tmp_path / "sheet.py").write_text(source or helper_source(), encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        sys.modules.pop("sheet", None)
        return __import__("sheet").open_sheet(student)

    yield open_sheet
    sys.modules.pop("sheet", None)


@pytest.fixture
def reports(monkeypatch):
    sent = []
    monkeypatch.setattr(builtins, REPORT_FUNCTION, lambda r: sent.append(json.loads(r)), False)
    return sent


def test_no_two_bundled_modules_define_the_same_name():
    defined, imported = Counter(), {}
    for node in ast.parse(helper_source()).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                origin = getattr(node, "module", alias.name)
                assert origin.partition(".")[0] in sys.stdlib_module_names
                assert imported.setdefault(alias.asname or alias.name, origin) == origin
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined[node.name] += 1
        else:
            names = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            defined.update({n.id for n in names if isinstance(n.ctx, ast.Store)})
    assert {"read_answer", "open_sheet"} <= defined.keys()
    assert [name for name, count in defined.items() if count > 1 or name in imported] == []
    assert "import shatterproof" not in helper_source()
    assert "from shatterproof" not in helper_source()


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_is_recorded_and_echoed(released, reports, capsys, name):
    task = EXERCISES[name].generate("helper")
    question = released(task, language="de")
    stub = read_entry({"id": "q1", "exercise": "any"}).answer_stub(task, "de")
    exec(stub, {"q1": question})
    assert reports == []
    with pytest.raises(Exception, match="q1"):
        question._require_answer()
    question.answer(**task.solution())
    question._require_answer()
    result = task.grade(reports[-1]["answer"])
    assert result.score == 1
    echo = capsys.readouterr().out
    assert all(f"{field} = {value}" in echo for field, value in result.as_read.items())
    assert task.statement("de") in question._repr_markdown_()
    assert all(hasattr(question, key) for key in task.instance if key[0] != "_")


@pytest.mark.parametrize("name", WITH_FUNCTION)
def test_a_function_that_returns_the_solution_earns_full_marks(released, reports, name):
    exercise = EXERCISES[name]
    example = exercise.generate("helper")
    assert exercise.function.name in example.text("function", "de")
    question = released(example, function=True)
    assert exercise.function.name in repr(question)
    edges = exercise.function.edge_cases(exercise.read_settings({}))
    for case, task in enumerate([example, *(Task(exercise, edge) for edge in edges)]):
        solution = task.solution()
        values = tuple(solution.get(field.name) for field in task.fields)
        for returned in (solution, values if len(values) > 1 else values[0]):
            question.answer(lambda *arguments, returned=returned: returned)
            sys.modules["sheet"].call_on_hidden_instance("q1", case, json.dumps(task.instance))
            assert reports[-1]["case"] == case
            assert task.grade(reports[-1]["answer"]).score == 1, task.instance


@pytest.mark.parametrize(
    "call",
    ["[1, 2], 3", "[1, 2], u=3", "([1, 2], 3)", "{'w': [1, 2]}, u=3", "np.array([1, 2]), u=3"],
)
def test_unnamed_values_go_to_the_fields_in_order(released, reports, call):
    question = released(EXERCISES["separating-hyperplane"].generate(dimension=2))
    exec(f"q1.answer({call})", {"q1": question, "np": np})
    assert reports[-1]["answer"] == {"w": [1, 2], "u": 3}


def test_one_array_may_hold_all_fields(released, reports):
    released(EXERCISES["split-deviation"].generate()).answer(np.array([0.5, 1, 2]))
    assert reports[-1]["answer"] == {"tail": 0.5, "hoeffding": 1, "union": 2}


def test_a_function_is_tried_on_the_example_and_its_stub_is_no_answer(released, capsys):
    task = EXERCISES["sample-size"].generate()
    question = released(task, function=True)
    asked = read_entry({"id": "q1", "exercise": "any", "mode": "function"})
    exec(asked.answer_stub(task, "en"), {"q1": question})
    with pytest.raises(Exception, match="no readable answer"):
        question._require_answer()
    question.answer(lambda vc_dimension, epsilon, delta: 1000 + vc_dimension)
    question._require_answer()
    assert f"n = {1000 + task.instance['vc_dimension']}" in capsys.readouterr().out


def test_the_reference_s_own_code_is_right_on_rows_of_any_length(released, reports, tmp_path):
    source = """
        from fractions import Fraction
        def case(rng):
            return {"rows": [[Fraction(1, 3)], [Fraction(1, 7), int(rng.integers(9))]]}
        def total(rows):
            return sum(map(sum, rows))
    """
    task = task_of(tmp_path, "ask: Add them.\ncode: f.py", f=source)
    rows = released(task, function=True).rows
    assert task.grade({"value": sum(map(sum, rows))}).score == 1


def test_data_with_the_name_of_a_keyword_gets_an_underscore(released, tmp_path):
    question = released(task_of(tmp_path, "draw: {lambda: [2]}\nask: Go.\nnumber: lambda/3"))
    assert question.lambda_ == 2
    assert "`q1.lambda_`" in question._repr_markdown_()


def test_changing_the_data_does_not_change_the_question(released):
    task = EXERCISES["separating-hyperplane"].generate()
    question = released(task)
    question.points[:] = 0
    assert question.points.tolist() == task.instance["points"]


def test_an_empty_id_is_the_hub_user_or_stops(released, monkeypatch, capsys):
    task = EXERCISES["sample-size"].generate()
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)
    with pytest.raises(Exception, match="Type your student id"):
        released(task, student="")
    monkeypatch.setenv("JUPYTERHUB_USER", "ada")
    released(task, student="")
    assert "sheet for ada" in capsys.readouterr().out


def test_the_first_release_s_helper_reads_today_s_variants(released, capsys):
    stored = Path(__file__).parents[1] / "compatibility/format-1/source/week01/sheet_week01.py"
    task = EXERCISES["max-e2-sat"].generate()
    released(task, source=stored.read_text("utf-8")).answer(**task.solution())
    assert f"assignment = {task.solution()['assignment']}" in capsys.readouterr().out


def test_a_problem_is_told_in_the_sheet_s_language(released, capsys):
    released(EXERCISES["sample-size"].generate(), language="de").answer("1/2")
    assert "`1/2` ist keine ganze Zahl." in capsys.readouterr().out


def test_missing_variants_are_named_in_both_languages(tmp_path):
    helper = {"__file__": str(tmp_path / "sheet.py"), "__name__": __name__}
    exec(helper_source(), helper)
    with pytest.raises(Exception, match=r"Put sheet\.variants .* / sheet\.variants fehlt"):
        helper["open_sheet"]("ada")


def complaint(question):
    try:
        question._require_answer()
    except Exception as error:
        return str(error)


@pytest.mark.parametrize(
    ("name", "call", "named"),
    [
        ("ghost-sample", "p_b=0.5, p_a=..., smallest_n=...", "p_a, smallest_n"),
        ("ghost-sample", "p_b=0.5, smallest_n=3", "p_a"),
        ("ghost-sample", "p_b=0.5, p_a=None, smallest_n=3", None),
        ("separating-hyperplane", "w=[1, 2], u=...", "u"),
        ("separable-or-not", "separable='ja', w=..., u=..., weights=...", "w, u"),
        ("separable-or-not", "separable='no', w=..., u=..., weights=None", "weights"),
        ("separable-or-not", "separable='yes', w=[1, 2], u=0, weights=...", None),
        ("lp-outcome", "outcome='unbounded', v=[0] * len(q1.c), r=..., y=...", "r"),
        ("lp-outcome", "outcome=..., v=[0] * len(q1.c), r=..., y=...", "outcome"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_validate_names_the_parts_that_are_still_needed(released, name, call, named, seed):
    settings = {"dimension": 2} if name.startswith("separ") else {}
    question = released(EXERCISES[name].generate(seed, **settings))
    exec(f"q1.answer({call})", {"q1": question})
    assert complaint(question) == (named and f"q1 is not complete. Still to fill in: {named}.")


def test_with_an_empty_id_every_cell_asks_for_it(released, monkeypatch):
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)
    released(EXERCISES["sample-size"].generate())
    names = {"open_sheet": sys.modules["sheet"].open_sheet}
    for cell in (
        "q1 = open_sheet('', 'q1')",
        "q1.show()",
        "q1.delta",
        "q1.answer(n=3)",
        "q1._require_answer()",
    ):
        with pytest.raises(Exception, match="Type your student id"):
            exec(cell, names)


def test_a_picture_is_stored_once_and_private_data_are_not_listed(tmp_path):
    picture = "data:image/png;base64," + base64.b64encode(random.Random(0).randbytes(9000)).decode()
    variant = {"instance": {"_order": [1]}, "figure": "", "statement": f"See ![]({picture})."}
    data = public_data("s", "salt", "en", "", {"q1": [variant] * 64})
    assert len(data) < 15_000
    (tmp_path / "sheet.variants").write_bytes(data)
    helper = {"__file__": str(tmp_path / "sheet.py"), "__name__": __name__}
    exec(helper_source(), helper)
    question = helper["open_sheet"]("ada")
    assert (question._repr_markdown_(), repr(question)) == (variant["statement"], "See ![]().")
    assert "_order" not in dir(question)
