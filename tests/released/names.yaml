# The names that version 0.1.0 offers.
commands:
  sample: [--attack, --bits, --eta, --size, --trial]
  compare: [--decimal, --delimiter, --drop, --encoding, --eta, --label, --missing, --no-header, --noise,
    --seed, --skip-rows, --text]
  replicate: []
run: [tests, lint, audit, benchmark, adult, docs]
estimators:
  DecisionListClassifier: {epsilon: 0.02, eta: 0.1, random_state: null}
  FilterTronClassifier: {epsilon: 0.05, eta: 0.1, fit_intercept: true, random_state: null}
  LocalizedClassifier: {fit_intercept: true, random_state: null}
  MassartBoostClassifier: {epsilon: 0.02, eta: 0.1, random_state: null}
  PerspectronClassifier: {epsilon: 0.05, eta: 0.1, fit_intercept: true, random_state: null}
  SigmoidSGDClassifier: {epsilon: 0.05, eta: 0.1, fit_intercept: true, random_state: null}
  TsybakovClassifier: {epsilon: 0.01, fit_intercept: true, random_state: null}
rows:
  learner: [abl, abl-agnostic, abl-no-localization, abl-no-removal, abl-passive, active-perceptron,
    average, averaging, convex-exponential, convex-hinge, convex-leaky-relu, convex-logistic, convex-squared,
    decision-list, decision-list-ellipsoid, decision-list-forster, erm, filtertron, filtertron-no-filter,
    hinge, kearns-li, kkms, kkms-published, kls, kls-boost, kls-boost-published, kls-published, leaky-relu,
    linear-program, linear-svm, localized, localized-hinge, logistic, massart-boost, massart-boost-no-withholding,
    massart-boost-rectangles, max-margin, mirror-descent, perspectron, perspectron-no-denominator,
    random-forest, rcn-perceptron, rcn-perceptron-uncorrected, regression-l1, regression-l2, sigmoid,
    sigmoid-fixed, sigmoid-wide, tsybakov, tsybakov-polytime, tsybakov-regret]
  marginal: [cube, exponential, gaussian, laplace, mixture, sphere, blum, circle, ladder, lift, rectangles,
    threshold, triple]
  noise: [label, malicious, massart, rcn, tsybakov]
  attack: [cluster, constant, decoy, drag, far, margin, near, pin, quadrant, ramp, slab, spread, stealth,
    tail, trigger, wedge, worst]
  quantity: [admissible-target-loss, band-moment, band-tail, best-weighting, blum-error, blum-list-error,
    blum-normalized-error, cap-mass, certificate-examples, certificate-picture, certified, convex-angle,
    convex-angle-under-rcn, density-in-plane, density-on-disc, dirty-count, disagreement-per-angle,
    excess-per-disagreement, flip-rate, flipped-loss-shift, forced-error, good-region, gradient-norm,
    greatest-density, hidden-degree, improvement, in-band-moment, induction-step, interval-mass, landscape,
    laplace-deviation, largest-loss, largest-norm, largest-sigma, largest-turn, least-c5, least-degree,
    least-density, least-error, least-gradient, least-margin, line-density, line-interval, line-tail,
    list-regions, moment-deviation, norm-tail, online-rounds, outside-the-band, planar-curvature,
    projection, removal-cost, round-moment, separation, shortest-minimizer, stopping-rule, tail-in-plane,
    tail-integral, target-loss, too-many-dirty, total-variation, triple-error, triple-gap, triple-lifted-error,
    triple-normalized-error, tsybakov-tail, unavoidable-moment, uniform-deviation, unlimited-data-angle]
  dataset: [breast-cancer, digits]
  method: [sampled, exact]
  phase: [main, start+, start-]
