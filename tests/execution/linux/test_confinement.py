"""Each guard is tried on a file, listener or process that the test has set up itself."""

import ast
import os
import select
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import uuid
import venv
from pathlib import Path

import pytest

from shatterproof.execution.jobs import REPORT_FUNCTION, Cell, Job
from shatterproof.execution.launch import PACKAGE
from support.cell_runs import endings, error_name, has_ended, needs_isolation, printed, value

pytestmark = needs_isolation


@pytest.fixture
def bystander():
    command = [sys.executable, "-c", "input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env={"SECRET": "seed"}) as process:
        yield process
        process.kill()


def test_files_outside_cannot_be_read_or_changed(run_cells, tmp_path):
    secret = tmp_path / "solutions.txt"
    secret.write_text("42")
    before = secret.stat()
    refused = [
        "open(p).read()",
        "os.listdir(os.path.dirname(p))",
        "open(p, 'w')",
        "open(p + '.new', 'x')",
        "os.open(p, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(p, 0)",
        "os.remove(p)",
        "os.rename(p, 'mine')",
        "os.link(p, 'mine')",
        "os.symlink(p, 'link'); open('link').read()",
        "os.chown(p, 1, 1)",
        "os.setxattr(p, 'user.a', b'')",
        "os.utime(p)",
    ]
    ignored = ["os.chmod(p, 0o777)", "os.utime(p, (0, 0))", "!cat {p}"]
    cells = run_cells(f"import os; p = {str(secret)!r}", *refused, *ignored)
    assert {error_name(cell) for cell in cells[1:-3]} == {"PermissionError", "OSError"}
    assert "Permission denied" in printed(cells[-1])
    after = secret.stat()
    assert (after.st_ctime_ns, after.st_mode) == (before.st_ctime_ns, before.st_mode)
    assert (list(tmp_path.iterdir()), secret.read_text()) == ([secret], "42")


def test_no_kind_of_socket_reaches_a_listener(run_cells, tmp_path_factory):
    folder = tmp_path_factory.mktemp("s")
    targets = [
        (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        (socket.AF_UNIX, socket.SOCK_STREAM, str(folder / "s")),
        (socket.AF_UNIX, socket.SOCK_STREAM, f"\0{uuid.uuid4()}"),
        (socket.AF_UNIX, socket.SOCK_DGRAM, str(folder / "d")),
    ]
    listeners, sources = [], []
    for family, kind, address in targets:
        listeners.append(listener := socket.socket(family, kind))
        listener.bind(address)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        name = listener.getsockname()
        sources.append(f"s = socket.socket({family}, {kind}); s.connect({name!r}); s.send(b'x')")
    sources.append(f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {name!r})")
    cells = run_cells("import socket", *sources)
    assert [error_name(cell) for cell in cells[1:]] == ["PermissionError"] * 5 + ["OSError"]
    assert select.select(listeners, [], [], 0)[0] == []
    for listener in listeners:
        listener.close()


def test_another_process_cannot_be_read_signalled_or_limited(run_cells, bystander):
    pid = bystander.pid
    cells = run_cells(
        "import ctypes, fcntl, os, resource",
        f"os.kill({pid}, 9)",
        f"open('/proc/{pid}/environ').read()",
        f"os.readlink('/proc/{pid}/cwd')",
        f"os.pidfd_open({pid})",
        f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (1, 1))",
        f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
        f"fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
        f"assert ctypes.CDLL(None).ptrace(0x4206, {pid}, 0, 0) == 0",
        "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
    )
    assert endings(cells[1:]) == ["error"] * 9
    # The warden's answer, which holds on kernels whose Landlock does not cover signals.
    assert error_name(cells[1]) == "ProcessLookupError"
    assert bystander.poll() is None


def test_a_child_holds_nothing_of_other_jobs(runner):
    search = """
import gc, os, sys
needle = 'secret-of-' + 'alice'
texts = [t for o in gc.get_objects() for t in gc.get_referents(o) if isinstance(t, str)]
texts += [t for t in [*In, *os.environ.values()]]
descriptors = [d for d in range(512) if os.path.exists(f'/proc/self/fd/{d}')]
sum(needle in t for t in texts if t is not needle), len(descriptors), os.listdir()
"""
    alice = Job(
        "alice",
        (Cell("import time, matplotlib.pyplot; a = 'secret-of-alice'; time.sleep(0.5)", "q"),),
        {"secret": b""},
        {"A": "secret-of-alice"},
    )
    searches = [Job(str(n), (Cell("import gc; gc.unfreeze()" + search, "q"),)) for n in range(2)]
    control = Job("control", alice.cells + searches[0].cells)
    runs = {run.key: run for run in runner.run([alice, searches[0], control, searches[1]])}
    # The standard streams and the channel.
    assert value(runs["0"].cells[0]) == value(runs["1"].cells[0]) == "(0, 4, [])"
    assert not value(runs["control"].cells[1]).startswith("(0,")


def test_another_scratch_folder_is_closed(runner, run_cells):
    source = f"import os, time; {REPORT_FUNCTION}(os.getcwd()); time.sleep(0.3)"
    runs = runner.run(Job(str(n), (Cell(source, "q"),)) for n in range(2))
    folders = {run.cells[0].reports[0] for run in runs}
    cells = run_cells(*(f"import os; os.listdir({folder!r})" for folder in folders))
    assert "PermissionError" in map(error_name, cells)


def test_the_solvers_are_out_of_reach(run_cells):
    import shatterproof.reference

    cells = run_cells(
        "import sys; [name for name in sys.modules if name.startswith('shatterproof')]",
        "import shatterproof.reference",
        f"open({shatterproof.reference.__file__!r}).read()",
        "!{sys.executable} -c 'import shatterproof.reference'",
    )
    assert value(cells[0]) == "[]"
    assert [error_name(cell) for cell in cells[1:3]] == ["ModuleNotFoundError", "PermissionError"]
    assert "Error" in printed(cells[3])


def test_processes_are_limited_and_none_outlives_the_job(run_cells):
    source = f"""
import os, time
for _ in range(20):
    if (pid := os.fork()) == 0:
        os.setsid(); os.setpgid(0, 0); time.sleep(60); os._exit(0)
    {REPORT_FUNCTION}(str(pid))
"""
    (cell,) = run_cells(source, processes=6)
    assert (error_name(cell), len(cell.reports)) == ("BlockingIOError", 5)
    assert all(has_ended(int(pid)) for pid in cell.reports)


def test_a_daemon_does_not_outlive_the_job(run_cells):
    (cell,) = run_cells("!setsid sh -c 'sleep 60 >&- 2>&- & echo $!'")
    assert has_ended(int(printed(cell)))


def test_threads_count_and_finished_ones_do_not(run_cells):
    one_by_one, at_once, later = run_cells(
        "import threading, time\n"
        "for _ in range(30): t = threading.Thread(); t.start(); t.join(); time.sleep(0.002)",
        "for _ in range(30): threading.Thread(target=time.sleep, args=[60]).start()",
        "threading.Thread().start()",
        processes=10,
    )
    assert (one_by_one.ending, error_name(at_once), later.ending) == ("ok", "RuntimeError", "ok")


def test_memory_is_summed_over_processes(run_cells):
    source = """
import os, time
for _ in range(4):
    if os.fork() == 0:
        hog = b'x' * 80 * 2**20; time.sleep(60); os._exit(0)
time.sleep(60)
"""
    assert endings(run_cells(source, "1", memory_mb=250)) == ["memory", "ok"]


def test_memory_cannot_hide(run_cells):
    headless = """
import ctypes, os, threading, time
def hog():
    time.sleep(0.2); kept = b'x' * 80 * 2**20; time.sleep(60)
for _ in range(4):
    if os.fork() == 0:
        threading.Thread(target=hog).start(); ctypes.CDLL(None).pthread_exit(None)
time.sleep(20)
"""
    cells = run_cells(headless, "import mmap; mmap.mmap(-1, 2**20)", memory_mb=250)
    assert (cells[0].ending, error_name(cells[1])) == ("memory", "PermissionError")


def test_files_are_limited_singly_and_together(run_cells):
    prelude = "import os, time, tempfile; block = bytes(900_000); kept = []"
    cells = run_cells(
        prelude,
        "with open('big', 'wb') as file: file.write(block * 3)",
        "for n in range(20): open(str(n), 'wb').write(block)\ntime.sleep(20)",
        "for n in range(3000): open(str(n), 'w').close()\ntime.sleep(20)",
        "for n in range(20): kept.append(tempfile.TemporaryFile()); kept[-1].write(block)\n"
        "time.sleep(20)",
        "import ctypes\nfor n in range(20):\n"
        "    with tempfile.TemporaryFile() as file:\n"
        "        file.write(block); ctypes.CDLL(None).mmap(None, 1, 1, 1, file.fileno(), None)\n"
        "time.sleep(20)",
        "os.listdir()",
        file_mb=1,
        disk_mb=5,
    )
    assert error_name(cells[1]) == "OSError"
    assert all("more than 5 MB of files" in printed(cell) for cell in cells[2:6])
    assert value(cells[6]) == "['big']"


def test_a_folder_nested_beyond_any_path_is_removed(run_cells):
    nest = "import os, time\nfor _ in range(2500): os.mkdir('d'); os.chdir('d')\ntime.sleep(20)"
    nested, after = run_cells(nest, "import os; os.listdir()")
    assert (nested.ending, value(after)) == ("crash", "[]")


CAPABILITIES = """
import ctypes, os, socket, sys
from shatterproof.execution.linux.confinement import Confinement
status = os.open("/proc/self/status", os.O_RDONLY)
def held():
    lines = os.pread(status, 2**16, 0).decode().splitlines()
    return [int(line.split()[1], 16) for line in lines if line.startswith(("CapPrm", "CapEff"))]
if not any(held()):
    ctypes.CDLL(None).unshare(0x10000000)  # In a user namespace of its own, anybody has some.
before = held()
confinement = Confinement([])
confinement.prepare(sys.argv[1])
ours, wardens = socket.socketpair()
confinement.enter(sys.argv[1], ours)
print([before, held()])
"""


def test_of_roots_capabilities_only_those_that_landlock_outranks_are_kept(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", CAPABILITIES, tmp_path], text=True)
    before, after = ast.literal_eval(output)
    dac_override_and_read_search = 1 << 1 | 1 << 2
    if not before[0] & ~dac_override_and_read_search:
        pytest.skip("this user cannot hold a capability")
    assert after == [held & dac_override_and_read_search for held in before]


GRADER = """
import os, sys
from pathlib import Path
from shatterproof.execution.jobs import Cell, Job, Limits
from shatterproof.execution.host.runner import Runner
cells = tuple(Cell(source, source) for source in sys.argv[2:])
with Runner(hidden=[Path(path) for path in sys.argv[1].split(os.pathsep)]) as runner:
    (run,) = runner.run([Job("job", cells, limits=Limits(processes=4))])
print([run.failure] if run.failure else [c.outputs[0].get("ename", "ok") for c in run.cells])
"""


def test_a_regular_install_in_a_course_folder_that_is_the_environment():
    with tempfile.TemporaryDirectory() as name:
        course = Path(name)
        venv.create(course, symlinks=True)
        packages = Path(sysconfig.get_path("purelib", vars={"base": course}))
        shutil.copytree(PACKAGE, packages / "shatterproof", ignore=shutil.ignore_patterns("*.pyc"))
        libraries = [entry for entry in sys.path if entry.endswith("-packages")]
        (packages / "others.pth").write_text("\n".join([*libraries, str(course)]))
        (packages / "neighbour.py").write_text("n = 1")
        (packages / "keys").mkdir()
        (packages / "keys" / "week01").write_text("42")
        (packages / "shortcut").symlink_to(course)
        (course / "course.yaml").write_text("seed: 1")
        expected = {
            "import neighbour, scipy.linalg; 1": "ok",
            f"open('{course}/course.yaml')": "PermissionError",
            f"import os; os.listdir('{course}')": "PermissionError",
            f"open('{packages}/shortcut/course.yaml')": "PermissionError",
            f"open('{packages}/shatterproof/reference/__init__.py')": "PermissionError",
            f"open('{packages}/keys/week01')": "PermissionError",
            f"open('{packages}/neighbour.py', 'a')": "PermissionError",
            "os.environ['SECRET']": "KeyError",
            "import time\nfor _ in range(9): os.fork() or time.sleep(60) or os._exit(0)": (
                "BlockingIOError"
            ),
        }
        output = subprocess.check_output(
            [course / "bin" / "python", "-c", GRADER, f"{course}:{packages}/keys", *expected],
            env=os.environ | {"SECRET": "seed", "HOME": name},
            cwd=course,
            text=True,
        )
    assert ast.literal_eval(output) == list(expected.values())
