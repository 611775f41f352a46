# The paper's analysis on the sphere: Section 3 and Appendices B and C. In the table `quantities`,
# `value` is the true value of what a statement bounds. Each quantity is declared, with its
# symbols, in the file of its appendix under src/halfspaces/theory/paper.

- id: abl-app-b-initialisation
  source: paper
  location: Appendix B
  statement: >-
    Runs from a random $u$ and from $-u$, and a test on $O(\log(1/\delta))$ examples, give a start
    at an acute angle to the target.
  note: The test has the same size at every $d$. The control is $u$ itself.
  checks:
    acute:
      check: failure-rate
      table: rounds
      rows: { learner: abl, phase: main, k: 1 }
      holds: distance < sqrt(2)
      delta: 0.1
      control: { rows: { phase: start+ } }

- id: abl-eq-1
  source: paper
  location: Eq. 1
  statement: >-
    For every $C$, an interval within $C/\sqrt{d}$ of 0 has mass between positive constants times
    $\sqrt{d}$ times its length.
  tuned: false
  note: &off_the_sphere If $d < C^2$, the interval can lie off the sphere.
  checks:
    positive: &positive
      check: bound
      table: quantities
      rows: &intervals { quantity: interval-mass }
      value: value
      at_least: 1e-9
      control: { at_least: 0.3 }

- id: abl-eq-1
  reading: repaired
  source: paper
  location: Eq. 1
  statement: &when_large The same, for $d > C^2$.
  tuned: false
  checks: &interval_checks
    positive: { <<: *positive, when: d > C**2 }
    lower:
      check: slope
      table: quantities
      rows: *intervals
      when: d > C**2
      y: value
      x: d
      per: C
      omega: 1
      margin: 0.15
      control: { omega: sqrt(d) }
    upper: &at_most
      check: bound
      table: quantities
      rows: *intervals
      value: value
      at_most: 1 / sqrt(2 * pi)
      control: { at_most: 0.39 }

- id: abl-eq-2
  source: paper
  location: Eq. 2
  statement: On the unit sphere, $\Pr(u\cdot x > b) \le \frac{1}{2} e^{-db^2/2}$.
  tuned: false
  checks:
    cap:
      <<: *at_most
      rows: { quantity: cap-mass }
      at_most: exp(-d * b**2 / 2) / 2
      control: { at_most: exp(-d * b**2) / 2 }

- id: abl-eq-3
  source: paper
  location: Eq. 3
  statement: >-
    For each $c_6$ there is a $c_7$ such that, for $d \ge 4$, halfspaces at angle $\theta$ differ
    beyond margin $c_7\theta/\sqrt{d}$ on mass at most $c_6\theta$.
  tuned: false
  note: The value is the least $c_7$.
  checks: &margin_checks
    dimension: &bounded_in_d
      check: slope
      table: quantities
      rows: { quantity: least-margin }
      y: value
      x: d
      per: [c6, theta]
      big_o: 1
      margin: 0.15
      control: { big_o: 1 / sqrt(d) }
    angle: { <<: *bounded_in_d, x: 1 / theta, per: c6, margin: 0.1, control: { big_o: theta } }

- id: abl-c.1-angle
  source: paper
  location: Appendices C.1 and D.4, the step's angle
  statement: If $v_k \in B(w_{k-1}, r_k)$, then $\theta(w_{k-1}, v_k) \le r_k$.
  tuned: false
  checks:
    turn: &turn
      <<: *at_most
      rows: { quantity: largest-turn }
      at_most: r
      control: { at_most: r / 2 }

- id: abl-c.1-angle
  reading: repaired
  source: paper
  location: Appendices C.1 and D.4, the step's angle
  statement: The angle is at most $\arcsin r_k$, provided that $r_k < 1$.
  tuned: false
  checks:
    turn: { <<: *turn, at_most: asin(r), control: { at_most: r } }

- id: abl-c.1-decomposition
  source: paper
  location: Appendices C.1 and D.4, the error's parts
  statement: >-
    The error of $w_k$ is at most its error in the band times the band's mass, plus the masses
    outside the band on which $w_{k-1}$ differs from $w_k$ and from $w^*$.
  tuned: false
  note: >-
    The first term is exact by definition. The rest is computed for each recorded Gaussian round,
    by quadrature good to 0.1 percent.
  checks:
    outside:
      check: bound
      table: working_sets
      rows: { learner: abl, marginal: gaussian }
      when: k > 1
      value: error_outside
      at_most: 1.001 * strays + 1e-12
      control: { at_most: strays / 2 }

