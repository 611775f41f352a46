"""How a proof is declared, and how its rows reach the table `proofs`.

A proof has two halves. Steps taken by hand reduce a statement to arithmetic; they are trusted,
and each is tested numerically. A machine (see provers.py) then decides the arithmetic, once for
each case: the statement itself, its control, and any other reading.
"""

import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from inspect import getdoc
from typing import Any, Literal

import numpy as np
from numpy.random import Generator

from halfspaces.core.seeding import generator
from halfspaces.theory.quantity import Row

TIME_LIMIT = 30.0  # seconds for one case, over ten times what the slowest needs
ROUNDING = 1e-9  # the share of itself by which a step's numerical test may miss its bound

Outcome = Literal[
    "proved",  # over the whole range, and the hypotheses can be met
    "unproved",  # the arithmetic has a counterexample, though the statement need not have one
    "disproved",  # a witness meets the statement's hypotheses and breaks it
    "unbroken",  # the witness does not break it
    "vacuous",  # the hypotheses were not shown to be met
    "unknown",  # the prover ran out of time or precision
]
# Pairs of numbers or arrays, of which the first must be at most the second.
Comparisons = Iterator[tuple[Any, Any]]


@dataclass(frozen=True)
class Attempt:
    outcome: Outcome
    tool: str = ""
    example: str = ""  # a point that meets the hypotheses: the counterexample, if there is one
    value: float | None = None  # the two sides of the statement at a witness
    bound: float | None = None


@dataclass(frozen=True)
class Step:
    statement: str
    test: Callable[[Generator], Comparisons]

    def row(self, seed: int) -> Row:
        rng = generator(seed, self.test.__name__)
        held = [np.ravel(low <= high + ROUNDING * np.abs(high)) for low, high in self.test(rng)]
        tests = sum(one.size for one in held)
        holds = tests > 0 and all(one.all() for one in held)
        about = {"step": self.test.__name__.replace("_", "-"), "statement": self.statement}
        return about | {"outcome": "holds" if holds else "broken", "tests": tests}


def step(test: Callable[[Generator], Comparisons]) -> Step:
    """Declare a step taken by hand. The docstring states it, and the function tests it."""
    statement = getdoc(test)
    if not statement:
        raise ValueError(f"{test.__name__} needs a docstring that states the step")
    return Step(" ".join(statement.split()), test)


def close(found: Any, expected: Any, within: float = 1e-8) -> tuple[Any, Any]:
    """The comparison that tests an equality, to a share of the expected value."""
    return np.abs(found - expected), within * np.abs(expected) + 1e-15


class Case:
    """A statement in words, and the arguments with which the proof's function attempts it."""

    def __init__(self, statement: str, /, **arguments: Any) -> None:
        self.statement, self.arguments = statement, arguments


@dataclass(frozen=True)
class Proof:
    name: str
    location: str
    cases: Mapping[str, Case]
    trusts: Sequence[Step]
    compute: Callable[..., Attempt]

    def attempt(self, case: str) -> Attempt:
        try:
            with _time_limit():
                return self.compute(**self.cases[case].arguments)
        except _OutOfTime:
            return Attempt("unknown")

    def table_rows(self, seed: int) -> Iterator[Row]:
        about = {"proof": self.name, "location": self.location}
        for name, case in self.cases.items():
            yield about | {"case": name, "statement": case.statement} | asdict(self.attempt(name))
        for trusted in self.trusts:
            yield about | trusted.row(seed)


def proof(
    name: str, location: str, *, trusts: Sequence[Step], **cases: Case
) -> Callable[[Callable[..., Attempt]], Proof]:
    """Declare a function that attempts each of the cases."""
    return lambda compute: Proof(name, location, cases, trusts, compute)


class _OutOfTime(BaseException):
    """Not an Exception, since sympy catches those and tries another method."""


@contextmanager
def _time_limit() -> Iterator[None]:
    """The limit is on processor time, so that a busy machine does not change a verdict."""

    def interrupt(*_: object) -> None:
        raise _OutOfTime

    previous = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, TIME_LIMIT)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
