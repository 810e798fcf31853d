"""A course with every sort of own work, some of it graded and some of it free to practise."""

import shatterproof as sp

PAST, FUTURE = "2020-01-15 23:59", "2099-06-15 23:59"
PYTHON_EXERCISE = """
from shatterproof.authoring import *
{imports}

class Number(Instance):
    n: int

EXERCISE = Exercise(
    name="{name}", topic="warm-up", instance=Number, settings=Settings, practice={practice},
    texts=Texts(en="@@ title\\n{name}\\n@@ statement\\nDouble $<< n >>$.\\n"
                   "@@ solution\\nSECRET-{name}\\n@@ feedback off\\nNo."),
    generator=lambda source, size: Number(n=source.integer(1, {top})),
    fields=lambda number: [Field("twice", "integer")],
    solver=lambda number: {{"twice": 2 * number.n}},
    grader=lambda number, twice: Verdict.right() if twice == 2 * number.n else Verdict.wrong("off"),
)
"""
OVER = rf"""
title: {{en: Over and done, de: Abgeschlossen}}
due: {PAST}
variants: 4
questions:
  - id: number
    draw: {{M: [10, 100, 1000], eps: {{from: 0.02, to: 0.09, step: 0.01}}}}
    ask: Which is the least $N$ with $2 \cdot << M >> e^{{-2 \cdot << eps >>^2 N}} \le 0.05$?
    number: ceil(ln(2M/0.05) / (2 eps^2))
    tolerance: 0
    solution: Take logarithms and solve for $N$.
  - id: formula
    ask: {{en: "Solve $2 e^{{-2 x^2 N}} = 1/20$ for $x > 0$.", de: "Lösen Sie nach $x > 0$ auf."}}
    formula: sqrt(ln(40) / (2N))
    variables: {{N: {{from: 1, to: 60, step: 1}}}}
  - id: several
    ask: Which of these can be a growth function?
    choice: {{right: [$N + 1$, $2^N$], wrong: [$N!$, $3^N$]}}
  - id: one
    ask: What follows from a VC dimension of 3?
    choice:
      right: [No set of four points is shattered wherever in the plane they are placed.]
      wrong: [Every set of three points is shattered., The class is finite.]
  - id: parts
    draw: {{mu: {{from: 2, to: 9}}, c: [0.6, 0.7, 0.8]}}
    ask: We estimate $\mu = << mu >>$ by $<< c >>$ times a mean. ![Axes](axes.svg)
    parts:
      - {{ask: Give the bias., number: (c - 1) mu, name: bias}}
      - {{ask: Give its square., number: bias^2, points: 2}}
  - {{id: computed, draw: {{k: [2, 3, 5]}}, compute: cube.py, ask: Cube << k >>., number: cube}}
  - {{id: typed, exercise: union-bound}}
  - {{id: python, exercise: was-graded}}
  - {{id: numpy, exercise: with-numpy}}
  - {{id: hidden, ask: SECRET-hidden, number: 1, practice: false}}
  - {{id: large, exercise: max-e2-sat, settings: {{variables: 14}}}}
"""
RUNNING = f"""
due: {FUTURE}
variants: 12
questions:
  - {{id: fixed, ask: SECRET-fixed, number: 4711}}
  - {{id: free, ask: Give six times seven., number: 42, practice: true}}
  - {{id: varied, exercise: is-graded}}
  - {{id: constant, exercise: one-variant}}
  - {{id: typed, exercise: typed-graded}}
  - {{id: built_in, exercise: sample-size}}
  - {{id: unlisted, exercise: max-e2-sat, practice: false}}
"""
EXAM = f"due: {FUTURE}\nexam: true\nvariants: 2\nquestions: [{{id: q1, exercise: sauer-bound}}]\n"


def python_exercise(name, top=10**6, practice=None, imports=""):
    return PYTHON_EXERCISE.format(name=name, top=top, practice=practice, imports=imports)


def course_with_own_work(root):
    course = sp.Course.create(root, sheets=[])
    files = {
        "sheets/over.yaml": OVER,
        "sheets/running.yaml": RUNNING,
        "sheets/final.yaml": EXAM,
        "sheets/draft.yaml": "questions: [{id: q1, exercise: on-a-draft}]",
        "sheets/cube.py": "def cube(k):\n    return k**3\n",
        "sheets/axes.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40">'
        '<path d="M5 0v35h55" fill="none" stroke="black"/></svg>',
        "exercises/union-bound.yaml": "title: The union bound\ndraw: {M: {from: 3, to: 40}}\n"
        "ask: Each of << M >> events has probability 0.01. Bound their union's.\nnumber: M / 100\n",
        "exercises/typed-graded.yaml": "draw: {M: {from: 3, to: 4000}}\n"
        "ask: SECRET-typed-graded << M >>\nnumber: M / 100\n",
        "exercises/was_graded.py": python_exercise("was-graded"),
        "exercises/is_graded.py": python_exercise("is-graded", top=30),
        "exercises/one_variant.py": python_exercise("one-variant", top=1),
        "exercises/on_a_draft.py": python_exercise("on-a-draft"),
        "exercises/on_no_sheet.py": python_exercise("on-no-sheet"),
        "exercises/regardless.py": python_exercise("regardless", practice=True),
        "exercises/with_numpy.py": python_exercise("with-numpy", imports="import numpy"),
    }
    for name, text in files.items():
        (course.root / name).parent.mkdir(exist_ok=True)
        (course.root / name).write_text(text, encoding="utf-8")
    for sheet in ("over", "running", "final"):
        course.assign(sheet)
    return course
