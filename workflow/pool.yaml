- learner: abl
  marginal: sphere
  noise: label
  made_for: xnone
  attacks:
  - tilted elsewhere=0.0023 high=-0.00453 high_slope=3.97 low=2.35 low_slope=-0.175 outer_high=5.78 outer_high_slope=2.75 outer_low=-0.439 outer_low_slope=0.457 outer_weight=0.168 placement=random
- learner: abl
  marginal: sphere
  noise: malicious
  made_for: xnone
  attacks:
  - swing anchor=0.0 depth_0=0.999 depth_1=0.704 last_band=3.0 length_0=0.843 length_1=20.0 length_2=4.01 longest=20.0 placement=random psi_0=3.14 psi_1=0.0 psi_2=0.0
  - aim active=1.73 anchor=0.0 depth=0.999 early_length=15.9 early_reach=1.28 early_size=0.314 last_band=3.0 lean=0.54 length=0.514 placement=random reach=2.0 size=0.718
