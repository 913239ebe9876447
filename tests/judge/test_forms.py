"""Files as people keep them. Each form passes, and fails once its search has a mistake."""

import os
import subprocess
from pathlib import Path

import pytest

# In each language, `ways` counts the solutions. Its `~(c | l | r)` is where the mistake is made.
PY = """
def ways(n, c, l, r):
    free = [1 << x for x in range(n) if ~(c | l | r) >> x & 1]
    return sum(ways(n, c | q, (l | q) << 1, (r | q) >> 1) for q in free) + (c + 1 >> n)
def boards(n, c, l, r):
    yield from [[]] * (c + 1 >> n)
    for x, q in [(x, 1 << x) for x in range(n) if ~(c | l | r) >> x & 1]:
        yield from ([x, *rest] for rest in boards(n, c | q, (l | q) << 1, (r | q) >> 1))
"""
BODY = """{
  int sum = c + 1 >> n;
  for (int q = 1; q < 1 << n; q *= 2)
    if ((~(c | l | r) & q) != 0) sum += ways(n, c | q, (l | q) << 1, (r | q) >> 1);
  return sum;
}
"""
C = f"int ways(int n, int c, int l, int r) {BODY}"
JS = f"function ways(n, c, l, r) {BODY.replace('int ', 'let ')}"
GO = """
func ways(n, c, l, r int) int {
	sum := (c + 1) >> n
	for q := 1; q < 1<<n; q *= 2 {
		if ^(c | l | r)&q != 0 { sum += ways(n, c|q, (l|q)<<1, (r|q)>>1) }
	}
	return sum
}
"""
RS = """
fn ways(n: i32, c: i32, l: i32, r: i32) -> i32 {
    let free = (0..n).map(|x| 1 << x).filter(|q| !(c | l | r) & q != 0);
    free.map(|q| ways(n, c | q, (l | q) << 1, (r | q) >> 1)).sum::<i32>() + ((c + 1) >> n)
}
"""
WAYS = "ways(n, 0, 0, 0)"
FIRST = "next(boards(n, 0, 0, 0), None)"
THREE = "for b in [*boards(n, 0, 0, 0), *[[-1] * n] * 3][:3]: print(*(c + 1 for c in b))"
FORMS = {
    "py prompt": f"{PY}n = int(input('Enter n: '))\nprint(n, 'queens:', {WAYS}, 'solutions')",
    "py cases": f"{PY}for _ in range(int(input())):\n n = int(input())\n print({WAYS})",
    "py argument": f"{PY}import sys\nn = int(sys.argv[1])\nprint({WAYS})",
    "py file": f"{PY}n = int(open('input.txt').read())\nprint({WAYS})",
    "py helpers": f"{PY}def print_board(b): pass\ndef solve(n): return [*boards(n, 0, 0, 0)]",
    "py printing": f"{PY}def go(n):\n for b in boards(n, 0, 0, 0): print(b)\ngo(8)",
    "py version 2": f"{PY}def solution(n): return long({WAYS})\nprint 'It is', solution(4)",
    "py global": f"{PY}found = []\ndef solution(n):\n found.append({WAYS})\n return sum(found)",
    "js input": f"{JS}const n = +require('fs').readFileSync('/dev/stdin'); console.log({WAYS});",
    "js module": f"{JS}export class Board {{ count(n) {{ return {WAYS}; }} }}",
    "js printing": f"{JS}function nQueens(n) {{ console.log({WAYS}); }}\nnQueens(8);",
    "ts export": f"{JS}export function totalNQueens(n: number): number {{ return {WAYS}; }}",
    "c program": f'{C}void main() {{ int n; scanf("%d", &n); printf("%d", {WAYS}); }}',
    "c printing": f'{C}void queens(int n) {{ printf("%d", {WAYS}); }} int main() {{ queens(8); }}',
    "cpp printing": f"{C}namespace w {{ struct A {{ void queen(int n) {{ cout << {WAYS}; }} }}; }}",
    "java nested": f"package a; class A {{ class B {{ int f(int n) {{ return {WAYS}; }} }} {C}}}",
    "java helper": f"""class Solution {{ static int[] size; static {C}
        static void nQueen(int row) {{ int n = size[row]; System.out.println({WAYS}); }}
        public static void main(String[] a) {{
            size = new int[] {{ new Scanner(System.in).nextInt() }}; nQueen(0); }} }}""",
    "go function": f"package week3\n{GO}func totalNQueens(n int) int {{ return {WAYS} }}",
    "go program": f"package main\n{GO}func main() {{ var n int; fmt.Scan(&n); fmt.Print({WAYS}) }}",
    "rs program": f"""{RS}fn main() {{
        let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!("{{}}", {WAYS}); }}""",
}
# One slow compiler is enough to show that a mistake in a compiled program is found.
SLOW = ("cpp", "java", "go", "rs")


@pytest.mark.parametrize("form", FORMS)
def test_a_right_program_passes(judge, form):
    report = judge(form.split()[0], FORMS[form], "--sizes", "1..6")
    assert report["ok"], report


@pytest.mark.parametrize("form", [form for form in FORMS if not form.startswith(SLOW)])
def test_its_mistake_is_found(judge, form):
    report = judge(form.split()[0], FORMS[form].replace("(c | l | r)", "(c | l)"))
    assert (report["failed_size"], report["likely_cause"]["kind"]) == (2, "one-diagonal")


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("a.py", f"{PY}def f(n): return {WAYS}\ndef g(n): return 1", "which of f, g"),
        ("a.py", f"{PY}n = 6\nprint({WAYS})", "--function"),
        ("a.py", f"{PY}def solveNQueens(row): return board[row]", "--function"),
        ("a.py", f"{PY}n = int(input())\nprint({FIRST})", "--expect one"),
        (
            "a.py",
            f"{PY}n, *start = int(input()), input(), input()\nprint({WAYS})",
            "reads more than",
        ),
        ("a.py", "input()\nprint('Hello')", "cannot judge"),
        ("a.py", f"{PY}n = int(input())\nprint({WAYS} if n > 3 else 'At least 4!')", "4..9"),
        ("a.py", f"{PY}n = int(input())\n{THREE}\nprint({WAYS})", "--sizes 6..9"),
        ("a.py", f"{PY}n = int(input())\nprint([0] * n)\nprint({FIRST})", "--expect one"),
        ("a.py", "import no_such_library\ndef totalNQueens(n): return 1", "needs a library"),
        ("a.py", "def totalNQueens(n): return len(xrange(n / 2))", "Python 2"),
        ("a.js", "const n = require('fs').readFileSync('n.dat');", "file that is not there"),
        ("a.rs", "impl super::Solver for Solution {}", "another file"),
    ],
)
def test_a_doubt_is_status_2(folder, name, source, words):
    Path(name).write_text(source)
    done = subprocess.run([os.environ["QUEENS"], "test", name], capture_output=True, text=True)
    assert (done.returncode, words in done.stderr) == (2, True), done
