"""A sheet as self-contained HTML for A4, and its solutions in a second file."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from shatterproof.answers.kind import kind_of
from shatterproof.core.points import points_text
from shatterproof.core.texts import require_language
from shatterproof.course.folder import CourseFolder
from shatterproof.course.roster import group_slug, load_roster
from shatterproof.course.sheets import Sheet, read_sheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.storage import write_atomically
from shatterproof.printing.copies import Copy, numbered_copies, require_count, student_copies
from shatterproof.printing.destination import Output, destination
from shatterproof.printing.exam import Exam
from shatterproof.printing.wording import say
from shatterproof.register.terms import with_current_terms
from shatterproof.rendering.page import templates_beside
from shatterproof.times import shown

_STYLE = Path(__file__).with_name("static") / "paper.css"


@dataclass(frozen=True)
class Printout:
    sheets: Path
    """The file to hand out, or with `split` the folder that holds one for each copy."""
    solutions: Path
    copies: int
    unlisted: tuple[str, ...]
    """The ids that were asked for although the roster lacks them."""


def write_html(
    course: CourseFolder,
    sheet: str,
    *,
    students: Iterable[str] | str | None = None,
    variants: int | None = None,
    language: str | None = None,
    output: Output = None,
    split: bool = False,
    group: str | None = None,
) -> Printout:
    """Print the graded variants of `students`, a `group` or the roster, or `variants` new ones."""
    if sum(choice is not None for choice in (students, group, variants)) > 1:
        options = {"--student": students, "--group": group, "--variants": variants}
        first, second, *_ = (name for name, given in options.items() if given is not None)
        raise ShatterproofError(f"Print for {first} or for {second}, not both.")
    unlisted: tuple[str, ...] = ()
    if variants is None:
        issued = with_current_terms(course, course.issued(sheet))
        content, own_language = issued.sheet, issued.language
        roster = load_roster(course.root, issued.name)
        everyone = [student.id for student in roster.students]
        ids = [students] if isinstance(students, str) else students
        if group is not None:
            ids = [student.id for student in roster.group(group)]
        copies = student_copies(issued, roster, everyone if ids is None else ids)
        if not copies:
            raise ShatterproofError(
                "There is nobody to print for. Import a roster with 'shatterproof roster FILE', "
                "or pass --student ID or --variants N."
            )
        unlisted = tuple(copy.id for copy in copies if everyone and not copy.members)
    else:
        content, document = read_sheet(course.sheet_file(sheet))
        own_language = content.language or course.settings.language
        copies = numbered_copies(course, content, document, require_count(variants))

    name = content.name if variants is None else f"{content.name}-variants"
    name += "" if group is None else f"-{group_slug(group)}"
    path = destination(course.root, output, f"{name}.html")
    if students is not None and _holds_more(_key_beside(path), len(copies)):
        # A late copy must not replace the class's.
        others = f"-and-{len(copies) - 1}-more" * (len(copies) > 1)
        path = destination(course.root, output, f"{name}-{_file_stem(copies[0].id)}{others}.html")
    paper, key = ("exam.html", "key.html") if content.exam else ("sheet.html", "solutions.html")
    solutions = _key_beside(path)
    render = partial(_page, course, content, require_language(language or own_language))
    numbered = list(enumerate(copies, 1))
    pages = {solutions: render(key, numbered)}
    if split:
        path = path.with_suffix("")
        for number, copy in numbered:
            file = f"{_file_stem(copy.id) or number}.html"
            pages[destination(course.root, path / file, file)] = render(paper, [(number, copy)])
    else:
        pages[path] = render(paper, numbered)
    for place, page in pages.items():
        write_atomically(place, page, durable=False)
    return Printout(path, solutions, len(copies), unlisted)


def _key_beside(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-solutions")


def _holds_more(printed: Path, copies: int) -> bool:
    return printed.is_file() and printed.read_bytes().count(b"<article ") > copies


def _file_stem(student: str) -> str:
    return "".join(c if c.isalnum() or c in "@ " else quote(c, safe="") for c in student)


def _page(
    course: CourseFolder,
    sheet: Sheet,
    language: str,
    template: str,
    copies: Sequence[tuple[int, Copy]],
) -> str:
    deadline = sheet.deadline(course.timezone)
    return _TEMPLATES.get_template(template).render(
        paper_style=Markup(_STYLE.read_text(encoding="utf-8")),
        kind_of=kind_of,
        exam=Exam(sheet, language),
        course=course.settings.title,
        sheet=sheet,
        copies=copies,
        language=language,
        due=shown(deadline, course.timezone),
        day=deadline and deadline.astimezone(course.timezone).date(),
        say=partial(say, language=language),
        points_text=partial(points_text, language=language),
        answer_file=partial(_blank_answer_file, sheet, language=language),
    )


def _blank_answer_file(sheet: Sheet, copy: Copy, language: str) -> str:
    lines = [f"student: {json.dumps(copy.id, ensure_ascii=False)}"]
    for question in sheet.marked:
        lines += question.blank_answer(copy.tasks.get(question.id), language)
    return "\n".join(lines)


def _css_text(text: str) -> str:
    return "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text)


_TEMPLATES = templates_beside(__file__, css_text=_css_text)
