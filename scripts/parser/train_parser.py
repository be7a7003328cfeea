"""Prepares data for the anchored parser, trains it, exports it and scores it."""

import argparse
import subprocess
import sys
from pathlib import Path

import torch
from exporting import ExportError, export
from prepare import prepare
from scoring import Scorer
from training import CHECKPOINT_FILE, Trainer

BUILD = Path(__file__).resolve().parents[2] / "build/bin"
STEPS = 9_000


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def command_line() -> argparse.ArgumentParser:
    line = argparse.ArgumentParser(prog="scripts/train-parser", description=__doc__)
    commands = line.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("run", type=Path, help="the folder for lessons, tables and checkpoints")
        added.add_argument("--threads", type=positive, default=1)
        return added

    preparing = command("prepare", "divide the data, build the lexicon and anchor the graphs")
    preparing.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    preparing.add_argument("--seed", type=int, default=1)
    training = command("train", "start training, or resume from the checkpoint")
    training.add_argument("--model", type=Path, help="an exported folder whose weights a new run starts from")
    training.add_argument("--seed", type=int, default=1, help="a resumed run keeps its own")
    training.add_argument(
        "--steps", type=positive, default=STEPS, help="in all; the rate falls to zero there"
    )
    exporting = command("export", "write the checkpoint as an int8 ONNX model folder")
    exporting.add_argument("--output", type=Path, required=True, help="a folder that does not exist yet")
    scoring = command("score", "have subsume-cli parse held-out sentences, and report Smatch and syntax")
    scoring.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    scoring.add_argument("--model", type=Path, required=True, help="an exported folder")
    scoring.add_argument("--split", choices=["dev", "test"], default="dev")
    return line


def run_command(options: argparse.Namespace) -> None:
    run: Path = options.run
    if options.command == "prepare":
        if (run / CHECKPOINT_FILE).exists():
            raise FileExistsError(f"{run} has a checkpoint, which needs the tables it was trained with")
        prepare(options.data, run, options.seed, BUILD / "parser_input")
    elif options.command == "train":
        Trainer(run, options.seed, options.model).train(options.steps)
    elif options.command == "export":
        export(run, options.output)
    else:
        Scorer(BUILD / "subsume-cli", options.model, run, options.threads).report(options.data, options.split)


def main() -> None:
    options = command_line().parse_args()
    torch.set_num_threads(options.threads)
    try:
        run_command(options)
    except (OSError, ValueError, ExportError, subprocess.CalledProcessError) as error:
        sys.exit(f"train-parser: {error}")


if __name__ == "__main__":
    main()
