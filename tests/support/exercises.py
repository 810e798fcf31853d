"""Shorthands for the tests of single exercises."""

from shatterproof.core.task import Task


def own(exercise, **instance):
    return exercise.from_instance(instance)


def outcome(task, **answer):
    """The score to two decimals, and the codes."""
    result = task.grade(answer)
    assert result.feedback("en") != result.feedback("de")
    return round(result.score, 2), " ".join(result.codes)


def marked(task, answer):
    result = task.grade(answer)
    return result.score, result.codes


def hidden_tasks(exercise, seeds=15, **settings):
    """What a student's function is tried on: drawn variants, then the edge cases."""
    edges = exercise.function.edge_cases(exercise.read_settings(settings))
    drawn = [exercise.generate(seed, **settings) for seed in range(seeds)]
    return drawn + [Task(exercise, edge) for edge in edges]