columns:
  guarantee: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, status, error, labels,
    draws, eta_over_epsilon, attack_parameters, rounds, steps, norm, case, samples, bits, alpha, opt,
    margin, angle, rules, overlap, first_mass, first_error, kept, leverage, advantage, flip_rate]
  needed: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, status, case, bits, alpha,
    needed]
  boosting: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, samples, k, advantage,
    flip_rate, measure, error]
  certificates: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, case, alpha, samples,
    angle, rho, value, refuted, labels, draws]
  search: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, status, error, labels,
    draws, eta_over_epsilon, attack_parameters, rounds, steps, norm, purpose]
  ladder: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, status, error, labels,
    draws, eta_over_epsilon, attack_parameters, rounds, steps, norm]
  tolerance: [learner, marginal, noise, d, epsilon, tolerance, low, high, attack, method, attack_parameters,
    status, limit, trials, stalled, labels, draws, certificate]
  agnostic: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, status, error, labels,
    draws, eta_over_epsilon, attack_parameters, rounds, steps, norm, degree, opt, noisy_error]
  quantities: [quantity, marginal, case, method, d, epsilon, eta, k, r, b, tau, theta, t, xi, delta,
    n, alpha, sigma, trial, x1, x2, value, reference]
  rounds: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, eta_over_epsilon, phase,
    k, r, b, tau, cap, distance, error_before, error, band_mass, dirty_share, weight_kept, dirty_weight,
    gap, steps, norm_v, turn]
  working_sets: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, eta_over_epsilon,
    phase, k, r, b, tau, cap, distance, error_before, error, band_mass, dirty_share, weight_kept,
    dirty_weight, gap, steps, norm_v, turn, status, scale, xi, band_error, variation, moment, clean_excess,
    weighted_excess, clean_deviation, labelled_deviation, flip_shift, strays, error_outside]
  snapshot: [learner, marginal, noise, attack, d, epsilon, eta, trial, seed, eta_over_epsilon, k,
    r, b, boundary_before, boundary_after, along, across, dirty, weight]
  comparison: [dataset, learner, noise, eta, trial, accuracy, rows, columns, notes]
  synthetic: [learner, noise, eta, method, trials, accuracy, sd, published, published_sd]
  adult: [learner, noise, case, eta, method, trials, accuracy, sd, published, published_sd, noiseless]
