"""The planted bugs still fit the source, and name claims and tests that exist."""

import ast

import pytest
from helpers import ROOT

from sabotage import __main__ as command
from sabotage import bugs, verdicts

BUGS = bugs.every()


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_applies_and_changes_the_code(name):
    bug = BUGS[name]
    before, after = bug.path(ROOT).read_text(encoding="utf-8"), bug.planted(ROOT)
    assert ast.dump(ast.parse(after)) != ast.dump(ast.parse(before))
    for test in bug.tests:
        file, _, function = test.partition("::")
        assert f"def {function}" in (ROOT / "tests" / file).read_text(encoding="utf-8")


def test_every_check_that_is_named_has_rows(monkeypatch):
    monkeypatch.chdir(ROOT)
    plan = verdicts.small_plan()
    for bug in BUGS.values():
        for name, checks in bug.claims.items():
            for check in verdicts.narrowed(plan, name, checks).checks.values():
                assert any(job.may_hold(check.table, check.rows) for job in plan.jobs.values())


def test_a_bug_that_no_longer_fits_is_refused():
    stale = next(iter(BUGS.values())).model_copy(update={"old": "no such line"})
    with pytest.raises(ValueError, match="holds it 0 times"):
        stale.planted(ROOT)


def test_a_bug_that_is_tried_again_replaces_its_row(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "TABLE", tmp_path / "sabotage.csv")
    missed, page = {"area": "noise", "what": "Wrong.", "test": None}, tmp_path / "sabotage.md"
    command.record(missed | {"bug": "a"}, ["a", "b"])
    assert not page.exists()
    command.record(missed | {"bug": "b"}, ["a", "b"])
    assert "0 fail a test, and 2 do neither" in page.read_text(encoding="utf-8")
    command.record(missed | {"bug": "a", "test": "test_noise.py::test_it"}, ["a", "b"])
    assert "1 fail a test, and 1 do neither" in page.read_text(encoding="utf-8")
