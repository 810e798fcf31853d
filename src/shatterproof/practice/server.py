"""Runs the practice site on a socket."""

import os
import socket

import uvicorn

from shatterproof.errors import ShatterproofError
from shatterproof.practice.menu import Menu
from shatterproof.practice.site import practice_site


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that port 0 and a port in use can both be reported."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        raise ShatterproofError(
            f"Cannot listen on {host}, port {port}: {reason}. Choose another --port or --host."
        ) from None
    # Connections inherit this. Without it a reply's body waits for the client's delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def practice_server(menu: Menu) -> uvicorn.Server:
    """Start it with `.run([listener])`. It logs faults, but no visits."""
    config = uvicorn.Config(
        practice_site(menu),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        lifespan="off",
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
