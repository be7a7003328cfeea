"""Writes tests/fixtures/partial/scikit-learn.json: seeded data, and what scikit-learn makes of it."""

import json

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import cohen_kappa_score, f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler
from timing import ROOT

CLASSES = range(4)


def main() -> None:
    chance = np.random.default_rng(1)
    gold = chance.choice(4, 120, p=[0.1, 0.2, 0.3, 0.4])
    rows = (chance.random((4, 3))[gold] + chance.normal(0, 0.2, (len(gold), 3))).round(3)
    # LIBLINEAR penalises the intercept, so here it is a column of ones. The solver is not LIBLINEAR's.
    inputs = np.column_stack([StandardScaler().fit_transform(rows), np.ones(len(gold))])
    model = OneVsRestClassifier(LogisticRegression(fit_intercept=False, tol=1e-10)).fit(inputs, gold)
    predicted = model.predict(inputs)
    reference = {
        "rows": rows.tolist(),
        "gold": gold.tolist(),
        "weights": [one.coef_[0].tolist() for one in model.estimators_],
        "predicted": predicted.tolist(),
        "f": f1_score(gold, predicted, average=None).tolist(),
        "macro_f": f1_score(gold, predicted, average="macro"),
        "kappa": cohen_kappa_score(gold, predicted),
        "kappa_by_class": [cohen_kappa_score(gold == one, predicted == one) for one in CLASSES],
    }
    (ROOT / "tests/fixtures/partial/scikit-learn.json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main()
