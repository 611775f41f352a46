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
# # Error, noise and weight, round by round
# Malicious noise on the sphere, at the smallest $\epsilon$ that was run.

# %%
from halfspaces.report import plots
from halfspaces.report.names import GREY, ROSE, TEAL

rounds = plots.table("rounds").query(
    "learner == 'abl' and marginal == 'sphere' and noise == 'malicious' and phase == 'main'"
)
rounds = rounds[rounds["epsilon"] == rounds["epsilon"].min()]
rounds = rounds.assign(removed=1 - rounds["weight_kept"])
spread = {"estimator": "median", "errorbar": ("pi", 100), "marker": None}

# %%
figure, (left, right) = plots.panels(1, 2)
plots.line(left, rounds, "k", "error", "abl", label="error", **spread)
plots.line(left, rounds, "k", "band_mass", "abl", label="band mass", color=GREY, **spread)
left.axhline(rounds["epsilon"].min(), ls=":", color=GREY, label=r"$\epsilon$")
left.set(yscale="log", xlabel="round $k$", ylabel="probability")

plots.line(right, rounds, "k", "dirty_share", "abl", label="dirty share", color=ROSE, **spread)
plots.line(right, rounds, "k", "removed", "abl", label="weight removed", color=TEAL, **spread)
right.set(xlabel="round $k$", ylabel="share of the working set")
plots.save(figure, "error_by_round", legend_columns=5)
