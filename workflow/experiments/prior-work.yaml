# The earlier learners of Tables 1 and 2, and the baselines of Section 1.2 and Appendix G.

# Sampled, by the same tolerance search as the paper's algorithms

one-shot: &one_shot
  kind: tolerance
  learner: [averaging, kls, kls-published]
  marginal: sphere
  noise: malicious
  d: { grid: one_shot_d }
  epsilon: 0.1
  sharp: true

averaging-under-flips:
  <<: *one_shot
  learner: averaging
  noise: label

close-pairs: # the scan is quadratic in the sample
  <<: *one_shot
  learner: [kkms, kkms-published]
  epsilon: 0.15

hinge: &slow
  <<: *one_shot
  learner: hinge
  d: { grid: slow_d }
  epsilon: 0.15

boosting:
  <<: *slow
  learner: [kls-boost, kls-boost-published]
  marginal: gaussian

boosting-under-flips:
  <<: *slow
  learner: kls-boost
  marginal: gaussian
  noise: label

subsampling-by-d: &subsampling
  <<: *one_shot
  learner: kearns-li
  d: { grid: subsampling_d }

subsampling-by-epsilon:
  <<: *subsampling
  marginal: [sphere, exponential]
  d: 5
  epsilon: { grid: subsampling_epsilon }

# Exact, by population formulas

exact-on-the-sphere: &exact
  kind: exact-tolerance
  learner: [averaging, kkms, kkms-published, kls, kls-published, hinge]
  marginal: sphere
  noise: malicious
  d: { grid: exact_d }
  epsilon: { grid: exact_epsilon }

exact-averaging-under-flips:
  <<: *exact
  learner: averaging
  noise: label

exact-boosting: &exact_boosting
  <<: *exact
  learner: [kls-boost, kls-boost-published]
  marginal: gaussian

exact-boosting-under-flips:
  <<: *exact_boosting
  learner: kls-boost
  noise: label

far-pca:
  <<: *exact
  learner: [averaging, kls, kls-published]
  d: { grid: astronomical_d }

far-boosting:
  <<: *exact_boosting
  d: { grid: astronomical_d }

# Labels at equal error, with no noise to hinder the passive learner

noise-free:
  kind: guarantee
  learner: [abl, max-margin]
  marginal: sphere
  noise: label
  d: 10
  epsilon: { grid: passive_epsilon }
  eta_over_epsilon: 0

# The agnostic setting

agnostic: &agnostic
  kind: agnostic
  learner: abl-agnostic
  marginal: sphere
  d: { grid: agnostic_d }
  epsilon: { grid: agnostic_epsilon }
  eta_over_epsilon: 4
  beta: 48

agnostic-control:
  <<: *agnostic
  learner: abl-no-localization
  d: 5

regression:
  kind: agnostic
  learner: [regression-l1, regression-l2]
  marginal: sphere
  d: 3
  epsilon: 0.05
  eta_over_epsilon: 2
  beta: 100
  degree: { grid: degree }
