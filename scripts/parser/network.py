"""T5 with fewer decoder layers, a small output vocabulary and a pointer into the sentence.

The layers are written out here because one decoder must serve both training and cached export.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from vocabulary import PAD, Vocabulary

# The shape of flan-t5-small.
WIDTH, HEADS, HEAD_WIDTH, HIDDEN_WIDTH, BUCKETS, FARTHEST = 512, 6, 64, 1024, 32, 128
ENCODER_LAYERS = 8
KEPT_DECODER_LAYERS = (0, 2, 5, 7)
POINTER_WIDTH = 256
MASKED = -1e9


class Module(nn.Module):  # type: ignore[misc, unused-ignore]
    """The one place where a type checker without PyTorch must accept an unknown base."""


def linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, bias=False)


def unit_scale(states: Tensor) -> Tensor:
    return states * torch.rsqrt((states * states).mean(-1, keepdim=True) + 1e-6)


class Norm(Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(WIDTH))

    def forward(self, states: Tensor) -> Tensor:
        return unit_scale(states) * self.weight


def bucket(distance: int, count: int) -> int:
    exact = count // 2
    if distance < exact:
        return distance
    return min(count - 1, exact + int(math.log2(distance / exact) / math.log2(FARTHEST / exact) * exact))


class PositionBias(Module):
    buckets: Tensor

    def __init__(self, is_causal: bool) -> None:
        super().__init__()
        self.is_causal = is_causal
        self.weight = nn.Parameter(torch.zeros(BUCKETS, HEADS))
        half = BUCKETS // 2
        buckets = [
            bucket(max(-offset, 0), BUCKETS) if is_causal else bucket(abs(offset), half) + half * (offset > 0)
            for offset in range(-FARTHEST, FARTHEST + 1)
        ]
        self.register_buffer("buckets", torch.tensor(buckets), persistent=False)

    def forward(self, past: int, length: int) -> Tensor:
        offsets = torch.arange(past + length)[None] - torch.arange(past, past + length)[:, None]
        buckets = self.buckets[offsets.clamp(-FARTHEST, FARTHEST) + FARTHEST]
        bias = functional.embedding(buckets, self.weight).permute(2, 0, 1)
        return bias + (offsets > 0) * MASKED if self.is_causal else bias


def split_heads(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, HEADS, HEAD_WIDTH).transpose(1, 2)


class Attention(Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = Norm()
        self.q, self.k, self.v = (linear(WIDTH, HEADS * HEAD_WIDTH) for _ in range(3))
        self.o = linear(HEADS * HEAD_WIDTH, WIDTH)

    def keys_and_values(self, states: Tensor) -> list[Tensor]:
        return [split_heads(self.k(states)), split_heads(self.v(states))]

    def forward(self, normed: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
        weights = (split_heads(self.q(normed)) @ keys.transpose(2, 3) + bias).softmax(-1)
        return self.o((weights @ values).transpose(1, 2).flatten(2))


class FeedForward(Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = Norm()
        self.wi_0, self.wi_1 = linear(WIDTH, HIDDEN_WIDTH), linear(WIDTH, HIDDEN_WIDTH)
        self.wo = linear(HIDDEN_WIDTH, WIDTH)

    def forward(self, states: Tensor) -> Tensor:
        normed = self.norm(states)
        return self.wo(functional.gelu(self.wi_0(normed)) * self.wi_1(normed))


class EncoderLayer(Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention, self.feed_forward = Attention(), FeedForward()

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        normed = self.attention.norm(states)
        states = states + self.attention(normed, *self.attention.keys_and_values(normed), bias)
        return states + self.feed_forward(states)


class DecoderLayer(Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention, self.cross_attention, self.feed_forward = Attention(), Attention(), FeedForward()

    def forward(
        self, states: Tensor, past: list[Tensor], bias: Tensor, source: list[Tensor], padding: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        normed = self.attention.norm(states)
        present = self.attention.keys_and_values(normed)
        if past:
            present = [torch.cat(parts, 2) for parts in zip(past, present, strict=True)]
        states = states + self.attention(normed, *present, bias)
        states = states + self.cross_attention(self.cross_attention.norm(states), *source, padding)
        return states + self.feed_forward(states), present


class Memory(NamedTuple):
    """What the decoder needs of the sentences."""

    source_ids: Tensor
    pointer_keys: Tensor
    copy_inputs: Tensor
    keys_and_values: list[Tensor]


class Prediction(NamedTuple):
    """Log probabilities, which sum to one over writable tokens and places in the sentence together."""

    written: Tensor
    copied: Tensor
    present: list[Tensor]


def padding_bias(source_ids: Tensor) -> Tensor:
    return (source_ids == PAD)[:, None] * MASKED


class Parser(Module):
    writable: Tensor
    rows: Tensor

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        count = len(vocabulary.writable)
        self.register_buffer("writable", torch.tensor(vocabulary.writable), persistent=False)
        # Tokens that can only be copied share the last row.
        self.register_buffer("rows", torch.full((len(vocabulary.tokens),), count), persistent=False)
        self.rows[self.writable] = torch.arange(count)

        self.source_embedding: nn.Module = nn.Embedding(vocabulary.tokenizer.get_vocab_size(), WIDTH)
        self.encoder = nn.ModuleList(EncoderLayer() for _ in range(ENCODER_LAYERS))
        self.encoder_bias, self.encoder_norm = PositionBias(is_causal=False), Norm()
        self.target_embedding: nn.Module = nn.Embedding(count + 1, WIDTH)
        self.decoder = nn.ModuleList(DecoderLayer() for _ in KEPT_DECODER_LAYERS)
        self.decoder_bias, self.decoder_norm = PositionBias(is_causal=True), Norm()
        self.head: nn.Module = linear(WIDTH, count)
        self.pointer_key, self.pointer_query = linear(WIDTH, POINTER_WIDTH), linear(WIDTH, POINTER_WIDTH)
        self.copy_input = linear(WIDTH, WIDTH)
        self.copy_gate = nn.Linear(WIDTH, 2)

    def encode(self, source_ids: Tensor) -> Memory:
        states = embedded = self.source_embedding(source_ids)
        bias = self.encoder_bias(0, source_ids.shape[1]) + padding_bias(source_ids)[:, None]
        for layer in self.encoder:
            states = layer(states, bias)
        states = self.encoder_norm(states)
        crossed = [part for layer in self.decoder for part in layer.cross_attention.keys_and_values(states)]
        unit = unit_scale(states)
        return Memory(source_ids, self.pointer_key(unit), embedded + self.copy_input(unit), crossed)

    def decode(self, memory: Memory, previous_ids: Tensor, past: list[Tensor]) -> Prediction:
        # A token that occurs in the sentence brings its place with it, so a copy can be continued.
        places = (previous_ids[:, :, None] == memory.source_ids[:, None]) & (previous_ids != PAD)[:, :, None]
        shares = places.float() / places.float().sum(-1, keepdim=True).clamp(min=1)
        states = self.target_embedding(self.rows[previous_ids]) + shares @ memory.copy_inputs

        bias = self.decoder_bias(past[0].shape[2] if past else 0, previous_ids.shape[1])
        padding = padding_bias(memory.source_ids)
        present: list[Tensor] = []
        for index, layer in enumerate(self.decoder):
            own = slice(2 * index, 2 * index + 2)
            states, cache = layer(states, past[own], bias, memory.keys_and_values[own], padding[:, None])
            present += cache

        states = self.decoder_norm(states)
        unit = unit_scale(states)
        gate = self.copy_gate(unit).float().log_softmax(-1)
        pointed = self.pointer_query(unit) @ memory.pointer_keys.transpose(1, 2) / math.sqrt(POINTER_WIDTH)
        written = self.head(states).float().log_softmax(-1) + gate[:, :, :1]
        return Prediction(written, (pointed.float() + padding).log_softmax(-1) + gate[:, :, 1:], present)

    def loss(self, source_ids: Tensor, target_ids: Tensor) -> Tensor:
        """The mean over tokens, each of which may be written or copied from any of its places."""
        previous_ids = functional.pad(target_ids[:, :-1], (1, 0), value=PAD)
        written, copied, _ = self.decode(self.encode(source_ids), previous_ids, [])
        rows = self.rows[target_ids][:, :, None]
        last = len(self.writable) - 1
        written = written.gather(2, rows.clamp(max=last)).masked_fill(rows > last, MASKED)
        copied = copied.masked_fill(target_ids[:, :, None] != source_ids[:, None], MASKED)
        return -torch.cat([written, copied], 2).logsumexp(2)[target_ids != PAD].mean()

    def probabilities(self, source_ids: Tensor, prediction: Prediction) -> tuple[Tensor, Tensor]:
        """For the last position: of every token, and of copying from each place."""
        written, copied = prediction.written[:, -1].exp(), prediction.copied[:, -1].exp()
        by_token = functional.pad(written, (0, 1)).index_select(1, self.rows)
        return by_token.scatter_add(1, source_ids, copied), copied
