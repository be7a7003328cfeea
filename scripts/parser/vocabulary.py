"""The parser's tokens: T5's pieces, then tokens of its own for roles, senses and frequent concepts.

Only a few thousand are writable. Any other piece can still be copied from the sentence.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from graph_text import MARKERS, NAME, STRING, is_structure, plain
from tokenizers import Tokenizer

PAD, END, UNKNOWN = 0, 1, 2
START = PAD
SPACE = "▁"
SENSE = re.compile(r"(.*[a-z])(-\d\d)")
FREQUENT = 30


@dataclass
class Vocabulary:
    tokenizer: Tokenizer
    tokens: list[str]
    writable: list[int]

    def __post_init__(self) -> None:
        self.ids = {token: index for index, token in enumerate(self.tokens)}

    @staticmethod
    def load(folder: Path) -> "Vocabulary":
        saved = json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        return Vocabulary(tokenizer, saved["tokens"], saved["writable"])

    def save(self, folder: Path) -> None:
        self.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        saved = json.dumps({"tokens": self.tokens, "writable": self.writable}, ensure_ascii=False)
        (folder / "vocabulary.json").write_text(saved, encoding="utf-8")

    def source_ids(self, sentence: str) -> list[int]:
        return list(self.tokenizer.encode(sentence).ids)

    def pieces(self, word: str) -> list[int]:
        return list(self.tokenizer.encode(word, add_special_tokens=False).ids)

    def spans(self, source: list[int]) -> dict[str, list[int]]:
        """Every run of pieces within a word of the sentence, by its text, spelt to start a word."""
        found: dict[str, list[int]] = {}
        for start, first in enumerate(source):
            starts_word = self.tokens[first].startswith(SPACE)
            text = ""
            for end in range(start, len(source)):
                piece = self.tokens[source[end]]
                if end > start and piece.startswith(SPACE):
                    break
                text += piece.removeprefix(SPACE)
                run = source[start : end + 1]
                if starts_word or text not in found:
                    found[text] = run if starts_word else [self.ids[SPACE], *run]
        return found

    def target_ids(self, words: list[str], source: list[int]) -> list[int]:
        """Spells a word with the sentence's own pieces where it can, so that they can be copied."""
        exact = self.spans(source)
        loose = {plain(text): exact[text] for text in sorted(exact, key=len, reverse=True)}
        ids: list[int] = []
        is_literal = False
        for word in words:
            if is_structure(word):
                is_literal = word in (NAME, STRING)
            if is_literal and not is_structure(word):
                ids += exact.get(word) or self.pieces(word)
            elif SPACE + word in self.ids:
                ids.append(self.ids[SPACE + word])
            elif (sensed := SENSE.fullmatch(word)) and sensed[2] in self.ids:
                ids += [*(loose.get(sensed[1]) or self.pieces(sensed[1])), self.ids[sensed[2]]]
            else:
                ids += loose.get(word) or self.pieces(word)
        return [*ids, END]

    def words(self, ids: list[int]) -> list[str]:
        return split_words([self.tokens[index] for index in ids if index != END])


def split_words(tokens: list[str]) -> list[str]:
    return "".join(tokens).replace(SPACE, " ").split()


def build_vocabulary(tokenizer: Tokenizer, examples: list[tuple[str, list[str]]]) -> Vocabulary:
    """Takes the training sentences, each with its graph's words."""
    counts = Counter(word for _, words in examples for word in words)
    own = {SPACE + word for word in [*MARKERS, *filter(is_structure, counts)]}
    own |= {SPACE + word for word, count in counts.items() if count >= FREQUENT and word.islower()}
    own |= {sensed[2] for word in counts if (sensed := SENSE.fullmatch(word))}
    pieces = [tokenizer.id_to_token(index) for index in range(tokenizer.get_vocab_size())]
    vocabulary = Vocabulary(tokenizer, pieces + sorted(own - set(pieces)), [])

    writable = {START, END} | {vocabulary.ids[token] for token in own}
    for sentence, words in examples:
        source = vocabulary.source_ids(sentence)
        writable |= set(vocabulary.target_ids(words, source)) - set(source)
    vocabulary.writable = sorted(writable - {UNKNOWN})
    return vocabulary
