"""The network. Tensors are [sentence, word or node, ...], and pair scores [sentence, child, head]."""

import torch
from encoder import LAYERS, WIDTH, Encoder, Layer, Module
from inputs import NAME, NAME_PART
from lessons import Inventory
from torch import Tensor, nn
from torch.nn import functional
from treebank import TREEBANKS

WORD, NODE, CASE = 512, 256, 16
FARTHEST = 16
NEVER = -1e4
# It halves the time of a step where the processor has it, and is far slower elsewhere.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def perceptron(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def table(rows: int, width: int, spread: float) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.randn(rows, width) * spread, freeze=False)


def rows_at(states: Tensor, places: Tensor) -> Tensor:
    return states.gather(1, places[..., None].expand(-1, -1, states.shape[2]))


def gaps_between(places: Tensor) -> Tensor:
    return (places[:, None, :] - places[:, :, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST


class WordReader(Module):
    """A vector for each word. It is not told of capitals, so they cannot change a concept."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.mix = nn.Parameter(torch.zeros(LAYERS + 1))
        self.touching = table(2, WIDTH, 0.1)
        self.ahead, self.back = (nn.LSTM(WIDTH, WIDTH // 2, batch_first=True) for _ in range(2))
        self.word = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * WIDTH, WORD), nn.LayerNorm(WORD))

    def forward(self, pieces: Tensor, words: Tensor, is_real: Tensor | None) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and HAS_BFLOAT16):
            layers = self.encoder(pieces, None if is_real is None else pieces > 0)
        layers = functional.layer_norm(layers, [WIDTH])
        mixed = (layers * self.mix.softmax(0)[:, None]).sum(-2)
        states = (rows_at(mixed, words[..., 0]) + rows_at(mixed, words[..., 1])) / 2
        states = states + self.touching(words[..., 3])
        if is_real is None:
            back = self.back(states.flip(1))[0].flip(1)
        else:
            mirror = (is_real.sum(1, keepdim=True) - 1 - torch.arange(states.shape[1])) % states.shape[1]
            back = rows_at(self.back(rows_at(states, mirror))[0], mirror)
        return self.word(torch.cat([states, self.ahead(states)[0], back], -1))


class CaseReader(Module):
    """The letter case of each word and of its two neighbours."""

    def __init__(self) -> None:
        super().__init__()
        self.case = table(4, CASE, 1.0)

    def forward(self, cases: Tensor) -> Tensor:
        edge = torch.zeros_like(cases[:, :1])
        shifted = (torch.cat([edge, cases[:, :-1]], 1), cases, torch.cat([cases[:, 1:], edge], 1))
        return self.case(torch.stack(shifted, -1)).flatten(2)


class Attachment(Module):
    """Biaffine scores for each head of each child. On the diagonal stands the score for being the root."""

    def __init__(self, width: int, hidden: int, rank: int) -> None:
        super().__init__()
        self.sizes = [rank, 2 * FARTHEST + 1, 1]
        self.child = perceptron(width, hidden, sum(self.sizes))
        self.head = perceptron(width, hidden, sum(self.sizes[:2]))

    def forward(self, states: Tensor, gaps: Tensor) -> Tensor:
        child, near_child, root = self.child(states).split(self.sizes, -1)
        head, near_head = self.head(states).split(self.sizes[:2], -1)
        scores = child @ head.transpose(1, 2) / 4 + near_child.gather(2, gaps)
        scores = scores + near_head.gather(2, gaps.transpose(1, 2)).transpose(1, 2)
        places = torch.arange(states.shape[1])
        return torch.where(places[:, None] == places, root, scores)


class PairLabeller(Module):
    def __init__(self, width: int, hidden: int, labels: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.child, self.head = nn.Linear(width, 2 * hidden), nn.Linear(width, 2 * hidden)
        self.gap, self.label = table(2 * FARTHEST + 1, hidden, 0.3), nn.Linear(hidden, labels)

    def forward(self, children: Tensor, heads: Tensor, gaps: Tensor) -> Tensor:
        child, child_factor = self.child(children).split(self.hidden, -1)
        head, head_factor = self.head(heads).split(self.hidden, -1)
        return self.label(functional.relu(child + head + child_factor * head_factor + self.gap(gaps)))


class Syntax(Module):
    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.case, self.treebank = CaseReader(), table(len(TREEBANKS), WORD, 0.02)
        self.cased = nn.Linear(3 * CASE, WORD, bias=False)
        self.sizes = [len(inventory.tags), len(inventory.features)]
        self.tagger = perceptron(WORD, NODE, sum(self.sizes))
        self.attach = Attachment(WORD, 320, 128)
        self.relation = PairLabeller(WORD, 192, len(inventory.relations))
        nn.init.normal_(self.cased.weight, std=0.02)

    def forward(self, vectors: Tensor, cases: Tensor, treebanks: Tensor) -> Tensor:
        return vectors + self.cased(self.case(cases)) + self.treebank(treebanks)[:, None]


class Labeller(Module):
    """Chooses among a word's candidates, and then the nodes that come with the chosen one."""

    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.names = [inventory.label(NAME), inventory.label(NAME_PART)]
        self.label, self.rule = (
            table(len(inventory.labels), NODE, 0.02),
            table(len(inventory.rules), NODE, 0.02),
        )
        self.query = perceptron(WORD, 384, NODE + 3)
        self.case, self.naming = CaseReader(), perceptron(WORD + 3 * CASE, 64, 2)
        self.trust = nn.Parameter(torch.tensor([0.3, 2.0, 0.0]))
        self.chosen = table(len(inventory.labels), 128, 0.3)
        self.companions = perceptron(WORD + 128, NODE, len(inventory.companions))

    def forward(self, vectors: Tensor, cases: Tensor, candidates: Tensor) -> Tensor:
        labels, rules, counts, uses = candidates.clamp(min=0).unbind(-1)
        query, trust = self.query(vectors).split([NODE, 3], -1)
        counts, uses = counts.float(), uses.float()
        priors = torch.stack(
            [(counts + 1).log(), counts / (uses + 1), (counts == 0) * (uses + 1).log() / 3], -1
        )
        scores = ((self.label(labels) + self.rule(rules)) * query[:, :, None]).sum(-1)
        scores = scores + (priors * (trust + self.trust)[:, :, None]).sum(-1)
        naming = self.naming(torch.cat([vectors, self.case(cases)], -1))
        for place, label in enumerate(self.names):
            scores = scores + (labels == label) * naming[..., place : place + 1]
        return scores.masked_fill(candidates[..., 0] < 0, NEVER)

    def companion_scores(self, vectors: Tensor, labels: Tensor) -> Tensor:
        return self.companions(torch.cat([vectors, self.chosen(labels)], -1))


class Linker(Module):
    """Scores the edges between nodes, knowing how likely each word is to depend on each other."""

    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.word, self.governor = nn.Linear(WORD, NODE), nn.Linear(WORD, NODE, bias=False)
        self.label, self.kind = table(len(inventory.labels), NODE, 0.3), table(2, NODE, 0.3)
        self.layers = nn.ModuleList(Layer(NODE, 4, 2 * NODE) for _ in range(2))
        self.tree, self.extra = Attachment(NODE, NODE, 96), Attachment(NODE, 128, 64)
        self.as_child, self.as_head = nn.Linear(NODE, 10), nn.Linear(NODE, 10)
        self.role = PairLabeller(NODE, 320, len(inventory.roles))

    def forward(self, vectors: Tensor, arcs: Tensor, nodes: Tensor, is_real: Tensor | None) -> Tensor:
        words = self.word(vectors) + self.governor(arcs @ vectors) / 2
        states = rows_at(words, nodes[..., 0]) + self.label(nodes[..., 1]) + self.kind(nodes[..., 2])
        for layer in self.layers:
            states = layer(states, is_real)
        return states

    def edge_scores(self, states: Tensor, arcs: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
        """For being a node's parent in the tree, and for being joined to it at all."""
        second = arcs @ arcs
        kin = (arcs, arcs.transpose(1, 2), second, second.transpose(1, 2), arcs @ arcs.transpose(1, 2))
        paths = torch.stack(
            [rows_at(rows_at(k, places).transpose(1, 2), places).transpose(1, 2) for k in kin], -1
        )
        weights = 2 * (self.as_child(states)[:, :, None] + self.as_head(states)[:, None])
        gaps = gaps_between(places)
        return (
            self.tree(states, gaps) + (paths * weights[..., :5]).sum(-1),
            self.extra(states, gaps) + (paths * weights[..., 5:]).sum(-1) - 2,
        )


class Network(Module):
    def __init__(self, inventory: Inventory) -> None:
        super().__init__()
        self.reader, self.syntax = WordReader(), Syntax(inventory)
        self.labeller, self.linker = Labeller(inventory), Linker(inventory)
