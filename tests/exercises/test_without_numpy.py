"""At default sizes an exercise needs neither numpy nor scipy, so a browser need not load them."""

import subprocess
import sys

SCRIPT = """
import sys

sys.modules["numpy"] = sys.modules["scipy"] = None
import shatterproof as sp

for exercise in sp.catalogue():
    tasks = [exercise.generate(seed) for seed in range(4)]
    for task in tasks:
        slips = [mistake.answer(task.model) for mistake in exercise.mistakes]
        answers = [task.solution(), tasks[0].solution(), *filter(None, slips)]
        results = [task.grade(answer) for answer in answers]
        assert results[0].status == "correct", (exercise, results[0].verdict)
        for result in results:
            assert "grader-error" not in result.codes, (exercise, result.verdict)
            assert result.feedback("en") and result.feedback("de")
        results[1].figure()
    for language in ("en", "de"):
        assert task.statement(language) and task.worked_solution(language)
        task.hints(language)
    task.figure()
    print(exercise.name)
"""


def test_every_exercise_is_drawn_judged_and_worded_with_both_imports_blocked():
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    assert {"max-e2-sat", "reduction-round-trip", "break-gadget"} < set(run.stdout.split())
