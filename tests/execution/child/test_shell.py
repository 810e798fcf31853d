import re

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager
from nbclient import NotebookClient

from shatterproof.execution.child.shell import _MAYBE_NOT_PYTHON
from shatterproof.execution.jobs import MAX_REPORT_BYTES, REPORT_FUNCTION
from support.cell_runs import endings, error_name, printed, value

LIKE_A_KERNEL = [
    "import sys, warnings, asyncio\nimport numpy as np\nprint('ä', 1)\nnp.arange(3) / 2",
    "_ * 2",
    "1 + 1;",
    "print('no line break', end='')",
    "print('to stderr', file=sys.stderr)",
    "from IPython.display import *\ndisplay(Markdown('**$x$**'), HTML('<b>'), Math('x^2'))",
    "display(JSON({'a': [1, None]}), {'b': np.float64(1)})",
    "class Rich:\n  def _repr_html_(self): return '<i>'\n  def __repr__(self): return 'R'\nRich()",
    "print('gone')\nclear_output()\nprint('gone too')\nclear_output(wait=True)\nprint('kept')",
    "print('kept')\nclear_output(wait=True)",
    "handle = display('old', display_id=True)",
    "handle.update('new')",
    "await asyncio.sleep(0)\nawait asyncio.gather(asyncio.sleep(0, 5))",
    "before = 1\n1 / 0\nbefore = 2",
    "before, __name__",
    "def broken(:",
    "%precision 2\n1 / 3",
    "%%capture caught\nprint('hidden')",
    "caught.stdout",
    "%%writefile mine.py\nseven = 7",
    "import mine\nlines = !echo {mine.seven}\nlines",
    "!echo $before",
    "len?",
    ">>> 7 % 4",
    "  3",
    "who_ls int",
    "import inspect\ndef f(): pass\ninspect.getsource(f)",
    "import matplotlib.pyplot as plt\nplt.plot([1, 2]);",
    "%matplotlib inline\nplt.scatter([1], [2])\nplt.show()\nprint('after')",
]


def comparable(outputs):
    result = []
    for output in map(dict, outputs):
        output.pop("traceback", None)
        if "evalue" in output:
            output["evalue"] = re.sub(r"\(.*, line", "", output["evalue"])
        if "image/png" in output.get("data", {}):
            # The header holds the picture's size.
            output["data"] = output["data"] | {"image/png": output["data"]["image/png"][:32]}
        if "text" in output:
            output["text"] = output["text"].replace("\r\n", "\n")
            if result and result[-1].get("name") == output["name"]:
                output["text"] = result.pop()["text"] + output["text"]
        result.append(output)
    return result


def test_outputs_are_those_of_a_real_kernel(run_cells, tmp_path):
    real = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in LIKE_A_KERNEL])
    NotebookClient(real, allow_errors=True, resources={"metadata": {"path": tmp_path}}).execute()
    for theirs, ours in zip(real.cells, run_cells(*LIKE_A_KERNEL), strict=True):
        assert comparable(ours.outputs) == comparable(theirs.outputs), theirs.source
        theirs.outputs = nbformat.from_dict(list(ours.outputs))
    nbformat.validate(real)
    assert "image/png" in real.cells[-2].outputs[0].data


@pytest.mark.parametrize(
    "source",
    ["a = %pwd", "a = \\\n !ls", "if a:\n\t%time b", "a?", ",f a", "/f a", "In [1]: a", "\n a"],
)
def test_the_shortcut_for_plain_python_leaves_ipython_syntax_alone(source):
    assert TransformerManager().transform_cell(source) != source + "\n"
    assert _MAYBE_NOT_PYTHON.search(source)


def test_a_traceback_shows_the_faulty_line(run_cells):
    _, cell = run_cells("def half(x):\n    return x / zero", "half(1)")
    traceback = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(cell.outputs[0]["traceback"]))
    assert "return x / zero" in traceback
    assert "kernel.py" not in traceback


@pytest.mark.parametrize(
    "line",
    [
        "!pip install numpy",
        "%pip install numpy",
        "import sys\n!{sys.executable} -m pip install -q numpy",
        "%conda install numpy",
        "input('Press Enter')",
        "import getpass; getpass.getpass()",
        "import warnings; warnings.warn('careful')",
        "exit()",
        "quit(1)",
        "breakpoint()",
        "!cat",
        "import sys; sys.stdout.close()",
    ],
)
def test_a_habit_does_not_harm_the_rest_of_the_cell(run_cells, line):
    first, second = run_cells(f"{line}\n41 + 1", "print('on')")
    assert (value(first), printed(second)) == ("42", "on\n")


