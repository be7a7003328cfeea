"""Prints, as a Markdown table, what switching off each of Cover's rules costs.

The columns are the change in CoverP's AUC and in three-way accuracy on a labelled table, and the
number of minimal pairs that then get a wrong verdict.
"""

import argparse
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MINIMAL_PAIRS = str(ROOT / "tests/fixtures/cover/minimal-pairs.tsv")


def run_cli(*arguments: str) -> bytes:
    command = [str(ROOT / "build/bin/subsume-cli"), *arguments, "--format", "json"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def right_verdicts(table: str, options: list[str]) -> list[bool]:
    return [row["verdict"] == row["label"] for row in json.loads(run_cli("score", table, *options))]


def figures(table: str, rules_off: list[str]) -> tuple[float, float, int]:
    """Returns the AUC and accuracy on the table, in percent, and the minimal pairs that go wrong."""
    options = ["--metric", "CoverP", *(f"--rules-off={key}" for key in rules_off)]
    auc = json.loads(run_cli("evaluate", table, *options))["datasets"][0]["metrics"]["CoverP"]["auc"]
    right = right_verdicts(table, options)
    return 100 * auc, 100 * sum(right) / len(right), right_verdicts(MINIMAL_PAIRS, options).count(False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", help="a table of labelled pairs with graphs")
    table = parser.parse_args().table

    auc, accuracy, wrong = figures(table, [])
    print(f"With all rules: AUC {auc:.2f}, accuracy {accuracy:.2f}, {wrong} minimal pairs wrong\n")
    print("| Rule off | AUC | Accuracy | Minimal pairs wrong |\n|---|---|---|---|")
    for rule in json.loads(run_cli("rules")):
        new_auc, new_accuracy, wrong = figures(table, [rule["key"]])
        print(f"| `{rule['key']}` | {new_auc - auc:+.2f} | {new_accuracy - accuracy:+.2f} | {wrong} |")


if __name__ == "__main__":
    main()
