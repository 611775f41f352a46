- id: half-epsilon
  statement: On the sphere, malicious tolerance is at least ε/2 for every d.
  checks:
    floor:
      check: bound
      table: tolerance
      rows: { learner: abl, marginal: sphere, noise: malicious }
      value: tolerance
      at_least: epsilon / 2
      control: { rows: { learner: abl-no-removal } }

- id: my_rates.v2
  location: My draft, Section 2
  statement: The error is at most ε, with few labels.
  note: It costs $5 & 10% more.
  tuned: true
  figure: labels
  checks:
    succeeds:
      check: failure-rate
      table: rounds
      rows: { learner: abl, marginal: [sphere, gaussian], phase: main, k: [1, 2] }
      when: epsilon <= 0.01 and (d > 5 or d == 5)
      holds: distance < sqrt(2)
      delta: 0.1
      per: k
      control: { rows: { phase: start+ } }
    few-labels:
      check: slope
      table: guarantee
      rows: { learner: abl, marginal: sphere, noise: label, d: 20 }
      y: labels
      x: epsilon
      towards: zero
      big_o: log(1 / epsilon) ** 2
      margin: 0.2
      control: { rows: { learner: abl-passive } }
    flat-in-d:
      check: slope
      table: quantities
      rows: { quantity: interval-mass, method: exact }
      when: d > t**2
      y: value
      x: d
      towards: infinity
      per: [t]
      omega: 1
      margin: 0.15
      control: { omega: sqrt(d) }
    every-function:
      check: bound
      table: quantities
      rows: { quantity: cap-mass }
      value: abs(-value) + min(asin(b), 0)
      at_most: max(exp(-d * b**2 / 2) / 2, 0) * ceil(log2(pi) - 1)
      control: { at_most: 0 }

- id: my-opinion
  statement: Localization is elegant.
  not_testable: It is a matter of taste.

# These two take a second to judge. Here t is the least advantage, r the step and k the rounds.
- id: my-stop
  reading: printed
  statement: The booster stops with error at most η + ε.
  checks:
    error: &error
      check: bound
      table: quantities
      rows: { quantity: stopping-rule, case: published }
      when: t >= 8 * r and k >= 1
      value: value
      at_most: eta + epsilon
      control: { at_most: eta }

- id: my-stop
  reading: repaired
  statement: It does if it also waits for that error.
  checks:
    error:
      <<: *error
      rows: { quantity: stopping-rule, case: amended }
      control: { rows: { case: published } }
