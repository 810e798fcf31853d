"""One clause under several weight vectors: four columns of a table, each marked by itself."""

from collections.abc import Sequence
from operator import add
from typing import Any

from shatterproof.authoring import Verdict
from shatterproof.generators.hardness.clause_cases import ClauseCases
from shatterproof.graders.causes import noting
from shatterproof.reference.max_sat import Assignment, complement, satisfies
from shatterproof.reference.reduction import (
    alpha,
    clause_product,
    correct_negatives,
    correct_positives,
)

Column = tuple[Any, ...]


def case_table(cases: ClauseCases) -> dict[str, Column]:
    clause, weights = cases.clause, cases.weights
    return {
        "positive": tuple(correct_positives(w, (clause,)) for w in weights),
        "negatives": tuple(correct_negatives(w, (clause,)) for w in weights),
        "assignments": tuple(map(alpha, weights)),
        "satisfied": _satisfied(cases, [alpha(w) for w in weights]),
    }


def slipped_columns(cases: ClauseCases) -> dict[str, dict[str, Column]]:
    """By code, the columns that a known slip gets wrong."""
    table, weights = case_table(cases), cases.weights
    first, second = cases.clause
    plain = abs(first), abs(second)
    slips: dict[str, dict[str, Column]] = {
        "boundary-negative": {
            "positive": tuple(int(clause_product(w, cases.clause) > 0) for w in weights),
            "negatives": tuple(8 - count for count in table["negatives"]),
        },
        "copies-counted-once": {"negatives": tuple(count // 2 for count in table["negatives"])},
        "always-four": {"negatives": (4,) * len(weights)},
        "errors-counted": {"negatives": tuple(8 - count for count in table["negatives"])},
        "all-negatives-counted": {"negatives": tuple(2 * count for count in table["negatives"])},
        "positive-included": {"negatives": tuple(map(add, table["negatives"], table["positive"]))},
        "negation-ignored": {
            "positive": tuple(correct_positives(w, (plain,)) for w in weights),
            "satisfied": tuple(int(satisfies(alpha(w), plain)) for w in weights),
        },
        "both-literals": {
            "satisfied": tuple(int(not satisfies(alpha(w), (-first, -second))) for w in weights)
        },
        "alpha-inverted": {"assignments": tuple(map(complement, table["assignments"]))},
        "alpha-at-zero": {"assignments": tuple(tuple(int(x > 0) for x in w) for w in weights)},
        "classified-as-satisfied": {"satisfied": table["positive"]},
        "satisfied-as-classified": {"positive": table["satisfied"]},
    }
    return {
        code: {field: column for field, column in columns.items() if column != table[field]}
        for code, columns in slips.items()
    }


def grade(cases: ClauseCases, **columns: Column | None) -> Verdict:
    table, slips = case_table(cases), slipped_columns(cases)
    own_assignments, own_satisfied = columns["assignments"], columns["satisfied"]
    # Follow-through, unless the student's own assignments make every entry the same.
    if (
        own_assignments is not None
        and own_satisfied == _satisfied(cases, own_assignments)
        and len(set(own_satisfied)) > 1
    ):
        table["satisfied"] = own_satisfied
    return Verdict.weighted(
        *((1, _grade_column(field, columns[field], table[field], slips)) for field in table)
    )


def _satisfied(cases: ClauseCases, assignments: Sequence[Assignment]) -> Column:
    return tuple(int(satisfies(assignment, cases.clause)) for assignment in assignments)


def _grade_column(
    field: str, own: Column | None, wanted: Column, slips: dict[str, dict[str, Column]]
) -> Verdict:
    if own is None:
        return Verdict.blank(field)
    wrong = [case for case, entry in enumerate(own) if entry != wanted[case]]
    if not wrong:
        return Verdict.right()
    # Naming every wrong case would give a column of truth values away.
    verdict = Verdict.wrong("wrong-case", field=field, case=wrong[0] + 1)
    causes = [code for code, columns in slips.items() if columns.get(field) == own]
    if field == "satisfied" and len(set(own)) == 1:
        # A constant column fits that slip by chance.
        causes = [code for code in causes if code != "negation-ignored"]
    if field == "negatives" and set(own) == {8}:
        causes.append("all-negatives-counted")
    return noting(verdict, causes, field=field)
