"""Lets Subsume use one of amrlib's parsers: reads a sentence a line, and answers each with a graph.

Usage: subsume-cli parse FILE --parser-command "PYTHON amrlib_parser.py MODEL_FOLDER"
"""

import argparse
import os
import sys
from pathlib import Path


def main() -> None:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("model", type=Path, help="an unpacked model, such as model_parse_xfm_bart_base-v0_1_0")
    line.add_argument("--beams", type=int, default=4)
    options = line.parse_args()
    if not options.model.is_dir():
        sys.exit(f"{options.model} is not a folder")

    # amrlib and its libraries print as they work, so the answers get standard output to themselves.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    import amrlib

    parser = amrlib.load_stog_model(str(options.model), num_beams=options.beams)
    for sentence in sys.stdin.buffer:
        graph = parser.parse_sents([sentence.decode("utf-8").strip()], add_metadata=False)[0]
        print(graph or "# ::error amrlib could not make a graph", end="\n\n", file=answers, flush=True)


if __name__ == "__main__":
    main()
