"""Compares the tokenizers, BertSco and NLI with their Python peers, and records samples for the tests.

Run it with a Python that has tokenizers, transformers and bert-score, after scripts/test.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import bert_score
import tokenizers
import torch
import transformers

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("SUBSUME_TEST_DATA", ROOT.parent / "shared")) / "data"
SAMPLES = ROOT / "tests/fixtures/neural"
SICK_TEST = DATA / "sick/sick.test.txt"
TOKENIZERS = ROOT / ".deps/test-models/tokenizers"

Pair = tuple[str, str]


def sick_pairs() -> list[Pair]:
    with SICK_TEST.open(encoding="utf-8") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["sentence_A"], row["sentence_B"]) for row in rows]


def mnli_pairs() -> list[Pair]:
    with (DATA / "mnli/dev_matched.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [
        (row.get("sentence1") or row["premise"], row.get("sentence2") or row["hypothesis"]) for row in rows
    ]


def sample_inputs() -> Any:  # noqa: ANN401
    return json.loads((SAMPLES / "inputs.json").read_text(encoding="utf-8"))


def write_rows(file: Path, rows: list[dict[str, Any]]) -> None:
    file.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")


def token_rows(inputs: list[list[str]]) -> list[dict[str, Any]]:
    rows = []
    for file in sorted(TOKENIZERS.glob("*.json")):
        peer = tokenizers.Tokenizer.from_file(str(file))
        peer.no_padding()
        peer.enable_truncation(512)
        for texts in inputs:
            encoded = peer.encode(*texts)
            row = {"tokenizer": file.stem, "texts": texts, "ids": encoded.ids}
            rows.append(row | ({"segments": encoded.type_ids} if len(texts) == 2 else {}))
    return rows


def bert_scorer(checkpoint: str, layer: int) -> bert_score.BERTScorer:
    scorer = bert_score.BERTScorer(model_type=checkpoint, num_layers=layer)
    if "roberta" in checkpoint:
        # bert-score asks for the leading space in each call, which transformers 5 ignores.
        scorer._tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint, add_prefix_space=True)
    return scorer


def peer_bert_scores(checkpoint: str, layer: int, pairs: list[Pair]) -> list[dict[str, float]]:
    premises, hypotheses = zip(*pairs, strict=True)
    columns = bert_scorer(checkpoint, layer).score(list(hypotheses), list(premises))
    names = ["BertScoP", "BertScoR", "BertScoS"]
    return [dict(zip(names, row, strict=True)) for row in torch.stack(columns, dim=1).tolist()]


def peer_probabilities(checkpoint: str, pairs: list[Pair]) -> list[dict[str, float]]:
    classify: Any = transformers.pipeline("text-classification", checkpoint, top_k=None, truncation=True)
    answers = classify([{"text": premise, "text_pair": hypothesis} for premise, hypothesis in pairs])
    return [{each["label"].lower(): each["score"] for each in answer} for answer in answers]


def our_rows(pairs: list[Pair], options: list[str]) -> Any:  # noqa: ANN401
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "pairs.jsonl")
        write_rows(table, [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in pairs])
        command = [str(ROOT / "build/bin/subsume-cli"), "score", str(table), "--format", "json", *options]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def report(model: str, ours: list[dict[str, float]], peer: list[dict[str, float]], tolerance: float) -> int:
    worst = max(abs(our[key] - their[key]) for our, their in zip(ours, peer, strict=True) for key in their)
    print(f"{model}: largest difference {worst:.1e} on {len(ours)} pairs")
    return 0 if worst <= tolerance else 1


def compare_tokens() -> int:
    sentences = sorted({sentence for pair in sick_pairs() + mnli_pairs() for sentence in pair})
    rows = token_rows([[sentence] for sentence in sentences] + sample_inputs()["texts"])
    print(f"{len(sentences)} corpus sentences, {len(rows)} encodings")
    with tempfile.TemporaryDirectory() as folder:
        write_rows(Path(folder, "ids.jsonl"), rows)
        test = [str(ROOT / "build/tests/test_core_models"), "TokenizerTest", "idsEqualThePeers"]
        environment = os.environ | {"SUBSUME_TOKEN_IDS": f"{folder}/ids.jsonl"}
        return subprocess.run(test, env=environment, check=False).returncode


def record() -> int:
    inputs = sample_inputs()
    pairs = [(premise, hypothesis) for premise, hypothesis in inputs["pairs"]]
    write_rows(SAMPLES / "token_ids.jsonl", token_rows(inputs["texts"]))
    for name, scores in {
        "bert_score": peer_bert_scores("sentence-transformers/all-MiniLM-L6-v2", 6, pairs),
        "nli": peer_probabilities("cross-encoder/nli-deberta-v3-xsmall", pairs),
    }.items():
        write_rows(SAMPLES / f"{name}.jsonl", [{key: round(row[key], 7) for key in row} for row in scores])
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["tokens", "bertscore", "nli", "record"])
    parser.add_argument("model", nargs="?", help="a hub name, installed with scripts/export-model")
    parser.add_argument("--layer", type=int, default=9, help="the layer that the model was exported at")
    parser.add_argument("--pairs", type=int, default=100, help="how many to draw from each of SICK and MNLI")
    options = parser.parse_args()
    transformers.logging.set_verbosity_error()
    if options.task in ("tokens", "record"):
        return compare_tokens() if options.task == "tokens" else record()
    if not options.model:
        parser.error(f"{options.task} needs a model")

    draw = random.Random(0).sample
    pairs = draw(sick_pairs(), options.pairs) + draw(mnli_pairs(), options.pairs) + sample_inputs()["pairs"]
    if options.task == "nli":
        ours = [row["nli"] for row in our_rows(pairs, ["--metric", "NLI", "--classifier", options.model])]
        return report(options.model, ours, peer_probabilities(options.model, pairs), 1e-3)
    rows = our_rows(pairs, ["--metric", "BertScoP,BertScoR,BertScoS", "--encoder", options.model])
    peer = peer_bert_scores(options.model, options.layer, pairs)
    return report(options.model, [row["scores"] for row in rows], peer, 1e-4)


if __name__ == "__main__":
    sys.exit(main())
