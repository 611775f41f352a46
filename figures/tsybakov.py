# ---
# jupyter:
#   jupytext:
#     text_representation:
#       extension: .py
#       format_name: percent
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Tsybakov noise on the ramp
# Every trial counts, stalled or not. The last panel is exact.

# %%
import seaborn as sns

from halfspaces.report import plots
from halfspaces.report.names import BLACK

trials = plots.table("guarantee").query("case == 'ramp' and epsilon == 0.005")
exact = plots.table("quantities").query("quantity == 'certificate-examples'")
most = trials.query("alpha == 0.75")["samples"].max()

# %%
figure, (by_alpha, by_samples, cost) = plots.panels(1, 3, aspect=0.38)
for learner, rows in trials.groupby("learner"):
    plots.spread(by_alpha, rows[rows["samples"] == most], "alpha", "angle", learner)
    plots.spread(by_samples, rows.query("alpha == 0.5"), "samples", "angle", learner)
for (alpha, rows), dashes in zip(exact.groupby("alpha"), ("-", "--"), strict=False):
    look = {"color": BLACK, "ls": dashes, "label": rf"exact, $\alpha={alpha}$", "legend": False}
    sns.lineplot(rows, x="value", y="theta", ax=cost, **look)
by_alpha.set(xlabel=r"$\alpha$", title=f"{most:,.0f} examples a band")
by_samples.set(xlabel="examples a band", xscale="log", title=r"$\alpha=0.5$")
cost.set(xlabel="examples a band", xscale="log", title="What a certificate needs")
for ax in (by_alpha, by_samples, cost):
    ax.set(yscale="log", ylabel="angle to the target" if ax is by_alpha else "", ylim=(5e-4, 1))
plots.save(figure, "tsybakov", legend_columns=5)
