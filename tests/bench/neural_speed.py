"""Times BertSco on SICK test beside the bert-score package, on the same model and cores.

MODEL and MODEL-int8 must be installed, by scripts/export-model without and with --int8. Our times
are of the whole process; the peer's leaves out starting Python and loading the model.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time

import torch
from neural_peers import ROOT, SICK_TEST, bert_scorer, sick_pairs


def run_ours(model: str, cache: str, threads: int) -> tuple[float, float]:
    """Returns the seconds taken and BertScoP's AUC."""
    command = [str(ROOT / "build/bin/subsume-cli"), "evaluate", str(SICK_TEST), "--format", "json"]
    command += ["--metric", "BertScoP,BertScoS", "--encoder", model, "--threads", str(threads)]
    start = time.perf_counter()
    run = subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": cache}, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    return seconds, 100 * json.loads(run.stdout)["datasets"][0]["metrics"]["BertScoP"]["auc"]


def run_peer(model: str, layer: int, threads: int) -> float:
    torch.set_num_threads(threads)
    scorer = bert_scorer(model, layer)
    premises, hypotheses = zip(*sick_pairs(), strict=True)
    start = time.perf_counter()
    scorer.score(list(hypotheses), list(premises))
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="google-bert/bert-base-uncased")
    parser.add_argument("--layer", type=int, default=9, help="the layer that the model was exported at")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()

    peer = run_peer(options.model, options.layer, options.threads)
    print(f"bert-score  {peer:6.2f} s")
    for precision, model in [("float32", options.model), ("int8", options.model + "-int8")]:
        with tempfile.TemporaryDirectory() as cache:
            cold, auc = run_ours(model, cache, options.threads)
            warm, _ = run_ours(model, cache, options.threads)
        print(
            f"{precision:11} {cold:6.2f} s, {peer / cold:.2f} × the peer's speed, AUC {auc:.2f}; "
            f"a second run takes 1/{cold / warm:.0f} of that"
        )


if __name__ == "__main__":
    main()
