"""Times Cover on SICK test beside smatch.py, each as a whole process on one core, then single pairs.

Run it with a Python in which the smatch package is installed. Cover's time includes opening WordNet.
"""

import subprocess
from pathlib import Path

from timing import CLI, DATA, ROOT, median_seconds, smatch_py


def main() -> None:
    table = DATA / "sick/sick.test.txt"
    peer = median_seconds(smatch_py(Path(f"{table}.amrpremise"), Path(f"{table}.amrhypothesis")), 3)
    print(f"smatch.py             {peer:5.2f} s")
    for metrics in ["CoverP", "CoverP,CoverR,CoverS"]:
        ours = median_seconds([CLI, "score", table, "--metric", metrics, "--threads", "1"], 3)
        print(f"{metrics:21} {ours:5.2f} s, {peer / ours:.1f} × the peer's speed")
    suites = sorted((DATA / "suites").glob("*.test.tsv"))
    subprocess.run([ROOT / "build/tests/cover_latency", *suites], check=True)


if __name__ == "__main__":
    main()
