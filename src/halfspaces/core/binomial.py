"""One-sided Clopper-Pearson bounds on a failure rate."""

from scipy.special import betaincinv

LEVEL = 0.05  # the chance that one bound is wrong


def upper_bound(failures: int, trials: int, level: float = LEVEL) -> float:
    if failures == trials:
        return 1.0
    return float(betaincinv(failures + 1, trials - failures, 1 - level))


def lower_bound(failures: int, trials: int, level: float = LEVEL) -> float:
    return 1 - upper_bound(trials - failures, trials, level)
