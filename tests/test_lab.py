"""run_trial, measure_tolerance and their commands, with learners and attacks of a user's own."""

import doctest
import inspect
import re

import numpy as np
import pytest
from helpers import instance
from sklearn.linear_model import LogisticRegression

import halfspaces
from halfspaces import Band, learners, measure_tolerance, run_trial
from halfspaces.cli import main
from halfspaces.core.geometry import rotate
from halfspaces.core.learning import Stage

EXPORTS = [name for name in halfspaces.__all__ if name != "__version__"]


def mean(oracle, task, n=2_000):
    x, y = oracle.labelled(n)
    return y @ x


@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_has_a_full_docstring_whose_example_runs(name):
    export = getattr(halfspaces, name)
    text = inspect.getdoc(export)
    parts = re.split(r"^(\w+)\n-+$", text, flags=re.M)
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    result = "Attributes" if inspect.isclass(export) else "Returns"
    assert {"Parameters", result, "References", "Examples"} <= sections.keys()
    described = re.findall(r"^(\w+) : ", sections["Parameters"], flags=re.M)
    assert described == list(inspect.signature(export).parameters)
    example = doctest.DocTestParser().get_doctest(text, {}, name, None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


def test_a_trial_round_by_round(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # no project folder
    trial = {"d": np.int64(8), "epsilon": 0.003, "eta": 0.0003, "attack": "pin"}
    run = run_trial("abl", **trial, constants={"m": {"plus": 140}})
    assert run == run_trial("abl", **trial, constants={"m": {"plus": 140}})
    assert run != run_trial("abl", **trial, constants={"m": {"plus": 140}}, seed=1)
    assert list(run.rounds.query("phase == 'main'")["k"]) == list(range(1, 10))
    assert run.error == pytest.approx(run.rounds["error"].iloc[-1]) and run.error < 0.003
    per_round = halfspaces.lab.arguments.defaults()["learners"]["abl"]["m"]["per_dimension"] * 8
    assert run.labels == (per_round + 140) * len(run.rounds) + 200


@pytest.mark.parametrize(
    ("learner", "marginal", "noise", "most"),
    [
        ("abl", "gaussian", "massart", 0.1),
        ("averaging", "sphere", "rcn", 0.1),
        ("averaging", "threshold", "massart", 0.3),
        ("sigmoid", "gaussian", "label", 0.1),
        ("decision-list", "cube", "malicious", 0.2),
        (LogisticRegression(), "sphere", "label", 0.1),
        (mean, "gaussian", "tsybakov", 0.1),
    ],
)
def test_any_learner_meets_any_noise(learner, marginal, noise, most):
    assert 0 < run_trial(learner, marginal, noise, d=6, epsilon=0.1, eta=0.02).error < most


def test_a_function_is_scored_like_the_weights_that_it_uses():
    def as_function(oracle, task):
        w = mean(oracle, task, n=100)
        return lambda x: np.sign(x @ w)

    expected = run_trial(mean, constants={"n": 100}, epsilon=0.1).error
    assert run_trial(as_function, epsilon=0.1).error == pytest.approx(expected, rel=0.05)


def test_a_failed_run_has_a_status_and_no_error():
    run = run_trial("abl", constants={"c": 0.01})
    assert run.status == "infeasible" and np.isnan(run.error)


def test_a_band_is_the_same_set_whatever_the_length_of_its_normal():
    def learn(oracle, task):
        band = Band([3, 0, 0, 4], 0.5)
        x = oracle.draw(2_000, band)
        assert 0.099 < np.abs(x @ [0.6, 0, 0, 0.8]).max() < 0.1
        assert oracle.reveal(x[:, 0] > 0).shape == ((x[:, 0] > 0).sum(),)
        return x[0]

    assert run_trial(learn, "gaussian", d=4).draws == pytest.approx(2_000 / 0.0797, rel=0.1)


@pytest.mark.parametrize("announced", ["nothing", "another band"])
def test_the_adversary_aims_at_the_band_whatever_is_announced(announced):
    source = instance(d=40).source(0.002, "far", {})
    problem = source.problem
    if announced == "another band":
        source.stage = Stage("main", 2, problem.side, 1, 1, 1, 1)
    band = Band(
        rotate(problem.target, np.linalg.svd([problem.target, problem.side])[2][2], 0.02), 0.02
    )
    batch = source.draw(20_000, band)
    assert source.dirty.sum() == pytest.approx(0.002 * batch.draws, rel=0.1)  # none is wasted
    z = (batch.x * batch.y[:, None])[source.dirty]
    assert (z @ band.normal < -0.019).all() and (z @ problem.target < -0.1).all()


def test_a_learner_that_filters_in_private_gets_a_warning():
    def private(oracle, task):
        x = oracle.draw(3_000)
        return oracle.reveal(np.arange(1_000)) @ x[:1_000]

    with pytest.warns(UserWarning, match="without asking for a band"):
        assert measure_tolerance(private, d=4, epsilon=0.2).status == "bands-hidden"


def test_a_learner_is_not_handed_the_target():
    def learn(oracle, task):
        assert not vars(task.observer) and task.eta == 0
        return mean(oracle, task)

    assert run_trial(learn, eta=0.001).status == "ok"


@pytest.mark.parametrize(
    ("learn", "words"),
    [
        (lambda oracle, task: 1 / 0, "raised ZeroDivisionError"),
        (lambda oracle, task: np.full(5, np.nan), "NaN"),
        (lambda oracle, task: np.zeros(5), "zero vector"),
        (lambda oracle, task: np.ones((5, 1)), r"5 weights.*shape \(5, 1\)"),
        (lambda oracle, task: None, "returned None"),
        (lambda oracle, task: list("abcde"), "values of type"),
        (lambda oracle, task: lambda x: x[:, 0] > 0, "1 or -1"),
        (lambda oracle, task: lambda x: np.ones((len(x), 1)), "1 or -1"),
        (lambda oracle, task: lambda x: x[10**9], "raised IndexError"),
        (lambda oracle, task: oracle.draw(5, Band(np.ones(5), 0)), "width 0"),
        (lambda oracle, task: oracle.draw(5, Band(np.ones(5), np.nan)), "width nan"),
        (lambda oracle, task: oracle.draw(5, Band(np.ones(5), 1e-300)), "at least"),
        (lambda oracle, task: oracle.draw(5, Band(np.zeros(5), 1)), "normal is zero"),
        (lambda oracle, task: oracle.draw(5, Band(np.ones(4), 1)), r"shape \(4,\)"),
        (lambda oracle, task: oracle.draw(5, 0.1), "not a halfspaces.Band"),
        (lambda oracle, task: oracle.draw(2.5), "whole number"),
        (lambda oracle, task: oracle.draw(10**12), "whole number"),
        (lambda oracle, task: oracle.reveal([0]), "outside its latest draw"),
        (lambda oracle: None, "cannot be called with"),
    ],
)
def test_a_broken_learner_gets_a_clear_error(learn, words):
    with pytest.raises(ValueError, match=words):
        run_trial(learn, d=5, eta=0.001)


@pytest.mark.parametrize(
    ("noise", "attack", "words"),
    [
        ("malicious", lambda view: 1 / 0, "raised ZeroDivisionError"),
        ("malicious", lambda view: np.ones((view.count, 5)), r"must return \(x, y\)"),
        ("malicious", lambda v: (np.ones((v.count, 5)), np.zeros(v.count)), "1 or -1"),
        ("malicious", lambda v: (np.full((v.count, 5), 2), np.ones(v.count)), "off the sphere"),
        ("label", lambda view: None, "must return a function"),
        ("label", lambda view: lambda x: x[:, 0], "True or False"),
        ("label", lambda view: lambda x: x[:, 0] > 1.5, "flips a mass of"),
        ("rcn", lambda view: None, "malicious or label"),
    ],
)
def test_a_broken_attack_gets_a_clear_error(noise, attack, words):
    with pytest.raises(ValueError, match=words):
        run_trial(mean, noise=noise, d=5, eta=0.02, attack=attack)


@pytest.mark.parametrize("eta", [1e-2, 1e-7])
def test_a_label_attack_is_held_to_its_budget_at_any_scale(eta):
    def slab(mass):  # the Gaussian's density at 0 is 1 / 2.507
        return lambda view: Band(view.target, mass * 2.507 / 2).contains

    assert run_trial(mean, "gaussian", "label", eta=eta, attack=slab(eta)).status == "ok"
    with pytest.raises(ValueError, match="flips a mass"):
        run_trial(mean, "gaussian", "label", eta=eta, attack=slab(1.5 * eta))


def test_a_malicious_attacks_points_arrive_as_it_gave_them():
    def learn(oracle, task):
        x, y = oracle.labelled(5_000)
        dirty = (x == 7).all(axis=1)
        assert dirty.mean() == pytest.approx(0.1, abs=0.02) and (y[dirty] == -1).all()
        return x[0]

    def sevens(view):
        return np.full((view.count, view.d), 7), -np.ones(view.count)

    assert run_trial(learn, "gaussian", eta=0.1, attack=sevens).attack == "sevens"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"learner": "alb"}, "unknown learner 'alb'"),
        ({"learner": 3}, "learner must be"),
        ({"learner": LogisticRegression}, "not an instance"),
        ({"learner": "absent.py:learn"}, "no file absent.py"),
        ({"learner": "perspectron"}, "needs a margin"),
        ({"marginal": "gausian"}, "did you mean 'gaussian'"),
        ({"marginal": "lift"}, "takes rcn or massart"),
        ({"marginal": "lift", "noise": "rcn"}, "needs a continuous marginal"),
        ({"attack": "slab"}, "unknown attack 'slab'"),
        ({"attack": "pin scael=1"}, "did you mean 'scale'"),
        ({"constants": {"kapa": 1}}, "did you mean 'kappa'"),
        ({"constants": {"xi": 2}}, "xi"),
        ({"eta": 0.6}, "eta"),
        ({"epsilon": 0}, "epsilon"),
        ({"d": 2}, "at least 4"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        run_trial(**{"learner": "abl"} | arguments)


def test_the_trial_command(capsys):
    main(["trial", "abl", "--d", "6", "--eta", "0.001", "--constants", "xi=0.2", "n.plus=500"])
    *table, _, ending, _ = capsys.readouterr().out.splitlines()
    run = run_trial("abl", d=6, eta=0.001, constants={"xi": 0.2, "n": {"plus": 500}})
    assert len(table) == len(run.rounds) + 1 and f"error {run.error:.3g} " in ending
    with pytest.raises(SystemExit, match="KEY=VALUE"):
        main(["trial", "abl", "--constants", "xi"])


def test_the_list_has_a_line_on_everything(capsys):
    main(["list"])
    lines = [
        line.split(None, 1) for line in capsys.readouterr().out.splitlines() if line[:1] == " "
    ]
    names = {name for name, about in lines if len(about) > 15}
    assert {*learners.every(), "pin", "ramp", "cube", "lift", "tolerance", "band-moment"} <= names


def test_each_learner_has_its_own_name_and_a_configured_section(config):
    files = [file for file in learners._files() if "LEARNER = " in file.read_text()]
    assert len(learners.every()) == len(files)
    assert {one.section for one in learners.every().values()} - {None} == set(config["learners"])