def test_sys_exit_and_endless_asking_end_only_their_cell(run_cells):
    cells = run_cells("x = 1\nimport sys\nsys.exit(3)", "while input() != 'q': pass", "x")
    assert [error_name(cell) for cell in cells] == ["SystemExit", "EOFError", None]
    assert value(cells[2]) == "1"


def test_files_and_environment_reach_the_notebook(run_cells):
    (cell,) = run_cells(
        "import helper, os\nhelper.n, open('data/a.txt').read(), os.environ['WHO']",
        files={"helper.py": b"n = 1", "data/a.txt": "ä".encode()},
        environment={"WHO": "alice"},
    )
    assert value(cell) == "(1, 'ä', 'alice')"


def test_random_numbers_differ_between_children_but_hashes_do_not(run_cells):
    sources = ("import random; random.random()", "import numpy; numpy.random.rand()", "hash('a')")
    first, second = run_cells(*sources), run_cells(*sources)
    assert [value(a) == value(b) for a, b in zip(first, second, strict=True)] == [0, 0, 1]


def test_threads_processes_and_file_tools_work(run_cells):
    cells = run_cells(
        "from concurrent.futures import *\nlist(ThreadPoolExecutor(4).map(abs, [-1, -2]))",
        "with ProcessPoolExecutor(2) as pool: result = list(pool.map(abs, [-1, -2]))\nresult",
        "import multiprocessing as m\nshared = m.Value('i', 0)\n"
        "def work(): shared.value = 5; print('from the fork')\n"
        "p = m.Process(target=work); p.start(); p.join(); shared.value",
        "import os, shutil, pathlib, tempfile\npathlib.Path('a').touch()\n"
        "shutil.copy2('a', tempfile.mkdtemp()); os.rename('a', 'b'); os.path.exists('b')",
        "import subprocess\np = subprocess.Popen(['sleep', '60']); p.kill(); p.wait()",
        "os.system('echo from C')",
    )
    assert [value(cell) for cell in cells] == ["[1, 2]", "[1, 2]", "5", "True", "-9", "0"]
    assert (printed(cells[2]), printed(cells[5])) == ("from the fork\n", "from C\n")


def test_reports_are_bounded_and_the_latest_are_kept(run_cells):
    many, longest, too_long = run_cells(
        f"for i in range(50_000): {REPORT_FUNCTION}(str(i))",
        f"{REPORT_FUNCTION}('\\0' * {MAX_REPORT_BYTES})",
        f"{REPORT_FUNCTION}('ä' * {MAX_REPORT_BYTES // 2 + 1})",
    )
    assert many.reports == tuple(map(str, range(40_000, 50_000)))
    assert longest.reports == ("\0" * MAX_REPORT_BYTES,)
    assert (error_name(too_long), too_long.reports) == ("ValueError", ())


def test_a_source_that_python_cannot_read_is_an_error_of_its_cell(run_cells):
    cells = run_cells("x = 1", "a = '\0'", "a = '\ud800'", "(" * 1000, "", "x")
    assert endings(cells) == ["ok", "error", "error", "error", "ok", "ok"]


def test_odd_outputs_do_not_fail_their_cell(run_cells):
    cells = run_cells(
        "print('\\ud800')",
        "display({'application/json': [float('nan')], 'text/plain': '\\udfff'}, raw=True)",
        "import sys; sys.stdout.buffer.write(b'\\xff\\n');",
    )
    assert endings(cells) == ["ok"] * 3
    assert cells[1].outputs[0]["data"] == {"application/json": [None], "text/plain": "?"}


def test_printing_leaves_no_copy_in_memory(run_cells):
    (cell,) = run_cells("for n in range(300): print(str(n % 10) * 2**20)", memory_mb=100)
    assert cell.ending == "ok"


@pytest.mark.parametrize("stream", ["None", "'log'", "open('log', 'w'); sys.stdout.close()"])
def test_a_result_shows_whatever_has_become_of_stdout(run_cells, stream):
    assert value(run_cells(f"import sys; sys.stdout = {stream}", "41 + 1")[1]) == "42"


def test_the_folder_history_starts_in_the_scratch_folder(run_cells):
    assert value(run_cells("import os; _dh == [os.getcwd()]")[0]) == "True"
