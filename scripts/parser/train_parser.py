"""Prepares data for the small AMR parser, trains it, scores it and exports it."""

import argparse
import sys
from pathlib import Path

import torch
from exporting import ExportError, export
from halves import onnx_halves, pytorch_halves
from prepare import prepare
from scoring import ScoringError, score
from training import CHECKPOINT_FILE, Trainer, load_parser
from vocabulary import Vocabulary

CLI = Path(__file__).resolve().parents[2] / "build/bin/subsume-cli"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def command_line() -> argparse.ArgumentParser:
    line = argparse.ArgumentParser(prog="scripts/train-parser", description=__doc__)
    commands = line.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("run", type=Path, help="the folder for examples, vocabulary and checkpoints")
        added.add_argument("--threads", type=positive, default=1)
        return added

    preparing = command("prepare", "divide the data and build the vocabulary")
    preparing.add_argument("--data", type=Path, required=True, help="holds amr/, mrpc/, sick/ and sts/")
    preparing.add_argument("--seed", type=int, default=1)
    training = command("train", "start training, or resume from the checkpoint")
    training.add_argument("--seed", type=int, default=1, help="a resumed run keeps its own")
    training.add_argument(
        "--decay-steps", type=positive, help="lower the rate to zero over this many, then end"
    )
    scoring = command("score", "parse held-out sentences and report exact Smatch")
    scoring.add_argument("--split", choices=["dev", "test"], default="dev")
    scoring.add_argument("--model", type=Path, help="an exported folder to score instead of the checkpoint")
    scoring.add_argument("--cli", type=Path, default=CLI, help="where subsume-cli is")
    exporting = command("export", "write the checkpoint as an int8 ONNX model folder")
    exporting.add_argument("--output", type=Path, required=True, help="a folder that does not exist yet")
    return line


def run_command(options: argparse.Namespace) -> None:
    run: Path = options.run
    if options.command == "prepare":
        if (run / CHECKPOINT_FILE).exists():
            raise FileExistsError(f"{run} has a checkpoint, which needs the vocabulary it was trained with")
        prepare(options.data, run, options.seed)
    elif options.command == "train":
        trainer = Trainer(run, options.seed)
        if options.decay_steps:
            trainer.begin_decay(options.decay_steps)
        trainer.train()
    elif options.command == "score":
        vocabulary = Vocabulary.load(options.model or run)
        halves = onnx_halves(options.model) if options.model else pytorch_halves(load_parser(run, vocabulary))
        score(run, options.split, halves, vocabulary, options.cli)
    else:
        export(run, options.output)


def main() -> None:
    options = command_line().parse_args()
    torch.set_num_threads(options.threads)
    try:
        run_command(options)
    except (OSError, ExportError, ScoringError) as error:
        sys.exit(f"train-parser: {error}")


if __name__ == "__main__":
    main()
