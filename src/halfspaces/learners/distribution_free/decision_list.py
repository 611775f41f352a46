"""Diakonikolas, Gouleakis and Tzamos: a decision list of halfspaces, for data with a margin.

The LeakyReLU minimizer is right on the points far from its boundary (Lemma 2). Classify those,
and repeat on the rest. The general forms first change coordinates in every round.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from halfspaces.core.colours import INDIGO
from halfspaces.core.geometry import Array, Mask
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Schema, Share
from halfspaces.learners import Learner
from halfspaces.solvers.frames import Frame
from halfspaces.solvers.leaky_relu import minimize_leaky_relu

Preconditioner = Callable[[Array, Array], Frame]


class Constants(Schema):
    floor: Share  # the least share of the remaining points that a rule may cover
    keep: Share  # the share that outlier removal must keep


@dataclass(frozen=True)
class Rule:
    """If x is in the frame and |w . x| >= T there, predict sign(w . x)."""

    frame: Frame
    w: Array
    T: float
    trained_on: float  # the share of the fitting sample that was left for it

    def __call__(self, x: Array) -> tuple[Mask, Array]:
        covered, z = self.frame(x)
        scores = z @ self.w
        return covered & (np.abs(scores) >= self.T), np.where(scores >= 0, 1.0, -1.0)


@dataclass(frozen=True)
class DecisionList:
    rules: list[Rule]
    default: float

    def __call__(self, x: Array) -> Array:
        y = np.full(len(x), self.default)
        for rule in reversed(self.rules):
            fires, labels = rule(x)
            y[fires] = labels[fires]
        return y


def learn(oracle: Oracle, task: Task, constants: Constants) -> DecisionList:
    return fit(*halves(oracle, task), task, constants, unchanged)


def halves(oracle: Oracle, task: Task) -> tuple[Sample, Sample]:
    return Sample.split(*oracle.labelled(task.samples), share=1 / 2)


def unchanged(x: Array, p: Array) -> Frame:
    return Frame(np.eye(x.shape[1]), np.eye(x.shape[1]))


def fit(
    fitting: Sample, held: Sample, task: Task, constants: Constants, frame_of: Preconditioner
) -> DecisionList:
    """Directions come from one sample, and thresholds from the other."""
    rules: list[Rule] = []
    while fitting.x.any() and fitting.p.sum() + held.p.sum() > task.epsilon:
        frame = frame_of(fitting.x, fitting.p)
        inside, outside = (_seen_in(frame, sample) for sample in (fitting, held))
        w = minimizer(inside, task)
        if w is None or not len(outside):
            break
        T = threshold(outside, w, constants.floor)
        rules.append(Rule(frame, w, T, float(fitting.p.sum())))
        fitting, held = (sample[~rules[-1](sample.x)[0]] for sample in (fitting, held))
    return DecisionList(rules, 1.0 if fitting.p @ fitting.y + held.p @ held.y >= 0 else -1.0)


def minimizer(sample: Sample, task: Task) -> Array | None:
    """lambda starts just above eta, and rises while sampling error hides every negative loss."""
    leaks = np.arange(task.eta + task.epsilon / 2, 1 / 2, task.epsilon / 2)
    found = (minimize_leaky_relu(sample.z, sample.p, leak) for leak in [*leaks, 1 / 2])
    return next((w for w in found if w is not None), None)


def regions(sample: Sample, w: Array) -> tuple[Array, Array, Array]:
    """Every T, with the mass of R_T = {|w . x| >= T} and the mass in it that w gets wrong."""
    scores = sample.x @ w
    order = np.argsort(-np.abs(scores), kind="stable")
    sizes, p = np.abs(scores[order]), sample.p[order]
    wrong = (scores[order] >= 0) != (sample.y[order] > 0)
    cuts = np.append(sizes[1:] < (1 - 1e-9) * sizes[:-1], True)  # never between equal points
    between = np.append((sizes[1:] + sizes[:-1]) / 2, 0)
    return between[cuts], np.cumsum(p)[cuts], np.cumsum(p * wrong)[cuts]


def threshold(sample: Sample, w: Array, floor: float) -> float:
    """The T whose region has the least error; the largest such region."""
    T, mass, wrong = regions(sample, w)
    errors = np.where(mass >= floor * mass[-1], wrong / mass, np.inf)
    return float(T[errors <= errors.min() + 1e-12][-1])


def _seen_in(frame: Frame, sample: Sample) -> Sample:
    covered, z = frame(sample.x)
    return Sample(z, sample.y, sample.p)[covered]


LEARNER = Learner(
    "decision-list",
    "Decision list",
    learn,
    section="decision-list",
    constants=Constants,
    colour=INDIGO,
    marker="o",
)
