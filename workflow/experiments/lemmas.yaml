# The evidence on the paper's lemmas and proof steps.

inequalities:
  kind: quantities
  topic: [sphere, admissibility, log-concave, proof-steps, concentration, separation, certified]

# The per-round lemmas assume that eta / epsilon is a small enough constant.
rounds-under-malicious-noise: &rounds
  kind: working-sets
  learner: abl
  marginal: [sphere, laplace]
  noise: malicious
  d: { grid: lemma_d }
  epsilon: 0.02
  eta_over_epsilon: 0.05

rounds-under-label-noise:
  <<: *rounds
  marginal: [gaussian, laplace]
  noise: label

rounds-with-more-examples:
  <<: *rounds
  d: 10
  scale: 4

rounds-without-removal: # a control
  <<: *rounds
  learner: abl-no-removal
  d: 20
  eta_over_epsilon: 0.5
