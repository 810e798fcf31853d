"""Reads `answers.yaml` and `answers.json`."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from shatterproof.answers.plain import plain_data
from shatterproof.answers.problems import UnreadableError, printable
from shatterproof.answers.reader import is_blank
from shatterproof.answers.typography import tidy
from shatterproof.course.records import Evidence, Given, note
from shatterproof.course.sheets import Question, Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.text import decode
from shatterproof.files.yaml_files import parse_yaml

MAX_ANSWER_FILE_BYTES = 512 * 2**10
_SLIPS = re.compile(
    r"""
    (?P<written>^\w[\w\ ]*:\ +[|>].*\n(?:[\ \t].*\n?|\r?\n)*)  # left as it is
    | (?P<key>^[\ \t]*[^\W\d]\w*):(?:\t+|(?=[-+\u2212\d\[{(]))    # no space after the colon
    | (?P<quote>[“”„])
    | ^[\ \t]*//.*
    """,
    re.MULTILINE | re.VERBOSE,
)


def bounded(answer: object) -> Any:
    """An answer as data that is safe to store. Past the limits, it becomes unreadable text."""
    try:
        return plain_data(answer)
    except UnreadableError as error:
        return f"<{error.code.replace('-', ' ')}>"


def read_answer_file(content: bytes, name: str, sheet: Sheet) -> Evidence:
    if len(content) > MAX_ANSWER_FILE_BYTES:
        raise ShatterproofError(f"{name} is larger than {MAX_ANSWER_FILE_BYTES >> 10} kB.")
    data = parse_typed(decode(content), name)
    if data is not None and not isinstance(data, dict):
        raise ShatterproofError(f"{name} must have a line such as 'q1: ...' for each question.")
    answers: dict[str, list[Any]] = {}
    for key, value in (data or {}).items():
        answer, same_key = bounded(value), answers.setdefault(tidy(key).replace(" ", ""), [])
        if not is_blank(answer) and answer not in same_key:
            same_key.append(answer)
    typed_id = printable(str(next(iter(answers.get("student", ())), ""))[:200])
    ids = [question.id.casefold() for question in sheet.marked]
    strays = [key for key, values in answers.items() if values and key not in (*ids, "student")]
    given = {
        question.id: _given(question, answers.get(question.id.casefold(), []), strays, typed_id)
        for question in sheet.marked
    }
    return Evidence(given=given, notes=tuple(note("unknown-question", key) for key in strays[:5]))


def _given(question: Question, answers: list[Any], strays: list[str], typed_id: str) -> Given:
    if len(answers) > 1:
        return Given(notes=(note("repeated-question"),), in_doubt=True)
    if not answers:
        number = re.sub(r"\D", "", question.id)
        misnamed = get_close_matches(question.id.casefold(), [key[:50] for key in strays]) or [
            key for key in strays if number and re.sub(r"\D", "", key) == number
        ]
        notes = tuple(note("unknown-question", key) for key in misnamed[:1])
        return Given(notes=notes, in_doubt=bool(misnamed))
    if question.mode == "function":
        return Given(notes=(note("needs-notebook"),), in_doubt=True)
    answer = answers[0]
    if question.written:
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        answer = text.encode(errors="replace").decode()
    return Given(answer=answer, typed_id=typed_id)


def parse_typed(text: str, name: str) -> Any:
    def keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in pairs:
            entries[key + " " * (len(entries) if key in entries else 0)] = value
        return entries

    try:
        return json.loads(text, parse_float=Decimal, object_pairs_hook=keeping_repeats)
    except (ValueError, RecursionError, ArithmeticError):
        # YAML also reads JSON with a trailing comma or single quotes.
        mended = _SLIPS.sub(_mended, text)
    if mended != text:
        with suppress(ShatterproofError):
            return parse_yaml(mended, name, typed_answers=True).data
    return parse_yaml(text, name, typed_answers=True).data


def _mended(slip: re.Match[str]) -> str:
    if slip["key"]:
        return f"{slip['key']}: "
    return slip["written"] or ('"' if slip["quote"] else "")
