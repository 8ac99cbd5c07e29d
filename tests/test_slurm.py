"""The job-array script on a real Slurm of one node, with a task killed and requeued.

It needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2, so it runs only
with TROPHIC_SLURM=1. The cluster has namespaces of its own, in which there is no network but
loopback, and all its processes end with the test.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from test_cli import CLI, ROOT

SKIPPED = 77
HOST = "node"
# The resolver ignores an interface that has only 127.0.0.1.
ADDRESS = "127.0.0.2"
SWEEP = ["--vary", "predators.count=10:50:10", "--replicates", "90", "--steps", "2000"]
CONFIGURATION = """ClusterName=trophic
SlurmctldHost={host}({address})
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmctldLogFile={folder}/slurmctld.log
SlurmdLogFile={folder}/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
MpiDefault=none
MailProg=/bin/true
NodeName={host} NodeAddr={address} CPUs=2
PartitionName=all Nodes={host} Default=YES State=UP
"""


def call(*command):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True,
                          check=True).stdout


def wait_for(what, probe):
    deadline = time.monotonic() + 300
    while not (found := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Cluster(unittest.TestCase):
    def start(self, *command):
        daemon = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(daemon.wait)
        self.addCleanup(daemon.kill)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        call("ip", "link", "set", "lo", "up")
        call("ip", "address", "add", f"{ADDRESS}/8", "dev", "lo")
        call("hostname", HOST)
        Path("hosts").write_text(f"127.0.0.1 localhost\n{ADDRESS} {HOST}\n")
        call("mount", "--bind", "hosts", "/etc/hosts")
        Path("slurm.conf").write_text(
            CONFIGURATION.format(host=HOST, address=ADDRESS, folder=folder.name))
        os.environ["SLURM_CONF"] = f"{folder.name}/slurm.conf"
        call("mungekey", "--keyfile", "munge.key")
        self.start("munged", "--foreground", "--force", *(
            f"--{option}={folder.name}/munge.{option.removesuffix('-file')}"
            for option in ("socket", "key-file", "pid-file", "seed-file")))
        wait_for("munged", Path("munge.socket").exists)
        self.start("slurmctld", "-D")
        self.start("slurmd", "-D")
        wait_for("the node", lambda: call("sinfo", "-h", "-o%T").strip() == "idle")

    def test_a_task_is_killed_and_requeued(self):
        job = call("sbatch", "--parsable", "--array=1-3", ROOT / "data/slurm/sweep.sbatch", 3,
                   "my parts", *SWEEP).strip()
        wait_for("some runs", lambda: any(
            path.stat().st_size > 5000 for path in Path().glob("my parts/part-2.csv.*")))
        call("scancel", "--batch", f"--signal={signal.SIGKILL.value}", f"{job}_2")
        wait_for("the other tasks", lambda: not call("squeue", "-h"))
        refusal = subprocess.run([CLI, "merge", *Path().glob("my parts/*.csv"), "-o", "all.csv"],
                                 capture_output=True, text=True, check=False)
        self.assertIn("part 2/3 is missing", refusal.stderr)

        call("scontrol", "requeue", f"{job}_2")
        call("scontrol", "update", f"JobId={job}_2", "StartTime=now")
        wait_for("the task", lambda: not call("squeue", "-h"))
        self.assertRegex(Path(f"slurm-{job}_2.out").read_text(), r"going on, with [1-9]\d* of 150")
        call(CLI, "merge", *Path("my parts").iterdir(), "--output", "all.csv")
        call(CLI, "sweep", *SWEEP, "--output", "whole.csv")
        self.assertEqual(Path("all.csv").read_bytes(), Path("whole.csv").read_bytes())


if __name__ == "__main__":
    if os.environ.get("TROPHIC_SLURM") != "1":
        sys.exit(SKIPPED)
    if os.getpid() != 1:
        os.execvp("unshare", ["unshare", "--net", "--uts", "--mount", "--pid", "--mount-proc",
                              "--kill-child", sys.executable, *sys.argv, "--inside"])
    if "--inside" not in sys.argv:
        sys.exit("This test has to make its own namespaces.")
    unittest.main(argv=sys.argv[:1])
