"""What the network is trained to get right."""

from collections.abc import Sequence

import numpy as np
import torch
from lessons import UNKNOWN, GraphLesson, Integers, Lesson, SyntaxLesson
from network import NEVER, Network, gaps_between, rows_at
from torch import Tensor
from torch.nn import functional

NAMES = ("tags", "heads", "relations", "labels", "companions", "tree", "extra", "roles")
# Users also type in capitals and in lower case, where nothing marks a name.
CASELESS_SHARE = 0.2


def padded(arrays: Sequence[Integers], value: int = 0) -> Tensor:
    whole = np.full((len(arrays), *np.max([array.shape for array in arrays], 0)), value, np.int64)
    for row, array in enumerate(arrays):
        whole[(row, *map(slice, array.shape))] = array
    return torch.from_numpy(whole)


def surprise(scores: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, -2), answers.flatten(), reduction="sum")


def arc_scores(network: Network, states: Tensor, is_real: Tensor) -> tuple[Tensor, Tensor]:
    gaps = gaps_between(torch.arange(states.shape[1]).expand(len(states), -1))
    return network.syntax.attach(states, gaps).masked_fill(~is_real[:, None], NEVER), gaps


def syntax_losses(
    network: Network, lessons: list[SyntaxLesson], vectors: Tensor, cases: Tensor, is_real: Tensor
) -> list[Tensor]:
    tags, features, heads, relations = padded([lesson.answers for lesson in lessons], UNKNOWN).unbind(-1)
    states = network.syntax(vectors, cases, torch.tensor([lesson.treebank for lesson in lessons]))
    tag_scores, feature_scores = network.syntax.tagger(states).split(network.syntax.sizes, -1)
    arcs, gaps = arc_scores(network, states, is_real)
    known = heads.clamp(min=0)
    labelled = network.syntax.relation(
        states, rows_at(states, known), gaps.gather(2, known[..., None])[..., 0]
    )
    return [
        (surprise(tag_scores, tags) + surprise(feature_scores, features)) / 2,
        surprise(arcs, heads),
        surprise(labelled, relations),
    ]


def edge_losses(network: Network, lessons: list[GraphLesson], vectors: Tensor, arcs: Tensor) -> list[Tensor]:
    nodes = padded([lesson.nodes for lesson in lessons], -1)
    is_node, nodes = nodes[..., 0] >= 0, nodes.clamp(min=0)
    states = network.linker(vectors, arcs, nodes, is_node)
    tree, extra = network.linker.edge_scores(states, arcs, nodes[..., 0])
    row = torch.tensor(
        [place for place, lesson in enumerate(lessons) for _ in lesson.edges], dtype=torch.long
    )
    child, head, role = torch.from_numpy(np.concatenate([lesson.edges for lesson in lessons])).long().T
    is_edge = torch.zeros_like(tree, dtype=torch.bool)
    is_edge[row, child, head] = True
    diagonal = torch.eye(tree.shape[1], dtype=torch.bool)
    # Any written parent will do for the tree, but the top has none.
    parents = torch.where((is_edge & diagonal).any(-1, keepdim=True), diagonal, is_edge)
    chances = tree.masked_fill(~is_node[:, None], NEVER).log_softmax(-1)
    is_pair = is_node[:, None] & is_node[:, :, None] & ~diagonal
    gaps = gaps_between(nodes[..., 0])[row, child, head]
    return [
        -chances.masked_fill(~parents, NEVER).logsumexp(-1)[parents.any(-1)].sum(),
        functional.binary_cross_entropy_with_logits(extra[is_pair], is_edge[is_pair].float(), reduction="sum")
        / 2,
        surprise(network.linker.role(states[row, child], states[row, head], gaps), role),
    ]


def graph_losses(
    network: Network, lessons: list[GraphLesson], vectors: Tensor, cases: Tensor, is_real: Tensor
) -> list[Tensor]:
    chosen, labels, companions = padded([lesson.answers for lesson in lessons], UNKNOWN).unbind(-1)
    scores = network.labeller(vectors, cases, padded([lesson.candidates for lesson in lessons], -1))
    has_node = companions >= 0
    with torch.no_grad():
        states = network.syntax(vectors, cases, torch.zeros(len(lessons), dtype=torch.long))
        arcs = arc_scores(network, states, is_real)[0].softmax(-1) * is_real[..., None]
    return [
        surprise(scores, chosen),
        surprise(
            network.labeller.companion_scores(vectors[has_node], labels[has_node]), companions[has_node]
        ),
        *edge_losses(network, lessons, vectors, arcs),
    ]


def losses(network: Network, batch: list[Lesson]) -> Tensor:
    """Summed over the batch, in the order of NAMES."""
    trees = [lesson for lesson in batch if isinstance(lesson, SyntaxLesson)]
    graphs = [lesson for lesson in batch if isinstance(lesson, GraphLesson)]
    words = padded([lesson.words for lesson in (*trees, *graphs)])
    is_real = words[..., 0] > 0
    vectors = network.reader(padded([lesson.pieces for lesson in (*trees, *graphs)]), words, is_real)
    cases = words[..., 2] * (torch.rand(len(batch), 1) > CASELESS_SHARE * network.training)

    def part(rows: slice) -> tuple[Tensor, Tensor, Tensor]:
        longest = int(is_real[rows].sum(1).max())
        return vectors[rows, :longest], cases[rows, :longest], is_real[rows, :longest]

    nothing = [torch.zeros(())]
    return torch.stack(
        (syntax_losses(network, trees, *part(slice(len(trees)))) if trees else nothing * 3)
        + (graph_losses(network, graphs, *part(slice(len(trees), None))) if graphs else nothing * 5)
    )
