# The paper's own algorithms. An experiment is every combination of the values that it lists,
# and {grid: name} takes the values from the configuration.

sphere-guarantee-by-d: &sphere_by_d
  kind: guarantee
  learner: abl
  marginal: sphere
  noise: [malicious, label]
  d: { grid: sphere_d }
  epsilon: 1e-2
  eta_over_epsilon: 0.25

sphere-guarantee-by-epsilon: &sphere_by_epsilon
  <<: *sphere_by_d
  d: 20
  epsilon: { grid: sphere_epsilon }

sphere-tolerance-by-d: &sphere_tolerance
  kind: tolerance
  learner: abl
  marginal: sphere
  noise: [malicious, label]
  d: { grid: sphere_d }
  epsilon: 1e-2

sphere-tolerance-by-epsilon:
  <<: *sphere_tolerance
  d: 20
  epsilon: { grid: sphere_epsilon }

log-concave-guarantee-by-d: &log_concave_by_d
  kind: guarantee
  learner: abl
  marginal: { grid: log_concave }
  noise: [malicious, label]
  d: { grid: log_concave_d }
  epsilon: 1e-2
  eta_over_epsilon: 0.1

log-concave-guarantee-by-epsilon:
  <<: *log_concave_by_d
  d: 5
  epsilon: { grid: log_concave_epsilon }

log-concave-tolerance-by-d: &log_concave_tolerance
  kind: tolerance
  learner: abl
  marginal: { grid: log_concave }
  noise: [malicious, label]
  d: { grid: log_concave_d }
  epsilon: 1e-2

log-concave-tolerance-by-epsilon:
  <<: *log_concave_tolerance
  d: 5
  epsilon: { grid: log_concave_epsilon }

mixture-guarantee:
  <<: *log_concave_by_d
  marginal: mixture
  d: { grid: mixture_d }
  epsilon: { grid: log_concave_epsilon }

# Figure 1 as printed, which keeps the points that lie off the sphere

open-sphere-guarantee:
  <<: *sphere_by_d
  marginal: open-sphere
  noise: malicious
  d: { grid: open_sphere_d }

open-sphere-tolerance:
  <<: *sphere_tolerance
  marginal: open-sphere
  noise: malicious
  d: { grid: open_sphere_d }

# Which attacks matter

malicious-attacks-one-by-one: &one_by_one
  kind: by-attack
  learner: abl
  marginal: sphere
  noise: malicious
  d: 20
  epsilon: 1e-2
  family: { grid: malicious_families }

label-attacks-one-by-one:
  <<: *one_by_one
  noise: label
  family: { grid: label_families }

the-worst-attacks:
  kind: portrait
  learner: abl
  marginal: sphere
  noise: [malicious, label]
  d: 20
  epsilon: 1e-2

# Controls

no-removal-tolerance:
  <<: *sphere_tolerance
  learner: abl-no-removal
  noise: malicious
  sharp: true

no-removal-tolerance-elsewhere:
  <<: *log_concave_tolerance
  learner: abl-no-removal
  marginal: laplace
  noise: malicious
  sharp: true

no-localization-tolerance:
  <<: *log_concave_tolerance
  learner: abl-no-localization
  marginal: laplace
  d: 10
  epsilon: 1e-3
  sharp: true

no-removal-guarantee:
  <<: *sphere_by_d
  learner: abl-no-removal
  noise: malicious
  d: 80

no-localization-on-the-sphere:
  <<: *sphere_by_d
  learner: abl-no-localization
  d: 10
  epsilon: 1e-3

no-localization-elsewhere:
  <<: *log_concave_by_d
  learner: abl-no-localization
  marginal: [laplace, mixture]
  d: 10
  epsilon: 1e-3

passive:
  <<: *sphere_by_epsilon
  learner: abl-passive
  noise: label

picture:
  kind: snapshot
  learner: abl
  marginal: sphere
  noise: malicious
  d: 20
  epsilon: 1e-2
  eta_over_epsilon: 0.5
