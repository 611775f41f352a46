"""How learners, marginals and noise models are called and coloured, everywhere alike."""

# Paul Tol's colour-blind-safe "muted" scheme, with black for the paper's own learner.
INDIGO, CYAN, TEAL, GREEN, OLIVE = "#332288", "#88CCEE", "#44AA99", "#117733", "#999933"
SAND, ROSE, WINE, PURPLE, GREY = "#DDCC77", "#CC6677", "#882255", "#AA4499", "#888888"
BLACK = "#000000"

# name, colour, marker
LEARNERS = {
    "abl": ("The paper's", BLACK, "o"),
    "abl-passive": ("The paper's, passive", GREY, "o"),
    "abl-no-removal": ("No outlier removal", ROSE, "s"),
    "abl-no-localization": ("No localization", SAND, "v"),
    "averaging": ("Averaging", INDIGO, "^"),
    "kkms": ("Close pairs", TEAL, "D"),
    "kkms-published": ("Close pairs, published", CYAN, "d"),
    "kls": ("PCA", WINE, "P"),
    "kls-published": ("PCA, published", SAND, "X"),
    "kls-boost": ("Smooth boosting", GREEN, "<"),
    "kls-boost-published": ("Smooth boosting, published", PURPLE, ">"),
    "hinge": ("One-shot hinge", OLIVE, "v"),
    "kearns-li": ("Subsampling", ROSE, "*"),
    "max-margin": ("Maximum margin, passive", INDIGO, "s"),
    "decision-list": ("Decision list", INDIGO, "o"),
    "decision-list-ellipsoid": ("List, outlier removal", ROSE, "s"),
    "decision-list-forster": ("List, Forster", TEAL, "D"),
    "filtertron": ("FilterTron", GREEN, "^"),
    "perspectron": ("Perspectron", PURPLE, "v"),
    "rcn-perceptron": ("Corrected perceptron", CYAN, "P"),
    "linear-program": ("Linear program", BLACK, "*"),
    "massart-boost": ("Booster, halfspaces", INDIGO, "<"),
    "massart-boost-rectangles": ("Booster, rectangles", TEAL, ">"),
    "massart-boost-no-withholding": ("Booster, no withholding", ROSE, "X"),
    "convex-hinge": ("Hinge", OLIVE, "v"),
    "convex-logistic": ("Logistic", SAND, "s"),
    "convex-squared": ("Squared", GREY, "s"),
    "convex-exponential": ("Exponential", GREY, "D"),
    "convex-leaky-relu": ("LeakyReLU", GREY, "^"),
    "average": ("Averaging", INDIGO, "^"),
    "sigmoid": ("Sigmoid SGD", BLACK, "o"),
    "sigmoid-fixed": ("Sigmoid SGD, not annealed", GREY, "o"),
    "tsybakov": ("Polynomial certificate", WINE, "P"),
    "tsybakov-polytime": ("Slab certificate", TEAL, "D"),
    "localized-hinge": ("Localized hinge", OLIVE, "d"),
    "active-perceptron": ("Active perceptron", ROSE, "s"),
    "mirror-descent": ("Mirror descent", CYAN, "<"),
}
LEARNERS |= {  # of the published experiments, with FilterTron
    "logistic": LEARNERS["convex-logistic"],
    "leaky-relu": LEARNERS["convex-leaky-relu"],
    "random-forest": ("Random forest", WINE, "o"),
}
# On fixed data, in the order of a comparison's rows.
CLASSIFIERS = {
    "logistic": "Logistic regression",
    "linear-svm": "Linear SVM",
    "random-forest": "Random forest",
    "cleanlab": "CleanLearning",
    "localized": "Localized",
    "decision-list": "Decision list",
    "filtertron": "FilterTron",
    "leaky-relu": "LeakyReLU, no filter",
    "perspectron": "Perspectron",
    "massart-boost": "Massart booster",
    "sigmoid": "Sigmoid SGD",
    "tsybakov": "Tsybakov",
}
PLANTED = {"none": "Clean", "flips": "Flips", "targeted": "Targeted", "poison": "Poison"}
EARLIER = (
    *("averaging", "kkms", "kkms-published", "kls", "kls-published"),
    *("kls-boost", "kls-boost-published", "hinge", "kearns-li"),
)
MARGINALS = {
    "sphere": ("sphere", BLACK, "o"),
    "gaussian": ("Gaussian", INDIGO, "s"),
    "laplace": ("Laplace", TEAL, "^"),
    "cube": ("cube", OLIVE, "D"),
    "exponential": ("exponential", WINE, "v"),
    "mixture": ("mixture", CYAN, "P"),
}
FINITE = {"lift": "Lift", "ladder": "Ladder"}
LOG_CONCAVE = ("gaussian", "laplace", "cube", "exponential")
NOISES = {"malicious": "Malicious noise", "label": "Adversarial label noise"}


def style(key: str) -> tuple[str, str, str]:
    """Of a learner or a marginal. One that is not listed keeps its own name, in grey."""
    return (LEARNERS | MARGINALS).get(key, (key, GREY, "X"))


def classifier(key: str) -> str:
    return CLASSIFIERS.get(key, key)


def name(key: str) -> str:
    return FINITE.get(key) or style(key)[0]