audit_columns: [id, reading, verdict, reason, measured, bound, table, source]
claims:
  abl-thm-1.1: [printed]
  abl-thm-1.2: [printed]
  abl-thm-1.3: [printed]
  abl-thm-1.4: [printed]
  abl-thm-3.1: [printed]
  abl-thm-4.2: [printed]
  abl-thm-e.1: [printed]
  abl-tab1-malicious-ours: [printed]
  abl-tab1-adversarial-ours: [printed]
  abl-tab1-active-ours: [printed]
  abl-tab2-malicious-ours: [printed]
  abl-tab2-adversarial-ours: [printed]
  abl-tab2-active-ours: [printed]
  abl-text-localisation-only: [printed]
  abl-text-label-saving: [printed]
  abl-text-beta-log-concave: [printed]
  abl-tab1-malicious-kkms: [printed]
  abl-tab1-malicious-kls: [printed]
  abl-tab1-adversarial-kkms: [printed]
  abl-tab1-active-prior: [printed]
  abl-tab2-malicious-kls: [printed]
  abl-tab2-adversarial-kls: [printed]
  abl-tab2-active-prior: [printed]
  abl-text-kearns-li-limit: [printed, repaired]
  abl-text-distribution-free: [printed]
  abl-text-averaging: [printed]
  abl-text-improvement-factors: [printed]
  abl-text-hinge-only: [printed]
  abl-text-hinge-only-limit: [printed, repaired]
  abl-text-band-noise: [printed]
  abl-text-local-variance: [printed]
  abl-text-passive-labels: [printed]
  abl-text-polynomial-resources: [printed]
  abl-text-proper: [printed]
  abl-text-agnostic: [printed]
  abl-lem-g.1: [printed]
  abl-text-kkms-regression: [printed]
  abl-text-separation-oracle: [printed]
  abl-text-np-hardness: [printed]
  abl-text-priority: [printed]
  abl-app-b-initialisation: [printed]
  abl-eq-1: [printed, repaired]
  abl-eq-2: [printed]
  abl-eq-3: [printed]
  abl-c.1-angle: [printed, repaired]
  abl-c.1-decomposition: [printed]
  abl-c.1-halving: [printed]
  abl-step-c.1-kappa: [printed, repaired]
  abl-step-3.1-sigma: [printed, repaired]
  abl-thm-3.4: [printed, repaired]
  abl-lem-c.2: [printed]
  abl-lem-c.3: [printed]
  abl-thm-3.2: [printed]
  abl-lem-3.3: [printed, repaired]
  abl-lem-c.6: [printed, repaired]
  abl-lem-c.7: [printed, repaired]
  abl-lem-c.8: [printed]
  abl-step-c.8-display: [printed, repaired]
  abl-lem-3.5: [printed]
  abl-lem-c.10: [printed]
  abl-lem-f.1-a: [printed, repaired]
  abl-lem-f.1-b: [printed]
  abl-lem-f.3: [printed]
  abl-def-4.1-1-lower: [printed]
  abl-def-4.1-1-upper: [printed]
  abl-def-4.1-2: [printed]
  abl-def-4.1-3: [printed]
  abl-def-4.1-4: [printed]
  abl-def-4.1-5: [printed]
  abl-thm-4.2-bounded: [printed]
  abl-d.1-parameters: [printed, repaired]
  abl-thm-d.1: [printed]
  abl-lem-d.2: [printed, repaired]
  abl-thm-d.3: [printed]
  abl-lem-d.4: [printed]
  abl-lem-d.5: [printed, repaired]
  abl-lem-d.6: [printed, repaired]
  abl-lem-d.7: [printed]
  abl-lem-d.8: [printed]
  abl-lem-d.9: [printed]
  abl-step-d.9-xi: [printed, repaired]
  abl-lem-d.10: [printed]
  abl-d.4-contraction: [printed]
  abl-thm-e.2: [printed]
  abl-e.2-norm: [printed, repaired]
  abl-lem-e.3: [printed, repaired]
  abl-f.1-uniform-admissible: [printed]
  abl-lem-f.2: [printed]
  abl-f.2-log-concave-admissible: [printed]
  abl-lem-f.4-a-tail: [printed]
  abl-lem-f.4-a-interval: [printed]
  abl-lem-f.4-b: [printed]
  abl-lem-f.4-c: [printed]
  abl-lem-f.4-d: [printed]
  abl-lem-f.5: [printed]
  abl-step-f.5-tail: [printed]
  abl-lem-f.6: [printed]
  abl-step-f.6-integral: [printed, repaired]
  abl-def-h.1: [printed]
  abl-lem-h.2: [printed]
  abl-h-pseudo-dimension: [printed]
  halg-noise-hierarchy: [printed]
  halg-sample-fact: [printed]
  halg-realizable: [printed]
  halg-rcn-bfkv: [printed]
  halg-agnostic-hardness: [printed]
  halg-massart-priority: [printed]
  halg-dgt-theorem: [printed]
  halg-dgt-decision-list: [printed]
  halg-massart-opt: [printed]
  halg-dgt-lemma-1: [printed]
  halg-dgt-lemma-2: [printed]
  halg-dgt-identify-region: [printed]
  halg-blum-challenge: [printed]
  halg-dunagan-vempala: [printed]
  halg-dkt-bit-free: [printed]
  halg-ckmy-proper: [printed]
  halg-later-perspectron: [printed]
  halg-ckmy-sq: [printed]
  halg-boosting-theorem: [printed]
  halg-step-boosting-stop: [printed, repaired]
  halg-boosting-optimal: [printed]
  halg-error-equivalence: [printed]
  halg-prior-sphere: [printed]
  halg-prior-log-concave: [printed]
  halg-dktz-massart-theorem: [printed]
  halg-dktz-log-concave: [printed]
  halg-convex-gaussian: [printed]
  halg-stationary-lemma: [printed, repaired]
  halg-sgd-corollary: [printed]
  halg-tsybakov-definition: [printed]
  halg-tsybakov-priority: [printed]
  halg-tsybakov-theorem: [printed]
  halg-certificate-fact: [printed]
  halg-certificate-oco: [printed]
  halg-certificate-lemma: [printed]
  halg-certificate-computation: [printed]
  halg-tsybakov-polytime: [printed]
  ckmy-synthetic-logistic: [printed]
  ckmy-synthetic-forest: [printed]
  ckmy-synthetic-filtertron: [printed]
  ckmy-adult-baselines: [printed]
  ckmy-adult-filtertron: [printed]
  ckmy-adult-protected: [printed]
