# Fixed data sets, the user's classifiers, and a published experiment.
# {each: section} stands for every name in that section of the configuration.

shipped-data:
  kind: comparison
  dataset: { grid: shipped_data }
  learner: [baselines, ours]
  eta: &planted 0.1

your-data:
  kind: comparison
  dataset: { each: datasets }
  learner: [baselines, ours]
  eta: *planted

your-classifiers-on-shipped-data:
  kind: comparison
  dataset: { grid: shipped_data }
  learner: { each: classifiers }
  eta: *planted

your-classifiers-on-your-data:
  kind: comparison
  dataset: { each: datasets }
  learner: { each: classifiers }
  eta: *planted

your-classifiers-under-attack:
  kind: classifier-tolerance
  learner: { each: classifiers }
  marginal: sphere
  noise: [malicious, label]
  d: { grid: classifier_d }
  epsilon: 0.1

published-synthetic:
  kind: synthetic
  learner: &published [random-forest, logistic, filtertron, leaky-relu]
  noise: [rcn, massart]

published-adult: # run by `./run adult` alone
  kind: adult
  learner: *published
  group: [black, female, immigrant]
