"""Runs the `console` blocks of the given Markdown files, and compares what they print."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> None:
    commands = wrong = 0
    for page in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
                for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                    command, _, expected = example.partition("\n")
                    printed = subprocess.run(
                        ["bash", "-c", command], cwd=folder, text=True,
                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                    ).stdout
                    commands += 1
                    if printed != expected:
                        wrong += 1
                        print(f"{page}: `{command}` prints\n{printed}and not\n{expected}")
    print(f"{commands - wrong} of {commands} commands print what the manual says")
    sys.exit(wrong > 0 or commands == 0)


if __name__ == "__main__":
    main()
