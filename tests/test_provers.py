"""The provers prove only what is true, and the audit reads them only as far as they go."""

import json
from math import e

import pandas as pd
import pytest
import sympy
import z3
from flint import arb, fmpq
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from halfspaces.audit.claims import Claim
from halfspaces.audit.verdicts import judge
from halfspaces.core.tables import COLUMNS
from halfspaces.theory import proof as declaring
from halfspaces.theory import provers
from halfspaces.theory.proof import Attempt, Case, proof, step

x, y = z3.Reals("x y")


@pytest.mark.parametrize(
    ("hypotheses", "conclusion", "expected"),
    [
        ([x > 0], x + 1 / x >= 2, "proved"),
        ([x > 0], x + 1 / x > 2, "unproved"),  # false at one point only
        ([x > 0, x < 0], x == 5, "vacuous"),
        ([provers.ABOUT_PI], provers.PI**2 < 10, "proved"),
    ],
)
def test_z3(hypotheses, conclusion, expected):
    assert provers.implies(hypotheses, conclusion).outcome == expected


def test_nested_parts_name_each_tool_once():
    by_z3, by_arb = Attempt("proved", "z3"), Attempt("proved", "arb")
    assert provers.every(by_z3, provers.every(by_arb, by_z3)).tool == "z3, arb"


def test_z3_gives_the_counterexample():
    assert provers.implies([x > 0], x + 1 / x > 2).example == "x = 1"


@given(st.integers(1, 999), st.sampled_from([-1, 1]))
def test_branch_and_bound_finds_a_narrow_dip_wherever_it_is(place, sign):
    def margins(t):
        return [(t - fmpq(place, 1_000)) * (t - fmpq(place, 1_000)) + fmpq(sign, 10**8)]

    assert provers.throughout(margins, t=(0, 1)).outcome == ("proved" if sign > 0 else "unproved")


def test_branch_and_bound_needs_one_margin_at_each_point_and_ignores_undefined_ones():
    def margins(t):
        return [t.log(), fmpq(3, 2) - t]

    assert provers.throughout(margins, t=(-1, 3)).outcome == "proved"
    assert provers.throughout(lambda t: [t.log()], t=(-2, -1)).outcome == "unproved"
    assert provers.throughout(lambda t: [t], t=(2, 1)).outcome == "vacuous"
    assert provers.throughout(lambda t: [t.exp() - t.exp()], t=(1, 2)).outcome == "unknown"


@pytest.mark.parametrize(
    ("given", "value", "expected"),
    [
        ([True], fmpq(1, 3) + fmpq(1, 10**30), "disproved"),
        ([True], fmpq(1, 3), "unbroken"),
        ([True], arb(1) / 3, "unknown"),  # the ball has numbers on both sides
        ([True, False], 1, "vacuous"),
    ],
)
def test_witness(given, value, expected):
    assert provers.witness({}, given, value, at_most=fmpq(1, 3)).outcome == expected


def test_a_witness_refuses_floats():
    with pytest.raises(TypeError, match="exact"):
        provers.witness({}, [], 0.1 + 0.2, at_most=fmpq(3, 10))


def test_a_monotone_integral_is_enclosed():
    found = provers.monotone_integral(lambda t: t.exp(), 0, 1)
    assert found.contains(arb(1).exp() - 1) and float(found) == pytest.approx(e - 1, abs=1e-3)


def test_symbolic_limits_and_identities():
    n, c = sympy.symbols("n c", positive=True)
    assert provers.outgrows(sympy.log(n) ** 2, c * sympy.log(n), n, sympy.oo).outcome == "disproved"
    assert provers.outgrows(1000 * n, c * n, n, sympy.oo).outcome == "unbroken"
    assert provers.vanishes(sympy.sin(n) ** 2 + sympy.cos(n) ** 2 - 1).outcome == "proved"
    assert provers.vanishes(n - n, sympy.exp(n) - 1 - n).outcome == "unproved"


@step
def sound(rng):
    """Squares are not negative."""
    yield 0, rng.standard_normal(10) ** 2


@step
def wrong(rng):
    """Squares are at most 1."""
    yield rng.standard_normal(100) ** 2, 1


@step
def untested(rng):
    """This has no test."""
    yield from ()


@step
def undefined(rng):
    """This compares nothing."""
    yield float("nan"), 1


