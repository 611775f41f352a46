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
# # Long dirty points
# The chance that they spoil a round of Figure 1, or a whole run, against the labels of a round.

# %%
from halfspaces.report import plots

trials = plots.table("long_points")
printed = trials.query("learner == 'abl-as-printed'")
capped = trials.query("learner == 'abl'")

# %%
figure, (one, every) = plots.panels(1, 2, sharey=True)
plots.line(one, printed.query("case == 'long'"), "m", "chance", "abl-as-printed")
for case, dashes in (("under the cap", "-"), ("half the cap", ":")):
    rows = capped[capped["case"] == case]
    plots.line(one, rows, "m", "chance", "abl", ls=dashes, label=f"With the cap, points {case}")
plots.line(every, printed.query("case == 'whole run'"), "m", "chance", "abl-as-printed")
one.set(title="One round (Theorem D.3)")
every.set(title="A whole run (Theorem 4.2)")
for ax in (one, every):
    ax.set(xscale="log", yscale="log", xlabel="$m$", ylabel="failure probability", ylim=(1e-12, 1))
plots.save(figure, "long_points")
