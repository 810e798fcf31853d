"""Reads `answers.yaml` and `answers.json`."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from shatterproof.answers.plain import bounded
from shatterproof.answers.problems import printable
from shatterproof.answers.reader import is_blank
from shatterproof.answers.typography import tidy
from shatterproof.course.evidence import Evidence
from shatterproof.course.headings import ID_KINDS, kind_of_column
from shatterproof.course.sheets import Sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.text import decode
from shatterproof.files.typed_text import blocks_of, parse_by_blocks, parse_typed
from shatterproof.files.yaml_files import YamlSyntaxError
from shatterproof.questions.base import Question
from shatterproof.questions.given import Given, doubtful, note

MAX_ANSWER_FILE_BYTES = 512 * 2**10
_PERSONAL = ("name", "first_name", "last_name", "team", "group", "comment")
_KEY = re.compile(r"^([^\s:#][^:\n]{0,200}):", re.MULTILINE)


def read_answer_file(content: bytes, name: str, sheet: Sheet) -> Evidence:
    if len(content) > MAX_ANSWER_FILE_BYTES:
        raise ShatterproofError(f"{name} is larger than {MAX_ANSWER_FILE_BYTES >> 10} kB.")
    text, ids = decode(content), [question.id.casefold() for question in sheet.marked]
    valued = [question.id.casefold() for question in sheet.marked if not question.is_prose]
    text, notes = _with_parts_indented(text, valued, ids), []
    try:
        data = parse_typed(text, name)
    except YamlSyntaxError as error:
        if (data := parse_by_blocks(text, name, [*ids, "student"])) is None:
            raise
        notes.append(note("read-by-question", error))
    if data is not None and not isinstance(data, dict):
        raise ShatterproofError(f"{name} must have a line such as 'q1: ...' for each question.")
    answers: dict[str, list[Any]] = {}
    for key, value in (data or {}).items():
        answer, same_key = bounded(value), answers.setdefault(_as_key(key), [])
        if not is_blank(answer) and answer not in same_key:
            same_key.append(answer)
    typed_id = printable(str(next(iter(answers.get("student", ())), ""))[:200])
    written = [question.id.casefold() for question in sheet.marked if question.is_prose]
    for key, body in blocks_of(text, written):
        # In prose, " #" starts no comment.
        if " #" in body and answers.get(key) == [body.partition(" #")[0].strip()]:
            answers[key] = [body.strip()]
    strays = [key for key, values in answers.items() if values and key not in (*ids, "student")]
    in_prose: set[str] = set()
    for key, prose in _prose_with_strays(text, written, [*ids, "student"]):
        if not answers.get(key):
            in_prose.update(map(_as_key, _KEY.findall(prose)))
        answers[key] = [prose]
    nested = {
        tidy(key)
        for found in answers.values()
        for one in found
        if isinstance(one, dict)
        for key in one
    }
    given = {
        question.id: doubtful("misplaced-question")
        if key in nested and not answers.get(key)
        else _given(question, answers.get(key, []), strays, typed_id)
        for key, question in zip(ids, sheet.marked, strict=True)
    }
    notes += [note("unknown-question", key) for key in strays if key not in in_prose][:5]
    return Evidence(given=given, notes=tuple(notes))


def _as_key(typed: str) -> str:
    return tidy(typed).replace(" ", "")


def _prose_with_strays(
    text: str, written: list[str], known: list[str]
) -> Iterator[tuple[str, str]]:
    """In a proof that is not indented, YAML takes a line such as `Case 1: …` for another key."""
    starts = [key for key in _KEY.finditer(text) if _as_key(key[1]) in known]
    names = Counter(_as_key(key[1]) for key in starts)
    for key, end in zip(starts, [*(one.start() for one in starts), None][1:], strict=True):
        first, *rest = text[key.end() : end].split("\n")
        # A line such as `name: Ada` is about the student.
        rest = [line for line in rest if not (_KEY.match(line) and _is_personal(line))]
        name = _as_key(key[1])
        if name in written and names[name] == 1 and any(map(_KEY.match, rest)):
            yield name, "\n".join([re.sub(r"^ *[|>][-+]?\s*$", "", first), *rest]).strip()


def _is_personal(line: str) -> bool:
    """In doubt it is not, since a line of a proof must not be lost."""
    key, _, value = line.partition(":")
    is_prose = len(value.split()) > 4 or _as_key(key) in ("first", "last")
    return not is_prose and kind_of_column(key) in (*ID_KINDS, *_PERSONAL)


def _with_parts_indented(text: str, valued: list[str], ids: list[str]) -> str:
    """Lines such as `a: 1` below a bare `q6:` are its parts, even if they are not indented."""
    unit = "\t" if re.search(r"[\r\n]\t", text) else "  "
    lines, is_open, indent, shift = [], False, "", ""
    for line in re.split(r"\r\n?|\n", text):
        if found := re.match(r"([\w(][^:]{0,50}):(.*)", line):
            key = _as_key(found[1])
            # Once a part is indented, only a lone letter is sure to be another.
            is_part = re.fullmatch(r"\(?[a-z]\)?" if indent else r"\(?[^\W\d]+\)?", key)
            if is_open and is_part and not get_close_matches(key, [*ids, "student"], cutoff=0.8):
                shift = indent or unit
            else:
                is_open = key in valued and not found[2].partition("#")[0].strip()
                indent = shift = ""
        elif not shift and not indent and line.partition("#")[0].strip():
            indented = re.match(r"(\s+)\(?[a-zA-Z]\)?:", line)
            is_open, indent = is_open and bool(indented), indented[1] if indented else ""
        lines.append(shift + line)
    return "\n".join(lines)


def _given(question: Question, answers: list[Any], strays: list[str], typed_id: str) -> Given:
    if len(answers) > 1:
        return doubtful("repeated-question")
    if not answers:
        number = re.sub(r"\D", "", question.id)
        misnamed = get_close_matches(question.id.casefold(), [key[:50] for key in strays]) or [
            key for key in strays if number and re.sub(r"\D", "", key) == number
        ]
        return doubtful("unknown-question", misnamed[0]) if misnamed else Given()
    return question.from_answer_file(answers[0], typed_id)
