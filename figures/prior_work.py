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
# # The earlier learners beside the paper's
# Dashed lines follow population formulas; points with bars are sampled.

# %%
from halfspaces.report import plots
from halfspaces.report.names import EARLIER

rows = plots.table("tolerance")
rows = rows[rows["learner"].isin(["abl", *EARLIER]) & (rows["d"] <= 1e6)]
rows = rows.query("learner == 'abl' or method == 'exact'")
views = [
    ("malicious", "sphere", "d", "epsilon == 0.01", r"Malicious, sphere, $\epsilon=0.01$"),
    ("malicious", "sphere", "epsilon", "d == 1e6", "Malicious, sphere, $d=10^6$"),
    ("malicious", "gaussian", "d", "epsilon == 0.01", r"Malicious, Gaussian, $\epsilon=0.01$"),
    ("malicious", "gaussian", "epsilon", "d == 5", "Malicious, Gaussian, $d=5$"),
    ("label", "sphere", "epsilon", "d == 20", "Label noise, sphere, $d=20$"),
    ("label", "gaussian", "epsilon", "d == 5", "Label noise, Gaussian, $d=5$"),
]

# %%
figure, axes = plots.panels(3, 2, aspect=1.05)
for ax, (noise, marginal, x, held, title) in zip(axes.flat, views, strict=True):
    here = rows[(rows["noise"] == noise) & (rows["marginal"] == marginal)].query(held)
    plots.tolerances(ax, here, x, by="learner")
    ax.set_title(title)
plots.save(figure, "prior_work", legend_columns=3)
