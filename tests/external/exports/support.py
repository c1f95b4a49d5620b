"""Running the program in a folder of the test's own."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

LANGUAGES = ["en", "zh"]
PUZZLES = ["new 3 3 2", "new 5 5 3", "new 4 4 2", "load wolf-goat-cabbage"]

AWKWARD = "load awkward.toml"
AWKWARD_TITLE = r"""</title><script>alert(1)</script> \input{x} "\N" &amp; $x^2$ 100% #1 ]]>"""
AWKWARD_KINDS = ["@it's $a_b^c~$ 9%", "-50%", "'x' 船夫"]


def squeezed(text: str) -> str:
    """Text without its white space, so that wrapping does not matter."""
    return "".join(text.split())


class InFolder(unittest.TestCase):
    """A test with an empty folder to export into."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copy(Path(__file__).with_name("awkward.toml"), self.folder)

    def call(self, *command: str) -> str:
        """What a program prints. It must succeed."""
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", errors="replace"
        )
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout[-2000:]}\n{done.stderr}")
        return done.stdout

    def answers(self, commands: str, lang: str = "en") -> list[dict[str, Any]]:
        """Each command's JSON."""
        program = os.path.abspath(os.environ["RIVERCROSS"])
        printed = self.call(program, "--json", "--lang", lang, "-c", commands)
        return [json.loads(line) for line in printed.splitlines()]

    def export(self, commands: str, name: str, lang: str = "en") -> Path:
        """The file that `export` writes after these commands."""
        self.answers(f"{commands}; export {name} overwrite", lang)
        return self.folder / name.split()[0]
