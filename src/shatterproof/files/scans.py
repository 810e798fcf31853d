"""Scans and photos as pages that any browser shows: upright, on white, and small."""

import base64
import io
import json
import math
import re
import subprocess
import sys
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 40
MAX_PIXELS = 120_000_000
PAGE_PIXELS = 3_000_000
"""A4 at 175 dpi, at which pencilled subscripts can still be read."""
PDF_SECONDS = 120
_LONGEST_SIDE = 16_000
_SUFFIXES = (".pdf", ".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".gif", ".tif", ".tiff")
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s*%PDF-")
_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:he[iv].|m[is]f1)",
    re.DOTALL,
)

Trouble = Literal["damaged", "locked", "too-large", "too-many-pages"]


@dataclass(frozen=True)
class Page:
    jpeg: bytes
    width: int
    height: int


@dataclass(frozen=True)
class Scan:
    pages: tuple[Page, ...] = ()
    trouble: Trouble | None = None
    """Why these are not all the pages. The reader must then be offered the file itself."""


def is_scan(name: str, content: bytes | None = None) -> bool:
    """By its name, or by its first bytes: platforms rename files, and phones mislabel them."""
    start = (content or b"")[:1024]
    return name.lower().endswith(_SUFFIXES) or bool(_PDF.match(start) or _PICTURE.match(start))


def read_scan(content: bytes) -> Scan:
    """No content makes this raise. The pages keep no metadata, such as a photo's place."""
    if _PICTURE.match(content):
        return _picture(content)
    return _pdf_in_a_child(content) if b"%PDF-" in content[:1024] else Scan(trouble="damaged")


def _picture(content: bytes) -> Scan:
    import pillow_heif
    from PIL import Image, ImageOps

    pillow_heif.register_heif_opener(thumbnails=False)
    pages: list[Page] = []
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content)) as image:
            # In other formats, further frames are animations, previews or depth maps.
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            for number in range(min(count, MAX_PAGES)):
                if number:
                    image.seek(number)
                if image.width * image.height > MAX_PIXELS:
                    return Scan(tuple(pages), "too-large")
                scale = min(1, _fitting_scale(*image.size))
                image.draft(None, _scaled(image.size, scale))
                pages.append(_page(ImageOps.exif_transpose(image)))
    except Image.DecompressionBombError:
        return Scan(tuple(pages), "too-large")
    except Exception:  # Each decoder has errors of its own.
        return Scan(tuple(pages), "damaged")
    return Scan(tuple(pages), "too-many-pages" if count > MAX_PAGES else None)


def _fitting_scale(width: float, height: float) -> float:
    """By area, so that a tablet's endless page stays legible."""
    sheets = min(6, max(1, height / width / 1.5, width / height / 1.5))
    by_area = math.sqrt(PAGE_PIXELS * sheets / (width * height))
    return min(by_area, _LONGEST_SIDE / max(width, height))


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _page(image: "Image") -> Page:
    from PIL import Image

    if image.mode.startswith("I"):  # Converting 16 bits would clip all but black to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:  # Ink on nothing would be black on black.
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if image.mode not in ("L", "RGB"):
        image = image.convert("RGB")
    if (scale := _fitting_scale(*image.size)) < 0.99:
        image = image.resize(_scaled(image.size, scale), Image.Resampling.HAMMING)
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=72, optimize=True, comment=b"")
    return Page(stream.getvalue(), *image.size)


def _pdf_in_a_child(content: bytes) -> Scan:
    """A PDF is a program: it can crash its renderer or never finish. Nor is PDFium thread-safe."""
    command = [sys.executable, "-P", __file__]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=PDF_SECONDS)
    except subprocess.TimeoutExpired:
        return Scan(trouble="too-large")
    if done.returncode:
        return Scan(trouble="damaged")
    pages, trouble = json.loads(done.stdout)
    return Scan(tuple(Page(base64.b64decode(jpeg), *size) for jpeg, *size in pages), trouble)


def _pdf(content: bytes) -> Scan:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        return Scan(trouble="locked" if "password" in str(error).lower() else "damaged")
    document.init_forms()
    pages = []
    trouble: Trouble | None = "too-many-pages" if len(document) > MAX_PAGES else None
    for number in range(min(len(document), MAX_PAGES)):
        try:
            page = document[number]
            pages.append(_page(page.render(scale=_fitting_scale(*page.get_size())).to_pil()))
            page.close()
        except (pypdfium2.PdfiumError, ValueError, ZeroDivisionError):
            trouble = "damaged"
    return Scan(tuple(pages), trouble)


if __name__ == "__main__":
    scan = _pdf(sys.stdin.buffer.read())
    plain = [(base64.b64encode(one.jpeg).decode(), one.width, one.height) for one in scan.pages]
    json.dump([plain, scan.trouble], sys.stdout)
