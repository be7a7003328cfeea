"""Times `partial pairs` on 31,000 Bengali headlines, beside a sparse product in scikit-learn."""

import csv
import sys
import tempfile
from pathlib import Path

from timing import CLI, DATA, median_seconds

POSTS, TOPICS = 31_000, 25
PEER = """
import csv, sys
from scipy.sparse import triu
from sklearn.feature_extraction.text import TfidfVectorizer
topics = {}
for row in csv.DictReader(open(sys.argv[1], newline="")):
    topics.setdefault(row["topic"], []).append(row["text"])
for texts in topics.values():
    vectors = TfidfVectorizer(binary=True, use_idf=False, analyzer=str.split).fit_transform(texts)
    for first, second in zip(*(triu(vectors @ vectors.T, 1) > 0.3).nonzero()):
        print(texts[first], texts[second])
"""


def headlines() -> list[str]:
    found = []
    for file in sorted(DATA.glob("bengali/BnPC_*.csv")):
        with file.open(newline="", encoding="utf-8") as table:
            found += [row[side] for row in csv.DictReader(table) for side in ("sentence1", "sentence2")]
    return found


def main() -> None:
    texts = headlines()
    with tempfile.TemporaryDirectory() as folder:
        posts = Path(folder, "posts.csv")
        with posts.open("w", newline="", encoding="utf-8") as table:
            # BnPC has too few, so some headlines come again under another topic.
            rows = [(texts[index % len(texts)], index * TOPICS // POSTS) for index in range(POSTS)]
            csv.writer(table).writerows([("text", "topic"), *rows])
        ours = median_seconds([CLI, "partial", "pairs", posts], 3)
        theirs = median_seconds([sys.executable, "-c", PEER, posts], 3)
    print(f"Subsume {ours:.2f} s; scikit-learn, with no stemming, {theirs:.2f} s; ratio {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
