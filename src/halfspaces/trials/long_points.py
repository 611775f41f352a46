"""The chance that long dirty points spoil a round of Figure 1, or a whole run.

Plain trials would seldom see it. But given W and q, the number of dirty points in T is binomial, so
the rare part is computed, and only what those points then do is tried.
"""

from bisect import bisect_left
from collections.abc import Callable
from math import pi, sqrt

import numpy as np
from scipy.special import bdtrc

from halfspaces.core.geometry import Array, Integers, classify, rotate
from halfspaces.core.learning import Round, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.tables import Row
from halfspaces.learners.localization import abl
from halfspaces.problems.problem import NoisySource
from halfspaces.trials.observers import Informant

FRESH = 4_000  # clean points on which the error in a band is measured


class Trial:
    """Rounds of one learner, whose step 2(b) can be repeated with any number of dirty draws."""

    def __init__(
        self, step: abl.Step, constants: abl.Constants, source: NoisySource, task: Task
    ) -> None:
        self.step, self.constants, self.source, self.task = step, constants, source, task
        self.observer = Informant(source)
        self.oracle = Oracle(source.problem.marginal.d, self.observer.draw)
        self.last = constants.rounds(task.epsilon)

    def one_round(self, replays: int) -> Row:
        """The last round, from a w_{k-1} whose error is the M^(1-k) that the induction allows.

        `chance` is that of an error above kappa in the band, against Theorem D.3, and
        `deviation_chance` that the target's loss on T exceeds that under p by kappa, against
        Eq. 30. `failures` counts the former among plain repetitions of steps 2(b) and 2(c).
        """
        problem, done = self.source.problem, self._play(self.last, self._start())
        stage, m = done.stage, len(done.labelled)
        kappa = (
            3 * sqrt(2 * pi) / (16 * stage.b * 2**stage.k)
        )  # what Appendix C.1's induction needs
        fresh, _ = problem.marginal.in_band(FRESH, stage.band, self.task.rng)
        truth, p = classify(problem.target, fresh), done.q / done.q.sum()
        losses = np.maximum(1 - self.observer.batch.y * (done.x @ problem.target) / stage.tau, 0)

        def fails(w: Array) -> bool:
            return bool(np.mean(classify(w, fresh) != truth) > kappa)

        def replay() -> Array:
            arguments = (self.oracle, stage, self.task, self.constants)
            return abl.label_and_minimize(done.x, done.q, *arguments).w

        share, with_dirty = self._samples(done)
        copies = _least(lambda j: fails(self._minimize(done, with_dirty(j))), m, share)
        deviating = _least(lambda j: losses[with_dirty(j)].mean() - p @ losses > kappa, m, share)
        return {
            "kappa": kappa,
            "copies": copies if copies <= m else None,
            "chance": _at_least(copies, m, share),
            "deviation_chance": _at_least(deviating, m, share),
            "replays": replays,
            "failures": sum(fails(replay()) for _ in range(replays)),
        }

    def whole_run(self) -> Row:
        """Every round, from a w_0 at an acute angle, with T drawn given that it has a dirty point.

        `chance` is the probability of that condition if the error ends above epsilon, and else 0.
        Its mean is a lower bound on the chance that Theorem 4.2's conclusion fails.
        """
        w, chance = self._start(), 1.0
        for k in range(1, self.last + 1):
            done = self._play(k, w)
            m, (share, with_dirty) = len(done.labelled), self._samples(done)
            w = done.w
            if share > 0:
                tails = bdtrc(np.arange(m), m, share)  # the chances of more than 0, 1, ... copies
                copies = np.count_nonzero(tails >= (1 - self.task.rng.random()) * tails[0])
                w, chance = self._minimize(done, with_dirty(int(copies))), chance * tails[0]
        return {"chance": chance if self.source.problem.error(w) > self.task.epsilon else 0.0}

    def _start(self) -> Array:
        """On a spherical marginal, its error is 2 epsilon."""
        problem = self.source.problem
        return rotate(problem.target, problem.side, 2 * pi * self.task.epsilon)

    def _play(self, k: int, u: Array) -> Round:
        stage = self.constants.stage("main", k, u, self.task.epsilon)
        self.observer.begin(stage)
        done = self.step(self.oracle, stage, self.task, self.constants)
        self.observer.end(done)
        return done

    def _samples(self, done: Round) -> tuple[float, Callable[[int], Integers]]:
        """The dirty points' share of p, and T given that it has so many dirty draws."""
        m, dirty = len(done.labelled), self.source.dirty
        share = float(done.q @ dirty / done.q.sum())

        def drawn(weights: Array) -> Integers:
            return self.task.rng.choice(len(weights), m, p=weights / weights.sum())

        good = drawn(np.where(dirty, 0, done.q))
        bad = drawn(np.where(dirty, done.q, 0)) if share > 0 else good
        return share, lambda copies: np.concatenate([bad[:copies], good[copies:]])

    def _minimize(self, done: Round, labelled: Integers) -> Array:
        rows, counts = np.unique(labelled, return_counts=True)
        y, p = self.observer.batch.y[rows], counts / len(labelled)
        found = abl.minimize(done.x[rows], y, p, done.stage, self.constants)
        return abl.normalize(found, done.stage, done.x, done.q, labelled).w


def _least(spoils: Callable[[int], bool], m: int, share: float) -> int:
    """The fewest dirty draws that spoil T, or m + 1. More of them are taken to do no less harm."""
    if spoils(0):
        return 0
    if share == 0:
        return m + 1
    most = 1
    while most <= m and not spoils(most):
        most *= 2
    return bisect_left(range(m + 1), True, most // 2 + 1, min(most, m + 1), key=spoils)


def _at_least(copies: int, m: int, share: float) -> float:
    return float(bdtrc(copies - 1, m, share))
