# Part I of the slides. A `headline` cell gets `trials`, and any other `sweep_trials`.

lists-on-the-lift: &lift
  kind: decision-list
  learner: decision-list
  marginal: lift
  noise: massart
  eta: 0.2
  epsilon: 0.05
  samples: 1e4
  headline: true

others-on-the-lift: &others
  <<: *lift
  kind: massart
  learner:
    - filtertron
    - perspectron
    - filtertron-no-filter
    - perspectron-no-denominator
    - convex-hinge
    - convex-logistic
    - convex-squared
    - convex-exponential
    - convex-leaky-relu

lift-by-eta: &sweep
  <<: *others
  learner: [decision-list, filtertron, perspectron, convex-logistic]
  eta: { grid: massart_eta }
  headline: false

lift-by-samples:
  <<: *sweep
  eta: 0.2
  samples: { grid: massart_samples }

with-a-threshold:
  <<: *others
  learner: [decision-list-forster, filtertron, perspectron]
  marginal: threshold

# No margin

ladder: &ladder
  <<: *lift
  learner: [decision-list-ellipsoid, decision-list-forster]
  marginal: ladder
  bits: { grid: bits }
  samples: 4000

ladder-control:
  <<: *ladder
  kind: massart
  learner: convex-logistic
  headline: false

samples-with-forster: &needed
  kind: sample-size
  learner: decision-list-forster
  marginal: ladder
  noise: massart
  eta: 0.2
  epsilon: 0.05
  bits: { grid: bits }
  most: 3e4
  headline: true

samples-with-outlier-removal:
  <<: *needed
  learner: decision-list-ellipsoid
  headline: false

samples-with-neither:
  <<: *needed
  learner: decision-list
  bits: [4, 16]
  headline: false

# Blum's challenge

disjunction: &blum
  <<: *others
  learner: decision-list
  marginal: blum
  eta: 0.01
  epsilon: 0.02

disjunction-control:
  <<: *blum
  learner: convex-logistic
  headline: false

# Boosting

rectangles: &boosting
  kind: boosting
  learner: massart-boost-rectangles
  marginal: rectangles
  noise: massart
  eta: 0.1
  epsilon: 0.05
  samples: 5e4
  headline: true

rectangles-control:
  <<: *boosting
  learner: massart-boost-no-withholding
  headline: false

boosted-halfspaces:
  <<: *lift
  kind: boosting
  learner: massart-boost

# The prior-work slide

random-noise: &rcn
  <<: *others
  learner: rcn-perceptron
  noise: rcn
  samples: 1e5

random-noise-control:
  <<: *rcn
  learner: rcn-perceptron-uncorrected
  headline: false

random-noise-without-a-margin:
  <<: *rcn
  learner: decision-list-ellipsoid
  marginal: ladder
  bits: 4
  samples: 5e4

realizable: &realizable
  <<: *rcn
  learner: linear-program
  marginal: threshold
  eta: 0
  samples: [500, 2000]

realizable-control:
  <<: *realizable
  eta: 0.2
  headline: false

risk-minimization: &erm
  <<: *others
  learner: erm
  marginal: circle
  noise: [rcn, massart]
  samples: [100, 1000, 1e4]

risk-minimization-control:
  <<: *erm
  learner: average
  noise: massart
  headline: false

exact:
  kind: quantities
  topic:
    - slides/noise-models
    - slides/large-margin
    - slides/stopping-rule
    - slides/hidden-parities
    - slides/pictures
