"""Own questions for tests, built from their lines as `assign` builds them."""

import textwrap
from pathlib import Path

from shatterproof.course.sheets import read_sheet
from shatterproof.questions.pools import Drawing


def drawn(folder, lines, count=8, **files):
    """The pool of a question whose first line is line 3 of its sheet. It passes the checks."""
    sheets = Path(folder, "sheets")
    sheets.mkdir(exist_ok=True)
    for name, source in files.items():
        (sheets / f"{name}.py").write_text(textwrap.dedent(source).strip(), "utf-8")
    body = textwrap.indent(textwrap.dedent(lines).strip(), "    ")
    (sheets / "s.yaml").write_text(f"questions:\n  - id: q1\n{body}\n", "utf-8")
    sheet, document = read_sheet(sheets / "s.yaml")
    pool = sheet.marked[0].draw_pool(
        Drawing(Path(folder), "seed", count, lambda keys: document.where(["questions", 0, *keys]))
    )
    pool.tasks[0].exercise.check_drawn([*pool.tasks, *pool.hidden])
    return pool


def task_of(folder, lines, **files):
    return drawn(folder, lines, 1, **files).tasks[0]


def letters(task, *texts):
    """The letters under which a student reads these options."""
    lines = [line for line in task.statement().splitlines() if line.startswith("- **")]
    return " ".join(line[4] for line in lines if line[9:] in texts)
