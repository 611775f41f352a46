"""What the notebooks in figures/ share: tables in, one style, files out."""

from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from halfspaces.core import tables
from halfspaces.report.names import GREY, style

WIDTH, FONT_SIZE = 6.3, 9


def _root() -> Path:
    """Rules run from the project's root, and Jupyter from figures/."""
    return Path.cwd().parent if Path.cwd().name == "figures" else Path.cwd()


def table(name: str) -> pd.DataFrame:
    """A result table. Calls with a literal name are how a notebook declares its inputs."""
    return tables.read(name, _root() / tables.MERGED)


def panels(rows: int = 1, columns: int = 1, aspect: float = 0.42, **shared: Any) -> Any:
    """A figure of the page's width, and its axes."""
    sizes = ("font.size", "axes.labelsize", "axes.titlesize")
    small = ("xtick.labelsize", "ytick.labelsize", "legend.fontsize")
    rc = {
        **dict.fromkeys(sizes, FONT_SIZE),
        **dict.fromkeys(small, FONT_SIZE - 1),
        "font.family": "STIXGeneral",
        "mathtext.fontset": "stix",
        "pdf.fonttype": 42,
        "lines.markersize": 4,
        "lines.linewidth": 1.1,
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
    sns.set_theme("paper", "ticks", rc=rc)
    size = (WIDTH, WIDTH * aspect)
    return plt.subplots(rows, columns, figsize=size, layout="constrained", **shared)


def line(ax: Axes, rows: pd.DataFrame, x: str, y: str, key: str, **options: Any) -> None:
    """A learner's or a marginal's series, in its colour."""
    label, colour, marker = style(key)
    options = {"label": label, "color": colour, "marker": marker, "errorbar": None, **options}
    if len(rows):
        sns.lineplot(rows, x=x, y=y, ax=ax, legend=False, **options)


def spread(ax: Axes, rows: pd.DataFrame, x: str, y: str, key: str) -> None:
    """The median of the trials, in a band from the least to the greatest."""
    whole = {"errorbar": ("pi", 100), "err_kws": {"lw": 0, "alpha": 0.15}}
    line(ax, rows.dropna(subset=y), x, y, key, estimator="median", **whole)


def tolerances(ax: Axes, rows: pd.DataFrame, x: str, by: str) -> None:
    """eta / epsilon for each value of `by`: sampled points with their intervals, exact dashed."""
    ends = ("tolerance", "low", "high")
    rows = rows.assign(**{end: rows[end] / rows["epsilon"] for end in ends})
    for (key, method), series in rows[rows["tolerance"] > 0].groupby([by, "method"]):
        label, colour, _ = style(str(key))
        if method == "exact":
            exact = {"marker": None, "ls": "--", "label": f"{label} (exact)"}
            line(ax, series, x, "tolerance", str(key), **exact)
        else:
            line(ax, series, x, "tolerance", str(key))
            ax.vlines(series[x], series["low"], series["high"], color=colour, lw=0.8, alpha=0.6)
    limits = (rows["limit"] / rows["epsilon"]).groupby(rows[x]).max()
    ax.plot(limits.index, limits, ":", color=GREY, label="information limit")
    ax.set(xscale="log", yscale="log", ylabel=r"tolerated $\eta/\epsilon$")
    ax.set_xlabel("$d$" if x == "d" else r"$\epsilon$")
    ax.xaxis.set_inverted(x == "epsilon")
    plain_ticks(ax.yaxis)
    if x == "d":
        plain_ticks(ax.xaxis)


def plain_ticks(axis: Any) -> None:
    """1, 2, 5 on a logarithmic axis that is short enough for them."""
    low, high = sorted(axis.get_data_interval())
    if 0 < low < high < 400 * low:
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
        axis.set_minor_formatter(NullFormatter())


def save(figure: Figure, name: str, legend_columns: int = 4) -> None:
    """Add one legend for all the panels, and write the figure beside its notebook."""
    entries: dict[str, Any] = {}
    for ax in figure.axes:
        handles, labels = ax.get_legend_handles_labels()
        entries |= dict(zip(labels, handles, strict=True))
    if entries:
        where: Any = "outside lower center"
        figure.legend(entries.values(), entries, loc=where, ncols=legend_columns, frameon=False)
    for suffix in ("pdf", "png"):
        figure.savefig(_root() / "figures" / f"{name}.{suffix}", dpi=200)