- id: abl-c.1-halving
  source: paper
  location: Appendix C.1, the induction
  statement: With high probability, the error after round $k$ is at most $2^{-(k+1)}$.
  figure: error_by_round
  checks:
    envelope: &every_round
      check: failure-rate
      table: working_sets
      rows: { learner: abl, marginal: sphere, scale: 1 }
      holds: error <= 2**-(k + 1)
      delta: 0.1
      control: { rows: { learner: abl-no-removal } }

- id: abl-step-c.1-kappa
  source: paper
  location: Appendix C.1, the choice of κ
  statement: In-band error $\kappa = 1/(8c_1c_2')$ brings the induction's bound to $2^{-(k+1)}$.
  tuned: false
  note: The factor $4c_1c_2'$ before it should be $8c_1c_2'$.
  checks:
    step: &step
      <<: *at_most
      rows: { quantity: induction-step, case: printed }
      at_most: 2**-(k + 1)
      control: { at_most: 2**-(k + 2) }

- id: abl-step-c.1-kappa
  reading: repaired
  source: paper
  location: Appendix C.1, the choice of κ
  statement: The same, with $\kappa = 3/(32c_1c_2')$.
  tuned: false
  checks:
    step: { <<: *step, rows: { quantity: induction-step, case: repaired } }

- id: abl-step-3.1-sigma
  source: paper
  location: Theorem 3.1, the variance bound
  statement: With $\sigma_k = r_k^2/(d-1) + b_{k-1}^2$, clean data meets Figure 2's cap $2\sigma_k^2$.
  tuned: false
  note: A slip of notation.
  checks:
    cap: &sigma
      <<: *at_most
      rows: { quantity: round-moment }
      at_most: 2 * (r**2 / (d - 1) + b**2)**2
      control: { at_most: 2 * (r**2 / (d - 1) + b**2)**3 }

- id: abl-step-3.1-sigma
  reading: repaired
  source: paper
  location: Theorem 3.1, the variance bound
  statement: That expression is $\sigma_k^2$.
  tuned: false
  checks:
    cap: { <<: *sigma, at_most: 2 * (r**2 / (d - 1) + b**2) }

- id: abl-thm-3.4
  source: paper
  location: Theorem 3.4 = C.1
  statement: >-
    If $\eta < 1/4$, Figure 2 keeps weight $1-\xi$ and brings every local second moment to at most
    $2(r^2/(d-1)+\gamma^2)$.
  tuned: false
  note: >-
    With all noise at one point orthogonal to $u$ and $\xi < \eta$, no weighting does. The value is
    what the dirty weight that must be kept contributes alone.
  checks:
    feasible:
      <<: *at_most
      rows: { quantity: unavoidable-moment }
      at_most: 2 * (r**2 / (d - 1) + gamma**2)
      control: { at_most: gamma**2 }

- id: abl-thm-3.4
  reading: repaired
  source: paper
  location: Theorem 3.4 = C.1
  statement: The same, under Theorem D.1's hypothesis $\xi > 2\eta$.
  note: >-
    Our cap is tighter than Eq. 4's. The moment comes from a maximizer that shares no search with
    Figure 2's.
  checks:
    recorded:
      <<: *every_round
      when: k > 1 and xi > 2 * dirty_share
      holds: weight_kept >= 1 - xi and moment <= min(cap, 2 * (r**2 + b**2))

- id: abl-lem-c.2
  source: paper
  location: Lemma C.2
  statement: >-
    In a band of half-width $\gamma$, every $a$ in the unit ball within $r$ of its normal has
    $\mathbf{E}(a\cdot x)^2 \le r^2/(d-1)+\gamma^2$.
  tuned: false
  checks:
    supremum:
      <<: *at_most
      rows: { quantity: in-band-moment }
      at_most: r**2 / (d - 1) + gamma**2
      control: { at_most: r**2 / d + gamma**2 }

- id: abl-lem-c.3
  source: paper
  location: Lemma C.3
  statement: >-
    From $\ell$ draws, no empirical second moment exceeds the true one by more than
    $O(\sqrt{d\log(\ell/\delta)(d+\log(1/\delta))/\ell})$.
  tuned: false
  checks:
    samples: &deviation
      check: slope
      table: quantities
      rows: { quantity: moment-deviation, marginal: sphere }
      y: value
      x: ell
      big_o: sqrt(d * log(ell / delta) * (d + log(1 / delta)) / ell)
      margin: 0.1
      control: { big_o: 1 / ell }
    dimension: { <<: *deviation, x: d, per: ell, margin: 0.15, control: { big_o: 1 / d } }

- id: abl-thm-3.2
  source: paper
  location: Theorem 3.2 = C.4
  statement: >-
    On the sphere, $w_k$ errs on at most a share $\kappa$ of the band of $w_{k-1}$, except with
    probability $\delta/(k+k^2)$.
  note: >-
    On rounds whose ball holds the target; $\kappa$ is what the repaired induction needs of our
    band, and the error is measured on fresh clean points.
  figure: shrinking_band
  checks:
    in-band:
      <<: *every_round
      when: k > 1 and distance <= r
      holds: band_error <= 3 * sqrt(2 * pi) / (16 * b * 2**k)

- id: abl-lem-3.3
  source: paper
  location: Lemma 3.3 = C.5
  statement: With $c_4 = c_1'$ and $c_1 = c_2'/2$, the target has $L(w^*) \le \kappa/12$.
  tuned: false
  note: Those constants make the proof's bound 1.
  checks:
    loss: &target_loss
      <<: *at_most
      rows: { quantity: target-loss, case: printed }
      at_most: kappa / 12
      control: { at_most: kappa / 1200 }

- id: abl-lem-3.3
  reading: repaired
  source: paper
  location: Lemma 3.3 = C.5
  statement: The same, with $c_4 = \kappa c_1c_1'/(6c_2')$.
  tuned: false
  checks:
    loss:
      <<: *target_loss
      rows: { quantity: target-loss, case: repaired }
      control: { rows: { case: printed } }

- id: abl-lem-c.6
  source: paper
  location: Lemma C.6
  statement: >-
    Round $k$ has at most $8c_1c_4\eta n_k2^k$ dirty points, except with probability
    $\delta/(6(k+k^2))$.
  tuned: false
  note: >-
    It multiplies by the band's constant where it should divide. The value is the exact chance of
    more, when every dirty point lands in the band.
  checks:
    binomial: &dirty
      <<: *at_most
      rows: { quantity: too-many-dirty, case: printed }
      at_most: delta / (6 * (k + k**2))
      control: { at_most: delta / (600 * (k + k**2)) }

- id: abl-lem-c.6
  reading: repaired
  source: paper
  location: Lemma C.6
  statement: The bound is $\eta n_k2^k/(c_1c_1')$; Lemma C.9 inherits the change.
  tuned: false
  checks:
    binomial:
      <<: *dirty
      rows: { quantity: too-many-dirty, case: repaired }
      control: { rows: { case: printed } }
    recorded:
      <<: *every_round
      when: k > 1 and eta * 2**k > 0.02
      holds: dirty_share <= 2 * eta * sqrt(2 * pi) * exp(b**2 * 4**k / 8) / b
      control: { holds: dirty_share <= 2 * eta }

- id: abl-lem-c.7
  source: paper
  location: Lemma C.7
  statement: For $w \in B(w_{k-1}, r_k)$ and all $x$, the hinge loss is at most $4\pi c_2\sqrt{d}/c_4$.
  tuned: false
  note: Here $c_1 = c_2 = c_4 = 1$.
  checks:
    loss: &largest
      <<: *at_most
      rows: { quantity: largest-loss, case: anywhere }
      at_most: 4 * pi * sqrt(d)
      control: { at_most: pi * sqrt(d) }

- id: abl-lem-c.7
  reading: repaired
  source: paper
  location: Lemma C.7
  statement: The same, for $x$ in the band and $2c_1+c_4 \le 3\pi c_2\sqrt{d}$.
  tuned: false
  checks:
    loss: { <<: *largest, rows: { quantity: largest-loss, case: in the band } }

- id: abl-lem-c.8
  source: paper
  location: Lemma C.8
  statement: The normalized weights $p$ are within total variation $\xi$ of uniform.
  tuned: false
  checks:
    extremes:
      <<: *at_most
      rows: { quantity: total-variation, case: repaired }
      at_most: xi
      control: { at_most: xi / 2 }
    recorded:
      check: bound
      table: working_sets
      rows: { learner: abl, marginal: sphere }
      value: variation
      at_most: 1 - weight_kept + 1e-12
      control: { at_most: (1 - weight_kept) / 2 + 1e-12 }

- id: abl-step-c.8-display
  source: paper
  location: Lemma C.8, first display
  statement: That distance equals $1-\sum_x \min(q(x), 1/|W|)$.
  tuned: false
  checks:
    identity: &identity
      <<: *at_most
      rows: { quantity: total-variation, case: printed }
      value: abs(value - display)
      at_most: 1e-12
      control: { value: abs(value - display / 2) }

- id: abl-step-c.8-display
  reading: repaired
  source: paper
  location: Lemma C.8, first display
  statement: The same, with $p$ for $q$.
  tuned: false
  checks:
    identity: { <<: *identity, rows: { quantity: total-variation, case: repaired } }

- id: abl-lem-3.5
  source: paper
  location: Lemma 3.5 = C.9
  statement: >-
    On the ball, $\ell(w,W_C) \le \ell(w,p) + c_1(\eta/\epsilon)(1+z_k/\tau_k) + \kappa/32$ and
    $\ell(w,p) \le 2\ell(w,W_C) + \kappa/32 + c_2\eta/\epsilon + c_3\sqrt{\eta/\epsilon}z_k/\tau_k$.
  note: We take the three constants as 1 and drop $\kappa/32$.
  checks:
    eq-9:
      <<: *every_round
      when: k > 1
      holds: clean_excess <= eta / epsilon * (1 + sqrt(r**2 + b**2) / tau)
      control: { holds: clean_excess <= 0 }
    eq-10:
      <<: *every_round
      when: k > 1
      holds: weighted_excess <= eta / epsilon + sqrt(eta / epsilon * (r**2 + b**2)) / tau
      control: { holds: weighted_excess <= -1 / 4 }

- id: abl-lem-c.10
  source: paper
  location: Lemma C.10
  statement: >-
    On the ball, $|L(w)-\ell(w,W_C)|$ and $|\ell(w,p)-\ell(w,T)|$ are at most $\kappa/32$, with
    high probability.
  note: >-
    The prescribed sample sizes are out of reach. At ours we test the level, and that both
    deviations fall as the root of the size.
  checks:
    level:
      <<: *every_round
      when: k > 1
      holds: max(clean_deviation, labelled_deviation) <= 3 * sqrt(2 * pi) / (512 * b * 2**k)
    eq-17: &root
      check: slope
      table: working_sets
      rows: { learner: abl, marginal: sphere }
      when: k > 1
      y: clean_deviation
      x: scale
      big_o: 1 / sqrt(scale)
      margin: 0.1
      control: { big_o: 1 / scale }
    eq-18: { <<: *root, y: labelled_deviation }

- id: abl-lem-f.1-a
  source: paper
  location: Lemma F.1(a)
  statement: >-
    On the sphere of radius $\sqrt{d}$, for every $C$, an interval in $[-C, C]$ has mass between
    positive constants times its length.
  tuned: false
  note: *off_the_sphere
  checks:
    positive: *positive

- id: abl-lem-f.1-a
  reading: repaired
  source: paper
  location: Lemma F.1(a)
  statement: *when_large
  tuned: false
  checks: *interval_checks

- id: abl-lem-f.1-b
  source: paper
  location: Lemma F.1(b)
  statement: On the sphere of radius $\sqrt{d}$, $\Pr(u\cdot x > t) \le \frac{1}{2} e^{-t^2/2}$.
  tuned: false
  checks:
    cap:
      <<: *at_most
      rows: { quantity: cap-mass }
      at_most: exp(-t**2 / 2) / 2
      control: { at_most: exp(-t**2) / 2 }

- id: abl-lem-f.3
  source: paper
  location: Lemma F.3
  statement: >-
    Lemma F.2 holds on the unit sphere for $d \ge 4$, with margin $c_2\alpha/\sqrt{d}$, as its
    planar projections are log-concave.
  tuned: false
  checks:
    <<: *margin_checks
    log-concave:
      <<: *at_most
      rows: { quantity: planar-curvature }
      when: d >= 4
      at_most: 1e-9
      control: { when: d < 4 }
