# One experiment of each kind, with every key that the kind takes.
adult: {kind: adult, learner: filtertron, group: black}
agnostic: {kind: agnostic, learner: regression-l1, marginal: sphere, noise: label, d: 3, epsilon: 0.05,
  eta_over_epsilon: 2.0, beta: 100.0, degree: 1}
boosting:
  kind: boosting
  learner: massart-boost-no-withholding
  marginal: rectangles
  noise: massart
  epsilon: 0.05
  headline: false
  bits: null
  d: null
  case: null
  alpha: null
  theta: null
  eta: [0.1]
  samples: [50000]
certificate: {kind: certificate, learner: tsybakov-polytime, marginal: gaussian, noise: tsybakov,
  epsilon: 0.1, headline: false, bits: null, d: 100, case: wedge, alpha: 0.5, theta: 0.4, angle: 0.0,
  rho: 0.1, samples: 30000, repeats: 2}
classifier-tolerance: {kind: classifier-tolerance, learner: my_svm, marginal: sphere, noise: label,
  d: 20, epsilon: 0.1}
comparison: {kind: comparison, dataset: breast-cancer, learner: baselines, eta: 0.1}
decision-list:
  kind: decision-list
  learner: decision-list-ellipsoid
  marginal: ladder
  noise: massart
  epsilon: 0.05
  headline: true
  bits: 16
  d: null
  case: null
  alpha: null
  theta: null
  eta: [0.2]
  samples: [4000]
exact-tolerance:
  kind: exact-tolerance
  learner: averaging
  marginal: sphere
  noise: label
  d: [5, 7, 10, 20, 40, 80, 160, 1000, 10000, 100000, 1000000]
  epsilon: [1.0e-08, 1.0e-06, 0.0001, 0.001, 0.01, 0.1, 0.15]
guarantee: {kind: guarantee, learner: abl-no-localization, marginal: laplace, noise: label, d: 10,
  epsilon: 0.001, eta_over_epsilon: 0.1}
massart:
  kind: massart
  learner: average
  marginal: gaussian
  noise: tsybakov
  epsilon: 0.01
  headline: false
  bits: null
  d: 4
  case: decoy
  alpha: 0.25
  theta: 0.6
  eta: [0.4]
  samples: [20000]
quantities: {kind: quantities, topic: admissibility}
sample-size: {kind: sample-size, learner: active-perceptron, marginal: sphere, noise: massart, epsilon: 0.01,
  headline: false, bits: null, d: 5, case: quadrant, alpha: null, theta: null, eta: 0.3, most: 100000}
snapshot: {kind: snapshot, learner: abl, marginal: sphere, noise: malicious, d: 20, epsilon: 0.01,
  eta_over_epsilon: 0.5}
synthetic: {kind: synthetic, learner: filtertron, noise: massart}
tolerance: {kind: tolerance, learner: abl-no-removal, marginal: sphere, noise: malicious, d: 10, epsilon: 0.01}
working-sets: {kind: working-sets, learner: abl-no-removal, marginal: laplace, noise: malicious, d: 20,
  epsilon: 0.02, eta_over_epsilon: 0.5, scale: 1}
