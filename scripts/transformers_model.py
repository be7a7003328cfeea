"""Lets Subsume ask a transformers classifier: reads a JSON pair a line, and answers each with probabilities.

Usage: subsume-cli evaluate FILE --model-command "PYTHON transformers_model.py MODEL"
"""

import argparse
import json
import os
import sys
from collections.abc import Mapping


def class_names(id2label: Mapping[int, str], given: str | None) -> list[str]:
    """In the order of the model's outputs. A model that only numbers them is never guessed at."""
    names = (
        [name.strip() for name in given.split(",")] if given else [id2label[i] for i in range(len(id2label))]
    )
    if len(names) != len(id2label):
        sys.exit(f"the model has {len(id2label)} classes, and --labels names {len(names)}")
    if not any(name.lower().startswith("entail") for name in names):
        sys.exit(f"no class of {', '.join(names)} is entailment; name them in order with --labels")
    return names


def main() -> None:
    line = argparse.ArgumentParser(description=__doc__)
    line.add_argument("model", help="a folder, or a name at huggingface.co")
    line.add_argument("--labels", help="the classes in order, such as entailment,neutral,contradiction")
    line.add_argument("--device", default="cpu")
    options = line.parse_args()

    # The libraries print as they work, so the answers get standard output to themselves.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    from transformers import pipeline

    classify = pipeline("text-classification", model=options.model, device=options.device)
    id2label = classify.model.config.id2label
    names = dict(
        zip((id2label[i] for i in range(len(id2label))), class_names(id2label, options.labels), strict=True)
    )
    for question in sys.stdin.buffer:
        pair = json.loads(question)
        scores = classify(
            {"text": pair["premise"], "text_pair": pair["hypothesis"]},
            top_k=None,
            function_to_apply="softmax",
            truncation=True,
        )
        print(json.dumps({names[it["label"]]: it["score"] for it in scores}), file=answers, flush=True)


if __name__ == "__main__":
    main()
