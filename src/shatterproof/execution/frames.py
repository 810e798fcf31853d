"""The wire between a warden and its child: one line each, a kind byte and then JSON."""

import json

from shatterproof.execution.jobs import MAX_REPORT_BYTES

# From the child.
OUTPUT = b"o"
ERROR = b"e"
REPORT = b"r"
DONE = b"d"
READY = b"y"

# JSON spends up to six bytes on one byte of text.
MAX_FRAME_BYTES = 6 * MAX_REPORT_BYTES + 16
MAX_ERROR_BYTES = 2**17


def frame(kind: bytes, content: object) -> bytes:
    """The leading line break cuts off whatever an interrupted write left unfinished."""
    return b"\n" + kind + json.dumps(content, separators=(",", ":")).encode() + b"\n"


def command(**content: object) -> bytes:
    """A line for the child."""
    return json.dumps(content).encode() + b"\n"


class Splitter:
    """Cuts a stream of bytes into lines, and drops those that are too long to be frames."""

    def __init__(self) -> None:
        self._partial = bytearray()
        self._overlong = False

    def feed(self, data: bytes) -> list[bytes]:
        *lines, rest = data.split(b"\n")
        if lines:
            lines[0] = b"" if self._overlong else bytes(self._partial) + lines[0]
            self._partial.clear()
            self._overlong = False
        self._partial += rest
        if len(self._partial) > MAX_FRAME_BYTES:
            self._partial.clear()
            self._overlong = True
        return [line for line in lines if line]
