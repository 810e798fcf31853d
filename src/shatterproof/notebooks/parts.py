"""Which parts an answer needs, where that depends on a choice made in it."""

from shatterproof.core.task import Task


def parts_by_choice(task: Task) -> dict[str, dict[str, list[str]]]:
    """For a claim that takes a witness: the parts that the grader misses after each option.

    Empty unless every option has some, as the table would otherwise give the right one away.
    """
    required = [field for field in task.fields if not field.optional]
    if len(required) != 1 or len(task.fields) == 1:
        return {}
    claim = required[0]
    findings = {one: task.grade({claim.name: one}).verdict.findings for one in claim.options}
    table = {one: [f.blank for f in found if f.blank] for one, found in findings.items()}
    return {claim.name: table} if table and all(table.values()) else {}
