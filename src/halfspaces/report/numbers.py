r"""Every number that the prose quotes, as \result{key}."""

from collections.abc import Mapping
from typing import Any

from halfspaces.core.tables import UPHELD
from halfspaces.report import accuracy, prior_work, slides
from halfspaces.report.comparison import COMMON_POINT, exponent
from halfspaces.report.names import LOG_CONCAVE
from halfspaces.report.results import Entry, Results
from halfspaces.report.text import Pairs, escape, fixed, number, power, sentence

PREAMBLE = r"""% Generated. Any document may \input this file; it needs no package.
%   \result{key}                      a number or a phrase; an unknown key is an error
%   \ifresult{key}{value}{yes}{no}    chooses text by a result, such as a verdict
%   \ifupheld{claim}{yes}{no}         whether a claim is confirmed or consistent
\providecommand\result[1]{\ifcsname result:#1\endcsname\csname result:#1\endcsname
  \else\errmessage{No result is named #1}\fi}
\providecommand\ifresult[4]{\edef\resultfound{\result{#1}}\edef\resultwanted{#2}%
  \ifx\resultfound\resultwanted#3\else#4\fi}
\providecommand\ifupheld[1]{\ifresult{#1/upheld}{yes}}
\providecommand\setresult[2]{\expandafter\def\csname result:#1\endcsname{#2}}
"""


def numbers(results: Results) -> str:
    pairs = [*_about(results), *_localization(results), *prior_work.numbers(results)]
    pairs += slides.numbers(results)
    pairs += [pair for entry in results.entries for pair in _claim(entry)]
    return PREAMBLE + "".join(f"\\setresult{{{key}}}{{{value}}}\n" for key, value in pairs)


def _about(results: Results) -> Pairs:
    yield "commit", escape(results.commit)
    yield "versions", escape(results.versions)
    yield "claims", number(len({entry["id"] for entry in results.entries}))
    yield "readings", number(len(results.entries))
    yield from ((f"count/{verdict}", number(n)) for verdict, n in results.counts().items())
    yield from ((f"common/{key}", power(value)) for key, value in COMMON_POINT.items())
    yours = ("classifiers", "datasets", "folders")  # their keys and values are not for LaTeX
    yield from _settings("config", {k: v for k, v in results.config.items() if k not in yours})
    yield "classifiers", str(len(results.config["classifiers"]))
    yield "comparison/method", escape(accuracy.METHOD)
    for source in ("paper", "slides", "filtertron"):
        own = [entry for entry in results.entries if entry["source"] == source]
        repairs = [entry["verdict"] in UPHELD for entry in own if entry["reading"] == "repaired"]
        yield f"{source}/claims", number(len({entry["id"] for entry in own}))
        yield f"{source}/repairs", number(len(repairs))
        yield f"{source}/repairs-upheld", number(sum(repairs))
        for verdict, count in results.counts(source).items():
            yield f"{source}/count/{verdict}", str(count)
            places = (e["location"] for e in own if e["verdict"] == verdict)
            yield f"{source}/list/{verdict}", escape("; ".join(dict.fromkeys(places)))
    for figure, tables in results.figures.items():
        yield f"figure/{figure}", ", ".join(rf"\texttt{{{escape(t)}.csv}}" for t in tables)


def _settings(prefix: str, settings: Mapping[str, Any]) -> Pairs:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _settings(f"{prefix}/{key}", value)
        elif isinstance(value, int | float):
            yield f"{prefix}/{key}", rf"\ensuremath{{{value:.12g}}}"
        elif isinstance(value, str):
            yield f"{prefix}/{key}", escape(value)


def _claim(entry: Entry) -> Pairs:
    key = entry["id"] + ("/repaired" if entry["reading"] == "repaired" else "")
    yield f"{key}/verdict", entry["verdict"]
    yield f"{key}/upheld", "yes" if entry["verdict"] in UPHELD else "no"
    yield f"{key}/reason", sentence(entry["reason"])
    for name, found in entry["checks"].items():
        yield f"{key}/{name}/outcome", found["outcome"]
        yield f"{key}/{name}/measured", number(found["measured"], 3)
        yield f"{key}/{name}/bound", number(found["bound"], 3)
        if found["check"]["check"] == "slope":
            yield f"{key}/{name}/exponent", exponent(entry, name)
            yield f"{key}/{name}/margin", number(found["check"]["margin"])
        if found["check"]["check"] == "failure-rate":
            yield f"{key}/{name}/delta", power(found["check"]["delta"])
            for total in ("trials", "failures"):
                yield f"{key}/{name}/{total}", number(sum(d[total] for d in found["details"]))


def _localization(results: Results) -> Pairs:
    for group, marginals in (("sphere", ("sphere",)), ("log-concave", LOG_CONCAVE)):
        trials = results.rows("guarantee", learner="abl", marginal=marginals).query("eta > 0")
        yield f"{group}/rate", power(trials["eta_over_epsilon"].min())
        yield f"{group}/least-epsilon", power(trials["epsilon"].min())
        yield f"{group}/least-d", number(trials["d"].min())
        yield f"{group}/most-d", number(trials["d"].max())
        for noise in ("malicious", "label"):
            rows = results.rows("tolerance", learner="abl", marginal=marginals, noise=noise)
            ratios = rows["tolerance"] / rows["epsilon"]
            yield f"{group}/{noise}/tolerance", f"{fixed(ratios.min())} to {fixed(ratios.max())}"

    trials = results.rows("guarantee", learner="abl", marginal="sphere", noise="label")
    trials = trials.query("eta > 0")
    finest = trials[trials["epsilon"] == trials["epsilon"].min()]
    yield "labels/active", number(finest["labels"].mean())
    yield "labels/passive", number(finest["draws"].mean())
    yield "labels/d", number(finest["d"].max())

    tolerances = results.rows("tolerance", method="sampled")
    tolerances = tolerances[~tolerances["learner"].isin(results.config["classifiers"])]
    yield "tolerance/cells", number(len(tolerances))
    yield "tolerance/over-limit", number((tolerances["status"] == "attacks-too-weak").sum())
