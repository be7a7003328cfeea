"""Times whole subsume-cli processes beside smatch.py and smatchpp, on the same files and cores.

Run it with a Python that has the packages smatch, smatchpp and mip.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from timing import CLI, DATA, Command, graphs_in, median_seconds, smatch_py


def ours(metric: str, premises: Path, hypotheses: Path) -> float:
    files: Command = ["--premises", premises, "--hypotheses", hypotheses]
    return median_seconds([CLI, "score", *files, "--metric", metric, "--vectors", "none"], 9)


def compare(what: str, our_seconds: float, peer: str, peer_seconds: float) -> None:
    ratio = peer_seconds / our_seconds
    print(f"{what}: {our_seconds:.3f} s, {peer} {peer_seconds:.2f} s: {ratio:.1f} times as fast", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ilp", action="store_true", help="also run smatchpp's exact solver, for minutes")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        bio = graphs_in(DATA / "amr/bio-dev.amr")
        Path(folder, "bio.amrpremise").write_text("".join(bio[:-1]))
        Path(folder, "bio.amrhypothesis").write_text("".join(bio[1:]))
        corpora = {
            "SICK test": DATA / "sick/sick.test.txt",
            "MRPC test": DATA / "mrpc/mrpc.test.txt",
            "Bio": Path(folder, "bio"),
        }
        for name, base in corpora.items():
            files = Path(f"{base}.amrpremise"), Path(f"{base}.amrhypothesis")
            inexact = median_seconds(smatch_py(*files), 3)
            exact = ours("SmatchS", *files)
            compare(f"Smatch on {name}", exact, "smatch.py", inexact)
            for metric in ("WWLKP", "WWLKS") if name == "SICK test" else ():
                compare(f"{metric} on {name}", ours(metric, *files), "smatch.py", inexact)
            if arguments.ilp and name != "Bio":
                ilp: Command = [sys.executable, "-m", "smatchpp", "-a", files[0], "-b", files[1]]
                compare(f"Smatch on {name}", exact, "smatchpp", median_seconds([*ilp, "-solver", "ilp"], 1))


if __name__ == "__main__":
    main()
