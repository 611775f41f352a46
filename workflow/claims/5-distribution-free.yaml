# Part I of the slides. The slides name their algorithms without giving them, so every sampled
# verdict here is on a reconstruction.

- id: halg-noise-hierarchy
  source: slides
  location: PAC Learning with Other Noise
  statement: >-
    Random classification noise is Massart noise with $\eta(x)=\eta$ everywhere, and Massart noise
    is agnostic noise with $\mathrm{OPT}\le\eta$.
  note: Our oracles are held to it, sector by sector, within four standard errors.
  checks:
    constant:
      check: bound
      table: quantities
      rows: { quantity: flip-rate, case: constant }
      value: abs(value - eta)
      at_most: 4 * sqrt(eta * (1 - eta) / n)
      control: { rows: { case: quadrant } }
    bounded:
      check: bound
      table: quantities
      rows: { quantity: flip-rate, case: [constant, quadrant, worst] }
      value: value
      at_most: eta + 4 * sqrt(eta * (1 - eta) / n)
      control: { rows: { case: ramp } }
    agnostic:
      check: bound
      table: quantities
      rows: { quantity: least-error }
      value: value
      at_most: eta
      control: { at_most: eta / 2 }

- id: halg-sample-fact
  source: slides
  location: Prior Work, Fact
  statement: >-
    Computation aside, $\mathrm{poly}(d,1/\epsilon)$ examples give error $\mathrm{OPT}+\epsilon$.
  note: Tried by exact risk minimization in the plane, under random and Massart noise.
  checks:
    excess:
      check: slope
      table: guarantee
      rows: { learner: erm, marginal: circle }
      y: max(noisy_error - opt, 0)
      x: samples
      big_o: 1 / sqrt(samples)
      margin: 0.1
      control: { rows: { learner: average } }

- id: halg-realizable
  source: slides
  location: Prior Work, realizable model
  statement: Without noise, a linear program learns halfspaces within the VC bound.
  checks:
    guarantee:
      check: failure-rate
      table: guarantee
      rows: { learner: linear-program, eta: 0 }
      holds: noisy_error <= 2 * (d * log2(2 * exp(1) * samples / d) + log2(20)) / samples
      delta: 0.1
      control: { rows: { eta: 0.2 } }

- id: halg-rcn-bfkv
  source: slides
  location: Prior Work, random noise
  statement: Halfspaces can be learned in polynomial time under random classification noise.
  note: >-
    The first check runs a perceptron that needs a margin. In the second, the decision list with
    outlier removal stands in for the margin-free algorithm of Blum, Frieze, Kannan and Vempala.
  checks:
    with-a-margin: &promise
      check: failure-rate
      table: guarantee
      rows: { learner: rcn-perceptron, noise: rcn }
      holds: noisy_error <= eta + epsilon
      delta: 0.1
      control: { rows: { learner: rcn-perceptron-uncorrected } }
    without-a-margin:
      <<: *promise
      rows: { learner: decision-list-ellipsoid, noise: rcn }
      control: { holds: noisy_error <= eta }

- id: halg-agnostic-hardness
  source: slides
  location: Prior Work, agnostic model
  statement: Even weak agnostic learning of halfspaces is intractable.
  not_testable: A cited hardness result, about all efficient algorithms.

- id: halg-massart-priority
  source: slides
  location: Massart Noise, Open
  statement: >-
    Sloan's misclassification noise is Massart noise, and before 2019 no distribution-free learner
    reached non-trivial error in subexponential time.
  not_testable: A statement about the literature.

- id: halg-dgt-theorem
  source: slides
  location: Main Algorithmic Result
  statement: >-
    Under any marginal and Massart noise of at most $\eta$, error $\eta+\epsilon$ is reached in
    time $\mathrm{poly}(d,b,1/\epsilon)$, where $b$ is the bit length.
  figure: massart_sweeps
  checks:
    with-a-margin: &on_the_lift
      <<: *promise
      rows: &list { learner: decision-list, marginal: lift, noise: massart, eta: 0.2, samples: 1e4 }
      control: { rows: { learner: convex-leaky-relu } }
    without-a-margin: &on_the_ladder
      <<: *promise
      rows: &ellipsoid { learner: decision-list-ellipsoid, marginal: ladder, noise: massart }
      control: { rows: { learner: convex-logistic } }

- id: halg-dgt-decision-list
  source: slides
  location: Main Algorithmic Result, Remarks
  statement: >-
    The hypothesis is a decision list of halfspaces: each rule classifies one region, and the next
    is trained on what is left.
  note: Each returned list is replayed on its sample.
  figure: list_regions
  checks:
    no-point-twice:
      check: bound
      table: guarantee
      rows: *list
      value: overlap
      at_most: 1e-9
      control: { value: first_mass }
    several-rules:
      check: bound
      table: guarantee
      rows: *list
      value: rules
      at_least: 2
      control: { at_least: 1 / (epsilon * margin) }

