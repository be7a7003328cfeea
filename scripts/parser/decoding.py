"""Greedy, cached, batched decoding, the same for a checkpoint and for an exported model."""

from collections.abc import Callable
from dataclasses import dataclass

from batches import padded
from graph_text import Rebuilt, is_structure, rebuild
from torch import Tensor
from vocabulary import END, SPACE, START, UNKNOWN, Vocabulary, split_words

BATCH_SIZE = 32
Tensors = dict[str, Tensor]


@dataclass
class Halves:
    """Each takes tensors by name, ignores those it does not need, and returns its outputs by name."""

    encoder: Callable[[Tensors], Tensors]
    decoder: Callable[[Tensors], Tensors]


def first_step(encoded: Tensors) -> Tensors:
    """Adds the start token and an empty cache."""
    past = {n.replace("source_", "past_"): t[:, :, :0] for n, t in encoded.items() if t.dim() == 4}
    source_ids = encoded["source_ids"]
    return encoded | past | {"previous_ids": source_ids.new_full((len(source_ids), 1), START)}


def next_step(state: Tensors, outputs: Tensors) -> Tensors:
    past = {n.replace("present_", "past_"): t for n, t in outputs.items() if n.startswith("present_")}
    return state | past | {"previous_ids": outputs["probabilities"].argmax(1, keepdim=True)}


def parse_batch(sentences: list[str], halves: Halves, vocabulary: Vocabulary) -> list[Rebuilt]:
    encodings = [vocabulary.tokenizer.encode(sentence) for sentence in sentences]
    source = {"source_ids": padded([encoding.ids for encoding in encodings])}
    state = first_step(source | halves.encoder(source))
    tokens: list[list[str]] = [[] for _ in sentences]
    most_tokens = [4 * len(encoding.ids) + 16 for encoding in encodings]
    active = list(range(len(sentences)))
    # A graph begins with a concept.
    barred = [index for index, text in enumerate(vocabulary.tokens) if is_structure(text.removeprefix(SPACE))]
    while active:
        outputs = halves.decoder(state)
        outputs["probabilities"][:, barred] = 0
        barred = []
        state = next_step(state, outputs)
        unfinished = []
        for row, (index, token) in enumerate(zip(active, state["previous_ids"][:, 0].tolist(), strict=True)):
            if token == UNKNOWN:
                # Letters that T5 lacks are taken from the place that the parser points at.
                place = int((outputs["copied"][row] * (state["source_ids"][row] == UNKNOWN)).argmax())
                tokens[index].append(sentences[index][slice(*encodings[index].offsets[place])])
            elif token != END:
                tokens[index].append(vocabulary.tokens[token])
            if token != END and len(tokens[index]) < most_tokens[index]:
                unfinished.append(row)
        if len(unfinished) < len(active):
            active = [active[row] for row in unfinished]
            state = {name: tensor[unfinished] for name, tensor in state.items()}

    parses = [rebuild(split_words(written)) for written in tokens]
    for parse, written, most in zip(parses, tokens, most_tokens, strict=True):
        if len(written) == most:
            parse.repairs.append(f"cut off after {most} tokens")
    return parses


def parse_all(sentences: list[str], halves: Halves, vocabulary: Vocabulary) -> list[Rebuilt]:
    by_length = sorted(set(sentences), key=lambda sentence: (len(sentence), sentence))
    parses: dict[str, Rebuilt] = {}
    for start in range(0, len(by_length), BATCH_SIZE):
        batch = by_length[start : start + BATCH_SIZE]
        parses.update(zip(batch, parse_batch(batch, halves, vocabulary), strict=True))
    return [parses[sentence] for sentence in sentences]
