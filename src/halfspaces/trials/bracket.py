"""The largest noise rate at which the failure probability is at most delta.

Rates are rungs of a geometric ladder. Exact binomial bounds certify one rung as tolerated
and a higher one as not; these are the ends of the interval.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from halfspaces.core.binomial import lower_bound, upper_bound


@dataclass(frozen=True)
class Bracket:
    """In rungs. An end is None if the ladder ran out before it was found."""

    low: int | None
    high: int | None
    estimate: float | None


def bracket(
    failures: Callable[[int], Iterator[bool]], trials: int, delta: float, start: int, rungs: range
) -> Bracket:
    """`failures(rung)` yields, for each of the trials in turn, whether it failed."""
    counts = range(trials + 1)
    few = max((k for k in counts if upper_bound(k, trials) <= delta), default=0)
    many = min((k for k in counts if lower_bound(k, trials) > delta), default=trials)
    failed: dict[int, int] = {}
    rate: dict[int, float] = {}

    def count(rung: int) -> int:
        """Once `many` have failed, the remaining trials cannot change the outcome."""
        if rung not in failed:
            failed[rung] = 0
            for tried, failure in enumerate(failures(rung), start=1):
                failed[rung] += failure
                rate[rung] = failed[rung] / tried
                if failed[rung] == many:
                    break
        return failed[rung]

    low = next((rung for rung in range(start, rungs[0] - 1, -1) if count(rung) <= few), None)
    if low is None:
        return Bracket(None, min((r for r in failed if failed[r] == many), default=None), None)
    high = next((rung for rung in range(low + 1, rungs.stop) if count(rung) == many), None)
    if high is None:
        return Bracket(low, None, None)
    over = next(rung for rung in range(low + 1, high + 1) if rate[rung] > delta)
    estimate = over - (rate[over] - delta) / (rate[over] - rate[over - 1])
    return Bracket(max(rung for rung in range(low, over) if failed[rung] <= few), high, estimate)
