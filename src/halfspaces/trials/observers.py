"""What stands between a learner and its examples: it tells the adversary, and takes notes."""

import numpy as np

from halfspaces.core.geometry import Array, Band, angle
from halfspaces.core.learning import Observer, Round, Stage
from halfspaces.core.oracle import Batch
from halfspaces.core.tables import Row
from halfspaces.problems.problem import NoisySource, Source


class Informant(Observer):
    """Passes the learner's announcements to the adversary, and counts its work."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.batch: Batch  # the latest, with the labels that the learner has not seen
        self.announced = False  # whether the learner has announced any round
        self.narrowest: float | None = None  # the least width of a band that it has asked for
        self.rounds = 0
        self.steps = 0
        self.records: list[Row] = []
        self.drawn = 0  # these two are counted apart from the oracle's meter
        self.revealed = 0
        self.latest: tuple[Round, Array] | None = None  # with the labels of its working set

    @property
    def noisy(self) -> NoisySource:
        """The source, for observers that need its continuous marginal."""
        assert isinstance(self.source, NoisySource)
        return self.source

    def draw(self, n: int, band: Band | None) -> Batch:
        if band is not None:
            self.narrowest = min(band.width, self.narrowest or band.width)
        self.batch = self.source.draw(n, band)
        self.drawn += self.batch.draws
        return self.batch

    def count_labels(self, count: int) -> None:
        self.revealed += count

    def disclose(self, **thresholds: float) -> None:
        self.source.disclosed |= thresholds

    def begin(self, stage: Stage) -> None:
        self.announced = True
        self.source.stage = stage

    def end(self, done: Round) -> None:
        if done.stage.phase == "main":
            self.rounds += 1
        self.steps += done.steps
        self.latest = done, self.batch.y

    def finish(self, error: float | None) -> None:
        """Called when the run is over, with the error of its answer if it has one."""


class Scorer(Informant):
    """Also scores every round. For a learner that announces none, each new band begins one."""

    _band: Band | None = None

    def draw(self, n: int, band: Band | None) -> Batch:
        batch = super().draw(n, band)
        if band is not None and not self.announced and self._is_new(band):
            self._band, problem = band, self.noisy.problem
            error = problem.error(band.normal)
            self.finish(error)
            self.records.append(
                {"phase": "main", "k": len(self.records) + 1, "b": band.width}
                | self._before(band.normal, band)
                | {"error_before": error}
            )
        return batch

    def end(self, done: Round) -> None:
        super().end(done)
        problem, stage, dirty = self.noisy.problem, done.stage, self.source.dirty
        error_before = self.records[-1]["error"] if stage.k > 1 else problem.error(stage.u)
        self.records.append(
            {key: getattr(stage, key) for key in ("phase", "k", "r", "b", "tau", "cap")}
            | self._before(stage.u, stage.band)
            | {
                "error_before": error_before,
                "error": problem.error(done.w),
                "weight_kept": float(done.q.mean()),
                "dirty_weight": float(done.q @ dirty / done.q.sum()),
                "gap": done.gap,
                "steps": done.steps,
                "norm_v": float(np.linalg.norm(done.v)),
                "turn": angle(stage.u, done.w),
            }
        )

    def finish(self, error: float | None) -> None:
        if self.records and not self.announced:
            self.records[-1]["error"] = error

    def _is_new(self, band: Band) -> bool:
        return self._band is None or not Stage.around(self._band).announces(band)

    def _before(self, u: Array, band: Band | None) -> Row:
        problem = self.noisy.problem
        return {
            "distance": float(np.linalg.norm(u - problem.target)),
            "band_mass": problem.marginal.band_mass(band) if band else 1.0,
            "dirty_share": float(self.source.dirty.mean()),
        }
