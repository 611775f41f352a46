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
# # A decision list's regions
# On a blurred Triple. The target is the sign of $x_1$.

# %%
import numpy as np
import seaborn as sns

from halfspaces.report import plots
from halfspaces.report.names import BLACK, CYAN, INDIGO, SAND, WINE

rows = plots.table("quantities").query("quantity == 'list-regions'")
rules, examples = rows.query("case == 'rule'"), rows.query("case == 'example'")
x1, x2 = np.meshgrid(*[np.linspace(-1.15, 1.15, 400)] * 2)

# %%
figure, axes = plots.panels(1, len(rules), aspect=0.44, sharey=True, squeeze=False)
left = np.ones(x1.shape, dtype=bool)
for ax, rule in zip(axes.flat, rules.itertuples(), strict=True):
    scores = x1 * np.cos(rule.theta) + x2 * np.sin(rule.theta)
    for y, shade, colour in ((1, CYAN, INDIGO), (-1, SAND, WINE)):
        ax.contourf(
            x1, x2, 1.0 * (left & (y * scores >= rule.t)), [0.5, 2], colors=shade, alpha=0.5
        )
        look = {"color": colour, "s": 5, "linewidth": 0, "label": f"label ${y:+}$", "legend": False}
        sns.scatterplot(examples[examples["value"] == y], x="x1", y="x2", ax=ax, **look)
    left &= np.abs(scores) < rule.t
    ax.axvline(0, color=BLACK, lw=0.6, label="target")
    ax.set(title=f"Rule {rule.k:.0f}: $T={rule.t:.2f}$", xlabel="$x_1$", ylabel="$x_2$", aspect=1)
plots.save(figure, "list_regions")
