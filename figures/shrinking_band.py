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
# # The shrinking band
# Working sets of one run of Figure 1, in the plane of the target and $w_{k-1}$. The target's
# boundary is the horizontal axis.

# %%
import numpy as np
import seaborn as sns

from halfspaces.report import plots
from halfspaces.report.names import BLACK, CYAN, GREY, ROSE, SAND

points = plots.table("snapshot")
points["kind"] = np.select([points["dirty"] == 1, points["along"] > 0], ["dirty", "+1"], "−1")
colours = {"+1": CYAN, "−1": SAND, "dirty": ROSE}
edge = np.array([-4.6, 4.6])

# %%
figure, axes = plots.panels(1, 4, aspect=0.36, sharex=True, sharey=True)
for ax, k in zip(axes, sorted(set(points["k"]))[-4:], strict=False):
    here = points[points["k"] == k]
    for kind, colour in colours.items():
        if len(some := here[here["kind"] == kind]):
            look = {"color": colour, "s": 5, "linewidth": 0, "label": kind, "legend": False}
            sns.scatterplot(some, x="across", y="along", ax=ax, **look)
    before, after, b = here.iloc[0][["boundary_before", "boundary_after", "b"]]
    ax.axhline(0, color=BLACK, lw=0.8, label="target")
    ax.plot(edge, -np.tan(before) * edge, ":", color=GREY, label="$w_{k-1}$")
    ax.plot(edge, -np.tan(after) * edge, "--", color=BLACK, label="$w_k$")
    ax.set(title=f"$k={k}$, $b={b:.2g}$", xlabel="", ylabel="", xlim=edge, ylim=(-0.6, 0.6))
axes[0].set_ylabel(r"$w^*\cdot x$")
plots.save(figure, "shrinking_band", legend_columns=6)
