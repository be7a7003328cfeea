"""Times `partial train` with its defaults, on one core, on ever more pairs made from SICK train."""

import csv
import random
import tempfile
from pathlib import Path

from timing import CLI, DATA, median_seconds

CLASSES = {"ENTAILMENT": "PTE-II", "NEUTRAL": "PTE-III", "CONTRADICTION": "PTE-IV"}


def write_pairs(path: Path, count: int) -> None:
    """Each sentence gets a few more words, so that no two pairs have the same features."""
    with (DATA / "sick/sick.train.txt").open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    words = sorted({word for row in rows for word in row["sentence_A"].split()})
    chance = random.Random(1)
    with path.open("w", newline="") as table:
        writer = csv.writer(table)
        writer.writerow(("premise", "hypothesis", "class"))
        for row in chance.choices(rows, k=count):
            sides = [" ".join([row[key], *chance.sample(words, 3)]) for key in ("sentence_A", "sentence_B")]
            writer.writerow((*sides, CLASSES[row["entailment_judgment"]]))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pairs, model = Path(folder, "pairs.csv"), Path(folder, "model.json")
        for count in (5_000, 10_000, 50_000):
            write_pairs(pairs, count)
            seconds = median_seconds([CLI, "partial", "train", pairs, "--output", model, "--threads", "1"], 1)
            print(f"{count:6} pairs: {seconds:.1f} s")


if __name__ == "__main__":
    main()
