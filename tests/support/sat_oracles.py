"""MAX-E2-SAT and its reduction, straight from the definitions and sharing no code with ours."""

from itertools import product

from hypothesis import strategies as st
from pysat.examples.rc2 import RC2
from pysat.formula import WCNF

LECTURE = {"variables": 3, "clauses": [[1, 2], [-1, -2], [-2, -3], [-1, 3]]}


def satisfied(bits, clauses):
    true = {i if bit else -i for i, bit in enumerate(bits, 1)}
    return sum(a in true or b in true for a, b in clauses)


def optima(variables, clauses):
    """The best value, and all assignments that reach it."""
    values = {bits: satisfied(bits, clauses) for bits in product((0, 1), repeat=variables)}
    best = max(values.values())
    return best, [bits for bits, value in values.items() if value == best]


def rc2_optimum(clauses):
    formula = WCNF()
    for clause in clauses:
        formula.append(list(clause), weight=1)
    with RC2(formula) as solver:
        solver.compute()
        return len(clauses) - solver.cost


def sample(variables, clauses):
    rows = []
    for clause in clauses:
        numbers = range(1, variables + 1)
        rows.append(([int(i in clause) - int(-i in clause) for i in numbers], 1))
        for literal, sign, _ in product(clause, (1, -1), range(2)):
            rows.append(([sign * int(i == abs(literal)) for i in numbers], -1))
    return rows


def gadget_sample(variables, clauses, gadget):
    rows = []
    for clause in clauses:
        low, high = sorted(clause, key=abs)
        for a, b, label, copies in gadget:
            point = [0] * variables
            point[abs(low) - 1] = a * low // abs(low)
            point[abs(high) - 1] = b * high // abs(high)
            rows += [(point, label)] * copies
    return rows


def correct(w, rows):
    return sum(
        (1 if sum(a * b for a, b in zip(w, point, strict=True)) >= 0 else -1) == label
        for point, label in rows
    )


def planted(variables):
    """Clauses that alternating values, and only these, all satisfy; and those values."""
    signed = [i if i % 2 else -i for i in range(1, variables + 1)]
    pairs = zip(signed, signed[1:] + signed[:1], strict=True)
    return [[a, s * b] for a, b in pairs for s in (1, -1)], [int(i > 0) for i in signed]


@st.composite
def formulas(draw, max_variables=7, max_clauses=20):
    """With unused variables, repeated clauses and literals in any order."""
    variables = draw(st.integers(2, max_variables))
    literal = st.integers(-variables, variables).filter(bool)
    clause = st.tuples(literal, literal).filter(lambda pair: abs(pair[0]) != abs(pair[1]))
    return variables, tuple(draw(st.lists(clause, min_size=1, max_size=max_clauses)))


def function_scores(exercise, function, seeds=10):
    """What a student's function earns on the edge cases and on some variants."""
    import numpy as np

    from shatterproof.core.task import Task

    edge_cases = exercise.function.edge_cases(exercise.read_settings({}))
    tasks = [Task(exercise, case) for case in edge_cases]
    scores = set()
    for task in [*tasks, *map(exercise.generate, range(seeds))]:
        values = [task.instance[name] for name in exercise.function.parameters]
        result = function(*(np.array(v) if isinstance(v, list) else v for v in values))
        parts = result if len(task.fields) > 1 else [result]
        names = [field.name for field in task.fields]
        scores.add(task.grade(dict(zip(names, parts, strict=True))).score)
    return scores
