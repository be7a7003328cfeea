"""Times the built-in parser with an empty cache, beside the same model decoded from Python.

Needs scripts/parser/requirements.txt.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import CLI, DATA, ROOT

PEER_SENTENCES = 300


def parse(file: Path, *options: str) -> tuple[float, list[dict[str, str]]]:
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        command: list[str | Path] = [CLI, "parse", file, "--format", "json", *options]
        output = subprocess.run(command, capture_output=True, env=os.environ | {"XDG_CACHE_HOME": cache})
        return time.perf_counter() - start, json.loads(output.stdout)


def python_seconds(sentences: list[str]) -> float:
    sys.path[:0] = [str(ROOT / "scripts/parser"), str(ROOT / "scripts/lib")]
    from decoding import parse_all
    from halves import onnx_halves
    from vocabulary import Vocabulary

    model = ROOT / "resources/parser"
    start = time.perf_counter()
    parse_all(sentences, onnx_halves(model), Vocabulary.load(model))
    return time.perf_counter() - start


def main() -> None:
    with gzip.open(DATA / "snli/snli_1.0_test.jsonl.gz") as rows:
        pairs = [json.loads(row) for row in rows]
    sentences = list(dict.fromkeys(pair[side] for pair in pairs for side in ("sentence1", "sentence2")))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "sentences.txt")
        file.write_text("\n".join(sentences))
        seconds, parses = parse(file)
        graphs = sum(bool(one["penman"]) for one in parses)
        print(f"SNLI test: {len(parses)} sentences, {graphs} graphs, {len(parses) / seconds:.0f} a second")
        subprocess.run([ROOT / "build/tests/parser_latency"], check=True)
        sample = sentences[:PEER_SENTENCES]
        file.write_text("\n".join(sample))
        print(f"Python takes {python_seconds(sample) / parse(file, '--threads', '1')[0]:.1f} times as long")


if __name__ == "__main__":
    main()
