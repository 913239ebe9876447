"""Bad input raises an ordinary exception that names the cause. A panic would be neither type."""

import re

import pytest

import n_queens

VALUE_ERRORS = {
    "count(0)": "size 0 is out of range",
    "count(-1)": "size -1 is out of range",
    "count(33)": "from 1 to 32",
    "count(10**30)": f"size {10**30} is out of range",
    "count(10**9999)": "digits",
    "count(Board(99, queens=['a1']))": "98 rows have no queen",
    "count(8, threads=0)": "0 threads is out of range",
    "count(8, threads=-2)": "threads cannot be negative",
    "count(8, method='magic')": "choose from",
    "count(8, method='lanes')": "does not count",
    "count(8, kernel='sse')": "unknown kernel",
    "[count(8, kernel=k) for k in ('neon', 'avx2')]": "this CPU lacks",
    "count(20, memory='1K')": "least",
    "count(8, memory='lots')": "512M",
    "count(8, memory=-1)": "negative",
    "count(Board(8, queens=['a1']), unique=True)": "open board",
    "solutions(33)": "from 1 to 32",
    "solutions(8, limit=-1)": "limit cannot be negative",
    "solutions_array(8, method='halves')": "does not list",
    "solve(10**8 + 1)": "from 1 to 100000000",
    "solve(8, seed=2**64)": "seed is too large",
    "solve(8, timeout=0)": "above 0",
    "solve(8, timeout=float('nan'))": "above 0",
    "solve(10_001).rows()": "from 1 to 10000",
    "leetcode.Solution().solveNQueens(33)": "from 1 to 32",
    "leetcode.Solution().totalNQueens(10**30)": "out of range",
    "Board(8, queens=[(8, 0)])": "counting from 0, that square is (8, 0)",
    "Board(8, blocked=[(0, 2**64 - 1)])": "off the board",
    "Board(8, queens=[(-1, 0)])": "a row cannot be negative",
    "Board(8, queens=[(1, 2, 3)])": "pair",
    "Board(8, queens=['1,2'])": "pair",
    "Board(8, queens=['z9'])": "z9",
    "Board(10**6, blocked=[(0, 0)])": "from 1 to 10000",
    "Board.parse('')": "empty",
    "Board.parse('.Q..\\n...\\nQ...\\n..Q.')": "line 2",
    "Board.parse('Q', mark={'ab': 'queen'})": "length 1",
    "Board.parse('Q', input_base=2)": "base",
    "Board.parse('Q', size=0)": "size 0",
    "Solution([0, 1])": "row 0, column 0 and at row 1, column 1 attack",
    "Solution([])": "too few",
    "Solution([7])": "off the board",
    "check([2, 4, 1, 3])": "off the board",
    "check([2**64 - 1])": "off the board",
    "check([])": "size 0",
    "check('2 4 1 3\\n3 1 4 2')": "one board",
    "check_all([], 33)": "from 1 to 32",
    "draw()": "no board",
    "draw([0], board=4)": "size 1, not 4",
    "draw([0], coordinates='polar')": "choose from",
    "draw([0]).save('board.jpg')": "must end in .svg or .png",
    "draw([0], width=10**6).to_png()": "width 1000000 is out of range",
    "draw(*[[0]] * 1001)": "at most 1,000 boards",
    "Picture('<svg/>').to_png()": "draw it again",
    "trace(33)": "from 1 to 32",
    "trace(8, steps=0)": "0 steps is out of range",
    "trace(8, method='halves')": "choose from",
    "trace(8, seed=1)": "min-conflicts",
    "trace(4).save('page.txt')": "must end in .html",
    "to_text([], format='prose')": "choose from",
    "to_text([], base=2)": "choose from 0, 1",
    "to_cnf(10_001)": "at most 10000",
    "estimate(33)": "from 1 to 32",
    "estimate(20, seconds=-1)": "above 0",
    "shards(8, 0)": "0 shards is out of range",
    "shards(8, 10**12)": "out of range",
    "Shard(8, 4, 4)": "no shard 4 of 4",
    "merge([])": "no journal or shard",
}

TYPE_ERRORS = {
    "count('8')": "a size or a Board, not str",
    "count(8.0)": "not float",
    "count(None)": "not NoneType",
    "count(8, threads='2')": "threads must be an integer",
    "count(8, method=1)": "str",
    "count(8, progress=1)": "progress",
    "count(8, journal=1)": "int",
    "solve(8, timeout='1')": "str",
    "leetcode.Solution().solveNQueens('4')": "integer",
    "Board(8.5)": "the size must be an integer",
    "Board(8, queens=(4, 1))": "pair",
    "Board(8, queens='b4')": "list",
    "Board(8, queens=[(0.5, 1)])": "a row must be an integer",
    "Board.parse(8)": "str or bytes",
    "Solution([1, 3, 0, 2])['a']": "integer",
    "check(8)": "not iterable",
    "check([None])": "a column must be an integer",
    "check(['Q', 0])": "expected str",
    "draw([0], title=1)": "str",
    "to_text(8)": "a Solution or an iterable of them, not int",
    "to_text(solve(3))": "not NoneType",
    "to_text([[1, 3, 0, 2]])": "Solution(columns), not list",
    "write_cnf(4, 1)": "a path or an open file, not int",
    "merge([92])": "counted shards",
    "merge(shards(8, 2))": "not Shard",
}


@pytest.mark.parametrize("call", [*VALUE_ERRORS, *TYPE_ERRORS])
def test_bad_input(call):
    with pytest.raises(ValueError if call in VALUE_ERRORS else TypeError) as caught:
        eval(call, vars(n_queens).copy())
    assert (VALUE_ERRORS | TYPE_ERRORS)[call] in str(caught.value)


OFF_BOARD = (
    "a square is off the board: counting from 0, that square is {}, but rows and columns end at 3"
)
NO_SQUARE = "a square is a (row, column) pair or a chess square such as 'b4', not \"{}\""

PLACES = {
    "Board(4, queens=[(4, 0)])": OFF_BOARD.format((4, 0)),
    "Board(4, blocked=[(0, 4)])": OFF_BOARD.format((0, 4)),
    "check([2, 4, 1, 3])": OFF_BOARD.format((1, 4)),
    "check_all([[2, 4, 1, 3]], 4)": OFF_BOARD.format((1, 4)),
    "draw([2, 4, 1, 3])": OFF_BOARD.format((1, 4)),
    "Solution([2, 4, 1, 3])": "the queen at row 1, column 4 is off the board",
    "Solution([])": "too few queens: 0 of 1, and row 0 has none",
    "Board(4, queens=['corner'])": NO_SQUARE.format("corner"),
    "Board(4, queens=['a0'])": NO_SQUARE.format("a0"),
    "Board(4, queens=['0,0'])": NO_SQUARE.format("0,0"),
    "Board(4, queens=['e1'])": "e1 is off the board: squares run from a1 to d4",
}


@pytest.mark.parametrize("call", PLACES)
def test_messages_count_from_0(call):
    with pytest.raises(ValueError, match=f"^{re.escape(PLACES[call])}$"):
        eval(call, vars(n_queens).copy())