- id: halg-massart-opt
  source: slides
  location: Main Algorithmic Result, Remarks
  statement: The least error of any classifier is $\mathrm{OPT}=\mathbf{E}[\eta(x)]$.
  note: The proof is point by point. All 256 classifiers of 8 points are also tried.
  tuned: false
  checks:
    proof: { check: proof, proof: least-error, control: { case: stronger } }
    enumeration:
      check: bound
      table: quantities
      rows: { quantity: least-error }
      value: abs(value - opt)
      at_most: 1e-12
      control: { value: abs(value - eta) }

- id: halg-dgt-lemma-1
  source: slides
  location: Lemma 1
  statement: No convex surrogate learns halfspaces with a margin under Massart noise.
  note: >-
    Five losses can only illustrate it. Normalizing the Triple's rows rescues all five; lifting its
    points to the sphere defeats them again.
  checks:
    minimizers:
      check: bound
      table: quantities
      rows: { quantity: [triple-error, triple-lifted-error] }
      value: value
      at_least: 1 / 2
      control: { rows: { quantity: triple-normalized-error } }
    gap: # the solver is accurate to 1e-8
      check: bound
      table: quantities
      rows: { quantity: triple-gap }
      value: value
      at_least: 1e-4
      control: { at_least: 0.01 }
    samples:
      <<: *on_the_lift
      rows:
        <<: *list
        learner: [convex-hinge, convex-logistic, convex-squared, convex-exponential, convex-leaky-relu]
      holds: noisy_error > eta + epsilon
      control: { rows: { learner: decision-list } }

- id: halg-dgt-lemma-2
  source: slides
  location: Lemma 2
  statement: >-
    For the LeakyReLU minimizer with $\lambda=\eta+\epsilon$, some region $|w\cdot x|\ge T$ has
    mass at least $\epsilon\gamma$ and conditional error at most $\eta+\epsilon$.
  note: The control asks it of the whole space.
  tuned: false
  figure: list_regions
  checks:
    region:
      check: bound
      table: quantities
      rows: { quantity: good-region }
      value: value
      at_least: epsilon * gamma
      control: { at_least: 0.999 }
    minimizer: # the region is that of a true minimizer
      check: bound
      table: quantities
      rows: { quantity: leaky-relu-excess, case: our minimizer }
      value: value
      at_most: 1e-6
      control: { rows: { case: the mean } }

- id: halg-dgt-identify-region
  source: slides
  location: Summary of Approach
  statement: The region of Lemma~2 can be found from examples.
  checks:
    first-rule:
      <<: *on_the_lift
      holds: first_error <= eta + epsilon and first_mass >= epsilon * margin
      control: { holds: first_error <= eta + epsilon and first_mass >= 0.999 }

- id: halg-blum-challenge
  source: slides
  location: Massart Noise, Blum's question
  statement: >-
    A disjunction under Massart noise of rate $0.01$ can be learned to error $0.49$, which convex
    surrogates miss.
  note: >-
    The LeakyReLU minimizer puts half of the mass exactly on its boundary, and is left out.
    Normalizing the rows rescues every loss on this instance.
  checks:
    exact:
      check: bound
      table: quantities
      rows: { quantity: blum-list-error }
      value: value
      at_most: eta + epsilon
      control: { rows: { quantity: blum-error } }
    surrogates:
      check: bound
      table: quantities
      rows: { quantity: blum-error, case: [hinge, logistic, squared, exponential] }
      value: value
      at_least: 0.49
      control: { rows: { quantity: blum-normalized-error } }
    samples:
      <<: *promise
      rows: { learner: decision-list, marginal: blum }
      control: { rows: { learner: convex-logistic } }

- id: halg-dunagan-vempala
  source: slides
  location: General Case, Lemma
  statement: >-
    From examples one finds an ellipsoid of mass at least $1/2$ in which no squared projection
    exceeds $\tilde O(db)$ times its mean.
  note: Mass and leverage are those of the true distribution.
  figure: bit_length
  checks:
    mass:
      <<: *on_the_ladder
      holds: kept >= 1 / 2
      control: { holds: kept >= 0.99 }
    leverage: &leverage
      check: slope
      table: guarantee
      rows: *ellipsoid
      y: leverage
      x: bits
      big_o: bits
      margin: 0.15
      control: { big_o: 1 }

