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

    return _layout(
        "Table 1: the uniform distribution on the sphere",
        [
            [
                r"$\eta=\Omega(\epsilon/d^{1/4})$ [KKMS05]",
                r"$\eta=\Omega(\epsilon^2/\log(d/\epsilon))$ [KLS09]",
            ],
            cell(Rate("abl-tab1-malicious-ours", LINEAR, "malicious")),
        ],
        [
            [r"$\eta=\Omega(\epsilon/\sqrt{\log(1/\epsilon)})$ [KKMS05]"],
            cell(Rate("abl-tab1-adversarial-ours", LINEAR, "label")),
        ],
        [["NA"], cell(Rate("abl-tab1-active-ours", LINEAR, BOTH))],
    )


def table_2(results: Results) -> Table:
    def cell(*rates: Rate) -> list[str]:
        return [line for rate in rates for line in _lines(results, rate, LOG_CONCAVE)]

    return _layout(
        "Table 2: isotropic log-concave distributions",
        [
            [r"$\eta=\Omega(\epsilon^3/\log^2(d/\epsilon))$ [KLS09]"],
            cell(Rate("abl-tab2-malicious-ours", NEARLY_LINEAR, "malicious")),
        ],
        [
            [r"$\eta=\Omega(\epsilon^3/\log(1/\epsilon))$ [KLS09]"],
            cell(Rate("abl-tab2-adversarial-ours", NEARLY_LINEAR, "label")),
        ],
        [["NA"], cell(Rate("abl-tab2-active-ours", NEARLY_LINEAR, BOTH))],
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


def _lines(results: Results, rate: Rate, marginals: tuple[str, ...]) -> list[str]:
    entry = results.entry(rate.claim)
    at_point = results.rows(
        "tolerance", learner=rate.learner, marginal=marginals, noise=rate.noise, **COMMON_POINT
    )
    return [
        rf"$\eta=\Omega({rate.rate})$ {rate.credit}",
        rf"exponent in $\epsilon$: {exponent(entry, 'epsilon')}",
        rf"exponent in $d$: {exponent(entry, 'dimension')}",
        rf"$\eta/\epsilon$: {number((at_point['tolerance'] / at_point['epsilon']).min())}",
        rf"\textbf{{{entry['verdict']}}}",
    ]


def exponent(entry: Entry, check: str) -> str:
    """That of the series least favourable to the claim, with its interval."""
    series = entry["checks"][check]["details"]
    if not series:
        return "--"
    worst = min(series, key=lambda one: one["room"])
    return f"{fixed(worst['slope'])} [{fixed(worst['low'])}, {fixed(worst['high'])}]"
