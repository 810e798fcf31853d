"""`serve`, `quiz` and `publish`: practice in a browser and in a terminal."""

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
    from shatterproof.practice.offering import offer
    from shatterproof.practice.server import address_of, listen, practice_server

    with suppress(KeyboardInterrupt):
        offered = offer(_course_or_here(course))
        server = practice_server(offered.menu)
        with listen(host, port) as listener:
            typer.echo(f"Practice site: {address_of(listener)} (Ctrl-C stops it)")
            _tell(offered.summary())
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
    from shatterproof.practice.menu import fresh_seed
    from shatterproof.practice.offering import offer

    require_language(language)
    offered = offer(_course_or_here(course))
    _tell(offered.summary())
    items = offered.narrowed_to(name).everything.items
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing and a history)
    console = Console(highlight=False)
    console.width = min(console.width, 100)
    Quiz(console, language).run(items, seed or fresh_seed(), questions)


def publish(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="DIR", help="Where to write the site.", show_default=False),
    ] = None,
    scorm: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a SCORM 1.2 package; DIR may then be left out."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="NAME", help="One topic, sheet or exercise. Default: all.")
    ] = None,
    runtime: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Take the runtime's files from here, not by npm and pip."),
    ] = None,
    course: OptionalCourse = None,
) -> None:
    """Write the practice site as static files, for any web folder or learning platform."""
    from shatterproof.publishing import site

    made = site.publish(folder, _course_or_here(course), only=only, scorm=scorm, runtime=runtime)
    count = f"{len(made.offered)} exercise{'s' * (len(made.offered) != 1)}"
    if folder is not None:
        typer.echo(f"Wrote a site with {count} to {folder}. Copy that folder to a web server.")
    if scorm is not None:
        typer.echo(f"Wrote a SCORM package with {count} to {scorm}. Its scores are self-checks.")
    _tell(made.summary)


def _tell(lines: list[str]) -> None:
    for line in lines:
        typer.echo(line)


def _course_or_here(course: Path | None) -> Path | None:
    return Path() if course is None and Path("course.yaml").is_file() else course
