"""Trains the network on graphs and trees together. A run can be stopped and resumed at any step."""

import itertools
import pickle
import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from importing import import_model
from lessons import Inventory, Lesson
from losses import NAMES, losses
from network import Network
from prepare import LESSONS_FILE

CHECKPOINT_FILE = "checkpoint.pt"
PIECES_A_STEP = 400
STEPS_A_CHECKPOINT = 250
ENCODER_RATE, OTHER_RATE = 2.5e-4, 1.5e-3
WARM_STEPS, DECAY_SHARE = 150, 0.72
# How often a sentence is shown in a round. Long news and other treebanks' habits teach less for their cost.
SHOWINGS = {
    **{"prince": 2.2, "guidelines": 1.2, "massive": 0.4, "bio": 0.3, "grammar": 0.3},
    **{"sick": 1.3, "sts": 1.0, "mrpc": 0.35, "web": 0.5, "composition": 0.5},
    **{"ewt": 1.0, "gum": 0.4, "lines": 0.2, "partut": 0.1, "textbook": 0.18},
}


def batches(lessons: list[Lesson], seed: int) -> Iterator[list[Lesson]]:
    """Sentences of one length go together. Showings are spread evenly, so each round brings other ones."""
    chance = random.Random(seed)
    owed = [chance.random() for _ in lessons]
    while True:
        shown = []
        for place, lesson in enumerate(lessons):
            times, owed[place] = divmod(owed[place] + SHOWINGS[lesson.source], 1)
            shown += [lesson] * int(times)
        groups: list[list[Lesson]] = [[]]
        for lesson in sorted(shown, key=lambda lesson: len(lesson.pieces) + chance.random()):
            if (len(groups[-1]) + 1) * len(lesson.pieces) > PIECES_A_STEP:
                groups.append([])
            groups[-1].append(lesson)
        chance.shuffle(groups)
        yield from groups


def load_network(run: Path) -> Network:
    network = Network(Inventory.load(run))
    network.load_state_dict(torch.load(run / CHECKPOINT_FILE)["network"])
    network.eval()
    return network


class Trainer:
    def __init__(self, run: Path, seed: int, model: Path | None) -> None:
        torch.manual_seed(seed)
        torch.set_flush_denormal(True)
        self.file, self.seed, self.step = run / CHECKPOINT_FILE, seed, 0
        self.lessons: list[Lesson] = pickle.loads((run / LESSONS_FILE).read_bytes())
        self.network = Network(Inventory.load(run))
        trained = [(name, p) for name, p in self.network.named_parameters() if p.requires_grad]
        groups = [[p for name, p in trained if (".encoder." in name) == wanted] for wanted in (True, False)]
        self.optimiser = torch.optim.AdamW([{"params": g} for g in groups], betas=(0.9, 0.98), fused=True)
        if self.file.exists():
            saved = torch.load(self.file)
            self.network.load_state_dict(saved["network"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.seed, self.step = saved["seed"], saved["step"]
        else:
            self.network.reader.encoder.load_pretrained()
            if model:
                with torch.no_grad():
                    import_model(model, self.network, Inventory.load(run))

    def save(self) -> None:
        states = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save(states | {"seed": self.seed, "step": self.step}, self.file.with_suffix(".partial"))
        self.file.with_suffix(".partial").replace(self.file)

    def learn(self, batch: list[Lesson], steps: int) -> torch.Tensor:
        torch.manual_seed(self.seed * 1_000_000 + self.step)
        share = min((self.step + 1) / WARM_STEPS, 1, (1 - self.step / steps) / DECAY_SHARE)
        for group, rate in zip(self.optimiser.param_groups, (ENCODER_RATE, OTHER_RATE), strict=True):
            group["lr"] = rate * share
        found = losses(self.network, batch) / PIECES_A_STEP
        found.sum().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 2.0, foreach=True)
        self.optimiser.step()
        self.optimiser.zero_grad()
        self.step += 1
        return found.detach()

    def train(self, steps: int) -> None:
        recent, started = [], time.process_time()
        for batch in itertools.islice(batches(self.lessons, self.seed), self.step, steps):
            recent.append(self.learn(batch, steps))
            if self.step % STEPS_A_CHECKPOINT == 0 or self.step == steps:
                self.save()
                means = zip(NAMES, torch.stack(recent).mean(0), strict=True)
                pace = (time.process_time() - started) / len(recent)
                print(f"step {self.step}, {pace:.2f} s each:", *(f"{n} {mean:.3f}" for n, mean in means))
                recent, started = [], time.process_time()
