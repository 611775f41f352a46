"""The paper's Tables 1 and 2, with what we measured under each claimed rate."""

from dataclasses import dataclass

from halfspaces.report.names import LOG_CONCAVE
from halfspaces.report.results import Entry, Results
from halfspaces.report.table import Table
from halfspaces.report.text import fixed, number

COMMON_POINT = {"d": 40, "epsilon": 0.01}
LINEAR, NEARLY_LINEAR = r"\epsilon", r"\epsilon/\log^2(1/\epsilon)"
BOTH = ("malicious", "label")


@dataclass(frozen=True)
class Rate:
    claim: str
    rate: str
    noise: str | tuple[str, ...]
    learner: str = "abl"
    credit: str = ""


def table_1(results: Results) -> Table:
    def cell(*rates: Rate) -> list[str]:
        return [line for rate in rates for line in _lines(results, rate, ("sphere",))]

    kkms, kls = r"\epsilon/d^{1/4}", r"\epsilon^2/\log(d/\epsilon)"
    averaging = r"\epsilon/\sqrt{\log(1/\epsilon)}"
    return _layout(
        "Table 1: the uniform distribution on the sphere",
        [
            cell(
                Rate("abl-tab1-malicious-kkms", kkms, "malicious", "kkms", "[KKMS05]"),
                Rate("abl-tab1-malicious-kls", kls, "malicious", "kls", "[KLS09]"),
            ),
            cell(Rate("abl-tab1-malicious-ours", LINEAR, "malicious")),
        ],
        [
            cell(Rate("abl-tab1-adversarial-kkms", averaging, "label", "averaging", "[KKMS05]")),
            cell(Rate("abl-tab1-adversarial-ours", LINEAR, "label")),
        ],
        [_none(results, "abl-tab1-active-prior"), cell(Rate("abl-tab1-active-ours", LINEAR, BOTH))],
    )


def table_2(results: Results) -> Table:
    def cell(rate: Rate) -> list[str]:
        return _lines(results, rate, LOG_CONCAVE)

    malicious, label = r"\epsilon^3/\log^2(d/\epsilon)", r"\epsilon^3/\log(1/\epsilon)"
    return _layout(
        "Table 2: isotropic log-concave distributions",
        [
            cell(Rate("abl-tab2-malicious-kls", malicious, "malicious", "kls-boost", "[KLS09]")),
            cell(Rate("abl-tab2-malicious-ours", NEARLY_LINEAR, "malicious")),
        ],
        [
            cell(Rate("abl-tab2-adversarial-kls", label, "label", "kls-boost", "[KLS09]")),
            cell(Rate("abl-tab2-adversarial-ours", NEARLY_LINEAR, "label")),
        ],
        [
            _none(results, "abl-tab2-active-prior"),
            cell(Rate("abl-tab2-active-ours", NEARLY_LINEAR, BOTH)),
        ],
    )


def _layout(
    title: str, malicious: list[list[str]], adversarial: list[list[str]], active: list[list[str]]
) -> Table:
    return Table(
        title,
        "lll",
        ["Passive learning", "Prior work", "Our work"],
        [
            [["malicious", *malicious]],
            [["adversarial", *adversarial]],
            [[["Active learning", "(malicious and", "adversarial)"], *active]],
        ],
        "results/tables/tolerance.csv",
    )


def _none(results: Results, claim: str) -> list[str]:
    return ["NA", rf"\textbf{{{results.entry(claim)['verdict']}}}"]


def _lines(results: Results, rate: Rate, marginals: tuple[str, ...]) -> list[str]:
    entry, ours = results.entry(rate.claim), rate.learner == "abl"
    method = "sampled" if ours else "exact"

    def at_point(learner: str) -> str:
        wanted = {"learner": learner, "marginal": marginals, "noise": rate.noise, "method": method}
        rows = results.rows("tolerance", **wanted, **COMMON_POINT)
        return number((rows["tolerance"] / rows["epsilon"]).min())

    lines = [
        rf"$\eta=\Omega({rate.rate})$ {rate.credit}" + ("" if ours else ", reconstruction"),
        rf"exponent in $\epsilon$: {exponent(entry, 'epsilon')}",
        rf"exponent in $d$: {exponent(entry, 'dimension')}",
    ]
    if "certificate" in entry["checks"]:
        lines.append(rf"in $\epsilon$, of its stopping rule: {exponent(entry, 'certificate')}")
    published = at_point(f"{rate.learner}-published")
    variant = "" if published == "--" else f"; published threshold {published}"
    point = rf"$\eta/\epsilon$: {at_point(rate.learner)}{variant}"
    return [*lines, point, rf"\textbf{{{entry['verdict']}}} ({method})"]


def exponent(entry: Entry, check: str) -> str:
    """That of the series least favourable to the claim, with its interval.

    Exact series have no sampling error, so their range stands in parentheses instead.
    """
    series = entry["checks"][check]["details"]
    if not series:
        return "--"
    worst, slopes = min(series, key=lambda one: one["room"]), [one["slope"] for one in series]
    if worst["cell"].get("method") == "exact":
        return f"{fixed(worst['slope'])} ({fixed(min(slopes))} to {fixed(max(slopes))})"
    return f"{fixed(worst['slope'])} [{fixed(worst['low'])}, {fixed(worst['high'])}]"
