"""What decides the arithmetic of a proof: z3, Arb and sympy. None of them rounds in our favour."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import z3
from flint import arb, fmpq

from halfspaces.theory import proof
from halfspaces.theory.proof import Attempt, Outcome

Exact = Any  # an int, a rational (fmpq), or a ball (arb) that is sure to contain the number

# To z3, pi is any number in this interval, so what it proves holds for the true one.
PI = z3.Real("pi")
ABOUT_PI = z3.And(z3.Q(314_159, 100_000) < PI, z3.Q(314_160, 100_000) > PI)


def implies(hypotheses: Iterable[Any], conclusion: Any) -> Attempt:
    """Decide by z3 whether the conclusion holds for all real numbers that meet the hypotheses."""
    given = list(hypotheses)
    satisfiable, example = _solve(given)
    if satisfiable != z3.sat:
        return Attempt("vacuous" if satisfiable == z3.unsat else "unknown", "z3")
    breakable, counterexample = _solve([*given, z3.Not(conclusion)])
    if breakable == z3.unsat:
        return Attempt("proved", "z3", example)
    return Attempt("unproved" if breakable == z3.sat else "unknown", "z3", counterexample)


def _solve(formulas: list[Any]) -> tuple[Any, str]:
    # In a context of its own, an answer does not depend on what was solved before.
    context = z3.Context()
    solver = z3.SolverFor("QF_NRA", ctx=context)
    solver.set(timeout=max(1, round(1_000 * proof.TIME_LIMIT)))  # no signal can interrupt z3
    solver.add(z3.And(*formulas).translate(context))
    answer = solver.check()
    if answer != z3.sat:
        return answer, ""
    model = solver.model()
    values = {symbol.name(): model[symbol] for symbol in model if symbol.arity() == 0}
    return answer, ", ".join(f"{name} = {_decimal(values[name])}" for name in sorted(values))


def _decimal(value: Any) -> str:
    if z3.is_bool(value):
        return str(value).lower()
    return f"{float(value.as_decimal(40).rstrip('?')):.6g}"


def positive(*numbers: Any) -> Any:
    return z3.And(*(number > 0 for number in numbers))


def least(first: Any, second: Any) -> Any:
    return z3.If(first <= second, first, second)


def greatest(first: Any, second: Any) -> Any:
    return z3.If(first >= second, first, second)


def throughout(margins: Callable[..., Iterable[Exact]], **ranges: tuple[Exact, Exact]) -> Attempt:
    """Decide by branch and bound whether, at each point of a box, some margin is at least 0.

    `margins` takes one ball for each of the ranges, whose ends are rational. It may give NaN for
    a margin that is not defined on the whole of the balls.
    """
    whole = {name: (fmpq(low), fmpq(high)) for name, (low, high) in ranges.items()}
    if any(low > high for low, high in whole.values()):
        return Attempt("vacuous", "arb")
    boxes = [whole]
    while boxes:
        box = boxes.pop()
        balls = {name: arb(low).union(arb(high)) for name, (low, high) in box.items()}
        if any(margin >= 0 for margin in margins(**balls)):
            continue
        centre = _centre(box)
        at_centre = list(margins(**{name: arb(value) for name, value in centre.items()}))
        if not any(margin >= 0 for margin in at_centre):
            fails = all(margin < 0 or arb(margin).is_nan() for margin in at_centre)
            return Attempt("unproved" if fails else "unknown", "arb", _point(centre))
        widest = max(box, key=lambda name: _share(box[name], whole[name]))
        low, high = box[widest]
        boxes += [box | {widest: half} for half in ((low, centre[widest]), (centre[widest], high))]
    return Attempt("proved", "arb", _point(_centre(whole)))


def _centre(box: Mapping[str, tuple[Exact, Exact]]) -> dict[str, Exact]:
    return {name: (low + high) / 2 for name, (low, high) in box.items()}


def _share(part: tuple[Exact, Exact], whole: tuple[Exact, Exact]) -> Exact:
    return 0 if whole[0] == whole[1] else (part[1] - part[0]) / (whole[1] - whole[0])


def _point(values: Mapping[str, Exact]) -> str:
    return ", ".join(f"{name} = {float(arb(value)):.6g}" for name, value in values.items())


def every(*parts: Attempt) -> Attempt:
    """A proof in several parts, which is as good as the first that is not proved."""
    for part in parts:
        if part.outcome != "proved":
            return part
    tools = ", ".join(dict.fromkeys(tool for part in parts for tool in part.tool.split(", ")))
    return Attempt("proved", tools, parts[0].example)


def witness(
    at: Mapping[str, Exact],
    given: Iterable[bool],
    value: Exact,
    *,
    at_most: Exact | None = None,
    at_least: Exact | None = None,
) -> Attempt:
    """Certify that one point meets the hypotheses `given`, and that its value breaks the bound.

    A comparison of balls is true only if it is true of every pair of numbers in them.
    """
    if (at_most is None) == (at_least is None):
        raise ValueError("give exactly one of at_most and at_least")
    bound: Exact = at_least if at_most is None else at_most
    if any(isinstance(number, float) for number in (value, bound, *at.values())):
        raise TypeError("a witness needs exact numbers, and a float has been rounded")
    excess = bound - value if at_most is None else value - bound
    outcome: Outcome = "disproved" if excess > 0 else "unbroken" if excess <= 0 else "unknown"
    has_balls = any(isinstance(number, arb) for number in (excess, *at.values()))
    tool = "arb" if has_balls else "rational arithmetic"
    if not all(given):
        return Attempt("vacuous", tool, _point(at))
    return Attempt(outcome, tool, _point(at), float(arb(value)), float(arb(bound)))


def monotone_integral(function: Callable[[Exact], Exact], low: Exact, high: Exact) -> Exact:
    """A ball that contains the integral of a monotone function: between its two Riemann sums."""
    pieces = 2_000
    width = arb(high - low) / pieces
    values = [function(low + width * i) for i in range(pieces + 1)]
    return (width * sum(values[:-1])).union(width * sum(values[1:]))


def outgrows(value: Any, bound: Any, variable: Any, towards: Any) -> Attempt:
    """Certify by a symbolic limit that no constant times the bound is at least the value.

    Both are sympy expressions. Any other symbol in them stands for every value that it may take.
    """
    import sympy

    ratio = sympy.limit(value / bound, variable, towards)
    example = f"({value}) / ({bound}) tends to {ratio} as {variable} tends to {towards}"
    example = example.replace(" oo", " infinity")
    if ratio == sympy.oo:
        return Attempt("disproved", "sympy", example)
    return Attempt("unbroken" if ratio.is_finite else "unknown", "sympy", example)


def vanishes(*expressions: Any) -> Attempt:
    """Decide by sympy whether each expression is 0 for all values of its symbols."""
    import sympy

    symbols = sorted({one for each in expressions for one in each.free_symbols}, key=str)
    point = {symbol: sympy.Integer(2 + index) for index, symbol in enumerate(symbols)}
    example = ", ".join(f"{symbol} = {value}" for symbol, value in point.items())
    if all(sympy.simplify(each) == 0 for each in expressions):
        return Attempt("proved", "sympy", example)
    differs = any(each.subs(point).is_zero is False for each in expressions)
    return Attempt("unproved" if differs else "unknown", "sympy", example)
