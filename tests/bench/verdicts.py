"""What the benchmarks of Cover's verdicts share."""

import json
import subprocess
from pathlib import Path
from typing import Any

from timing import CLI

Row = dict[str, Any]


def run_cli(*arguments: str | Path) -> bytes:
    command = [CLI, *arguments, "--format", "json"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def verdicts(table: str | Path, options: list[str]) -> list[Row]:
    rows: list[Row] = json.loads(run_cli("score", table, "--metric", "CoverP", *options))
    return rows


def is_right(row: Row) -> bool:
    if row["label"] == "non-entailment":
        return bool(row["verdict"] != "entailment")
    return bool(row["verdict"] == row["label"])
