"""Turns a hub checkpoint into a model folder: config.json, tokenizer.json and model.onnx."""

import argparse
import json
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnxruntime
import torch
import transformers
from quantise import quantise

CLI = Path(__file__).resolve().parents[2] / "build/bin/subsume-cli"

# The layers that the bert-score package uses; other encoders keep all of theirs.
USUAL_LAYERS = {
    "bert-base-uncased": 9,
    "distilbert-base-uncased": 5,
    "roberta-base": 10,
    "roberta-large": 17,
}


class FirstOutput(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """Gives a model the positional inputs and the single output that the exporter needs."""

    def __init__(self, model: torch.nn.Module, input_names: list[str]) -> None:
        super().__init__()
        self.model = model
        self.input_names = input_names

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        output: torch.Tensor = self.model(**dict(zip(self.input_names, inputs, strict=True)))[0]
        return output


def is_classifier(config: transformers.PretrainedConfig) -> bool:
    return any(name.endswith("ForSequenceClassification") for name in config.architectures or [])


def usual_layer(name: str, config: transformers.PretrainedConfig) -> int:
    return USUAL_LAYERS.get(name.split("/")[-1], int(config.num_hidden_layers))


def write_onnx(model: FirstOutput, tokenizer: transformers.PreTrainedTokenizerBase, file: Path) -> None:
    def sample(*texts: str) -> list[torch.Tensor]:
        encoded = tokenizer(list(texts), list(texts), padding=True, return_tensors="pt")
        return [encoded[name] for name in model.input_names]

    config: Any = model.model.config
    output = "logits" if is_classifier(config) else "last_hidden_state"
    axes = {name: {0: "batch", 1: "tokens"} for name in [*model.input_names, output]}
    if output == "logits":
        axes[output] = {0: "batch"}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            model,
            tuple(sample("A child is playing outside", "It rains")),
            file,
            input_names=model.input_names,
            output_names=[output],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )

    # Tracing can freeze a shape without saying so; input of another shape shows it.
    other = sample(*["Two dogs are running through the tall grass beside a river"] * 3)
    session = onnxruntime.InferenceSession(file)
    given = dict(zip(model.input_names, other, strict=True))
    exported = session.run(None, {each.name: given[each.name].numpy() for each in session.get_inputs()})[0]
    difference = float((torch.from_numpy(exported) - model(*other)).abs().max())
    if difference > 1e-3:
        sys.exit(f"The exported model differs from the checkpoint by {difference:.2g}, so it was not kept.")


def export(name: str, layer: int | None, int8: bool, folder: Path) -> None:
    config = transformers.AutoConfig.from_pretrained(name)
    stored_name = Path(name).resolve().name if Path(name).is_dir() else name
    loader: Any = transformers.AutoModelForSequenceClassification
    if not is_classifier(config):
        loader = transformers.AutoModel
        usual = usual_layer(stored_name, config)
        if layer is not None and not 1 <= layer <= config.num_hidden_layers:
            sys.exit(f"--layer takes a number from 1 to {config.num_hidden_layers} for {name}.")
        if layer not in (None, usual):
            stored_name += f"-layer{layer}"
        config.num_hidden_layers = layer or usual
    elif layer is not None:
        sys.exit(f"{name} is a classifier, which needs all its layers; leave --layer out.")

    model = loader.from_pretrained(name, config=config, attn_implementation="eager").float().eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    input_names = ["input_ids", "attention_mask"]
    if getattr(config, "type_vocab_size", 0) > 1 and "token_type_ids" in tokenizer.model_input_names:
        input_names.append("token_type_ids")

    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "model.onnx"
    with torch.no_grad():
        write_onnx(FirstOutput(model, input_names).eval(), tokenizer, file)
    if int8:
        quantise(file)
        stored_name += "-int8"
    model.config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    (folder / "subsume.json").write_text(json.dumps({"name": stored_name}), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/export-model", description=__doc__)
    parser.add_argument("name", help="a name on the Hugging Face hub, or a checkpoint's folder")
    parser.add_argument("--layer", type=int, help="the encoder layer whose vectors BertSco compares")
    parser.add_argument("--int8", action="store_true", help="quantise the weights: faster, less exact")
    parser.add_argument("--output", type=Path, help="write the folder here instead of installing it")
    options = parser.parse_args()
    transformers.logging.set_verbosity_error()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            export(options.name, options.layer, options.int8, options.output or Path(scratch))
        except (OSError, ValueError) as error:
            sys.exit(f"{options.name}: {error}")
        if not options.output:
            sys.exit(subprocess.run([CLI, "models", "add", scratch], check=False).returncode)


if __name__ == "__main__":
    main()
