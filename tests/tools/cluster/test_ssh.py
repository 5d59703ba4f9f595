"""tools/cluster through a real sshd, which listens on loopback only and keeps its keys in a scratch folder."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PZL = os.environ["PZL"]
SSHD = shutil.which("sshd", path=os.environ["PATH"] + ":/usr/sbin")
PRIVILEGE_SEPARATION = Path("/run/sshd")
SKIPPED = 77

SERVER = """ListenAddress 127.0.0.1:{port}
HostKey {here}/host
AuthorizedKeysFile {here}/user.pub
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
DisableForwarding yes
ForceCommand cd {here}/home && HOME={here}/home && eval "$SSH_ORIGINAL_COMMAND"
"""

CLIENT = """Host *
HostName 127.0.0.1
Port {port}
IdentityFile {here}/user
IdentitiesOnly yes
IdentityAgent none
UserKnownHostsFile {here}/known
BatchMode yes
ControlMaster auto
ControlPath {here}/control
ControlPersist 2
"""

# Stands in for pzl on the worker. While the file `armed` exists, the second shard is killed once it has done its work
# and written half of the result.
WORKER = """#!/bin/sh
for shard; do :; done
[ -n "$SSH_CONNECTION" ] && echo "$shard" >> {here}/started
if [ "$shard" = 2/3 ] && [ -e {here}/armed ]; then {pzl} "$@" | head -c 200; kill -KILL $$; fi
exec {pzl} "$@"
"""


class SshTest(unittest.TestCase):
    def setUp(self) -> None:
        self.here = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/tmp")))
        (self.here / "home").mkdir()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        for key in ("host", "user"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.here / key], check=True)
        (self.here / "known").write_text(f"[127.0.0.1]:{port} {(self.here / 'host.pub').read_text()}")
        for name, text in (("server", SERVER), ("client", CLIENT), ("worker", WORKER)):
            (self.here / name).write_text(text.format(here=self.here, port=port, pzl=PZL))
        (self.here / "worker").chmod(0o755)
        server = self.enterContext(subprocess.Popen([str(SSHD), "-D", "-e", "-f", self.here / "server"],
                                                    stderr=subprocess.PIPE, text=True))
        self.addCleanup(server.terminate)
        assert server.stderr
        self.assertIn("Server listening on 127.0.0.1", server.stderr.readline())

    def count(self) -> tuple[subprocess.CompletedProcess[str], list[str]]:
        command = [str(ROOT / "tools/cluster"), "count", "piece-fitting", "soma 3x3x3", "--shards", "3", "--to", "json",
                   "--sshlogin", f"1/ssh -F {self.here}/client worker", "--remote-pzl", str(self.here / "worker"),
                   "--", "--disassemble"]
        done = subprocess.run(command, cwd=self.here, env={**os.environ, "HOME": str(self.here)}, text=True,
                              capture_output=True, check=False)
        self.assertTrue((self.here / "started").exists(), done.stderr)
        started = sorted((self.here / "started").read_text().split())
        (self.here / "started").unlink()
        return done, started

    def test_a_worker_is_killed_and_the_resumed_run_has_the_exact_totals(self) -> None:
        (self.here / "armed").touch()
        done, started = self.count()
        self.assertEqual((done.returncode, done.stdout, started), (2, "", ["1/3", "2/3", "3/3"]), done.stderr)
        (self.here / "armed").unlink()
        done, started = self.count()
        self.assertEqual((done.returncode, started), (0, ["2/3"]), done.stderr)
        whole = subprocess.check_output([PZL, "solve", "piece-fitting", "soma 3x3x3", "--count", "--disassemble",
                                         "--get", "count.separable"])
        self.assertEqual(json.loads(done.stdout)["count"], {"all": 11520, "distinct": 240, "separable": int(whole)})


if __name__ == "__main__":
    if not (SSHD and all(map(shutil.which, ("ssh", "parallel", "rsync")))):
        print("skipped: sshd, ssh, rsync or GNU parallel is not installed")
        sys.exit(SKIPPED)
    if os.geteuid() == 0:  # only root's sshd needs the folder, which its service would have made
        PRIVILEGE_SEPARATION.mkdir(exist_ok=True)
    unittest.main()
