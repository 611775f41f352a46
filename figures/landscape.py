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
# # Convex and sigmoid losses
# Gaussian data under quadrant noise, with unlimited examples. Each curve is scaled to [0, 1].

# %%
import seaborn as sns

from halfspaces.report import plots
from halfspaces.report.names import BLACK, GREY

rows = plots.table("quantities").query("quantity == 'landscape'")
losses = rows.groupby(["case", "sigma"], dropna=False)["value"]
rows["scaled"] = losses.transform(lambda loss: (loss - loss.min()) / (loss.max() - loss.min()))

# %%
figure, (convex, sigmoid) = plots.panels(1, 2, aspect=0.38, sharey=True)
for loss in ("hinge", "logistic"):
    plots.line(convex, rows[rows["case"] == loss], "theta", "scaled", f"convex-{loss}", marker=None)
for (sigma, curve), dashes in zip(rows.groupby("sigma"), ("-", "--", ":"), strict=False):
    look = {"color": BLACK, "ls": dashes, "label": rf"$\sigma={sigma:g}$", "legend": False}
    sns.lineplot(curve, x="theta", y="scaled", ax=sigmoid, **look)
for ax, title in ((convex, "Convex surrogates"), (sigmoid, "Sigmoid loss")):
    ax.axvline(0, color=GREY, lw=0.6)
    ax.set(title=title, xlabel="angle to the target", ylabel="loss, scaled")
plots.save(figure, "landscape", legend_columns=5)
