"""Starts a parser from the weights of flan-t5-small."""

import torch
from huggingface_hub import hf_hub_download
from network import ENCODER_LAYERS, KEPT_DECODER_LAYERS, WIDTH, Parser
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from vocabulary import SENSE, SPACE, Vocabulary

CHECKPOINT = "google/flan-t5-small"


def pretrained_tokenizer() -> Tokenizer:
    return Tokenizer.from_file(hf_hub_download(CHECKPOINT, "tokenizer.json"))


def writable_rows(table: Tensor, vocabulary: Vocabulary) -> Tensor:
    """A new token starts as the mean of its pieces; a concept's sense counts for less than its word."""

    def mean(text: str) -> Tensor:
        pieces = [piece for piece in vocabulary.pieces(text) if vocabulary.tokens[piece] != SPACE]
        return table[pieces].mean(0)

    def row(index: int) -> Tensor:
        if index < vocabulary.tokenizer.get_vocab_size():
            return table[index]
        text = vocabulary.tokens[index].strip(SPACE + "<>")
        sensed = SENSE.fullmatch(text)
        return 0.8 * mean(sensed[1]) + 0.2 * mean(sensed[2]) if sensed else mean(text)

    return torch.stack([row(index) for index in vocabulary.writable])


def pretrained_parser(vocabulary: Vocabulary) -> Parser:
    t5 = load_file(hf_hub_download(CHECKPOINT, "model.safetensors"))
    embedding = t5["shared.weight"]
    weights = {
        "source_embedding.weight": embedding[: vocabulary.tokenizer.get_vocab_size()],
        "target_embedding.weight": torch.cat([writable_rows(embedding, vocabulary), torch.zeros(1, WIDTH)]),
        "head.weight": writable_rows(t5["lm_head.weight"], vocabulary),
    }
    attention = ("attention", "SelfAttention", ("q", "k", "v", "o"))
    cross_attention = ("cross_attention", "EncDecAttention", ("q", "k", "v", "o"))
    feed_forward = ("feed_forward", "DenseReluDense", ("wi_0", "wi_1", "wo"))
    for stack, layers, parts in (
        ("encoder", tuple(range(ENCODER_LAYERS)), [attention, feed_forward]),
        ("decoder", KEPT_DECODER_LAYERS, [attention, cross_attention, feed_forward]),
    ):
        weights[f"{stack}_norm.weight"] = t5[f"{stack}.final_layer_norm.weight"]
        bias = f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"
        weights[f"{stack}_bias.weight"] = t5[bias]
        for index, layer in enumerate(layers):
            for place, (part, t5_part, matrices) in enumerate(parts):
                ours, theirs = f"{stack}.{index}.{part}", f"{stack}.block.{layer}.layer.{place}"
                weights[f"{ours}.norm.weight"] = t5[f"{theirs}.layer_norm.weight"]
                for matrix in matrices:
                    weights[f"{ours}.{matrix}.weight"] = t5[f"{theirs}.{t5_part}.{matrix}.weight"]

    parser = Parser(vocabulary)
    parser.load_state_dict(parser.state_dict() | weights)
    return parser
