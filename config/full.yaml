# For a cluster: wider grids, more trials and more attacks.
tier: full
trials: 100
search_trials: 12
sweep_trials: 50
rungs_per_doubling: 8

grids:
  sphere_d: [5, 10, 20, 40, 80, 160, 320, 640, 1000]
  sphere_epsilon: [1e-1, 3e-2, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-8, 1e-10, 1e-12]
  log_concave_d: [5, 10, 20, 40, 80, 160, 320]
  log_concave_epsilon: [1e-1, 1e-2, 1e-3, 1e-4, 1e-6, 1e-8]
  mixture_d: [5, 10, 40, 160]
  one_shot_d: [5, 10, 20, 40, 80, 160]
  slow_d: [5, 10, 20, 40, 80]
  subsampling_d: [5, 10, 20, 40, 80]
  subsampling_epsilon: [1e-1, 5e-2, 2.5e-2, 1e-2]
  passive_epsilon: [1e-1, 1e-2, 1e-3, 1e-4, 1e-5]
  agnostic_d: [5, 20, 80]
  agnostic_epsilon: [2e-2, 5e-3, 1e-3, 2e-4]
  degree: [1, 3, 5, 7, 9]
  lemma_d: [5, 10, 20, 80]

attacks:
  malicious:
    near: { length: [1.5, 2, 3] }
    pin: { scale: [0.9, 1.05, 1.2, 1.4], depth: [0, 0.1, 0.3] }
    stealth: { scale: [0.9, 1.1, 1.4] }
    wedge: { width: [0.7, 1] }
  label:
    slab: { beta: [2, 3, 4, 5, 6, 8, 10, 12] }
