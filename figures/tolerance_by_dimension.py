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
# # Tolerance against the dimension
# Outlier removal should make the tolerance of malicious noise free of $d$.

# %%
from halfspaces.report import plots
from halfspaces.report.names import NOISES

rows = plots.table("tolerance").query("epsilon == 0.01")
rows = rows[rows["learner"].isin(plots.with_your_learners("abl", "abl-no-removal"))]

# %%
figure, axes = plots.panels(2, 2, aspect=0.62, sharey=True)
for (top, bottom), (noise, title) in zip(axes.T, NOISES.items(), strict=True):
    here = rows[rows["noise"] == noise]
    plots.tolerances(top, here.query("marginal == 'sphere'"), "d", by="learner")
    plots.tolerances(
        bottom, here.query("marginal != 'sphere' and learner == 'abl'"), "d", by="marginal"
    )
    top.set_title(f"{title}, sphere")
    bottom.set_title(f"{title}, log-concave")
plots.save(figure, "tolerance_by_dimension")
