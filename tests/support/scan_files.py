"""Scans as phones and tablets save them. Upright, each is 3 by 2 with a black top left corner."""

import io
from pathlib import Path

from PIL import Image

# Stored turned, with the rotation stated twice as an iPhone does: in the container and in Exif.
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()


def upright(width=96, mode="RGB", paper="white"):
    image = Image.new(mode, (width, width * 2 // 3), paper)
    image.paste("black", (0, 0, width // 3, width // 3))
    return image


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def sideways(kind="JPEG", image=None, **options):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "The Photographer"
    return saved((image or upright()).rotate(90, expand=True), kind, exif=exif, **options)


def pdf(pages=1):
    return saved(upright(), "PDF", save_all=True, append_images=[upright()] * (pages - 1))


def drawn_pdf(page="", trailer=""):
    """A page of 300 by 200, on which an annotation alone draws the corner."""
    return f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Annots[4 0 R]{page}>> endobj
4 0 obj <</Type/Annot/Subtype/Square/Rect[0 100 100 200]/IC[0 0 0]/F 4>> endobj
trailer <</Root 1 0 R{trailer}>>
%%EOF""".encode()
