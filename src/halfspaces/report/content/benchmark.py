"""The benchmark's tables: solvers, and LocalizedClassifier under attack and on real data."""

import pandas as pd

from halfspaces.report.content.accuracy import percent, signed
from halfspaces.report.names import PLANTED, classifier
from halfspaces.report.render.cells import Bold, Number, Phrase
from halfspaces.report.render.table import Row, Table

DEVELOPMENT = ("breast-cancer", "spambase")  # LocalizedClassifier's constants were set on these


def speed(cases: pd.DataFrame) -> Table:
    rows: list[Row] = []
    for case, baseline, ours, theirs, ratio in cases.itertuples(index=False):
        times_faster = Number(ratio, ".2f" if ratio < 10 else ",.0f")
        rows.append([case, baseline, Number(ours, ".3g"), Number(theirs, ".3g"), times_faster])
    header = ["Case", "Baseline", "Seconds", "Baseline's", "Times faster"]
    return Table("Solvers", "llrrr", header, [rows])


def attacked(trials: pd.DataFrame) -> Table:
    learners = ["localized", "logistic", "linear-svm"]
    worst = trials.pivot_table("error", ["noise", "attack"], "learner", aggfunc="max")[learners]
    rows: list[Row] = [
        [noise, attack, *(Number(error, ".4f") for error in errors)]
        for noise, attack, *errors in worst.reset_index().itertuples(index=False)
    ]
    overall: Row = [Bold("worst"), "", *(Bold(Number(error, ".4f")) for error in worst.max())]
    header = ["Noise", "Attack", *map(classifier, learners)]
    return Table("LocalizedClassifier under attack", "llrrr", header, [rows, [overall]])


def scaling(fits: pd.DataFrame) -> Table:
    """Time and memory on the smaller of two samples, and by what factor they grow."""
    rows: list[Row] = []
    for (noise, learner), both_sizes in fits.groupby(["noise", "learner"]):
        small, large = both_sizes.sort_values("n")[["seconds", "bytes"]].to_numpy()
        seconds, megabytes = Number(small[0], ".3f"), Number(small[1] / 1e6, ".1f")
        growth = [Phrase("×", Number(ratio, ".1f")) for ratio in large / small]
        rows.append([str(noise), classifier(str(learner)), seconds, megabytes, *growth])
    header = ["Noise", "Learner", "Seconds", "MB", "Time at ×10 rows", "Memory"]
    return Table("Its cost", "llrrrr", header, [rows])


def real(folds: pd.DataFrame) -> Table:
    """`folds` has a row for each data set, noise and fold, and a column for each learner."""
    rivals = ["logistic", "cleanlab"]
    learners = [*rivals, "localized"]

    def accuracies_and_leads(part: pd.DataFrame) -> Row:
        by_fold = part.groupby("trial")[learners].mean()
        leads = (signed(by_fold["localized"] - by_fold[rival]) for rival in rivals)
        return [*map(percent, by_fold.mean()), *leads]

    groups = []
    for dataset, part in folds.groupby("dataset"):
        name = f"{dataset!s}*" if dataset in DEVELOPMENT else str(dataset)
        clean, noisy = part.query("eta == 0"), part.query("eta > 0")
        rows: list[Row] = [[name, Bold("Clean"), *accuracies_and_leads(clean)]]
        for _, condition in noisy.groupby(["noise", "eta"]):
            noise, eta = condition.iloc[0][["noise", "eta"]]
            rows.append(["", f"{PLANTED[noise]}, {eta:.0%}", *accuracies_and_leads(condition)])
        groups.append([*rows, ["", Bold("Noisy"), *accuracies_and_leads(noisy)]])
    leads = ["Against logistic", "Against CleanLearning"]
    return Table(
        "Real data", "llrrrrr", ["Data", "Noise", *map(classifier, learners), *leads], groups
    )


def held_out_leads(folds: pd.DataFrame) -> tuple[float, float]:
    """LocalizedClassifier's lead in points, on the sets that its constants were not chosen on.

    The first is over logistic regression without noise, the second over CleanLearning under noise.
    """
    held_out = folds[~folds["dataset"].isin(DEVELOPMENT)]
    clean, noisy = held_out.query("eta == 0"), held_out.query("eta > 0")
    return (
        100 * (clean["localized"] - clean["logistic"]).mean(),
        100 * (noisy["localized"] - noisy["cleanlab"]).mean(),
    )
