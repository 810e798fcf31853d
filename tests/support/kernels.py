"""A student at a real kernel, who runs cells in any order and saves what Jupyter would."""

import shutil
from contextlib import contextmanager

import nbformat
from jupyter_client.manager import start_new_kernel


class Desk:
    def __init__(self, client):
        self._client = client

    def run(self, notebook, *names):
        """These cells of a `Notebook`, or all. As after Shift+Enter, an error stops nothing."""
        for cell in map(notebook.cell, names) if names else notebook.cells:
            if cell["cell_type"] == "code":
                cell["outputs"], cell["execution_count"] = self._execute(cell["source"])
        return notebook

    def _execute(self, source):
        outputs = []

        def keep(message):
            if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
                outputs.append(nbformat.v4.output_from_msg(message))

        reply = self._client.execute_interactive(
            source, output_hook=keep, stop_on_error=False, timeout=120
        )
        return outputs, reply["content"]["execution_count"]


@contextmanager
def desk(course, folder):
    """With the release in its working directory."""
    shutil.copytree(course.root / "release" / "week01", folder, dirs_exist_ok=True)
    manager, client = start_new_kernel(
        cwd=folder, extra_arguments=["--HistoryManager.hist_file=:memory:"]
    )
    try:
        yield Desk(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
