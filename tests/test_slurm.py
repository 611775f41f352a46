"""Opt-in, as root: HALFSPACES_TEST_SLURM=1 ./run tests tests/test_slurm.py

It needs Debian's slurmctld, slurmd, slurm-client and munge, and runs its own daemons on loopback.
"""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from helpers import SMALL, command, copy_project, products, snakemake

pytestmark = pytest.mark.skipif(not os.getenv("HALFSPACES_TEST_SLURM"), reason="opt-in")

CONFIGURATION = """\
ClusterName=local
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={home}/munge.socket
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SlurmdParameters=config_overrides
MinJobAge=43200
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes=localhost Default=YES State=UP
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "a daemon did not start"
        time.sleep(0.2)


@pytest.fixture
def cluster(monkeypatch):
    with ExitStack() as stack:

        def start(*daemon):
            process = stack.enter_context(subprocess.Popen(daemon))
            stack.callback(process.terminate)

        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        home.chmod(0o755)
        file = home / "slurm.conf"
        file.write_text(CONFIGURATION.format(home=home, ports=[free_port(), free_port()]))
        # The executor clears SLURM_CONF, which a cluster that keeps its file in /etc never needs.
        for name in ("srun", "sbatch"):
            script = f'#!/bin/sh\nSLURM_CONF={file} exec {shutil.which(name)} "$@"\n'
            (home / name).write_text(script)
            (home / name).chmod(0o755)
        monkeypatch.setenv("SLURM_CONF", str(file))
        monkeypatch.setenv("PATH", f"{home}:{os.environ['PATH']}:/usr/sbin")

        subprocess.run(["mungekey", "--create", f"--keyfile={home}/munge.key"], check=True)
        files = (f"--{kind}-file={home}/munge.{kind}" for kind in ("key", "pid", "seed"))
        start("munged", "--foreground", f"--socket={home}/munge.socket", *files)
        wait_for((home / "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D", "-N", "localhost")
        wait_for(lambda: "idle" in subprocess.getoutput("sinfo --noheader"))
        stack.callback(subprocess.call, ["scancel", "--partition=main"])
        yield


def test_the_cluster_gives_the_same_bytes_as_a_local_run(cluster, tmp_path):
    local, remote = (copy_project(tmp_path / name) for name in ("local", "remote"))
    snakemake(local, *SMALL)
    options = ["--profile", "profiles/slurm", "--slurm-status-command", "squeue"]
    options += ["--slurm-init-seconds-before-status-checks", "2"]
    subprocess.run(**command(remote, *SMALL, *options), check=True, timeout=1_200)
    states = subprocess.check_output(["squeue", "--noheader", "--states=all", "--format=%T"])
    assert len(states.split()) > 10 and set(states.split()) == {b"COMPLETED"}
    assert products(remote) == products(local)
