"""The child's end of the wire, and the standard streams that write to it."""

import base64
import codecs
import io
import json
import os
import threading
from contextlib import suppress
from typing import Any

from shatterproof.execution import frames
from shatterproof.execution.jobs import MAX_REPORT_BYTES

_PIECE = 4096


class Channel:
    """Sends nothing until `connect`, so the server can warm up through it."""

    def __init__(self) -> None:
        self.room = 0
        """Bytes of output that the warden will still take. It counts for itself, too."""
        self._descriptor = -1
        self._owner = -1
        self._lock = threading.RLock()
        self.stdout = self._stream("stdout", 1)
        self.stderr = self._stream("stderr", 2)

    def connect(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._owner = os.getpid()

    @property
    def connected(self) -> bool:
        """False in the notebook's own forks, whose writes would tear ours apart."""
        return self._owner == os.getpid()

    def send(self, kind: bytes, content: object) -> None:
        self._write(frames.frame(kind, content))

    def report(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError("A report must be a str.")
        if len(text.encode(errors="replace")) > MAX_REPORT_BYTES:
            raise ValueError(f"This is too long to record: the limit is {MAX_REPORT_BYTES} bytes.")
        self.send(frames.REPORT, text)

    def output(self, *message: object) -> None:
        if self.room < 0:
            return
        data = frames.frame(frames.OUTPUT, message)
        self.room -= len(data)
        self._write(data if self.room >= 0 else frames.frame(frames.OUTPUT, ["cut"]))

    def rich_output(self, *message: object) -> None:
        self.flush()
        self.output(*json.loads(json.dumps(message, default=_as_json, skipkeys=True)))

    def error(self, name: str, value: str, traceback: list[str]) -> None:
        self.flush()
        lines = [line[:4000] for line in traceback[:1] + traceback[1:][-30:]]
        content = [name[:200], value[:4000], lines]
        while len(frames.frame(frames.ERROR, content)) > frames.MAX_ERROR_BYTES:
            del lines[0]
        self.send(frames.ERROR, content)

    def flush(self) -> None:
        for stream in (self.stdout, self.stderr):
            with suppress(ValueError):  # The notebook has detached it.
                stream.flush()

    def _stream(self, name: str, descriptor: int) -> io.TextIOWrapper:
        sink = _Sink(self, name, descriptor)
        return io.TextIOWrapper(sink, "utf-8", "replace", newline="\n", line_buffering=True)

    def _write(self, data: bytes) -> None:
        if not self.connected:
            return
        rest = memoryview(data)
        with self._lock:
            while rest:
                rest = rest[os.write(self._descriptor, rest) :]


class _Sink(io.RawIOBase):
    def __init__(self, channel: Channel, name: str, descriptor: int) -> None:
        self.name = name
        self._channel = channel
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """Stay open: later cells still want to print."""

    def write(self, data: Any) -> int:
        if self._channel.room < 0:
            return len(data)
        if not self._channel.connected:
            return os.write(self._descriptor, data)
        # In pieces, so that the beginning of one huge print is kept.
        for start in range(0, len(data), _PIECE):
            self._channel.output(self.name, self._decoder.decode(data[start : start + _PIECE]))
        return len(data)


def _as_json(value: object) -> object:
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if hasattr(value, "tolist"):
        return value.tolist()
    return str(value)
