"""The tolerated noise rate: search for the worst attack, then climb a ladder on fresh trials."""

from collections.abc import Iterator, Mapping
from math import floor, log2
from statistics import fmean
from typing import Any

from halfspaces.core import plugins
from halfspaces.core.binomial import upper_bound
from halfspaces.experiments.attack_search import AttackSearch
from halfspaces.experiments.cell import Row, Tables
from halfspaces.experiments.ladder import Bracket, bracket, first_broken
from halfspaces.experiments.trial import TrialCell, harm
from halfspaces.problems.instances import Instance

DELTA = 0.1  # a rate is tolerated if the error exceeds epsilon at most this often
LOWEST, HIGHEST = 2.0**-10, 4.0  # the ladder's ends, as eta / epsilon


class Cell(TrialCell):
    writes = ("tolerance", "ladder", "search")

    def settings(self, config: Mapping[str, Any]) -> dict[str, Any]:
        own = {key: config[key] for key in ("trials", "rungs_per_doubling")}
        return super().settings(config) | own

    def coordinates(self) -> dict[str, Any]:
        return super().coordinates() | {"method": "sampled"}

    def seconds(self, settings: dict[str, Any]) -> float:
        return float(3 * settings["trials"] + 7 * len(settings["attacks"])) * self.trial_seconds()

    def run(self, settings: dict[str, Any], instances: list[Instance]) -> Tables:
        per_doubling = settings["rungs_per_doubling"]
        top = floor(per_doubling * log2(min(HIGHEST, 0.45 / self.epsilon)))
        rungs = range(int(per_doubling * log2(LOWEST)), top + 1)

        def ratio(rung: float) -> float:
            return float(2 ** (rung / per_doubling))

        search = AttackSearch(self, settings, instances, "tolerance")
        broken = first_broken(lambda rung: search.breaks(ratio(rung)), 0, per_doubling, rungs)
        attack = search.worst(ratio(broken))

        fresh = [instance for instance in instances if instance.role == "fresh"]
        trials: list[Row] = []

        def failures(rung: int) -> Iterator[bool]:
            for instance in fresh:
                trials.append(self.trial(settings, instance, ratio(rung), attack)[0])
                yield harm(trials[-1]) > 1

        found = bracket(failures, len(fresh), DELTA, max(broken - 1, rungs[0]), rungs)
        ends = {"tolerance": found.estimate, "low": found.low, "high": found.high}
        row: Row = {key: self.epsilon * ratio(at) for key, at in ends.items() if at is not None}
        if found.low is None:
            row |= {"tolerance": 0.0, "low": 0.0}
        at_low = [trial for trial in trials if trial["eta"] == row["low"]] or trials
        row |= self.coordinates() | attack.describe()
        row |= {key: fmean(trial[key] for trial in at_low) for key in ("labels", "draws")}
        row["limit"] = plugins.load("problems.noise", self.noise).Noise.limit(self.epsilon)
        row["trials"] = len(fresh)
        row["stalled"] = sum(trial["status"] not in ("ok", "infeasible") for trial in trials)
        row["status"] = _status(found, row)
        return {"tolerance": [row], "ladder": trials, "search": search.rows}


def _status(found: Bracket, row: Row) -> str:
    if row["stalled"]:
        return "runs-did-not-finish"
    if found.low is None:
        return "tolerates-nothing"
    if found.high is None or row["tolerance"] > row["limit"]:
        return "attacks-too-weak"
    return "ok" if upper_bound(0, row["trials"]) <= DELTA else "too-few-trials"
