"""Counts the public maps of coloured regions, read in place, and some larger boards of the
torus and superqueens, against their published counts.

Then has a real SAT solver find every model of `queens cnf`, for random boards under every rule.
"""

import json
import os
import random
import subprocess
from pathlib import Path

QUEENS = os.environ.get("QUEENS", "target/release/queens")
LEVELS = Path("../shared/data/regions/levels.jsonl")
PUBLISHED = Path("crates/queens/tests/data/rules.json")
SATISFIABLE, UNSATISFIABLE = 10, 20
#: The solver starts afresh for each model, so boards with more solutions than this are passed over.
MOST_MODELS = 30


def run(*command: str, text: str = "", statuses: tuple[int, ...] = (0,)) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    if done.returncode not in statuses:
        raise SystemExit(f"{' '.join(command)}: status {done.returncode}\n{text}{done.stderr}")
    return done.stdout


def expect(what: object, found: object, expected: object) -> None:
    if found != expected:
        raise SystemExit(f"{what}: found {found}, not {expected}")


def models(formula: str) -> list[list[int]]:
    """The columns of each model. Each is shut out by all its variables, so a double would show."""
    lines = [line.split() for line in formula.splitlines()]
    columns = {line[2]: int(line[4]) for line in lines if line[:2] == ["c", "square"]}
    variables = next(line[2] for line in lines if line[0] == "p")
    clauses = [" ".join(line) for line in lines if line[0] not in ("c", "p")]
    found: list[list[int]] = []
    while len(found) <= MOST_MODELS:
        text = "\n".join([f"p cnf {variables} {len(clauses)}", *clauses, ""])
        answer = run("cadical", "-q", text=text, statuses=(SATISFIABLE, UNSATISFIABLE))
        if "UNSATISFIABLE" in answer:
            break
        model = [word for word in answer.split()[2:] if word != "v"]
        found.append([columns[literal] for literal in model if literal in columns])
        clauses.append(" ".join(str(-int(literal)) for literal in model))
    return sorted(found)


def agree(board: list[str], text: str) -> int | None:
    """The number of solutions, on which the listing and the solver must agree, if they are few."""
    listing = ["list", *board, "--format=columns", f"--limit={MOST_MODELS + 1}"]
    lines = run(QUEENS, *listing, text=text, statuses=(0, 1)).splitlines()
    if len(lines) > MOST_MODELS:
        return None
    listed = [[int(column) for column in line.split()] for line in lines]
    expect(f"{board} {text}", models(run(QUEENS, "cnf", *board, text=text)), listed)
    return len(listed)


def main() -> None:
    levels = [json.loads(line) for line in LEVELS.read_text().splitlines()]
    maps = ["\n".join(level["rows"]) + "\n\n" for level in levels]
    counts = run(QUEENS, "count", "-", "--rules=regions", text="".join(maps)).split()
    expect(f"the number of maps in {LEVELS}", len(levels), 120)
    for level, count in zip(levels, counts, strict=True):
        expect(f"level {level['level']}", int(count), level["solutions"])

    published = json.loads(PUBLISHED.read_text())
    for table, n in [("torus", 19), ("knight", 16), ("knight", 18), ("unique knight", 17)]:
        flags = [f"--rules={table.split()[-1]}", *["--unique"] * ("unique" in table)]
        expect(
            f"{table} {n}", run(QUEENS, "count", str(n), *flags).strip(), published[table][str(n)]
        )

    chance = random.Random(1)
    sizes = {"classic": [6, 8], "torus": [5, 7, 8, 11], "knight": [10, 11, 12], "regions": []}
    for rule, choices in sizes.items():
        outcomes = []
        for _ in range(16):
            text = "" if choices else chance.choice(maps)
            n = chance.choice(choices) if choices else len(text.split())
            board = [str(n) if choices else "-", f"--rules={rule}"]
            for flag in ["--queen"] * chance.randrange(2) + ["--block"] * chance.randrange(n):
                board.append(f"{flag}={chance.randint(1, n)},{chance.randint(1, n)}")
            outcomes.append(agree(board, text))
        solvable = sum(bool(outcome) for outcome in outcomes)
        expect(f"whether {rule} had boards of both kinds", solvable >= 3 and 0 in outcomes, True)
        print(f"{rule}: the models are the solutions, on {16 - outcomes.count(None)} boards")

    # Lines this long are encoded as chains.
    for board in (["17", "--rules=torus"], ["20", "--rules=knight"]):
        model = run("cadical", "-q", text=run(QUEENS, "cnf", *board), statuses=(SATISFIABLE,))
        n, true = int(board[0]), [int(word) for word in model.split() if word.isdecimal()]
        columns = [str((variable - 1) % n + 1) for variable in true if 0 < variable <= n * n]
        run(QUEENS, "check", "-", "--base=1", "--board", *board, text=" ".join(columns))
    print(f"regions: {len(levels)} counts are right")


if __name__ == "__main__":
    main()
