"""`shatterproof report` on 1,000 students, of whom ten have copied. A third of all answers slip."""

import json
import random
import tempfile
from pathlib import Path

from timing import assigned_course, compile_bytecode, hand_in, measure

from shatterproof.answers.plain import plain_data

if __name__ == "__main__":
    compile_bytecode()
    with tempfile.TemporaryDirectory() as scratch:
        course, source = assigned_course(Path(scratch)), random.Random(1)
        students = [f"s{number:04}" for number in range(1000)]
        for number, student in enumerate(students):
            answers = {}
            for question in course.issued("week01").points:
                task = course.task(
                    "week01", question, students[-number] if number <= 10 else student
                )
                slips = [one for m in task.exercise.mistakes if (one := m.answer(task.model))]
                has_slipped = slips and source.random() < 1 / 3
                answers[question] = source.choice(slips) if has_slipped else task.solution()
            hand_in(course.root, student, "answers.json", json.dumps(plain_data(answers)))
        course.grade("week01")
        run = measure("-m", "shatterproof", "report", "week01", cwd=course.root)
        page = (course.root / "reports" / "week01.html").read_text("utf-8")
        listed = page.partition('id="lookalikes"')[2]
        found = sum(f"<td>{student}</td>" in listed for student in students[1:11])
        print(f"report: {run.seconds:.1f} s, {run.peak_mb:.0f} MB; {found} of 10 copiers listed")