- id: halg-dkt-bit-free
  source: slides
  location: General Case, second reduction
  statement: Another reduction needs $\mathrm{poly}(d,1/\epsilon)$ examples, whatever $b$ is.
  note: Double precision keeps the grid under 37 bits.
  figure: bit_length
  checks:
    guarantee:
      <<: *on_the_ladder
      rows: &forster { learner: decision-list-forster, marginal: ladder }
    with-a-threshold: &threshold
      <<: *promise
      rows: { learner: decision-list-forster, marginal: threshold }
      control: { holds: noisy_error <= opt }
    leverage:
      <<: *leverage
      rows: *forster
      big_o: 1
      control: { rows: { learner: decision-list-ellipsoid, noise: massart } }
    samples:
      <<: *leverage
      table: needed
      rows: *forster
      y: needed
      big_o: 1
      control: { rows: { learner: decision-list } }

- id: halg-ckmy-proper
  source: slides
  location: Subsequent Work, first Theorem
  statement: A polynomial-time learner that returns one halfspace also reaches $\eta+\epsilon$.
  note: This is FilterTron, which needs a margin; its margin-free form is not run.
  figure: massart_sweeps
  checks:
    guarantee:
      <<: *on_the_lift
      rows: { <<: *list, learner: filtertron }
      control: { rows: { learner: filtertron-no-filter } }
    with-a-threshold:
      <<: *threshold
      rows: { learner: filtertron, marginal: threshold }
      control: { holds: noisy_error <= opt / 2 }

- id: halg-later-perspectron
  source: slides
  location: After the slides
  statement: The Perspectron reaches $\eta+\epsilon$ with one halfspace, in one pass.
  note: Not on the slides; it is here as the state of the art.
  figure: massart_sweeps
  checks:
    guarantee:
      <<: *on_the_lift
      rows: { <<: *list, learner: perspectron }
      control: { rows: { learner: perspectron-no-denominator } }
    with-a-threshold:
      <<: *threshold
      rows: { learner: perspectron, marginal: threshold }
      control: { holds: noisy_error <= opt / 2 }

- id: halg-ckmy-sq
  source: slides
  location: Subsequent Work, second Theorem
  statement: >-
    A statistical-query learner needs time $d^{\Omega(\log(1/\epsilon))}$ to reach
    $\mathrm{OPT}+\epsilon$.
  not_testable: >-
    An asymptotic bound on all statistical-query algorithms. The report gives an illustration,
    which is no evidence for it.

- id: halg-boosting-theorem
  source: slides
  location: Boosting, Theorem
  statement: >-
    A Massart weak learner with advantage $\gamma$ can be boosted to error $\eta+\epsilon$ in time
    $\mathrm{poly}(d,1/\gamma,1/\epsilon)$.
  note: The booster has the amended stopping rule. Advantage and flip rates are exact.
  figure: boosting
  checks:
    guarantee: &boosted
      <<: *promise
      rows: { learner: [massart-boost, massart-boost-rectangles] }
      control: { holds: noisy_error <= opt / 2 }
    advantage:
      <<: *boosted
      holds: advantage > 0
      control: { holds: advantage > 1 / 4 }
    reweighted-noise:
      check: bound
      table: guarantee
      rows: { learner: [massart-boost, massart-boost-rectangles] }
      value: flip_rate
      at_most: 1 / 2 - epsilon / (8 * eta + 2 * epsilon)
      control: { rows: { learner: massart-boost-no-withholding } }

- id: halg-step-boosting-stop
  source: slides
  location: Boosting, the cited article's stopping rule
  statement: >-
    When the booster's measure has fallen to $\eta$, its error is at most $\eta+\epsilon$.
  note: >-
    A step of the article that the slides cite, not of the slides. The step $\rho$ is at most an
    eighth of the weak learner's advantage $\gamma$, as the article asks.
  tuned: false
  erratum:
    key: boosting-stopping-rule
    severity: gap
    summary: >-
      The article's Lemma 29 takes a joint probability for a conditional one. The booster must also
      check its error before it stops.
    used_by: The boosting theorem that the slides cite. The slides do not state the rule.
    affects_rate: false
  checks:
    error: &stop
      check: bound
      table: quantities
      rows: { quantity: stopping-rule, case: published }
      when: gamma >= 8 * rho
      value: value
      at_most: eta + epsilon
      control: { at_most: eta }

- id: halg-step-boosting-stop
  reading: repaired
  source: slides
  location: Boosting, the cited article's stopping rule
  statement: >-
    If it also waits for an estimated error of at most $\eta+\epsilon$, it stops with that error on
    the same example. That it always stops is not proved.
  checks:
    error:
      <<: *stop
      rows: { quantity: stopping-rule, case: amended }
      control: { rows: { case: published } }

- id: halg-boosting-optimal
  source: slides
  location: Boosting, Remark
  statement: No black-box booster improves on $\eta+\epsilon$.
  not_testable: A bound on all black-box boosters.
