"""A MAX-E2-SAT formula from a DIMACS file: CNF, or WCNF whose weights are all 1."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from shatterproof.answers.typography import visible
from shatterproof.errors import ShatterproofError
from shatterproof.files.text import read_text
from shatterproof.generators.hardness.formulas import MAX_VARIABLES, clause_fault

_UNIT_WEIGHTS = "Every clause must be soft, with the weight 1."


def read_dimacs(path: Path) -> dict[str, Any]:
    """`variables` and `clauses`, ready for `from_instance`. Repeated clauses are kept."""
    lines = _content_lines(read_text(path))
    header_line, header = next(lines, (0, []))
    if not header:
        raise ShatterproofError(f"{path} holds no formula: the line 'p cnf ...' is missing.")
    announced: int | None = None
    is_weighted = [word.casefold() for word in header[:2]] == ["p", "wcnf"]
    if header[0].casefold() != "p" and path.suffix.casefold() == ".wcnf":
        # Since 2022, the MaxSAT Evaluation's files have no header.
        lines, variables, is_weighted = chain([(header_line, header)], lines), MAX_VARIABLES, True
    else:
        variables, announced = _read_header(header, f"{path}, line {header_line}")
    clauses: list[list[int]] = []
    for line, literals in _clauses(lines, path, is_weighted):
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
    if announced is None:
        variables = max(abs(literal) for clause in clauses for literal in clause)
    elif len(clauses) != announced:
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
    if re.fullmatch(r"(?i)p wcnf \S+ \S+ 0*[01]", text):
        raise ShatterproofError(f"{place}: the top weight makes every clause hard. {_UNIT_WEIGHTS}")
    without_top = re.sub(r"(?i)^(p wcnf \S+ \S+) [0-9]+$", r"\1", text)
    header = re.fullmatch(r"(?i)p w?cnf ([0-9]{1,9}) ([0-9]{1,9})", without_top)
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


def _clauses(
    lines: Iterator[tuple[int, list[str]]], path: Path, is_weighted: bool
) -> Iterator[tuple[int, list[int]]]:
    """Each clause with the line on which it starts. The last one needs no closing 0."""
    literals: list[int] = []
    start, weight_is_next = 0, is_weighted
    for line, words in lines:
        for word in words:
            if weight_is_next and word != "0":
                if not re.fullmatch(r"\+?0*1(?:\.0*)?", word):
                    fault = "is hard" if word in "hH" else f"has the weight {word[:40]}"
                    raise ShatterproofError(
                        f"{path}, line {line}: a clause {fault}. {_UNIT_WEIGHTS}"
                    )
                weight_is_next = False
                continue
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
                literals, weight_is_next = [], is_weighted
    if literals or (is_weighted and not weight_is_next):
        yield start, literals
