"""Paul Tol's colour-blind-safe "muted" scheme, with black for the paper's own learner."""

INDIGO, CYAN, TEAL, GREEN, OLIVE = "#332288", "#88CCEE", "#44AA99", "#117733", "#999933"
SAND, ROSE, WINE, PURPLE, GREY = "#DDCC77", "#CC6677", "#882255", "#AA4499", "#888888"
BLACK = "#000000"

# Users' learners take these in turn. They are from Tol's "vibrant" scheme, so none is one of ours.
SPARE = ("#EE7733", "#0077BB", "#CC3311", "#009988", "#EE3377", "#33BBEE")
