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
# # The synthetic experiment of Chen, Koehler, Moitra and Yau
# Our mean accuracies, on bands that span the published mean and standard deviation.

# %%
from halfspaces.report import names, plots

rows = plots.table("synthetic")

# %%
figure, axes = plots.panels(1, 2, sharey=True)
for ax, (noise, title) in zip(
    axes, {"rcn": "Random noise", "massart": "Massart noise"}.items(), strict=True
):
    for learner, series in rows[rows["noise"] == noise].groupby("learner"):
        low, high = (series["published"] + side * series["published_sd"] for side in (-1, 1))
        ax.fill_between(series["eta"], low, high, color=names.style(learner)[1], alpha=0.2, lw=0)
        plots.line(ax, series, "eta", "accuracy", learner)
    ax.set(title=title, xlabel=r"$\eta$", ylabel="accuracy on noisy labels")
plots.save(figure, "published_synthetic")
