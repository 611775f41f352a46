"""The tolerated noise rate: search for the worst attack, then climb a ladder on fresh trials."""

from collections.abc import Iterator
from math import floor, log2
from statistics import fmean

from halfspaces.core.binomial import upper_bound
from halfspaces.core.tables import Row, Tables
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.instances import Instance, noise_model
from halfspaces.trials.attack_search import AttackSearch
from halfspaces.trials.bracket import Bracket, bracket, first_broken
from halfspaces.trials.duel import Duel
from halfspaces.trials.runner import harm

DELTA = 0.1  # a rate is tolerated if the error exceeds epsilon at most this often
LOWEST, HIGHEST = 2.0**-10, 4.0  # the ladder's ends, as eta / epsilon
DOUBTS = {
    "runs-did-not-finish": "some runs ended without an answer, so the tolerance is not known",
    "tolerates-nothing": "it misses epsilon too often even with almost no noise",
    "bands-hidden": "it picks which points to label without asking for a band, so the adversary "
    "cannot follow it and the tolerance is too high; draw with oracle.draw(n, Band(normal, width))",
    "attacks-too-weak": "no learner can tolerate this much, so the attacks found are too weak",
}


def measure(
    duel: Duel, attacks: list[Candidate], instances: list[Instance], per_doubling: int
) -> Tables:
    """The tolerance, with the fresh trials behind it and those that chose the attack."""
    fresh = [instance for instance in instances if instance.role == "fresh"]
    epsilon, noise = fresh[0].epsilon, fresh[0].noise
    top = floor(per_doubling * log2(min(HIGHEST, 0.45 / epsilon)))
    rungs = range(int(per_doubling * log2(LOWEST)), top + 1)

    def ratio(rung: float) -> float:
        return float(2 ** (rung / per_doubling))

    search = AttackSearch(duel, attacks, instances, "tolerance")
    broken = first_broken(lambda rung: search.breaks(ratio(rung)), 0, per_doubling, rungs)
    attack = search.worst(ratio(broken))

    trials: list[Row] = []

    def failures(rung: int) -> Iterator[bool]:
        for instance in fresh:
            trials.append(duel.trial(instance, ratio(rung), attack)[0])
            yield harm(trials[-1]) > 1

    found = bracket(failures, len(fresh), DELTA, max(broken - 1, rungs[0]), rungs)
    ends = {"tolerance": found.estimate, "low": found.low, "high": found.high}
    row: Row = {key: epsilon * ratio(at) for key, at in ends.items() if at is not None}
    if found.low is None:
        row |= {"tolerance": 0.0, "low": 0.0}
    at_low = [trial for trial in trials if trial["eta"] == row["low"]] or trials
    row |= {key: trials[0][key] for key in ("learner", "marginal", "noise", "d", "epsilon")}
    row |= attack.describe() | {"method": "sampled", "trials": len(fresh)}
    row |= {key: fmean(trial[key] for trial in at_low) for key in ("labels", "draws")}
    row["limit"] = noise_model(noise).limit(epsilon)
    row["stalled"] = sum(trial["status"] not in ("ok", "infeasible") for trial in trials)
    row["status"] = _status(found, row, unseen=duel.hid_its_bands and noise == "malicious")
    return {"tolerance": [row], "ladder": trials, "search": search.rows}


def _status(found: Bracket, row: Row, unseen: bool) -> str:
    if row["stalled"]:
        return "runs-did-not-finish"
    if found.low is None:
        return "tolerates-nothing"
    if unseen:
        return "bands-hidden"
    if found.high is None or row["tolerance"] > row["limit"]:
        return "attacks-too-weak"
    return "ok" if upper_bound(0, row["trials"]) <= DELTA else "too-few-trials"
