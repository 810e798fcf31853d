"""A MAX-E2-SAT formula from a DIMACS CNF file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shatterproof.answers.typography import visible
from shatterproof.errors import ShatterproofError
from shatterproof.files.text import read_text
from shatterproof.generators.hardness.formulas import MAX_VARIABLES, clause_fault


def read_dimacs(path: Path) -> dict[str, Any]:
    """`variables` and `clauses`, ready for `from_instance`. Repeated clauses are kept."""
    lines = _content_lines(read_text(path))
    header_line, header = next(lines, (0, []))
    if not header:
        raise ShatterproofError(f"{path} holds no formula: the line 'p cnf ...' is missing.")
    variables, announced = _read_header(header, f"{path}, line {header_line}")
    clauses: list[list[int]] = []
    for line, literals in _clauses(lines, path):
        # Some writers close the file with one more 0.
        if not literals and len(clauses) == announced:
            continue
        if fault := clause_fault(literals, variables):
            shown = " ".join(map(str, literals[:6])) + (" ..." if literals[6:] else "")
            remedy = " End each clause with 0." if literals[3:] else ""
            raise ShatterproofError(
                f"{path}, line {line}: clause {len(clauses) + 1} ({shown}) {fault}.{remedy}"
            )
        clauses.append(literals)
    if len(clauses) != announced:
        raise ShatterproofError(
            f"{path}, line {header_line}: the header announces {announced} clauses, but the file "
            f"holds {len(clauses)}. Check that the file is complete, or correct the header."
        )
    return {"variables": variables, "clauses": clauses}


def _content_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """The words of each line, without comments, and up to SATLIB's closing `%`."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        words = visible(line).replace("\x1a", "").replace("−", "-").split()
        if words and words[0].startswith("%"):
            return
        if words and words[0][0] not in "cC":
            yield number, words


def _read_header(words: list[str], place: str) -> tuple[int, int]:
    text = " ".join(words)
    if text.casefold().startswith("p wcnf"):
        raise ShatterproofError(f"{place}: clauses cannot have weights. Give a 'p cnf' file.")
    header = re.fullmatch(r"p cnf ([0-9]{1,9}) ([0-9]{1,9})", text, re.IGNORECASE)
    if not header:
        raise ShatterproofError(
            f"{place}: expected the header 'p cnf VARIABLES CLAUSES', such as 'p cnf 3 4', "
            f"not {text[:40]!r}."
        )
    if int(header[1]) > MAX_VARIABLES:
        raise ShatterproofError(f"{place}: use at most {MAX_VARIABLES} variables, not {header[1]}.")
    if not int(header[2]):
        raise ShatterproofError(f"{place}: the header announces no clauses. Give at least one.")
    return int(header[1]), int(header[2])


def _clauses(lines: Iterator[tuple[int, list[str]]], path: Path) -> Iterator[tuple[int, list[int]]]:
    """Each clause with the line on which it starts. The last one needs no closing 0."""
    literals: list[int] = []
    start = 0
    for line, words in lines:
        for word in words:
            if not re.fullmatch(r"[+-]?[0-9]{1,9}", word):
                raise ShatterproofError(
                    f"{path}, line {line}: {word[:40]!r} is no literal. Write a clause as "
                    "'1 -2 0', and a comment on a line of its own that starts with c."
                )
            start = start if literals else line
            if int(word):
                literals.append(int(word))
            else:
                yield start, literals
                literals = []
    if literals:
        yield start, literals
