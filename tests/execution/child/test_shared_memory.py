from support.cell_runs import needs_isolation, value

pytestmark = needs_isolation


def test_forks_share_locks_queues_and_large_arrays(run_cells):
    source = """
import multiprocessing as m
m.set_start_method('fork')
counts, done, go = m.Array('i', 100_000), m.JoinableQueue(), m.Event()
def work():
    go.wait()
    for _ in range(500):
        with counts.get_lock(): counts[-1] += 1
    done.put(1)
for _ in range(3): m.Process(target=work).start()
go.set()
sum(done.get() for _ in range(3)), counts[-1]
"""
    assert value(run_cells(source)[0]) == "(3, 1500)"


def test_shared_arrays_count_as_files(run_cells):
    source = "import multiprocessing as m, time\nkept = m.RawArray('b', 2**23)\ntime.sleep(20)"
    assert "more than 5 MB of files" in run_cells(source, disk_mb=5)[0].outputs[0]["text"]
