"""Time and peak memory of `shatterproof grade` on 500 and on 5,000 answer files."""

import json
import shutil
import tempfile
from pathlib import Path

from timing import assigned_course, compile_bytecode, hand_in, measure, require_full_marks

if __name__ == "__main__":
    compile_bytecode()
    with tempfile.TemporaryDirectory() as scratch:
        course = assigned_course(Path(scratch, "empty"))
        seconds = []
        for size in (500, 5000):
            root = Path(shutil.copytree(course.root, Path(scratch, str(size))))
            for student in (f"s{number:04}" for number in range(size)):
                tasks = {
                    q: course.task("week01", q, student) for q in course.issued("week01").points
                }
                lines = (f"{q}: {json.dumps(task.solution())}\n" for q, task in tasks.items())
                hand_in(root, student, "answers.yaml", "".join(lines))
            run = measure("-m", "shatterproof", "grade", "week01", cwd=root)
            require_full_marks(root, size)
            again = measure("-m", "shatterproof", "grade", "week01", cwd=root).seconds
            print(f"{size:5} files {run.seconds:6.1f} s {run.peak_mb:5.0f} MB, again {again:.1f} s")
            seconds.append(run.seconds)
        print(f"Ten times the files take {seconds[1] / seconds[0]:.1f} times as long.")
