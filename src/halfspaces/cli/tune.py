"""Retunes the paper's algorithm, from the packaged constants. It prints, and changes no file."""

from halfspaces.lab.arguments import defaults
from halfspaces.problems.attacks import Candidate
from halfspaces.problems.setting import Setting
from halfspaces.trials import pool
from halfspaces.trials.listed import candidates, meeting
from halfspaces.trials.tuning import TUNED, Front, alternate

MOST_ROUNDS = 5


def main() -> None:
    config, fronts = defaults(), []
    for noise in ("malicious", "label"):
        known = candidates({"attacks": meeting(config, "abl", "sphere", noise)})
        pooled = pool.replayed(config["pool"], "sphere", noise)
        known += [Candidate.parse(attack, noise) for attack in pooled]
        fronts.append(Front(Setting(config["seed"], "sphere", noise, 20, 0.01), known))
    for step, constants, ratios in alternate(config["learners"]["abl"], fronts, MOST_ROUNDS):
        print(f"After {step}:", ", ".join(f"{key} = {constants[key]}" for key in TUNED))
        for front, ratio in zip(fronts, ratios, strict=True):
            print(f"  {front.setting.noise} {ratio:.3f}, by {front.attacks[0]}", flush=True)


if __name__ == "__main__":
    main()
