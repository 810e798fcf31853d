"""How long `shatterproof assign` takes for the benchmarks' sheet and for each ready one."""

import tempfile
from pathlib import Path

from timing import SHEET, compile_bytecode, measure

import shatterproof as sp

if __name__ == "__main__":
    compile_bytecode()
    with tempfile.TemporaryDirectory() as scratch:
        root = sp.Course.create(Path(scratch)).root
        (root / "sheets" / "benchmark.yaml").write_text(SHEET)
        for sheet in sorted(root.glob("sheets/*.yaml")):
            run = measure("-m", "shatterproof", "assign", sheet.stem, cwd=root)
            print(f"{sheet.stem:10}{run.seconds:6.1f} s {run.peak_mb:5.0f} MB")
