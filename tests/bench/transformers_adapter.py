"""Checks the adapter's scores against the model's own. Needs: pip install torch transformers."""

import json
import subprocess
import sys

import torch
from timing import CLI, DATA, ROOT
from transformers import AutoModelForSequenceClassification, AutoTokenizer


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else "cross-encoder/nli-deberta-v3-xsmall"
    adapter = ROOT / "scripts/transformers_model.py"
    command = [
        str(CLI),
        "score",
        str(DATA / "suites/fracas.dev.tsv"),
        "--metric",
        "model",
        "--format",
        "json",
    ]
    rows = json.loads(
        subprocess.check_output([*command, "--model-command", f'"{sys.executable}" "{adapter}" {name}'])
    )

    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    entailment = next(
        index for index, label in model.config.id2label.items() if label.lower() == "entailment"
    )
    worst = 0.0
    for row in rows:
        with torch.no_grad():
            logits = model(**tokenizer(row["premise"], row["hypothesis"], return_tensors="pt")).logits[0]
        worst = max(worst, abs(logits.softmax(0)[entailment].item() - row["scores"]["model"]))
    print(f"{len(rows)} pairs; the largest difference is {worst:.1e}")
    sys.exit(worst > 1e-5)


if __name__ == "__main__":
    main()
