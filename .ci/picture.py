"""Prints the README's picture: what `knight-distance map` shows on a terminal, as SVG.

To make it again: python3 .ci/picture.py > docs/map.svg
"""

import os
import pty
import re
import subprocess

WALL = " ".join(f"{file}{rank}" for file in "ij" for rank in range(1, 8))
COMMAND = ["knight-distance", "map", "--board", "16x10", "--blocked", WALL, "d3"]
COLUMN, LINE = 9, 30


def terminal_lines(**variables: str) -> list[str]:
    """The output is far smaller than a terminal's buffer, so it can be read afterwards."""
    screen, terminal = pty.openpty()
    subprocess.run(COMMAND, stdout=terminal, env={"PATH": os.environ["PATH"], **variables}, check=True)
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(screen, 4096)
    return shown[:-1].decode().splitlines()


def colour(number: int) -> str:
    """A colour of the terminal's 6×6×6 cube."""
    levels = (number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6
    return "#" + "".join(f"{55 + 40 * level if level else 0:02x}" for level in levels)


def main() -> None:
    piped = subprocess.check_output(COMMAND, text=True).splitlines()
    if terminal_lines(NO_COLOR="1") != piped or terminal_lines(TERM="dumb") != piped:
        raise SystemExit("error: the map is coloured where colour is not wanted")
    lines, shapes, width = terminal_lines(NO_COLOR=""), [], 0
    for row, line in enumerate(lines):
        column = 1
        for shade, text in re.findall(r"(?:\x1b\[38;5;16;48;5;(\d+)m|\x1b\[0m)?([^\x1b]*)", line):
            if shade:
                box = f'x="{column * COLUMN}" y="{row * LINE + 8}" width="{len(text) * COLUMN}"'
                shapes.append(f'<rect {box} height="{LINE}" fill="{colour(int(shade))}"/>')
            for word in re.finditer(r"\S+", text):
                place = f'x="{(column + word.start()) * COLUMN}" y="{row * LINE + 28}"'
                ink = "" if shade else ' fill="#ddd"'
                shapes.append(f"<text {place}{ink}>{word[0]}</text>")
            column += len(text)
        width = max(width, column + 1)
    size = f'width="{width * COLUMN}" height="{len(lines) * LINE + 12}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="15">')
    print(f'<rect {size} fill="#222"/>', *shapes, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
