# The evidence on the paper's lemmas and proof steps.

inequalities:
  kind: quantities
  topic:
    - paper/section-1
    - paper/section-4
    - paper/appendix-c1
    - paper/appendix-c2
    - paper/appendix-c3
    - paper/appendix-d
    - paper/appendix-e
    - paper/appendix-f
    - paper/appendix-h
    - paper/certified

proofs:
  kind: proofs
  topic:
    - paper/proofs/section-1
    - paper/proofs/appendix-c
    - paper/proofs/appendix-c1
    - paper/proofs/appendix-c2
    - paper/proofs/appendix-c3
    - paper/proofs/appendix-d
    - paper/proofs/appendix-e
    - paper/proofs/appendix-f
    - paper/proofs/loose-steps
    - paper/proofs/number-of-rounds
    - paper/proofs/joint-start
    - paper/proofs/joint-sphere
    - paper/proofs/joint-gaussian
    - slides/proofs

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
