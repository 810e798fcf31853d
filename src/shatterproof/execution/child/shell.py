"""An IPython shell that behaves as in a Jupyter kernel, and sends its outputs to a channel."""
# mypy: allow-untyped-calls

import ast
import io
import re
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from typing import Any

from IPython.core.autocall import ZMQExitAutocall
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from shatterproof.execution.child import colab
from shatterproof.execution.child.channel import Channel

CHANNEL = Channel()

_INSTALLS = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba|apt|apt-get)\b.*\binstall\b")
_NO_INSTALLS = "Nothing is installed during grading; the installed packages are used."
# Wherever IPython's own syntax might be: indentation, escapes, help, pasted prompts.
_MAYBE_NOT_PYTHON = re.compile(
    r"\A\s|^[^\S\n]*([%!,;/]|>>>|\.\.\.|In \[|\[(nav|ins)\])|=\s*[%!]|\?", re.MULTILINE
)


class _Results(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        CHANNEL.rich_output("result", format_dict, md_dict or {})

    def finish_displayhook(self) -> None:
        with redirect_stdout(io.StringIO()):  # The notebook may have closed its own.
            super().finish_displayhook()


class _Displays(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        kind = "update" if options.get("update") else "display"
        display_id = (options.get("transient") or {}).get("display_id")
        CHANNEL.rich_output(kind, data, metadata or {}, display_id and str(display_id))

    def clear_output(self, wait: bool = False) -> None:
        CHANNEL.rich_output("clear", bool(wait))


class Shell(InteractiveShell):
    def run(self, source: str, number: int) -> BaseException | None:
        """Run a cell and return the exception that ended it, if any."""
        self.execution_count = number
        # IPython wraps both streams to keep a copy of all output, except during a traceback.
        self.showing_traceback = True
        streams = sys.stdout, sys.stderr  # Wrapping fails on what a cell has set to None, say.
        sys.stdout, sys.stderr = (s if hasattr(s, "write") else io.StringIO() for s in streams)
        result = self.run_cell(source, store_history=True)
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error

    def run_definitions(self, source: str) -> None:
        """Run only the imports, functions and classes of a cell that cannot be run as a whole."""
        for statement in ast.parse(self.transform_cell(source)).body:
            if isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
                with suppress(Exception):
                    exec(compile(ast.Module([statement], []), "<cell>", "exec"), self.user_ns)

    # The next two spare plain Python a pass of the tokenizer and one of the compiler.
    def transform_cell(self, raw_cell: str) -> str:
        word = re.split(r"\W", raw_cell, maxsplit=1)[0]
        if "colab" in raw_cell:
            colab.provide_for(raw_cell)
        if (
            self.input_transformers_post
            or _MAYBE_NOT_PYTHON.search(raw_cell)
            or word in ("exit", "quit")
            or self.find_line_magic(word)
            or self.find_cell_magic(word)
        ):
            return str(super().transform_cell(raw_cell))
        return raw_cell if raw_cell.endswith("\n") else raw_cell + "\n"

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        mentioned = "await" in raw_cell or "async" in raw_cell
        return mentioned and super().should_run_async(raw_cell, **options)

    def system(self, cmd: str) -> None:
        command = self.var_expand(cmd, depth=1)
        if _INSTALLS.search(command):
            print(_NO_INSTALLS)
            return
        with subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        ) as process:
            while process.stdout and (text := process.stdout.readline(2**16)):
                sys.stdout.write(text)
        self.user_ns["_exit_code"] = process.returncode

    def enable_gui(self, gui: object = None) -> None:
        """There is no screen, and the inline backend needs no event loop."""

    def enable_matplotlib(self, gui: object = None) -> Any:
        """`widget`, `notebook` and `qt` all draw inline here."""
        return super().enable_matplotlib("inline")

    def ask_exit(self) -> None:
        """As in a kernel, the cell goes on after `exit()`. Here the later cells do, too."""

    def init_virtualenv(self) -> None:
        """The search path is already the grader's."""

    def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
        """Despite its name, the hook that IPython documents for subclasses. Kernels use it too."""
        try:
            value = str(evalue)
        except Exception:
            value = "<exception str() failed>"
        CHANNEL.error(etype.__name__, value, stb)


def create_shell() -> Shell:
    # Tracebacks with highlighted context would cost 20 ms each.
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"xmode": "Plain"}})
    shell = Shell.instance(config=config, displayhook_class=_Results, display_pub_class=_Displays)
    shell.user_ns["exit"] = shell.user_ns["quit"] = shell.exiter = ZMQExitAutocall(shell)
    # A kernel sends help to a pager, not to the notebook.
    shell.set_hook("show_in_pager", lambda *_, **__: None, 99)
    for installer in ("pip", "conda", "mamba", "micromamba", "uv"):
        shell.register_magic_function(lambda _: print(_NO_INSTALLS), "line", installer)
    return shell
