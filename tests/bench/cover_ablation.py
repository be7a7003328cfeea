"""Prints, as a Markdown table, what switching off each of Cover's rules costs.

The columns are the change in CoverP's AUC and in three-way accuracy on a labelled table, and the
number of minimal pairs that then get a wrong verdict.
"""

import argparse
import json

from timing import ROOT
from verdicts import is_right, run_cli, verdicts

MINIMAL_PAIRS = ROOT / "tests/fixtures/cover/minimal-pairs.tsv"


def figures(table: str, rules_off: list[str]) -> tuple[float, float, int]:
    """Returns the AUC and accuracy on the table, in percent, and the minimal pairs that go wrong."""
    options = [f"--rules-off={key}" for key in rules_off]
    report = json.loads(run_cli("evaluate", table, "--metric", "CoverP", *options))
    found = report["datasets"][0]["metrics"]["CoverP"]
    wrong = sum(not is_right(row) for row in verdicts(MINIMAL_PAIRS, options))
    return 100 * found["auc"], 100 * found["verdicts"]["accuracy"], wrong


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
