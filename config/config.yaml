# The default tier. A file given with --configfile overrides just the keys that it has.
tier: default
seed: 2014 # every trial's seed derives from this and from what the trial is

trials: 30 # fresh trials a cell; 29 is the fewest that can bound a failure rate by 0.1
search_trials: 5 # instances on which the worst attack is chosen
rungs_per_doubling: 6 # the resolution of a tolerance: noise rates 2^(1/6) apart

# The values that workflow/experiments sweeps. An empty list turns an experiment off.
grids:
  sphere_d: [10, 40, 160]
  sphere_epsilon: [1e-1, 1e-2, 1e-4, 1e-8]
  log_concave: [gaussian, laplace, cube, exponential]
  log_concave_d: [5, 40]
  log_concave_epsilon: [1e-2, 1e-6]
  mixture_d: [10]

learners:
  # The symbols are those of Theorems 3.1 and E.1, with lengths in isotropic scale.
  abl:
    M: 2 # the factor by which each round shrinks; there are ceil(log_M(1/epsilon)) rounds
    c1: 2.2 # band:   b_k = c1 M^-k
    c2: 2 # radius: r_k = min(c2 pi M^-k, sqrt 2)
    c4: 2.2 # hinge:  tau_k = c4 M^-k
    kappa: 0.016 # the hinge loss is minimized to within kappa/8
    xi: 0.25 # the share of the weight that Figure 2 may remove
    c: 1.05 # Figure 2's cap is c sigma_k^2, where
    lambda: 0 # sigma_k^2 = ln^lambda(1 + 1/b_{k-1}) (r_k^2 + b_{k-1}^2)
    n: { per_dimension: 40, plus: 400 } # unlabelled examples a round
    m: { per_dimension: 20, plus: 200 } # labels a round
    epsilon_0: 0.25 # Appendix B: the error of the two preliminary runs, pi c6 / 4
    test_size: 200 # Appendix B: the labels that choose between them
    solver: fast # or cvxpy, for the reference solvers (slow above d = 40)

# The search tries every combination of an attack's listed values. `null` turns one off.
attacks:
  malicious:
    far: { norm: [huge, plausible], depth: 0.999 }
    near: { length: 2 }
    pin: { scale: [1.05, 1.2], depth: [0, 0.1] }
    stealth: { scale: 1.1 }
    wedge: { width: 1 }
  label:
    slab: { beta: [4, 6, 8, 10] }
    wedge: {}
