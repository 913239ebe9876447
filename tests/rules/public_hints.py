"""Reads the public screenshots, and explains the public maps of coloured regions, all in place."""

import json
from pathlib import Path

from public_maps import LEVELS, QUEENS, expect, run

SCREENSHOTS = Path("../shared/data/screenshots")


def main() -> None:
    pictures = sorted(SCREENSHOTS.glob("*.png"))
    expect(f"the number of pictures in {SCREENSHOTS}", len(pictures), 5)
    for picture in pictures:
        read = json.loads(run(QUEENS, "hint", str(picture), "--rules=regions", "--json"))
        found = [label for row in read["map"] for label in row]
        typed = "".join(picture.with_suffix(".txt").read_text().split())
        expect(picture, [found.index(it) for it in found], [typed.index(it) for it in typed])
        expect(f"the moves on {picture}", read["moves"], {"queens": [], "crosses": []})

    levels = [json.loads(line) for line in LEVELS.read_text().splitlines()]
    maps = "".join("\n".join(level["rows"]) + "\n\n" for level in levels)
    lines = run(QUEENS, "hint", "-", "--rules=regions", "--all", "--json", text=maps).splitlines()
    graded = []
    for level, hints in zip(levels, map(json.loads, lines), strict=True):
        name, is_unique = f"level {level['level']}", level["solutions"] == 1
        expect(f"whether {name} has several solutions", hints["several_solutions"], not is_unique)
        queens = sorted(step["queen"] for step in hints["steps"] if step["queen"])
        if is_unique:
            graded.append(hints["difficulty"] is not None)
            solve = ["solve", "-", "--rules=regions", "--format=columns"]
            answers = run(QUEENS, *solve, text="\n".join(level["rows"]))
            expect(name, [str(column) for _, column in queens], answers.split())
    expect("whether 99 in 100 need no guess", 100 * sum(graded) >= 99 * len(graded) > 0, True)
    print(f"hints: {len(pictures)} pictures are read, and {sum(graded)} maps need no guess")


if __name__ == "__main__":
    main()
