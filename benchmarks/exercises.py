"""Median time to generate a variant and to grade its solution, with default settings."""

import sys
import time
from statistics import median

import shatterproof as sp

SEEDS = 100
SOLVING = ("reference", "generators", "graders")


def forget_solutions() -> None:
    """Empty the solvers' caches, so that every call does all its work."""
    for name, module in list(sys.modules.items()):
        if name.startswith(tuple(f"shatterproof.{package}." for package in SOLVING)):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


if __name__ == "__main__":
    print(f"{'':26}generate ms  grade ms")
    for exercise in sp.catalogue():
        generating, tasks = [], []
        for seed in range(SEEDS):
            forget_solutions()
            start = time.perf_counter()
            tasks.append(exercise.generate(seed))
            generating.append(time.perf_counter() - start)
        grading = []
        for task, solution in [(task, task.solution()) for task in tasks]:
            fresh = exercise.restore(task.instance)
            forget_solutions()
            start = time.perf_counter()
            status = fresh.grade(solution).status
            grading.append(time.perf_counter() - start)
            if status != "correct":
                raise SystemExit(f"{exercise.name} calls its solution {status}.")
        print(f"{exercise.name:26}{median(generating) * 1e3:11.2f}{median(grading) * 1e3:10.2f}")
