import base64
import re

import nbformat
from nbclient import NotebookClient

import shatterproof as sp


def test_a_task_and_its_result_display_themselves_in_a_real_kernel(tmp_path):
    cells = [
        "import shatterproof as sp\n"
        "task = sp.exercise('separating-hyperplane').generate(seed='a')\n"
        "task",
        "task.grade({'w': [1, 0], 'u': 100})",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(
        notebook, timeout=300, startup_timeout=300, resources={"metadata": {"path": tmp_path}}
    ).execute()

    task = sp.exercise("separating-hyperplane").generate(seed="a")
    result = task.grade({"w": [1, 0], "u": 100})
    expected = [(task.statement(), task.figure()), (result.feedback(), result.figure())]
    for cell, (text, figure) in zip(notebook.cells, expected, strict=True):
        markdown = cell.outputs[0].data["text/markdown"]
        assert text in markdown
        image = re.search(r"data:image/svg\+xml;base64,([\w+/=]+)", markdown)
        assert base64.b64decode(image[1]).decode() == figure
