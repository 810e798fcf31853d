"""The real practice server, or a plain web folder, on a free loopback port in a thread."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from shatterproof.practice.server import address_of, listen, practice_server


@contextmanager
def running_site(menu):
    server = practice_server(menu)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        address = address_of(listener)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


class _PlainFiles(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def web_folder(folder):
    """It compresses nothing, and sends no header that a site might wish for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_PlainFiles, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def typed(value):
    """A solution's value as a student would type it."""
    return "[" + ", ".join(map(typed, value)) + "]" if isinstance(value, list) else str(value)


def typed_solution(task):
    return {name: typed(value) for name, value in task.solution().items()}
