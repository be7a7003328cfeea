"""Prints macro F on the three stand-in corpora of partial entailment, as docs/partial.md gives it.

With --dev it uses no test split, and is the run to tune by.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import CLI, DATA, graphs_in


def letters(text: str) -> str:
    return "".join(text.split())


def write_sick(folder: Path) -> None:
    """One table for each split, with graphs. Half of the pairs are swapped: SICK's all run from A to B."""
    graph_of = {}
    for file in sorted(DATA.glob("sick/sick.*.amr*")):
        for block in graphs_in(file):
            lines = block.splitlines()
            sentence = next(line for line in lines if line.startswith("# ::snt")).removeprefix("# ::snt")
            graph_of[letters(sentence)] = " ".join(line for line in lines if not line.startswith("#"))
    chance = random.Random(1)
    for line in (DATA / "sick/SICK.txt").read_text().splitlines()[1:]:
        cells = line.split("\t")
        sides = [(cells[1], cells[5]), (cells[2], cells[6])]
        chance.shuffle(sides)
        row = {"id": cells[0], "entailment_AB": sides[0][1], "entailment_BA": sides[1][1]}
        for key, (sentence, _) in zip(("premise", "hypothesis"), sides, strict=True):
            row |= {key: sentence, f"{key}_amr": graph_of[letters(sentence)]}
        with (folder / f"{cells[11].strip()}.jsonl").open("a") as table:
            print(json.dumps(row), file=table)


def report(name: str, training: Path, test: Path | None, options: list[str | Path]) -> None:
    check: list[str | Path] = ["--test", test] if test else ["--folds", "3"]
    command: list[str | Path] = [CLI, "partial", "evaluate", training, *check, "--format", "json", *options]
    results = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["results"]
    print(name)
    for result in results:
        if result["macro_f"] is not None:
            print(f"  {result['features']:8} {result['classifier'] or '':9} {100 * result['macro_f']:.1f}")


def main() -> None:
    is_dev = "--dev" in sys.argv
    options: list[str | Path] = [argument for argument in sys.argv[1:] if argument != "--dev"]
    with tempfile.TemporaryDirectory() as name:
        write_sick(Path(name))
        report(
            "SICK", Path(name, "TRAIN.jsonl"), Path(name, "TRIAL.jsonl" if is_dev else "TEST.jsonl"), options
        )
    report("Turku", DATA / "turku/turku.dev.tsv", None if is_dev else DATA / "turku/turku.test.tsv", options)
    bengali = DATA / "bengali"
    test = bengali / ("BnPC_val.csv" if is_dev else "BnPC_test.csv")
    report("BnPC", bengali / "BnPC_train.csv", test, [*options, "--wordnet", bengali / "wn-wikt-ben.tab"])


if __name__ == "__main__":
    main()
