"""A sheet as a Moodle question bank: a category for each question, with a cloze per variant."""

import base64
import re
from dataclasses import dataclass
from functools import partial
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from shatterproof.core.task import Task
from shatterproof.core.texts import require_language
from shatterproof.course.folder import CourseFolder
from shatterproof.course.sheets import read_sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically
from shatterproof.printing.cloze import UnfaithfulError, gaps
from shatterproof.printing.copies import new_variants, require_count
from shatterproof.printing.destination import Output, destination
from shatterproof.printing.moodle_html import moodle_html
from shatterproof.printing.wording import say
from shatterproof.rendering.markdown import EMBEDDED

DEFAULT_VARIANTS = 50


@dataclass(frozen=True)
class QuestionBank:
    path: Path
    variants: dict[str, int]
    """How many variants each question has in the bank."""
    left_out: dict[str, str]
    """For each other question, why Moodle cannot mark it."""


def write_moodle_xml(
    course: CourseFolder,
    sheet: str,
    *,
    variants: int | None = None,
    language: str | None = None,
    output: Output = None,
) -> QuestionBank:
    """Write new variants of the questions that Moodle marks as the grader does."""
    content, document = read_sheet(course.sheet_file(sheet))
    language = require_language(language or content.language or course.settings.language)
    path = destination(course.root, output, f"{content.name}-moodle.xml")
    count = DEFAULT_VARIANTS if variants is None else require_count(variants)
    quiz, written, left_out = Element("quiz"), {}, {}
    for question in content.marked:
        draw = partial(new_variants, course, content, document, question, use="moodle")
        try:
            if question.why_no_values:
                raise UnfaithfulError(question.why_no_values)
            # One variant tells whether the others are worth drawing.
            gaps(draw(1)[0], language)
            clozes = [
                cloze_question(task, f"{content.name} {question.id} #{number:03}", language)
                for number, task in enumerate(draw(count), 1)
            ]
        except UnfaithfulError as reason:
            left_out[question.id] = f"{question.label}: {reason}."
            continue
        category = SubElement(quiz, "question", type="category")
        name = f"$course$/top/{content.name}/{question.id} {question.label}"
        _text(category, "category", name)
        quiz.extend(clozes)
        written[question.id] = len(clozes)
    if not written:
        reasons = "".join(f"\n  {name}, {reason}" for name, reason in left_out.items())
        raise ShatterproofError(f"Moodle can mark no question of {content.name}:{reasons}")
    indent(quiz)
    write_atomically(path, tostring(quiz, encoding="UTF-8", xml_declaration=True), durable=False)
    return QuestionBank(path, written, left_out)


def cloze_question(task: Task, name: str, language: str) -> Element:
    blanks = gaps(task, language)
    figure = task.figure()
    title = task.exercise.title(language)
    parts = [moodle_html(task.statement(language))]
    if figure:
        parts.append(f'<p><img src="@@PLUGINFILE@@/figure.svg" alt="{escape(title)}"></p>')
    advice = dict.fromkeys(phrase for gap in blanks for phrase in gap.advice)
    parts.append(moodle_html(" ".join(say(phrase, language) for phrase in advice)))
    for gap in blanks:
        label = task.field_label(gap.field.name, language)
        if f"`{gap.field.name}`" not in label:
            label += f" (`{gap.field.name}`)"
        parts.append(f"<div>{moodle_html(label, inline=True)}: {gap.source}</div>")

    question = Element("question", type="cloze")
    _text(question, "name", f"{name} {title}")
    text = _text(question, "questiontext", "\n".join(parts), format="html")
    if figure:
        file = SubElement(text, "file", name="figure.svg", path="/", encoding="base64")
        file.text = base64.b64encode(figure.encode()).decode()
    _text(question, "generalfeedback", moodle_html(task.worked_solution(language)), format="html")
    for hint in task.hints(language):
        _text(question, "hint", moodle_html(hint), format="html")
    return question


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    content = SubElement(element, "text")

    def attach(picture: re.Match[str]) -> str:
        kind, _, data = picture[1].removeprefix("data:image/").partition(";base64,")
        name = f"picture{len(element)}.{kind.removesuffix('+xml')}"
        SubElement(element, "file", name=name, path="/", encoding="base64").text = data
        return f'<img src="@@PLUGINFILE@@/{name}"'

    content.text = re.sub(f'<img src="({EMBEDDED})"', attach, text)
    return element
