import os
import sys

import pytest

from shatterproof.execution.host.capacity import fitting_workers

GB = 2**30
V1 = "4:memory:/docker/a\n2:cpu,cpuacct:/docker/a\n0::/\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has control groups")
@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        (None, {}, 65),
        ("0::/\n", {"cpu.max": "max 100000", "memory.max": "max"}, 65),
        ("0::/\n", {"cpu.max": "250000 100000"}, 3),
        ("0::/\n", {"cpu.max": "800000 100000", "memory.max": 8 * GB}, 3),
        ("0::/\n", {"memory.max": GB}, 1),
        ("0::/hub/ada\n", {"hub/cpu.max": "200000 100000", "hub/ada/cpu.max": "max 100000"}, 2),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": 400000, "cpu,cpuacct/cpu.cfs_period_us": 100000}, 4),
        (V1, {"cpu,cpuacct/cpu.cfs_quota_us": -1, "cpu,cpuacct/cpu.cfs_period_us": 100000}, 65),
        (V1, {"memory/docker/a/memory.limit_in_bytes": 5 * GB}, 2),
        (V1, {"memory/memory.limit_in_bytes": 2**63 - 4096}, 65),
    ],
)
def test_workers_fit_the_container(tmp_path, monkeypatch, groups, files, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    files = {f"sys/fs/cgroup/{name}": content for name, content in files.items()}
    for name, content in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(str(content))
    assert fitting_workers(2048, tmp_path) == expected
