"""Prints, as Markdown tables, how Cover's verdicts do on the inference suites, from plain sentences.

The first has a row for each suite. The second says how often the verdicts that name an assumption are wrong.
"""

import argparse
from collections import Counter

from timing import DATA
from verdicts import Row, is_right, verdicts

BASES = ["proved", "assumed", "counter-model", "undecided"]


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}" if whole else "–"


def suite_figures(rows: list[Row]) -> list[str]:
    found = sum(row["verdict"] == row["label"] == "entailment" for row in rows)
    bases = Counter(row["cover"]["basis"] for row in rows)
    return [
        percent(sum(map(is_right, rows)), len(rows)),
        percent(found, sum(row["verdict"] == "entailment" for row in rows)),
        percent(found, sum(row["label"] == "entailment" for row in rows)),
        *(f"{100 * bases[basis] / len(rows):.0f}" for basis in BASES),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=["dev", "test"])
    half = parser.parse_args().half

    used: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    print("| Suite | Accuracy | Precision | Recall | Proved | Assumed | Counter-model | Undecided |")
    print("|---" * 8 + "|")
    for path in sorted((DATA / "suites").glob(f"*.{half}.tsv")):
        rows = verdicts(path, ["--parse"])
        print("|", " | ".join([path.name.split(".")[0], *suite_figures(rows)]), "|")
        for row in rows:
            used.update(row["cover"]["assumptions"])
            wrong.update([] if is_right(row) else row["cover"]["assumptions"])
    print("\n| Assumption | Verdicts | Wrong |\n|---|---|---|")
    for key, count in used.most_common():
        print(f"| `{key}` | {count} | {wrong[key]} |")


if __name__ == "__main__":
    main()
