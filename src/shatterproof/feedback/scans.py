"""Shows a submission's documents in formgrader's notebook: where they are linked, or in a list."""

import re
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from shatterproof.answers.problems import quoted
from shatterproof.course.evidence import Document, Evidence
from shatterproof.feedback.handed_in import HandedIn
from shatterproof.feedback.wording import say
from shatterproof.notebooks.cells import NotebookCell, plain_cell
from shatterproof.notebooks.repair import StudentCell
from shatterproof.submissions.documents import digest_of_content, pasted_into

# Formgrader shows a picture at its full size, however narrow the window.
_FITTED = "<style>img { max-width: 100%; }</style>"
_PICTURE = re.compile(
    r"""!\[[^\]\n]{0,200}\]\(((?:[^()\n]|\([^()\n]{0,20}\)){1,500})\)"""
    r"""|<img\s[^<>]{0,200}?src=["']?([^"'<>]{1,500})[^<>]{0,200}>""",
    re.IGNORECASE,
)


def with_scans(
    cells: list[NotebookCell], evidence: Evidence, there: HandedIn, language: str
) -> list[NotebookCell]:
    if not evidence.documents:
        return cells
    shown: set[str] = set()
    linked = {
        PurePosixPath(d.name).name.casefold(): d for d in evidence.documents if not d.is_pasted
    }
    cells = [_with_pages(cell, linked, there, shown) for cell in cells]
    entries = {
        one.digest: _entry(one, there, language, with_pages=one.digest not in shown)
        for one in evidence.documents
        if not (one.is_pasted and one.digest in shown)
    }
    if entries:
        text = "\n\n".join([say("handed in", language), *entries.values()])
        cells.insert(_place(cells, evidence), plain_cell("handed-in", "markdown", text))
    return [*cells, plain_cell("fitted-pictures", "markdown", _FITTED)]


def _with_pages(
    cell: NotebookCell, linked: dict[str, Document], there: HandedIn, shown: set[str]
) -> NotebookCell:
    """A link may lead to a format that browsers lack, or into the student's own disk."""
    if cell["cell_type"] != "markdown":
        return cell
    attached = cell.get("attachments", {})
    pasted = pasted_into(StudentCell("markdown", "", attachments=attached))
    digests = {name: digest_of_content(content) for name, content in pasted}
    inline = pasted_into(StudentCell("markdown", cell["source"]))
    shown.update(digest_of_content(content) for _, content in inline)

    def upright(picture: re.Match[str]) -> str:
        target = unquote(re.sub(r"""\s+["'].*""", "", picture[1] or picture[2]).strip("<> "))
        name = target.removeprefix("attachment:")
        document = linked.get(re.split(r"[/\\]", name)[-1].casefold())
        digest = digests.get(name) or (document.digest if document else "")
        if not there.pages.get(digest):
            return picture[0]
        shown.add(digest)
        # A screenshot is upright already, and sharper as it is.
        return picture[0] if "image/png" in attached.get(name, ()) else _pages(digest, there)

    return {**cell, "source": _PICTURE.sub(upright, cell["source"])}


def _entry(document: Document, there: HandedIn, language: str, *, with_pages: bool) -> str:
    title, place = quoted(document.name, 200), there.places.get(document.digest)
    title = f"[{title}]({quote(place)})" if place else title
    if trouble := there.troubles.get(document.digest):
        title += f": {say(f'scan {trouble}', language)}"
    return f"{title}\n\n{_pages(document.digest, there)}".strip() if with_pages else title


def _pages(digest: str, there: HandedIn) -> str:
    return " ".join(f"![]({page})" for page in there.pages.get(digest, ()))


def _place(cells: list[NotebookCell], evidence: Evidence) -> int:
    """Below the first question that they may answer, so that its points are near."""
    waiting = {question for one in evidence.documents or () for question in one.questions}
    return next((at + 1 for at, cell in enumerate(cells) if cell["id"] in waiting), len(cells))
