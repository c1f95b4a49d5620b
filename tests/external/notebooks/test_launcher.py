"""notebooks/start serves the notebooks with both kernels."""

import json
import os
import secrets
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

from source import NOTEBOOKS


class Launcher(unittest.TestCase):
    def start(self, *arguments):
        """Starts the launcher, and returns a function that fetches one of its server's pages."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        token = secrets.token_hex()
        private = {f"JUPYTER_{name}_DIR": folder.name for name in ("RUNTIME", "CONFIG", "DATA")}
        server = subprocess.Popen(
            [NOTEBOOKS / "start", *arguments, "--no-browser", "--log-level=ERROR"],
            cwd=folder.name,
            env={**os.environ, **private, "JUPYTER_TOKEN": token},
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        announcement = Path(folder.name) / f"jpserver-{server.pid}.json"
        deadline = time.monotonic() + 1800
        while not (announcement.exists() and announcement.read_text().endswith("}")):
            self.assertIsNone(server.poll(), "the launcher ended")
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.2)
        address = json.loads(announcement.read_text())["url"]
        return lambda page: opener.open(f"{address}{page}?token={token}", timeout=60)

    def test_it_opens_the_first_notebook_in_the_language_asked_for(self):
        fetch = self.start("zh")
        self.assertIn("/lab/tree/zh/1-the-puzzle.ipynb", fetch("").url)
        self.assertEqual(json.load(fetch("api/contents/zh/1-the-puzzle.ipynb"))["type"], "notebook")
        kernels = json.load(fetch("api/kernelspecs"))["kernelspecs"]
        self.assertLessEqual({"rust", "rivercross"}, set(kernels))

    def test_a_wrong_call_prints_the_usage(self):
        result = subprocess.run([NOTEBOOKS / "start", "french"], capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("usage", result.stdout)
