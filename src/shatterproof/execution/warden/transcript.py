"""Turns what a child says, which may be forged, into valid and bounded outputs and reports."""

import json
import math
import re
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Any

from shatterproof.execution import frames
from shatterproof.execution.jobs import MAX_REPORT_BYTES, CellRun, Ending, Job

MAX_DEPTH = 40
MAX_REPORTS_PER_CELL = 10_000
MAX_REPORT_BYTES_PER_JOB = 16 * MAX_REPORT_BYTES
CUT_NOTE = "\n[Too much output. The rest is not shown.]\n"

# nbformat's schema lets these types hold any JSON; all others hold text.
_JSON_TYPE = re.compile(r"application/(.*\+)?json")


@dataclass
class _Record:
    ending: Ending = "skipped"
    outputs: list[dict[str, Any]] = field(default_factory=list)
    reports: deque[str] = field(default_factory=deque)
    report_bytes: int = 0
    clear_pending: bool = False
    has_error: bool = False
    is_cut: bool = False


class Transcript:
    """The record of one job. Everything is credited to the cell last passed to `begin`."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._records = [_Record() for _ in job.cells]
        self._used: Counter[str] = Counter()
        self._report_bytes = 0
        self._displays: dict[str, list[dict[str, Any]]] = {}
        self._index = 0

    def begin(self, index: int) -> None:
        self._index = index

    def end(self, ending: Ending, note: str | None = None) -> None:
        self._record.ending = ending
        if note:
            self._append_text("stderr", f"[{note}]\n")

    @property
    def room(self) -> int:
        """The bytes of output that the current group has left."""
        used = self._used[self._job.cells[self._index].group]
        return max(0, self._job.limits.output_kb * 1024 - used)

    def add_frame(self, kind: bytes, body: bytes) -> None:
        """Record a frame, or ignore it if it is malformed in any way."""
        try:
            if kind == frames.REPORT and body.startswith(b'"'):
                self._add_report(_clean(json.loads(body)))
            elif kind == frames.ERROR and len(body) <= frames.MAX_ERROR_BYTES:
                # A cell's first error is kept even after a flood, since feedback quotes it.
                if not self._record.has_error or self._spend(len(body)):
                    self._add_error(_clean(json.loads(body)))
            elif kind == frames.OUTPUT and self._spend(len(body)):
                self._add_output(_clean(json.loads(body)))
        except (ValueError, RecursionError):
            pass

    def add_console(self, data: bytes) -> None:
        """Record what C code or another process wrote to the standard streams."""
        if kept := data[: self.room]:
            self._append_text("stdout", kept.decode(errors="replace"))
        self._spend(len(data))

    def cell_runs(self) -> tuple[CellRun, ...]:
        return tuple(
            CellRun(record.ending, tuple(map(_joined, record.outputs)), tuple(record.reports))
            for record in self._records
        )

    @property
    def _record(self) -> _Record:
        return self._records[self._index]

    def _spend(self, size: int) -> bool:
        if size > self.room:
            self._cut()
            return False
        self._used[self._job.cells[self._index].group] += size
        return True

    def _cut(self) -> None:
        self._used[self._job.cells[self._index].group] += self.room
        if not self._record.is_cut:
            self._record.is_cut = True
            self._append_text("stderr", CUT_NOTE)

    def _add_report(self, text: str) -> None:
        size = len(text.encode())
        if size > MAX_REPORT_BYTES:
            return
        self._record.reports.append(text)
        self._record.report_bytes += size
        self._report_bytes += size
        if len(self._record.reports) > MAX_REPORTS_PER_CELL:
            self._drop_oldest_report(self._record)
        while self._report_bytes > MAX_REPORT_BYTES_PER_JOB:
            self._drop_oldest_report(max(self._records, key=lambda record: record.report_bytes))

    def _drop_oldest_report(self, record: _Record) -> None:
        size = len(record.reports.popleft().encode())
        record.report_bytes -= size
        self._report_bytes -= size

    def _add_error(self, message: object) -> None:
        match message:
            case [str(name), str(value), list(lines)] if all(isinstance(x, str) for x in lines):
                self._record.has_error = True
                self._append(
                    {"output_type": "error", "ename": name, "evalue": value, "traceback": lines}
                )

    def _add_output(self, message: object) -> None:
        match message:
            case ["stdout" | "stderr" as name, str(text)]:
                self._append_text(name, text)
            case ["result", dict(data), dict(metadata)]:
                result = {"output_type": "execute_result", "execution_count": self._index + 1}
                self._append(result | _bundle(data, metadata))
            case ["display", dict(data), dict(metadata), str() | None as display_id]:
                output = {"output_type": "display_data"} | _bundle(data, metadata)
                self._append(output)
                if display_id is not None:
                    self._displays.setdefault(display_id, []).append(output)
            case ["update", dict(data), dict(metadata), str(display_id)]:
                shown = self._displays.get(display_id, [])
                # An update is copied into every place where it shows, so each copy counts.
                if len(shown) < 2 or self._spend(len(shown) * len(json.dumps(message))):
                    for output in shown:
                        output.update(_bundle(data, metadata))
            case ["clear", True]:
                self._record.clear_pending = True
            case ["clear", False]:
                self._record.outputs.clear()
            case ["cut"]:
                self._cut()

    def _append(self, output: dict[str, Any]) -> None:
        if self._record.clear_pending:
            self._record.clear_pending = False
            self._record.outputs.clear()
        self._record.outputs.append(output)

    def _append_text(self, name: str, text: str) -> None:
        outputs = self._record.outputs
        if outputs and outputs[-1].get("name") == name and not self._record.clear_pending:
            outputs[-1]["text"].append(text)
        else:
            self._append({"output_type": "stream", "name": name, "text": [text]})


def _joined(output: dict[str, Any]) -> dict[str, Any]:
    return output | {"text": "".join(output["text"])} if "text" in output else output


def _bundle(data: dict[str, Any], metadata: dict[str, Any]) -> dict[str, Any]:
    valid = {
        media: content
        for media, content in data.items()
        if isinstance(content, str) or _JSON_TYPE.fullmatch(media)
    }
    return {"data": valid, "metadata": metadata}


def _clean(value: object, depth: int = 0) -> Any:
    """Return the value without what strict JSON in UTF-8 cannot hold: NaN and lone surrogates."""
    if depth > MAX_DEPTH:
        raise ValueError("nested too deeply")
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, list):
        return [_clean(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_clean(key): _clean(item, depth + 1) for key, item in value.items()}
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value
