import json

import nbformat
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shatterproof.execution import frames
from shatterproof.execution.jobs import MAX_REPORT_BYTES, Cell, Job
from shatterproof.execution.warden.transcript import MAX_REPORT_BYTES_PER_JOB, Transcript

JOB = Job("job", (Cell("", "q1"), Cell("", "q2")))

texts = st.sampled_from(["", "a", "\ud800", "text/plain", "application/json", "application/json\n"])
values = st.recursive(
    st.none() | st.booleans() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
bundles = st.dictionaries(texts, values, max_size=2)
messages = (
    st.tuples(st.sampled_from(["stdout", "stderr", "clear"]), values)
    | st.tuples(st.just("result"), bundles, bundles)
    | st.tuples(st.sampled_from(["display", "update"]), bundles, bundles, values)
    | st.tuples(texts, texts, values)
    | values
)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.lists(messages.map(lambda message: json.dumps(message).encode()), max_size=4))
@example([b"[" * 100_000, b"\xff", b"1" * 5000, b'["result",{},{"a":1e999}]'])
@example([b'["result",{"application/json":' + b"[" * 500 + b"]" * 500 + b"},{}]"])
def test_whatever_a_child_says_gives_a_valid_notebook(bodies):
    transcript = Transcript(JOB)
    for body in bodies:
        for kind in (frames.OUTPUT, frames.ERROR, frames.REPORT):
            transcript.add_frame(kind, body)
        transcript.add_console(body[:10])
    cell = transcript.cell_runs()[0]
    json.dumps([cell.outputs, cell.reports], allow_nan=False, ensure_ascii=False).encode()
    outputs = nbformat.from_dict(list(cell.outputs))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=outputs)])
    nbformat.validate(nbformat.reads(nbformat.writes(notebook), 4))


def test_a_flood_of_reports_does_not_push_out_another_cells():
    transcript = Transcript(JOB)
    transcript.add_frame(frames.REPORT, b'"first answer"')
    transcript.begin(1)
    for letter in "abcdefghijklmnopqrst":
        transcript.add_frame(frames.REPORT, json.dumps(letter * MAX_REPORT_BYTES).encode())
    first, flood = transcript.cell_runs()
    assert first.reports == ("first answer",)
    assert flood.reports[-1][0] == "t"
    assert sum(map(len, flood.reports)) <= MAX_REPORT_BYTES_PER_JOB


def test_updating_many_displays_at_once_cannot_multiply_the_output():
    transcript = Transcript(JOB)
    for _ in range(1000):
        transcript.add_frame(frames.OUTPUT, b'["display",{},{},"id"]')
    update = ["update", {"text/plain": "x" * 100_000}, {}, "id"]
    transcript.add_frame(frames.OUTPUT, json.dumps(update).encode())
    assert len(json.dumps(transcript.cell_runs()[0].outputs)) < JOB.limits.output_kb * 1024
