"""Times Cover on SICK test beside smatch.py, each as a whole process on one core.

Run it with a Python in which the smatch package is installed. Cover's time includes opening WordNet.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TABLE = Path(os.environ.get("SUBSUME_TEST_DATA", ROOT.parent / "shared")) / "data/sick/sick.test.txt"
RUNS = 3


def fastest_run(command: list[str]) -> float:
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def main() -> None:
    graphs = [f"{TABLE}.amrhypothesis", f"{TABLE}.amrpremise"]
    peer = fastest_run([sys.executable, "-m", "smatch", "--ms", "--pr", "-f", *graphs])
    print(f"smatch.py             {peer:5.2f} s")
    for metrics in ["CoverP", "CoverP,CoverR,CoverS"]:
        program = str(ROOT / "build/bin/subsume-cli")
        ours = fastest_run([program, "score", str(TABLE), "--metric", metrics, "--threads", "1"])
        print(f"{metrics:21} {ours:5.2f} s, {peer / ours:.1f} × the peer's speed")


if __name__ == "__main__":
    main()
