"""What all our HTML pages share."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from shatterproof.rendering.markdown import to_html, to_inline_html
from shatterproof.rendering.svg import plane_svg


@cache
def stylesheet() -> str:
    """The base CSS, for a page to inline. It refers to no font or file outside the page."""
    return (Path(__file__).parent / "static" / "base.css").read_text(encoding="utf-8")


def templates_beside(module_file: str, **filters: Callable[..., object]) -> jinja2.Environment:
    """The folder templates/ next to a module. Whatever is filled in is escaped."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(module_file).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals["stylesheet"] = Markup(stylesheet())
    environment.filters.update(
        markdown=lambda text: Markup(to_html(text)),
        inline=lambda text: Markup(to_inline_html(text)),
        svg=lambda plane: Markup(plane_svg(plane)),
        **filters,
    )
    return environment
