import pytest

from shatterproof.errors import AuthorWarning, ShatterproofError
from shatterproof.verification.checks import verify_tasks
from support.own_questions import drawn, task_of

CODE = "ask: Do it.\ncode: f.py"
CASE = "import numpy as np\ndef case(rng):\n    return {'x': rng.normal(size=4)}\n"


def test_several_results_edge_cases_and_mistakes(tmp_path):
    source = CASE + (
        "EDGE_CASES = [{'x': [0, 1]}]\n"
        "def split(x):\n    return {'count': sum(x >= 0), 'mean': x.mean(), 'all': all(x >= 0)}\n"
        "def strict(x):\n    return {**split(x), 'count': np.sum(x > 0)}\n"
    )
    pool = drawn(tmp_path, f"{CODE}\nmistakes: [{{function: strict, feedback: Zero.}}]", f=source)
    assert verify_tasks([*pool.tasks, *pool.hidden]).passed
    edge = pool.hidden[0]
    answers = [(2, 0.5004), (1, 0.5), (2.001, 0.5), (2, 0.501)]
    codes = [edge.grade({"count": n, "mean": m, "all": True}).codes for n, m in answers]
    assert codes == [["correct"], ["mistake-1"], ["wrong-result"], ["wrong-result"]]
    assert "`split(x)`" in edge.text("function", "de")
    assert "`count`: It must be exact. `mean`: A deviation of" in edge.text("function", "en")


@pytest.mark.parametrize(
    ("rest", "place", "message"),
    [
        ("def f(x):\n    return np.random.rand()", "f.py, line 4", "another result each time"),
        ("def f(x):\n    return x[9]", "f.py, line 5", "IndexError"),
        ("def f(x)\n    return x", "f.py, line 4", "SyntaxError"),
        ("def f(x):\n    print(x)", "f.py, line 4", "returns None"),
        ("def f(x):\n    return np.nan", "f.py, line 4", "finite"),
        ("def f(x):\n    return x, None", "f.py, line 4", "a dict"),
        ("def f(y):\n    return 1", "f.py, line 2", r"keys of a case: \(x\)"),
        ("def f(x): return 1\ndef g(x): return 2", "s.yaml, line 4", "'function: g'"),
        ("def f(x): return x\ncase = None", "f.py, line 1", r"define case\(rng\)"),
        ("def f(x): return x\ndef case(rng): return {'x': np.random.rand()}", "line 5", "from rng"),
        ("def f(x): return 1\ndef case(rng): return {'x': rng}", "line 5", "numbers or arrays"),
    ],
)
def test_a_faulty_file(tmp_path, rest, place, message):
    with pytest.raises(ShatterproofError, match=f"{place}: .*{message}"):
        drawn(tmp_path, CODE, f=CASE + rest)


def test_a_result_that_is_all_rounding_error(tmp_path):
    with pytest.warns(AuthorWarning, match="hangs on rounding errors"):
        drawn(tmp_path, CODE, f=CASE + "def f(x):\n    return (x - x.mean()).sum()")


COMPUTED = "draw: {v: [[1, 2, 7]]}\ncompute: f.py\nask: A\nnumber: 3 middle\ntolerance: 0"


def test_a_computed_key(tmp_path):
    task = task_of(tmp_path, COMPUTED, f="def middle(v):\n    return v.mean()")
    assert (task.instance, task.solution()) == ({"v": [1, 2, 7]}, {"value": 10})
    with pytest.raises(ShatterproofError, match="line 2: middle gives another result"):
        task_of(tmp_path, COMPUTED, f="import random\ndef middle(v):\n    return random.random()")


def test_a_reference_that_returns_a_count_and_a_vector(tmp_path):
    pool = drawn(tmp_path, CODE, f=CASE + "def f(x):\n    return np.sum(x > 0), (x[0], x[1])")
    task = pool.hidden[0]
    x = task.instance["x"]
    count = sum(one > 0 for one in x)
    assert task.solution() == {"value_1": count, "value_2": x[:2]}
    assert task.grade({"value_1": count + 1, "value_2": x[:2]}).score == 0
    assert "Return 2 values." in task.text("function", "en")
