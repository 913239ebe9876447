"""Every suite passes the real command on small boards, and fails one that lies."""

import pytest

SUITES = [
    ("count --sizes 7-8 --methods auto,flags --kernels auto,portable --threads 1,2", 12),
    ("constrained --sizes 9", 2),
    ("list --sizes 3,8 --formats grid,leetcode,columns,jsonl,fen --threads 1,2", 20),
    ("start-up", 3),
    ("ask --sizes 9 --samples 20 --percents 30 --listings 8", 6),
    ("slow-reader --sizes 10,18 --seconds 1", 2),
    ("solve --sizes 1000", 2),
    ("completions --boards 300:10,1000:500", 2),
    ("shapes --boards diamond:32:19,hole:32:13", 2),
    ("check --sizes 1000 --listings 8", 4),
    ("test --languages py", 2),
    ("grade --submissions 2", 3),
    ("journal --sizes 12", 3),
    ("large --sizes 15 --shards 4 --kernels auto,portable --caps none,64M", 4),
    ("large --sizes 14 --shards 4 --numberings halves-1,halves-2 --caps none", 2),
    ("large --sizes 12 --project 1 --numberings auto,halves-1", 4),
    ("puzzles --sizes 6,8 --boards 200", 2),
    ("shards --sizes 14 --shards 5", 1),
    ("estimate --sizes 12", 2),
    ("screenshot", 1),
    ("generate --sizes 7 --difficulties easy,hard --seeds 2", 2),
    ("python --count 12 --leetcode 7 --array 9", 6),
]

LIES = [
    ("ask --sizes 8 --listings 6", '$Q "$@" | sed s/^4,8/5,8/', "the sum of each line"),
    ("ask --sizes 8 --listings 6", '$Q "$@" | sed "9s/.*/1 2 3 4 5 6 7 8/"', "wrong samples"),
    ("ask --sizes 8 --listings 6", '$Q $(echo "$@" | sed "s/skip 45/skip 44/")', "the rank is"),
    ("screenshot", """$Q "$@" | sed 's/"A"/"B"/' """, "the map is"),
    ("generate --sizes 9 --difficulties hard", '$Q $(echo "$@" | sed s/hard/easy/)', "difficulty"),
    ("journal --sizes 8", '$Q "$1" "$2"', "the count is '92', not '12'"),
    ("shards --sizes 14 --shards 2", '$Q $(echo "$@" | sed s,=1/2,=0/2,)', "status 3"),
    (
        "large --sizes 14 --shards 2",
        'case "$*" in *192M) set -- $1 15 $3 $4 $5; esac; $Q "$@"',
        "journal of",
    ),
    ("large --sizes 8 --project 1", '$Q "$@" | sed s/92/920/', "far from 92"),
    ("puzzles --boards 200", '$Q "$@" | sort', "the count of board"),
    ("estimate --sizes 8", '$Q "$@" | sed s/92/920/', "far from 92"),
    ("count --sizes 8", '$Q "$@" | sed s/92/920/', "the count is '920'"),
    ("count --sizes 8", '$Q "$@"; exit 7', "status 7"),
    ("constrained --sizes 9", '$Q "$1" "$2"', "the count is '352'"),
    ("list --sizes 8", '$Q "$@" | sed 50d', "is 91, not 92"),
    ("list --sizes 8", '$Q "$@" | sort -r', "the first solution"),
    ("list --sizes 8 --formats leetcode", '$Q "$@" --limit 91', "is 728, not 736"),
    ("start-up", '$Q "$@" | rev', "the first solution"),
    ("test --languages py", '$Q "$@" --sizes 1..8', "sizes that passed"),
    ("grade --submissions 2", '$Q "$@" | sed 2d', "sizes that passed"),
    ("slow-reader --sizes 11", '$Q "$@" | sed "2000s/.*/1 2/"', "line 2000"),
    ("shapes --boards diamond:8:7", '$Q "$@"', "the list of solutions"),
    ("solve --sizes 50", '[ $1 = check ] && exec $Q "$@"; seq -s " " 50', "faults"),
    (
        "completions --boards 300:10",
        '[ $1 = check ] && exec $Q "$@"; $Q solve 300 $3 $4 $5',
        "given",
    ),
    (
        "check --sizes 50 --listings 8",
        '[ $1 = list ] || exec $Q "$@"; $Q "$@" --limit 9',
        "status 1",
    ),
]


@pytest.mark.parametrize(("words", "row_count"), SUITES)
def test_the_real_command_passes(bench, words, row_count):
    status, rows = bench(words)
    assert [(row["status"], len(row["seconds"])) for row in rows] == [("ok", 1)] * row_count
    assert status == 0


@pytest.mark.parametrize(("words", "lie", "complaint"), LIES)
def test_a_wrong_answer_fails(bench, script, words, lie, complaint):
    liar = script("liar", f'[ "$1" = --version ] && exec $Q --version\n{lie}')
    status, rows = bench(words, queens=liar)
    assert status == 1
    assert any(complaint in row["note"] and not row["seconds"] for row in rows), rows


def test_a_released_build_does_the_same_work_beside_ours(bench, script):
    liar = script("liar", '$Q "$@" | sed s/92/920/')
    status, rows = bench("count --sizes 7-8 --threads 1", "--released", liar)
    programs = [(row["program"], row["status"]) for row in rows]
    ours, theirs = "queens", "released queens"
    assert programs == [(ours, "ok"), (theirs, "ok"), (ours, "ok"), (theirs, "wrong")]
    assert status == 1


@pytest.fixture
def puzzles(tmp_path):
    """Two small sets in CSPLib's layout. The two solutions of size 4 avoid both long diagonals."""
    files = {
        "blocked/a.param": "letting n = 4\nletting blocks = [[1,2],\n]\n",
        "blocked/b.param": "letting n = 4\nletting blocks = [[1,2],\n[1,3],\n]\n",
        "blocked/expected.tsv": "file\tsolvable\na.param\tyes\nb.param\tno\n",
        "diagonals/a.param": "n = 4\nnumdiags = 4\ndiags = [[3, 0], [3, 1], [0, 1], [2, 0]]\n",
        "diagonals/expected.tsv": "file\tfirst\tsolvable\na.param\t3\tyes\na.param\t4\tno\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_csplib(bench, script, puzzles):
    right = script("right", "for f; do $Q solve $f >&2 && echo $f yes || echo $f no; done")
    others = [f"--rival=right={right} {{files}}", "--rival=optimist=echo yes"]
    others.append(f"--sat=pessimist={script('sat', 'exit 20')} {{file}}")
    status, rows = bench("csplib", "--csplib", puzzles, *others)
    both = [("queens", "ok"), ("right", "ok")]
    expected = [*both, ("optimist", "wrong"), ("pessimist", "wrong"), *both] * 2
    assert [(row["program"], row["status"]) for row in rows] == expected
    assert status == 1
