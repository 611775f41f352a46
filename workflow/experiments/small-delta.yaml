# What happens when the failure probability delta is small.

# Long dirty points, against Figure 1 as printed and against our cap on norms

long-points: &long
  kind: long-points
  learner: [abl-as-printed, abl]
  d: 4
  epsilon: 0.00390625 # 2^-8
  eta_over_epsilon: 0.02
  case: long
  m: { grid: long_points_m }

points-that-pass-the-cap:
  <<: *long
  learner: abl
  case: [under the cap, half the cap]

long-points-in-every-round:
  <<: *long
  epsilon: 0.125 # three rounds
  eta_over_epsilon: 0.1
  case: whole run

# Theorem 1.2, with labels that grow as ln(1 / delta)

confidence:
  kind: confidence
  learner: abl
  marginal: sphere
  noise: label
  d: 4
  epsilon: 1e-2
  eta_over_epsilon: 0.25
  delta: { grid: delta }
  labels_per_log: 12 # so few that runs do fail at the largest delta
  least_factor: 100
