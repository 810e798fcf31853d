"""The practice site as an ASGI application. It keeps nothing about its visitors."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from shatterproof.core.exercise import AnyExercise
from shatterproof.core.task import Task
from shatterproof.core.texts import LANGUAGES
from shatterproof.errors import ShatterproofError
from shatterproof.practice import replies
from shatterproof.practice.links import Variant, dials, link, read_variant, spelt_settings
from shatterproof.practice.menu import Menu, fresh_seed
from shatterproof.practice.pages import Pages
from shatterproof.practice.words import words
from shatterproof.rendering.page import stylesheet

T = TypeVar("T")

MAX_BODY_BYTES = 64 * 1024
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# Not from `mimetypes`: on Windows it may call scripts plain text, which browsers refuse to run.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_ACTIONS = {
    action.__name__: action
    for action in (replies.read, replies.check, replies.hints, replies.solution)
}


def practice_site(menu: Menu) -> Starlette:
    site = _Site(menu)
    return Starlette(
        routes=[
            Route("/", site.index),
            Route("/static/{file}", site.static),
            Route("/api/{name}/{action}", site.act, methods=["POST"]),
            Route("/{name}", site.task),
        ],
        exception_handlers=dict.fromkeys((HTTPException, ShatterproofError, 500), site.refuse),
    )


class _Lane:
    """Threads with a bounded queue. Work in one lane never waits for work in another."""

    def __init__(self, threads: int, places: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._places = places

    async def run(self, work: Callable[[], T]) -> T:
        if not self._places:
            raise HTTPException(503)
        self._places -= 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._places += 1


class _Site:
    def __init__(self, menu: Menu) -> None:
        self._pages = Pages(menu)
        self._exercises = {item.exercise.name: item.exercise for item in menu.everything.items}
        self._on_sheets = {
            (item.exercise, spelt_settings(item)) for sheet in menu.sheets for item in sheet.items
        }
        self._default_lane = _Lane(threads=2, places=2000)
        self._sheet_lane = _Lane(threads=2, places=2000)
        self._custom_lane = _Lane(threads=2, places=32)
        self._task = lru_cache(maxsize=1024)(_generated)
        self._files = {"base.css": stylesheet()} | {
            path.name: path.read_text(encoding="utf-8")
            for path in Path(__file__).with_name("static").iterdir()
            if path.suffix in _MEDIA_TYPES
        }

    async def index(self, request: Request) -> Response:
        return HTMLResponse(self._pages.index(_language(request)), headers=HEADERS)

    async def static(self, request: Request) -> Response:
        name = request.path_params["file"]
        if name not in self._files:
            raise HTTPException(404)
        headers = HEADERS | {"Cache-Control": "max-age=600"}
        return Response(self._files[name], 200, headers, _MEDIA_TYPES[Path(name).suffix])

    async def task(self, request: Request) -> Response:
        exercise, query, language = (
            self._exercise(request),
            request.query_params,
            _language(request),
        )
        variant = read_variant(exercise, {"seed": fresh_seed(), **query})
        group = query.get("in", "")
        if "seed" not in query:
            address = link(exercise.name, variant.settings, language, group, variant.seed)
            return RedirectResponse(address, 303, HEADERS)
        page = await self._lane(variant).run(
            lambda: self._pages.task(self._task(variant), language, variant, group)
        )
        return HTMLResponse(page, headers=HEADERS)

    async def act(self, request: Request) -> Response:
        if (action := _ACTIONS.get(request.path_params["action"])) is None:
            raise HTTPException(404)
        variant = read_variant(self._exercise(request), request.query_params)
        answers, language = await _answers(request), _language(request)
        reply = await self._lane(variant).run(
            lambda: action(self._task(variant), language, answers)
        )
        return JSONResponse(reply, headers=HEADERS)

    async def refuse(self, request: Request, error: Exception) -> Response:
        status, detail = 500, ""
        if isinstance(error, HTTPException):
            status = error.status_code
        elif isinstance(error, ShatterproofError):
            status, detail = 400, str(error)
        language, path = _language(request), request.scope["path"]
        message = words(language).get(f"error-{status}", words(language)["error-400"])
        if path.startswith("/api/"):
            return JSONResponse({"error": f"{message} {detail}".strip()}, status, HEADERS)
        page = self._pages.error(language, message, detail, path.count("/") - 1)
        return HTMLResponse(page, status, HEADERS)

    def _exercise(self, request: Request) -> AnyExercise:
        if request.path_params["name"] not in self._exercises:
            raise HTTPException(404)
        return self._exercises[request.path_params["name"]]

    def _lane(self, variant: Variant) -> _Lane:
        if not variant.settings:
            return self._default_lane
        if (variant.exercise, variant.settings) in self._on_sheets:
            return self._sheet_lane
        for setting in variant.settings:
            on_a_sheet = (one is variant.exercise and setting in s for one, s in self._on_sheets)
            if setting[0] not in dials(variant.exercise) and not any(on_a_sheet):
                raise ShatterproofError(f"'{setting[0]}' has no bounds, so a link cannot set it.")
        return self._custom_lane


def _generated(variant: Variant) -> Task:
    return variant.item.task(variant.seed)


def _language(request: Request) -> str:
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.query_params.get("lang"), *(wish.strip()[:2] for wish in accepted)]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), LANGUAGES[0])


async def _answers(request: Request) -> dict[str, str]:
    """The body: what stands in each input, by field name."""
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise HTTPException(413)
        answers = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        raise HTTPException(400) from None
    if not isinstance(answers, dict) or not all(isinstance(text, str) for text in answers.values()):
        raise HTTPException(400)
    return answers
