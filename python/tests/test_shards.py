"""Shards, journals and merging."""

import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone
from zlib import crc32

import pytest

import n_queens
from n_queens import Board, MissingShardsError, Shard, ShardCount, merge, shards


def sent(value):
    return pickle.loads(pickle.dumps(value))


@pytest.fixture(scope="module")
def parts():
    return [sent(sent(shard).count()) for shard in shards(13, 5)]


@pytest.mark.parametrize("board", [1, 3, 14, Board(12, queens=["c3"], blocked=["a5"])])
@pytest.mark.parametrize("pieces", [1, 2, 7])
def test_any_executor_can_count_the_shards(board, pieces):
    with ThreadPoolExecutor(3) as executor:
        assert merge(executor.map(Shard.count, shards(board, pieces))) == n_queens.count(board)


def test_shards_are_values(parts):
    assert {sent(Shard(13, 2, 5)), Shard(Board(13), 2, 5)} == {parts[2].shard}
    assert b"_shards" not in pickle.dumps(parts[0])


def test_order_and_repeats_do_not_matter(parts):
    assert merge(parts[::-1] + parts[:2], audit=2) == 73712
    assert merge(parts, unique=True) == 9233


def test_missing_shards_are_named(parts):
    with pytest.raises(MissingShardsError, match="shards 0,4 of 5") as caught:
        merge(parts[1:4])
    assert (sent(caught.value).missing, caught.value.shards) == ([0, 4], 5)


def test_a_survey_tells_the_share_and_audits_what_is_there(parts):
    standings = [n_queens.survey(parts[:done], audit=1) for done in range(1, 6)]
    assert [standing.count for standing in standings] == [None] * 4 + [73712]
    assert [standing.share for standing in standings] == pytest.approx(
        [0.2, 0.4, 0.6, 0.8, 1], abs=0.1
    )
    some = sent(standings[1])
    assert (some.board, some.missing, some.shards) == (Board(13), (2, 3, 4), 5)
    assert some.audited_records == 1
    assert n_queens.survey(parts).audited_records == 0


def test_a_survey_tells_how_the_count_was_made(parts):
    standing = sent(n_queens.survey([*parts, parts[0], parts[1].shard.count()]))
    assert (standing.runs, standing.versions) == (6, (n_queens.__version__,))
    assert standing.started <= standing.ended <= datetime.now(timezone.utc)
    assert list(standing.cpu_models.values()) == [standing.cpu_seconds]
    assert standing.share_twice == standing.share_confirmed == pytest.approx(0.2, abs=0.1)
    assert standing.estimate == pytest.approx(73712, abs=2 * standing.estimate_margin)
    assert (standing.modulus, standing.doubtful, standing.compared) == (8, False, None)


def test_two_counts_are_compared(parts):
    other = [shard.count(numbering="cover-1") for shard in shards(13, 2)]
    assert merge(parts, compare=other, unique=True) == 9233
    standing = n_queens.survey(parts, compare=other[:1])
    assert (standing.count, standing.compared.missing, standing.share_compared) == (73712, (1,), 0)
    with pytest.raises(MissingShardsError):
        merge(parts, compare=other[:1])
    with pytest.warns(RuntimeWarning, match="as copies do"):
        merge(parts, compare=parts)


def test_a_total_that_cannot_be_right_is_refused():
    subject = b"queens-journal 1 size=8 queens= blocked= numbering=openings-1 units=64"
    header, record = subject + b" shard=0/1", b"0 64 93 flags"
    journal = b"%s %08x\n%s %08x\n" % (header, crc32(header), record, crc32(subject + record))
    with pytest.raises(ValueError, match="the total 93 cannot be right"):
        merge([ShardCount(Shard(8, 0, 1), journal)])


def test_an_audit_checks_cells_as_the_commands_does(queens, tmp_path):
    n_queens.count(13, journal=tmp_path / "journal")
    ours = n_queens.survey(tmp_path, audit=1000)
    its = json.loads(queens("merge", tmp_path, "--audit", 1000, "--json"))
    assert ours.audited_records == its["audited"] > 0
    assert min(ours.audited_cells, its["audited_cells"]) > 0


