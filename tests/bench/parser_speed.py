"""Times the built-in parser on SNLI test beside BertScoP on the same sentences, each with an empty cache.

Needs an encoder: subsume-cli models add Xenova/all-MiniLM-L6-v2
"""

import gzip
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from timing import CLI, DATA, ROOT

SNLI_TEST = DATA / "snli/snli_1.0_test.jsonl.gz"


def timed(*arguments: str | Path) -> tuple[float, list[dict[str, Any]]]:
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        command = [CLI, *arguments, "--format", "json"]
        output = subprocess.run(
            command, capture_output=True, check=True, env=os.environ | {"XDG_CACHE_HOME": cache}
        )
        return time.perf_counter() - start, json.loads(output.stdout)


def main() -> None:
    with gzip.open(SNLI_TEST) as rows:
        sentences = {pair[side] for pair in map(json.loads, rows) for side in ("sentence1", "sentence2")}
    # GTokP costs next to nothing, and has a score only where both sentences got a graph.
    parsing, pairs = timed("score", SNLI_TEST, "--parse", "--metric", "GTokP")
    peer, _ = timed("score", SNLI_TEST, "--encoder", "Xenova/all-MiniLM-L6-v2", "--metric", "BertScoP")
    parsed = sum(pair["scores"]["GTokP"] is not None for pair in pairs)
    print(f"SNLI test: {len(sentences)} distinct sentences; {parsed} of {len(pairs)} pairs have both graphs")
    print(
        f"Parsing takes {parsing / peer:.2f} times as long as BertScoP ({parsing:.1f} s against {peer:.1f} s)"
    )
    subprocess.run([ROOT / "build/tests/parser_latency"], check=True)


if __name__ == "__main__":
    main()
