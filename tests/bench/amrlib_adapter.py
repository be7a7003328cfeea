"""Checks that Subsume gets the same graphs through scripts/amrlib_parser.py as amrlib itself gives.

The checkpoint is a tiny T5 that learns three sentences by heart. Needs amrlib, torch and transformers.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import amrlib
import penman
import torch
from timing import CLI, ROOT
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

TOKENIZER = "google-t5/t5-small"
LESSONS = {
    "A dog barks.": "( bark-01 :ARG0 ( dog ) )",
    "The boy wants to go.": "( want-01 :ARG0 ( boy ) :ARG1 ( go-02 :ARG0 boy ) )",
    "A dog sees Rex.": '( see-01 :ARG0 ( dog_0 ) :ARG1 ( dog_1 :name ( name :op1 "Rex" ) ) )',
}


def write_checkpoint(folder: Path) -> None:
    torch.manual_seed(1)
    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER)
    settings = {"model_name_or_path": TOKENIZER, "max_in_len": 32, "max_out_len": 64}
    config = T5Config(d_model=32, d_ff=64, d_kv=8, num_layers=1, dropout_rate=0, decoder_start_token_id=0)
    config.task_specific_params = {"parse_amr": settings}
    model = T5ForConditionalGeneration(config)
    sources = tokenizer(list(LESSONS), padding=True, return_tensors="pt")
    targets = tokenizer(list(LESSONS.values()), padding=True, return_tensors="pt").input_ids
    optimiser = torch.optim.Adam(model.parameters(), 0.02)
    for _ in range(200):
        model(**sources, labels=targets.masked_fill(targets == 0, -100)).loss.backward()
        optimiser.step()
        optimiser.zero_grad()
    model.save_pretrained(folder)
    meta = {"model_type": "stog", "inference_module": ".parse_xfm.inference", "inference_class": "Inference"}
    (folder / "amrlib_meta.json").write_text(
        json.dumps(meta | {"model_fn": "model.safetensors", "kwargs": {}})
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_checkpoint(Path(folder))
        theirs = amrlib.load_stog_model(folder).parse_sents(list(LESSONS), add_metadata=False)
        adapter = shlex.join([sys.executable, str(ROOT / "scripts/amrlib_parser.py"), folder])
        ours = subprocess.check_output(
            [CLI, "parse", "-", "--format", "json", "--parser-command", adapter],
            input="\n".join(LESSONS).encode(),
            env=os.environ | {"XDG_CACHE_HOME": folder},
        )
    for row, expected in zip(json.loads(ours), theirs, strict=True):
        print(" ".join(row["penman"].split()))
        if penman.decode(row["penman"]) != penman.decode(expected):
            sys.exit(f"amrlib gives {expected}")
    print("The same as amrlib's.")


if __name__ == "__main__":
    main()
