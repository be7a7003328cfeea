"""What the benchmarks of whole processes share."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("SUBSUME_TEST_DATA", ROOT.parent / "shared")) / "data"
CLI = ROOT / "build/bin/subsume-cli"

Command = Sequence[str | Path]


def graphs_in(path: Path) -> list[str]:
    """Each graph with its comments and a blank line after it."""
    return [block.strip() + "\n\n" for block in path.read_text().split("\n\n") if "\n(" in block]


def median_seconds(command: Command, runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def smatch_py(premises: Path, hypotheses: Path) -> Command:
    return [sys.executable, "-m", "smatch", "-f", premises, hypotheses]
