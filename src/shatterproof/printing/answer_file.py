"""The answers.yaml that a student fills in."""

import json

from shatterproof.answers.fields import Field
from shatterproof.course.sheets import Sheet
from shatterproof.printing.copies import Copy
from shatterproof.printing.wording import say

_LONGEST_SPELT_OUT = 4


def blank_answer_file(sheet: Sheet, copy: Copy, language: str) -> str:
    lines = [f"student: {json.dumps(copy.id, ensure_ascii=False)}"]
    for question in sheet.marked:
        if question.written:
            lines += [f"{question.id}: |", "  ..."]
        elif question.mode == "function":
            lines.append(f"# {say('needs notebook', language, id=question.id)}")
        else:
            lines.append(f"{question.id}:")
            lines += [f"  {one.name}: {_dots(one)}" for one in copy.tasks[question.id].fields]
    return "\n".join(lines)


def _dots(field: Field) -> str:
    text = "..."
    for size in reversed(field.shape):
        text = f"[{', '.join([text] * (size if size and size <= _LONGEST_SPELT_OUT else 1))}]"
    return text
