"""`serve` and `quiz`: practice in a browser and in a terminal."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from shatterproof.cli.options import LanguageOption

OptionalCourse = Annotated[
    Path | None,
    typer.Option(
        "--course",
        metavar="DIR",
        help="A course whose exercises and sheets to offer. Default: this folder, if it is one.",
        show_default=False,
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    course: OptionalCourse = None,
) -> None:
    """Start the practice site."""
    from shatterproof.practice.menu import Menu
    from shatterproof.practice.server import address_of, listen, practice_server

    with suppress(KeyboardInterrupt):
        server = practice_server(Menu.load(_course_or_here(course)))
        with listen(host, port) as listener:
            typer.echo(f"Practice site: {address_of(listener)} (Ctrl-C stops it)")
            server.run([listener])


def quiz(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[TOPIC | SHEET | EXERCISE]", help="Default: all.", show_default=False
        ),
    ] = None,
    questions: Annotated[
        int | None, typer.Option("--questions", "-n", min=1, help="Stop after this many.")
    ] = None,
    seed: Annotated[str | None, typer.Option(help="Repeat a quiz, or a link's variant.")] = None,
    language: LanguageOption = "en",
    course: OptionalCourse = None,
) -> None:
    """Practise in the terminal."""
    from rich.console import Console

    from shatterproof.core.texts import require_language
    from shatterproof.practice.dialogue import Quiz
    from shatterproof.practice.menu import Menu, fresh_seed

    require_language(language)
    items = Menu.load(_course_or_here(course)).items_called(name)
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing and a history)
    console = Console(highlight=False)
    console.width = min(console.width, 100)
    Quiz(console, language).run(items, seed or fresh_seed(), questions)


def _course_or_here(course: Path | None) -> Path | None:
    return Path() if course is None and Path("course.yaml").is_file() else course
