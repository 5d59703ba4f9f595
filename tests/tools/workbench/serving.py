"""A workbench on a free port of this machine, with folders of its own."""

import base64
import http.client
import json
import os
import pathlib
import re
import subprocess


class Workbench:
    def __init__(self, home, **variables):
        self.store = pathlib.Path(home, "data/pzl/workbench")
        environment = {**os.environ, "XDG_DATA_HOME": f"{home}/data", "XDG_CACHE_HOME": f"{home}/cache", **variables}
        self.process = subprocess.Popen([os.environ["PZL"], "serve", "--no-browser"], env=environment, text=True,
                                        stdout=subprocess.PIPE)
        self.address, port, self.root = re.search(r"(http://127\.0\.0\.1:(\d+)(/\w+/))",
                                                  self.process.stdout.readline()).groups()
        self.port = int(port)

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(30)

    def begin(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path if path.startswith("/") else self.root + path, body,
                           {"Connection": "close", **{name.replace("_", "-"): text for name, text in headers.items()}})
        return connection.getresponse()

    def ask(self, *arguments, **headers):
        with self.begin(*arguments, **headers) as response:
            response.body = response.read()
            return response

    def call(self, *words, **more):
        """The events of a call, merged into one map. The output is joined."""
        lines = self.ask("POST", "call", json.dumps({"words": words, **more})).body.split(b"\n")
        events = [json.loads(line) for line in lines if line]
        merged = {key: value for event in events for key, value in event.items()}
        return {**merged, "output": b"".join(base64.b64decode(event.get("output", "")) for event in events)}
