"""Writes SICK test over and over, with its graph files, as a corpus of any size for window_speed."""

import argparse
import itertools
from pathlib import Path

from timing import DATA, graphs_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=int)
    parser.add_argument("out")
    arguments = parser.parse_args()

    source = DATA / "sick/sick.test.txt"
    header, *rows = source.read_text().strip().splitlines()
    with Path(arguments.out).open("w") as table:
        print(header, file=table)
        for number, row in zip(range(arguments.pairs), itertools.cycle(rows)):
            print(number, row.partition("\t")[2], sep="\t", file=table)
    for suffix in (".amrpremise", ".amrhypothesis"):
        graphs = graphs_in(Path(f"{source}{suffix}"))[1 : len(rows) + 1]
        with Path(arguments.out + suffix).open("w") as file:
            file.writelines(itertools.islice(itertools.cycle(graphs), arguments.pairs))


if __name__ == "__main__":
    main()
