"""Trains at a constant rate until told to decay, so a run can be as long as time allows."""

import os
import signal
import time
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from batches import epoch_batches
from network import Parser
from prepare import load_lessons
from pretrained import pretrained_parser
from torch import Tensor
from vocabulary import Vocabulary

CHECKPOINT_FILE = "checkpoint.pt"
# T5's matrices differ in size a hundredfold, so each one's rate is this share of its starting size.
RELATIVE_RATE = 2e-3
LEAST_SIZE = 0.05
NEW_PARTS, NEW_PART_SIZE = ("pointer_", "copy_"), 0.4
# Leaving these as they are saves their backward pass and keeps words that training never shows.
FROZEN_PARTS = ("source_embedding.", "encoder_bias.", "encoder.0.", "encoder.1.")
WARM_UP_STEPS = 60
REPORT_STEPS = 25
CHECKPOINT_SECONDS = 240


@dataclass
class Progress:
    seed: int
    step: int = 0
    epoch: int = 0
    batch: int = 0
    sentences: int = 0
    core_seconds: float = 0
    decay_steps: int = 0
    last_step: int | None = None

    def rate_factor(self) -> float:
        decay = 1 if self.last_step is None else (self.last_step - self.step) / self.decay_steps
        return min((self.step + 1) / WARM_UP_STEPS, decay, 1)

    def is_finished(self) -> bool:
        return self.step == self.last_step


def make_optimiser(parser: Parser) -> torch.optim.Optimizer:
    groups = []
    for name, weights in parser.named_parameters():
        weights.requires_grad_(not name.startswith(FROZEN_PARTS))
        if weights.requires_grad:
            size = max(float(weights.detach().square().mean().sqrt()), LEAST_SIZE)
            groups.append(
                {"params": [weights], "size": NEW_PART_SIZE if name.startswith(NEW_PARTS) else size}
            )
    return torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)


def has_bf16() -> bool:
    description = Path("/proc/cpuinfo")
    return description.exists() and bool({"avx512_bf16", "amx_bf16"} & set(description.read_text().split()))


def load_parser(run: Path, vocabulary: Vocabulary) -> Parser:
    parser = Parser(vocabulary)
    parser.load_state_dict(torch.load(run / CHECKPOINT_FILE)["parser"])
    parser.eval()
    return parser


class Trainer:
    def __init__(self, run: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self.run = run
        self.vocabulary = Vocabulary.load(run)
        self.uses_bf16 = has_bf16()
        self.is_stopping = False
        saved = torch.load(run / CHECKPOINT_FILE) if (run / CHECKPOINT_FILE).exists() else None
        self.parser = Parser(self.vocabulary) if saved else pretrained_parser(self.vocabulary)
        self.optimiser = make_optimiser(self.parser)
        self.progress = Progress(**saved["progress"]) if saved else Progress(seed)
        if saved:
            self.parser.load_state_dict(saved["parser"])
            self.optimiser.load_state_dict(saved["optimiser"])

    def save(self, name: str = CHECKPOINT_FILE) -> None:
        state = {"parser": self.parser.state_dict(), "optimiser": self.optimiser.state_dict()}
        unfinished = self.run / f"{name}.part"
        with unfinished.open("wb") as file:
            torch.save(state | {"progress": asdict(self.progress)}, file)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(self.run / name)

    def begin_decay(self, steps: int) -> None:
        if self.progress.last_step is not None:
            print(f"The decay has already begun and ends at step {self.progress.last_step}.")
            return
        self.save("before-decay.pt")
        self.progress.decay_steps, self.progress.last_step = steps, self.progress.step + steps

    def learn(self, source_ids: Tensor, target_ids: Tensor) -> float:
        started = time.process_time()
        for group in self.optimiser.param_groups:
            group["lr"] = RELATIVE_RATE * group["size"] * self.progress.rate_factor()
        with torch.autocast("cpu", torch.bfloat16, enabled=self.uses_bf16):
            loss = self.parser.loss(source_ids, target_ids)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.parser.parameters(), 1, error_if_nonfinite=True, foreach=True)
        self.optimiser.step()
        self.optimiser.zero_grad()
        self.progress.step += 1
        self.progress.batch += 1
        self.progress.sentences += len(source_ids)
        self.progress.core_seconds += time.process_time() - started
        return float(loss.detach())

    def report(self, losses: list[float]) -> None:
        progress = self.progress
        print(
            f"{time.strftime('%H:%M:%S')} step {progress.step} loss {sum(losses) / len(losses):.3f}, "
            f"{progress.core_seconds / 60:.1f} core-minutes, "
            f"{progress.sentences / progress.core_seconds:.1f} sentences a core-second"
        )

    def stop(self, *_: object) -> None:
        self.is_stopping = True

    def train(self) -> None:
        """Runs to the end of the decay, or until SIGINT or SIGTERM; both leave a checkpoint."""
        signal.signal(signal.SIGINT, self.stop)
        signal.signal(signal.SIGTERM, self.stop)
        torch.set_flush_denormal(True)
        lessons, progress = load_lessons(self.run), self.progress
        print(f"From step {progress.step}, in {'bf16' if self.uses_bf16 else 'float32'}.")
        saved_at, losses = time.monotonic(), []
        while not self.is_stopping and not progress.is_finished():
            batches = epoch_batches(lessons, self.vocabulary, progress.seed, progress.epoch)
            sentences = sum(len(source_ids) for source_ids, _ in batches)
            print(f"Epoch {progress.epoch + 1} has {sentences} sentences in {len(batches)} batches.")
            while progress.batch < len(batches) and not self.is_stopping and not progress.is_finished():
                losses.append(self.learn(*batches[progress.batch]))
                if progress.step % REPORT_STEPS == 0:
                    self.report(losses)
                    losses.clear()
                if time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()
            if progress.batch >= len(batches):
                progress.epoch, progress.batch = progress.epoch + 1, 0
        self.save()
        print(f"{'Finished' if progress.is_finished() else 'Stopped'} at step {progress.step}.")
