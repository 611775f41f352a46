"""Trials of a decision list, with its first rule and that rule's frame held against the truth."""

from typing import Any, Literal

import numpy as np

from halfspaces.core.learning import Hypothesis
from halfspaces.core.tables import Row, Tables
from halfspaces.experiments.kinds import massart
from halfspaces.learners.distribution_free.decision_list import DecisionList
from halfspaces.solvers.frames import whitening


class Cell(massart.Cell):
    learner: Literal["decision-list", "decision-list-ellipsoid", "decision-list-forster"]

    def examine(self, row: Row, hypothesis: Hypothesis, source: Any, tables: Tables) -> Row:
        assert isinstance(hypothesis, DecisionList)
        if not hypothesis.rules:
            return {"rules": 0}
        law, first = source.law, hypothesis.rules[0]
        fires, labels = first(law.x)
        covered, z = first.frame(law.x)
        white = z[covered] @ whitening(z[covered], law.mass[covered]).matrix
        # Replay the list on its fitting half: no rule may have trained on more than was left.
        fitting = source.batch.x[: round(len(source.batch.x) / 2)]
        left, overlap = np.ones(len(fitting), dtype=bool), 0.0
        for rule in hypothesis.rules:
            overlap = max(overlap, rule.trained_on - float(left.mean()))
            left &= ~rule(fitting)[0]
        return {
            "rules": len(hypothesis.rules),
            "overlap": overlap,
            "first_mass": law.mass[fires].sum(),
            "first_error": np.average(law.mistakes(labels)[fires], weights=law.mass[fires]),
            "kept": law.mass[covered].sum(),
            "leverage": np.square(white).sum(axis=1).max(),
        }
