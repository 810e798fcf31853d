"""A written answer as it looked where it was typed, with its pictures."""

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import unquote

from shatterproof.course.evidence import Document
from shatterproof.course.records import Record
from shatterproof.feedback.handed_in import HandedIn, read_index
from shatterproof.files.text import decode
from shatterproof.register.reading import Register
from shatterproof.rendering.markdown import EMBEDDED
from shatterproof.rendering.typed_prose import typed_html

MAX_CHARACTERS = 20_000
_TEXT_SUFFIXES = (".html", ".txt", ".md")


@dataclass(frozen=True)
class ShownFiles:
    """A student's folder in `autograded/`, where their scans lie as upright pages."""

    folder: Path
    unwritten: Mapping[Path, bytes] = field(default_factory=dict)
    known: HandedIn | None = None

    @classmethod
    def of(cls, register: Register, student: str) -> Self:
        return cls(register.course.autograded(register.issued.name, student))

    @cached_property
    def index(self) -> HandedIn:
        return self.known or read_index(self.folder)

    def read(self, name: str) -> bytes | None:
        path = self.folder / name
        return self.unwritten.get(path) or (path.read_bytes() if path.is_file() else None)

    def cell(self, name: str) -> str:
        """Its source in the graded notebook."""
        notebook = json.loads(self.read(f"{self.folder.name}.ipynb") or '{"cells": []}')
        return next(("".join(one["source"]) for one in notebook["cells"] if one["id"] == name), "")

    def pages(self, document: Document) -> list[bytes]:
        return list(filter(None, map(self.read, self.index.pages.get(document.digest, ()))))


def documents_for(attempt: Record, question: str) -> list[Document]:
    found = attempt.evidence.documents_for(question) if attempt.evidence else []
    return list({one.digest: one for one in found}.values())


def written_html(attempt: Record, question: str, files: ShownFiles) -> tuple[str, list[Document]]:
    """The typed text, and the documents for this question that it does not show."""
    documents = documents_for(attempt, question)
    text, shown = attempt.questions[question].answer or "", set()

    def picture(address: str) -> str | None:
        name = re.split(r"[/\\]", unquote(address).removeprefix("attachment:"))[-1].casefold()
        for one in documents:
            if (
                PurePosixPath(one.name).name.casefold() == name
                and len(pages := files.pages(one)) == 1
            ):
                shown.add(one)
                return "data:image/jpeg;base64," + base64.b64encode(pages[0]).decode()
        return None

    if re.search(EMBEDDED, text):  # Colab writes a picture into the text.
        shown.update(one for one in documents if one.is_pasted and one.name == "image")
    html = typed_html(_shortened(text), picture)
    return html, [one for one in documents if one not in shown]


def text_html(document: Document, files: ShownFiles) -> str:
    """A short file of plain text or HTML, such as Moodle's online text. Empty for any other."""
    suffix = PurePosixPath(document.name).suffix.lower()
    place = files.index.places.get(document.digest)
    if suffix not in _TEXT_SUFFIXES or not (content := place and files.read(place)):
        return ""
    text = decode(content) if len(content) <= MAX_CHARACTERS else ""
    if suffix == ".html":
        from bs4 import BeautifulSoup

        page = BeautifulSoup(text, "html.parser")
        if page.find(["img", "math", "sub", "sup", "table"]):  # As text, it would lose its sense.
            return ""
        for block in page.find_all(["p", "br", "div", "li"]):
            block.insert_before("\n")
        text = page.get_text().strip()
    return typed_html(text, keep_lines=True)


def _shortened(text: str) -> str:
    """Pictures do not count towards the length."""
    room = MAX_CHARACTERS
    kept: list[str] = []
    for position, piece in enumerate(re.split(f"({EMBEDDED})", text)):
        if position % 2 == 0 and (room := room - len(piece)) < 0:
            return "".join([*kept, piece[:room], " …"])
        kept.append(piece)
    return text
