"""Finds what only a person can read: scans, pasted photos, and files that we could not use."""

import base64
import binascii
import hashlib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from shatterproof.answers.problems import printable
from shatterproof.course.evidence import Document, Evidence
from shatterproof.course.issued import IssuedSheet
from shatterproof.errors import ShatterproofError
from shatterproof.files.archives import COPY_NUMBER, LITTER, Unpacked
from shatterproof.files.scans import is_scan
from shatterproof.notebooks.bundle import PICTURE_URL, helper_name
from shatterproof.notebooks.repair import StudentCell, is_untouched, read_cells, sections
from shatterproof.questions.given import Given, note

MAX_DOCUMENTS = 50
_CODE_OR_DATA = re.compile(
    r"\.(py[cw]?|variants|[ct]sv|np[yz]|pkl|pickle|mat|h5|pth?|parquet|dat|w?cnf|json|ya?ml|toml|log)$"
)


@dataclass(frozen=True)
class Found:
    """A document, before it is known which questions have been answered otherwise."""

    name: str
    digest: str
    under: frozenset[str] = frozenset()
    """The written questions under which it is linked or pasted."""
    is_pasted: bool = False


def digest_of_content(content: bytes | None) -> str:
    return hashlib.sha256(content or b"").hexdigest()[:16]


def find_documents(
    unpacked: Unpacked, names: Collection[str], cells: Sequence[StudentCell], issued: IssuedSheet
) -> list[Found]:
    """The files in `names`, and the pictures that are pasted into `cells`."""
    texts = [
        (cell, frozenset([section] if _is_prose(issued, section) else []))
        for cell, section in zip(cells, sections(cells, issued.cells), strict=True)
        if cell.cell_type == "markdown"
        and (cell.attachments or not is_untouched(cell, issued.cells))
    ]
    found = [
        Found(name, digest_of_content(content), under, is_pasted=True)
        for cell, under in texts
        for name, content in pasted_into(cell, leaving_out=[own.source for own in issued.cells])
    ]
    for name in sorted(names, key=lambda name: not is_scan(name)):
        base = PurePosixPath(name).name.casefold()
        linking = (under for cell, under in texts if base in unquote(cell.source).casefold())
        digest = digest_of_content(unpacked.files[name])
        found.append(Found(printable(name), digest, frozenset().union(*linking)))
    return found


def _is_prose(issued: IssuedSheet, question: str) -> bool:
    return question in issued.points and issued.question(question).is_prose


def pasted_into(cell: StudentCell, leaving_out: Sequence[str] = ()) -> Iterator[tuple[str, bytes]]:
    """Jupyter attaches a picture to the cell, and Colab writes it into the text."""
    attached = [(name, data) for name, kinds in cell.attachments.items() for data in kinds.values()]
    inline = (found[1] for found in PICTURE_URL.finditer(cell.source))
    own = [("image", data) for data in inline if not any(data in text for text in leaving_out)]
    for name, data in attached + own:
        with suppress(binascii.Error):
            yield name, base64.b64decode(data)


def own_files(unpacked: Unpacked, issued: IssuedSheet) -> list[str]:
    """Without what we released, what is empty, and archives whose members stand for them."""
    helper = helper_name(issued.name)
    own = {
        name: content
        for name, content in unpacked.files.items()
        if name not in unpacked.opened
        and not PurePosixPath(name).name.startswith(helper)
        and not LITTER.search(name)
        and (content is None or re.search(rb"\w", content))
    }
    released = issued.companion_files().values() if own else ()
    return [name for name, content in own.items() if content not in released]


def may_hold_answers(name: str, content: bytes | None, code: str) -> bool:
    """For a file beside the student's work. What their code reads or writes is part of that."""
    path = PurePosixPath(name.casefold())
    named = re.escape(path.name)
    if is_scan(name, content):
        return not re.search(rf"(?i)save\w*\(.{{0,200}}(?<![\w-]){named}", code)
    stem = re.escape(re.sub(f"{COPY_NUMBER}$", "", path.stem))
    if re.search(rf"(?i)(import |from |%run \S*){stem}\b|\b{stem}{re.escape(path.suffix)}", code):
        return False
    if path.suffix == ".ipynb":
        return content is None or b'"source"' in content or b'"cells"' not in content
    is_export = path.suffix == ".py" and b".answer(" in (content or b"")
    return is_export or not _CODE_OR_DATA.search(path.name)


def with_documents(evidence: Evidence, found: Sequence[Found], issued: IssuedSheet) -> Evidence:
    """A question that is left blank waits for a person if a document may hold its answer."""
    if not found:
        return evidence.but(documents=())
    marked = issued.sheet.marked
    given = {question.id: evidence.given.get(question.id, Given()) for question in marked}
    blank = {name for name, one in given.items() if one.answer is None and one.calls is None}

    def questions_of(one: Found) -> Iterator[str]:
        for question in marked:
            is_near, is_blank = not one.under or question.id in one.under, question.id in blank
            # One photo often has several proofs on it, wherever it is pasted.
            if (is_near or is_blank) if question.is_prose else (is_near and is_blank):
                yield question.id

    left_out = [one for one in found if not one.is_pasted][MAX_DOCUMENTS:]
    documents = tuple(
        Document(
            name=one.name,
            digest=one.digest,
            questions=tuple(questions_of(one)),
            is_pasted=one.is_pasted,
        )
        for one in found
        if one not in left_out
    )
    kept = tuple(one for one in evidence.notes if one.code != "too-many-files")
    cut = (note("too-many-files", MAX_DOCUMENTS),) if left_out else ()
    evidence = evidence.but(documents=documents, notes=kept + cut)
    for name in () if evidence.fault else blank:
        if names := ", ".join(dict.fromkeys(one.name for one in evidence.documents_for(name))):
            others = (one for one in given[name].notes if one.code != "other-documents")
            notes = (*others, note("other-documents", names))
            given[name] = given[name].model_copy(update={"notes": notes, "in_doubt": True})
    return evidence.but(given=given)


def contents_in(files: Mapping[str, bytes | None], evidence: Evidence) -> dict[Document, bytes]:
    """The documents that these files hold, as they were handed in."""
    documents, contents = evidence.documents or (), [one for one in files.values() if one]
    if any(one.is_pasted for one in documents):
        with suppress(ShatterproofError):
            cells = read_cells(files.get(evidence.file) or b"", evidence.file)
            contents += [content for cell in cells for _, content in pasted_into(cell)]
    by_digest = {digest_of_content(content): content for content in contents}
    return {one: by_digest[one.digest] for one in documents if one.digest in by_digest}