@pytest.mark.parametrize("numbering", ["halves-1", "halves-3", "cover-1", "openings-1"])
def test_the_numbering_is_chosen(numbering, tmp_path):
    counted = [shard.count(numbering=numbering) for shard in shards(11, 3)]
    assert n_queens.count(11, numbering=numbering, journal=tmp_path / "journal") == 2680
    for standing in map(n_queens.survey, (counted, tmp_path)):
        assert (standing.numbering, standing.count) == (numbering, 2680)


def test_an_estimate_takes_a_puzzle_and_suggests_shards():
    board = Board(10, queens=["c3"])
    assert n_queens.estimate(board).count == n_queens.count(board)
    found = n_queens.estimate(21, seconds=0.3, threads=1, numbering="halves-1", time_limit=10)
    assert (found.method, found.numbering) == ("halves", "halves-1")
    assert found.shards >= found.seconds / 10
    assert n_queens.estimate(8).shards is None


def test_another_boards_shard_is_refused(parts):
    with pytest.raises(ValueError, match="shard 0/5 is a journal of"):
        merge([*parts[1:], Shard(12, 0, 5).count()])


def test_a_damaged_result_gives_no_total(parts):
    header, records = parts[0].journal.split(b"\n", 1)
    damaged = ShardCount(parts[0].shard, header + b"\n1" + records)
    with pytest.warns(RuntimeWarning, match="line 2"), pytest.raises(MissingShardsError):
        merge([damaged, *parts[1:]])


def test_results_and_journals_are_the_same_thing(parts, tmp_path):
    (tmp_path / "0.journal").write_bytes(parts[0].journal)
    journalled = parts[1].shard.count(journal=tmp_path / "1.journal")
    assert merge([tmp_path, *parts[2:]]) == merge([parts[0], journalled, *parts[2:]]) == 73712
    with pytest.raises(MissingShardsError, match="2,3,4"):
        merge(str(tmp_path))


def test_a_stopped_count_resumes(tmp_path):
    journal, slow = tmp_path / "journal", {"method": "pairwise", "threads": 1}
    with pytest.raises(ZeroDivisionError):
        n_queens.count(12, journal=journal, progress=lambda done, total: 1 / (done == 0), **slow)
    recorded = journal.read_bytes()
    assert n_queens.count(12, journal=journal) == merge(journal) == 14200
    assert recorded.count(b"\n") > 1
    assert journal.read_bytes().startswith(recorded)


def test_damage_is_told_before_the_count_goes_on(tmp_path):
    journal = tmp_path / "journal"
    n_queens.count(13, journal=journal)
    journal.write_bytes(journal.read_bytes().replace(b"\n", b"\n1", 1))
    with pytest.warns(RuntimeWarning, match="line 2") as caught, pytest.raises(ZeroDivisionError):
        n_queens.count(13, journal=journal, progress=lambda done, total: 1 / 0)
    assert caught[0].filename == __file__


def test_a_file_system_without_locks_is_a_warning(tmp_path):
    source = b"#include <errno.h>\nint flock(int file, int how) { errno = ENOLCK; return -1; }"
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-"], input=source, cwd=tmp_path, check=True)
    count = [sys.executable, "-c", "import n_queens; print(n_queens.count(8, journal='journal'))"]
    for preload in ("", str(tmp_path / "a.out")):
        environment = os.environ | {"LD_PRELOAD": preload}
        ran = subprocess.run(count, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert ran.stdout == "92\n"
        assert ("RuntimeWarning: journal cannot be locked" in ran.stderr) == bool(preload)


def test_a_file_that_is_no_journal_is_left_alone(tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("my notes\n")
    with pytest.raises(ValueError, match="not a journal"):
        n_queens.count(8, journal=notes)
    assert notes.read_text() == "my notes\n"
    with pytest.raises(FileNotFoundError, match="absent"):
        n_queens.count(8, journal=tmp_path / "absent" / "journal")


@pytest.mark.parametrize(("rules", "count"), [("torus", 4524), ("knight", 1876)])
def test_other_rules_have_shards_journals_and_estimates(rules, count, parts, tmp_path):
    counted = [sent(shard).count() for shard in shards(13, 3, rules=rules)]
    standing = n_queens.survey(counted, audit=2)
    assert (standing.count, standing.rules, standing.board) == (count, rules, Board(13))
    assert n_queens.count(13, rules=rules, journal=tmp_path / "j") == count
    assert merge(tmp_path) == n_queens.estimate(13, rules=rules).count == count
    with pytest.raises(ValueError, match=f"{rules} rule"):
        merge([*counted, *parts])
