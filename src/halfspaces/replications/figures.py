"""The published accuracies, in thousandths: a mean and a standard deviation at each eta.

The synthetic ones, over 50 trials, are read from the coordinates of the authors' figure. Those of
Adult are over their five folds, with the protected attribute visible.
"""

from statistics import fmean, stdev
from typing import Any

SYNTHETIC_ETA = (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45)
ADULT_ETA = (0.0, 0.1, 0.2, 0.3, 0.4)

SYNTHETIC = {
    "rcn": {
        "random-forest": "948±16 894±16 847±21 792±29 747±24 693±32 634±35 572±33 522±32",
        "logistic": "813±28 782±30 750±25 710±35 679±28 639±26 605±28 569±33 524±36",
        "filtertron": "877±65 839±50 786±46 746±48 722±30 670±37 617±40 580±36 530±35",
        "leaky-relu": "929±22 878±21 826±30 769±37 713±35 664±36 607±38 566±34 517±29",
    },
    "massart": {
        "random-forest": "991±5 979±8 968±11 959±12 948±16 942±15 931±17 918±14 906±19",
        "logistic": "840±21 821±21 813±25 795±28 782±24 771±28 766±22 749±28 738±30",
        "filtertron": "914±61 878±74 898±47 890±41 878±41 866±41 869±35 849±37 843±42",
        "leaky-relu": "937±22 863±30 798±28 745±34 710±27 686±30 675±29 661±31 650±30",
    },
}
# On everyone, and on the members of the protected group who earn over 50K.
ADULT = {
    "black-overall": {
        "random-forest": "863±3 796±3 732±4 664±4 597±2",
        "logistic": "848±3 784±2 720±3 658±2 593±2",
        "filtertron": "833±5 777±2 718±2 660±2 593±2",
        "leaky-relu": "842±3 779±3 713±2 648±3 578±3",
    },
    "female-overall": {
        "random-forest": "863±3 818±3 773±3 727±3 681±4",
        "logistic": "848±3 804±3 761±3 718±3 675±4",
        "filtertron": "832±3 795±4 760±3 722±3 677±2",
        "leaky-relu": "843±3 796±3 747±4 689±3 651±4",
    },
    "immigrant-overall": {
        "random-forest": "863±3 798±4 732±3 663±4 597±2",
        "logistic": "848±3 785±3 720±1 656±3 591±3",
        "filtertron": "832±5 775±3 717±2 660±3 594±2",
        "leaky-relu": "842±3 780±3 716±3 647±2 576±3",
    },
    "black-target": {
        "random-forest": "491±57 492±64 494±68 484±80 478±77",
        "logistic": "429±73 212±55 55±17 9±10 0±0",
        "filtertron": "487±54 481±54 472±61 441±56 405±77",
        "leaky-relu": "458±80 119±35 14±12 3±3 120±60",
    },
    "female-target": {
        "random-forest": "526±45 522±32 524±30 523±33 521±31",
        "logistic": "478±37 418±34 372±37 329±32 274±19",
        "filtertron": "504±50 490±27 512±33 484±38 484±23",
        "leaky-relu": "475±37 396±35 319±30 253±25 133±18",
    },
    "immigrant-target": {
        "random-forest": "600±32 591±31 583±30 566±31 553±24",
        "logistic": "594±39 487±27 332±29 180±23 70±19",
        "filtertron": "522±25 507±40 511±34 570±43 527±27",
        "leaky-relu": "604±45 487±29 255±27 106±14 312±109",
    },
}


def beside(ours: list[float], series: str, position: int) -> dict[str, Any]:
    """Our trials, summarized next to one entry of a published series."""
    mean, sd = (int(part) / 1000 for part in series.split()[position].split("±"))
    spread = stdev(ours) if len(ours) > 1 else None
    measured = {"method": "sampled", "trials": len(ours), "accuracy": fmean(ours), "sd": spread}
    return measured | {"published": mean, "published_sd": sd}
