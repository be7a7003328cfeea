"""The pretrained encoder: BERT's layers, with the weights of the first eight of all-MiniLM-L12-v2."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

# Its lower layers learn syntax faster than all-MiniLM-L6-v2, whose top ones serve sentence vectors.
CHECKPOINT = "sentence-transformers/all-MiniLM-L12-v2"
PIECES, POSITIONS, WIDTH, HEADS, LAYERS = 30522, 512, 384, 12, 8

if TYPE_CHECKING:  # The type checker runs without PyTorch.

    class Module:
        def __getattr__(self, name: str) -> Any: ...  # noqa: ANN401
        def __call__(self, *inputs: Tensor | None) -> Tensor: ...

else:
    Module = nn.Module


def pretrained_file(name: str) -> Path:
    return Path(hf_hub_download(CHECKPOINT, name))


class Layer(Module):
    def __init__(self, width: int, heads: int, inner: int) -> None:
        super().__init__()
        self.heads, self.head_width = heads, width // heads
        self.project, self.gather = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.first_norm, self.second_norm = nn.LayerNorm(width, 1e-12), nn.LayerNorm(width, 1e-12)

    def forward(self, states: Tensor, is_real: Tensor | None) -> Tensor:
        """`is_real` is None where nothing is padding."""
        split = self.project(states).reshape(states.shape[0], -1, 3, self.heads, self.head_width)
        queries, keys, values = split.permute(2, 0, 3, 1, 4).unbind(0)
        scores = queries @ keys.transpose(2, 3) * self.head_width**-0.5
        if is_real is not None:
            scores = scores.masked_fill(~is_real[:, None, None, :], -1e4)
        attended = (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)
        states = self.first_norm(states + self.gather(attended))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Encoder(Module):
    def __init__(self) -> None:
        super().__init__()
        # Leaving the pieces as they are keeps the words that training never shows among their kin.
        self.pieces = nn.Embedding(PIECES, WIDTH).requires_grad_(False)
        self.positions = nn.Parameter(torch.zeros(POSITIONS, WIDTH), requires_grad=False)
        self.norm = nn.LayerNorm(WIDTH, 1e-12).requires_grad_(False)
        self.layers = nn.ModuleList(Layer(WIDTH, HEADS, 4 * WIDTH) for _ in range(LAYERS))

    def forward(self, pieces: Tensor, is_real: Tensor | None) -> Tensor:
        """The states before each layer and after the last."""
        states = [self.norm(self.pieces(pieces) + self.positions[: pieces.shape[1]])]
        for layer in self.layers:
            states.append(layer(states[-1], is_real))
        return torch.stack(states, -2)

    def load_pretrained(self) -> None:
        bert = load_file(pretrained_file("model.safetensors"))
        weights = {
            "pieces.weight": bert["embeddings.word_embeddings.weight"],
            "positions": bert["embeddings.position_embeddings.weight"]
            + bert["embeddings.token_type_embeddings.weight"][0],
        }
        parts = {
            "project": [f"attention.self.{name}" for name in ("query", "key", "value")],
            "gather": ["attention.output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "second_norm": ["output.LayerNorm"],
        }
        for kind in ("weight", "bias"):
            weights[f"norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
            for layer in range(LAYERS):
                for ours, theirs in parts.items():
                    joined = torch.cat([bert[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs])
                    weights[f"layers.{layer}.{ours}.{kind}"] = joined
        self.load_state_dict(weights)
