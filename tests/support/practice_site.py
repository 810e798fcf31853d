"""The real practice server on a free loopback port, in a thread."""

import threading
from contextlib import contextmanager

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


def typed(value):
    """A solution's value as a student would type it."""
    return "[" + ", ".join(map(typed, value)) + "]" if isinstance(value, list) else str(value)


def typed_solution(task):
    return {name: typed(value) for name, value in task.solution().items()}