def verdict(stated, control, trusts=(sound,), partial=False, **entry):
    """On a proof whose two cases have these outcomes, or are attempted by these functions."""

    @proof("p", "Eq. 0", trusts=trusts, stated=Case("A", to=stated), other=Case("B", to=control))
    def attempt(to):
        return to() if callable(to) else Attempt(to, "z3", "x = 1")

    frame = pd.DataFrame(attempt.table_rows(0), columns=COLUMNS["proofs"])
    check = {"check": "proof", "proof": "p", "partial": partial, "control": {"case": "other"}}
    entry = {"id": "c", "source": "paper", "location": "", "statement": "", "tuned": False} | entry
    found = judge(Claim(**entry, checks={"c": check}), lambda _: frame)
    return json.loads(json.dumps(found, allow_nan=False))


@pytest.mark.parametrize(
    ("stated", "control", "expected", "evidence"),
    [
        ("proved", "unproved", "confirmed", "proof"),
        ("proved", "disproved", "confirmed", "proof"),
        ("proved", "proved", "inconclusive", "none"),
        ("proved", "unknown", "inconclusive", "none"),
        ("proved", "vacuous", "inconclusive", "none"),
        ("disproved", "unbroken", "refuted", "proof"),
        ("disproved", "proved", "refuted", "proof"),
        ("disproved", "disproved", "inconclusive", "none"),
        ("unproved", "unproved", "inconclusive", "none"),  # a failed argument refutes nothing
        ("unbroken", "disproved", "inconclusive", "none"),  # one point confirms nothing
        ("vacuous", "unproved", "inconclusive", "none"),
        ("unknown", "unproved", "inconclusive", "none"),
    ],
)
def test_verdict_of_a_proof(stated, control, expected, evidence):
    found = verdict(stated, control)
    assert (found["verdict"], found["evidence"]) == (expected, evidence)


@pytest.mark.parametrize("trusted", [wrong, untested, undefined])
@pytest.mark.parametrize("outcomes", [("proved", "unproved"), ("disproved", "unbroken")])
def test_nothing_rests_on_a_step_that_does_not_pass_its_test(trusted, outcomes):
    found = verdict(*outcomes, trusts=[sound, trusted])
    assert found["verdict"] == "inconclusive" and trusted.test.__name__ in found["reason"]


def test_a_verdict_lists_the_trusted_steps():
    _, trusted = verdict("proved", "unproved")["checks"]["c"]["details"]
    assert (trusted["statement"], trusted["tests"]) == ("Squares are not negative.", 10)


@pytest.mark.parametrize(
    ("value", "expected"), [(0.5, "confirmed"), (2, "refuted"), (None, "inconclusive")]
)
def test_a_proof_does_not_outrank_the_rows_beside_it(value, expected):
    attempts = [{"case": "stated", "outcome": "proved"}, {"case": "other", "outcome": "unproved"}]
    rows = {
        "proofs": [{"proof": "p", "statement": "A", "tool": "z3"} | one for one in attempts],
        "quantities": [{"method": "exact", "value": value}],
    }
    grid = {"check": "bound", "table": "quantities", "value": "value", "at_most": 1}
    checks = {
        "proof": {"check": "proof", "proof": "p", "control": {"case": "other"}},
        "grid": grid | {"control": {"at_most": 0}},
    }
    claim = Claim(id="c", source="paper", location="", statement="", tuned=False, checks=checks)
    found = judge(claim, lambda one: pd.DataFrame(rows[one.table], columns=COLUMNS[one.table]))
    assert found["verdict"] == expected


def test_a_proof_of_one_part_confirms_nothing():
    assert verdict("proved", "unproved", partial=True)["verdict"] == "consistent"


def test_a_witness_against_our_own_reconstruction_leaves_the_statement_standing():
    assert verdict("disproved", "unbroken", tuned=True)["verdict"] == "not-reproduced"


def endless_bisection():
    return provers.throughout(lambda t: [t - t + fmpq(1, 10**12)], t=(0, 1))


def hard_for_z3():
    v = z3.Reals(" ".join(f"v{i}" for i in range(12)))
    product = z3.Product(v)
    return provers.implies([provers.positive(*v)], z3.Sum([one**12 for one in v]) >= 12 * product)


@pytest.mark.parametrize("attempt", [endless_bisection, hard_for_z3])
def test_a_time_out_is_inconclusive(monkeypatch, attempt):
    monkeypatch.setattr(declaring, "TIME_LIMIT", 0.05)
    found = verdict(attempt, "unproved")
    assert found["verdict"] == "inconclusive" and "ran out of time" in found["reason"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"proof": None}, "give the name of a proof"),
        ({"table": "quantities"}, "takes no table"),
        ({"when": "value > 0"}, "no `when`"),
        ({"control": None}, "say what must make this check fail"),
    ],
)
def test_a_malformed_proof_check_is_refused(changes, message):
    check = {"check": "proof", "proof": "p", "control": {"case": "other"}} | changes
    with pytest.raises(ValidationError, match=message):
        Claim(id="c", source="paper", location="", statement="", checks={"c": check})
