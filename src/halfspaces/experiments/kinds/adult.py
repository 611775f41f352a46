"""The Adult experiment of Chen, Koehler, Moitra and Yau: noise outside a protected group."""

from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

import numpy as np

from halfspaces.core.seeding import generator
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.cell import BaseCell
from halfspaces.problems.instances import Instance
from halfspaces.replications import figures
from halfspaces.replications.learners import Learner, predictions

FOLDER = Path("results/data/adult")
EPSILONS = np.array([0.05, 0.1, 0.15, 0.2])


class Cell(BaseCell):
    """Every learner meets the same folds, and is scored on the same noisy labels."""

    writes = ("adult",)

    learner: Learner
    group: Literal["black", "female", "immigrant"]

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        return {"seed": config["seed"], "scikit-learn": version("scikit-learn")}

    def coordinates(self) -> dict[str, Any]:
        return {"learner": self.learner, "case": [f"{self.group}-overall", f"{self.group}-target"]}

    def seconds(self, settings: dict[str, Any]) -> float:
        return {"logistic": 10, "filtertron": 300}.get(self.learner, 120)

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        from sklearn.model_selection import KFold
        from sklearn.preprocessing import scale

        from halfspaces.data import public

        data, people = public.load("adult", FOLDER), public.census(FOLDER)
        x = np.column_stack([scale(data.x), np.ones(len(data.y))])
        protected = {
            "black": people["race"] == "Black",
            "female": people["sex"] == "Female",
            "immigrant": people["native-country"] != "United-States",
        }[self.group].to_numpy()
        scored = {"overall": np.ones(len(x), dtype=bool), "target": protected & (data.y > 0)}
        folds = list(KFold(5, shuffle=True, random_state=0).split(x))

        rows: list[Row] = []
        for position, eta in enumerate(figures.ADULT_ETA):
            rng = generator(settings["seed"], "adult", self.group, eta)
            y = np.where((rng.random(len(x)) < eta) & ~protected, -data.y, data.y)
            right = np.empty(len(x), dtype=bool)
            for train, test in folds:
                stacks = x[None, train], y[None, train], x[None, test]
                right[test] = predictions(self.learner, *stacks, eta, EPSILONS, rng)[0] == y[test]
            for name, among in scored.items():
                case = f"{self.group}-{name}"
                ours = [float(right[test][among[test]].mean()) for _, test in folds]
                row = {"learner": self.learner, "noise": "massart", "case": case, "eta": eta}
                rows.append(row | figures.beside(ours, figures.ADULT[case][self.learner], position))
        noiseless = {row["case"]: row["accuracy"] for row in rows if row["eta"] == 0}
        return {"adult": [row | {"noiseless": noiseless[row["case"]]} for row in rows]}
