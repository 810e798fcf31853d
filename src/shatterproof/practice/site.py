"""The practice site as an ASGI application. It keeps nothing about its visitors."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from shatterproof.answers.plain import MAX_CHARACTERS
from shatterproof.core.texts import LANGUAGES
from shatterproof.errors import ShatterproofError
from shatterproof.practice.desk import Desk, RefusedError
from shatterproof.practice.links import Variant, link
from shatterproof.practice.menu import Menu, fresh_seed
from shatterproof.practice.outline import outline_of
from shatterproof.practice.pages import MEDIA_TYPES, Roots, static_files

T = TypeVar("T")

# JSON spells a line break with two characters.
MAX_BODY_BYTES = 2 * MAX_CHARACTERS
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def practice_site(menu: Menu) -> Starlette:
    site = _Site(menu)
    application = Starlette(
        routes=[
            Route("/", site.index),
            Route("/static/{file}", site.static),
            Route("/api/{name}/{action}", site.act, methods=["POST"]),
            Route("/{name}", site.task),
            Route("/{name}/", site.without_slash),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, RefusedError, ShatterproofError, 500), site.refuse
        ),
    )
    # Starlette's own redirect is absolute, and so leaves a proxy's prefix.
    application.router.redirect_slashes = False
    return application


class _Lane:
    """Threads with a bounded queue. Work in one lane never waits for work in another."""

    def __init__(self, threads: int, places: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._places = places

    async def run(self, work: Callable[[], T]) -> T:
        if not self._places:
            raise RefusedError(503)
        self._places -= 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._places += 1


class _Site:
    def __init__(self, menu: Menu) -> None:
        exercises = {item.exercise.name: item.exercise for item in menu.everything.items}
        self._desk = Desk(outline_of(menu), exercises.__getitem__, Roots())
        self._default_lane = _Lane(threads=2, places=2000)
        self._sheet_lane = _Lane(threads=2, places=2000)
        self._custom_lane = _Lane(threads=2, places=32)
        self._files = static_files()

    async def index(self, request: Request) -> Response:
        return HTMLResponse(self._desk.index(_language(request)), headers=HEADERS)

    async def static(self, request: Request) -> Response:
        name = request.path_params["file"]
        if name not in self._files:
            raise RefusedError(404)
        headers = HEADERS | {"Cache-Control": "max-age=600"}
        return Response(self._files[name], 200, headers, MEDIA_TYPES[Path(name).suffix])

    async def task(self, request: Request) -> Response:
        name, query = request.path_params["name"], request.query_params
        variant = self._desk.variant(name, {"seed": fresh_seed(), **query})
        group, language = query.get("in", ""), _language(request)
        if "seed" not in query:
            address = link(name, variant.settings, language, group, variant.seed)
            return RedirectResponse(f"./{address}", 303, HEADERS)
        page = await self._lane(variant).run(lambda: self._desk.page(variant, language, group))
        return HTMLResponse(page, headers=HEADERS)

    async def without_slash(self, request: Request) -> Response:
        address = f"../{quote(request.path_params['name'], safe='')}?{request.query_params}"
        return RedirectResponse(address.removesuffix("?"), 307, HEADERS)

    async def act(self, request: Request) -> Response:
        variant = self._desk.variant(request.path_params["name"], request.query_params)
        answers, language = await _answers(request), _language(request)
        reply = await self._lane(variant).run(
            lambda: self._desk.act(request.path_params["action"], variant, language, answers)
        )
        return JSONResponse(reply, headers=HEADERS)

    async def refuse(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            error = RefusedError(error.status_code)
        language, path = _language(request), request.scope["path"]
        if path.startswith("/api/"):
            status, reply = self._desk.refusal(error, language)
            return JSONResponse(reply, status, HEADERS)
        group = request.query_params.get("in", "")
        status, page = self._desk.refusal_page(error, language, group, path.count("/") - 1)
        return HTMLResponse(page, status, HEADERS)

    def _lane(self, variant: Variant) -> _Lane:
        if not variant.settings:
            return self._default_lane
        return self._sheet_lane if self._desk.is_listed(variant) else self._custom_lane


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
                raise RefusedError(413)
        answers = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect):
        raise RefusedError(400) from None
    if not isinstance(answers, dict) or not all(isinstance(text, str) for text in answers.values()):
        raise RefusedError(400)
    return answers
