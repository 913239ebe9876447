"""Today's command merges, audits, resumes and completes the journals that the release writes."""

import json
import os
import subprocess
from pathlib import Path

import pytest

# Every numbering of units, on odd, even, open and constrained boards.
COUNTS = [
    "13 --method halves",
    "14 --method halves",
    "13 --method halves --queen 4,2 --block 1,6",
    "13 --numbering halves-2",
    "14 --numbering halves-2",
    "10 --method bitmask",
    "11 --method flags --block 1,1",
    "12 --method cover --queen 4,2 --block 1,6",
]


@pytest.mark.parametrize("count", COUNTS)
def test_a_whole_journal_gives_its_total_and_is_left_alone(count, old, new):
    total = old.prints(f"count {count} --journal j")
    written = Path("j").read_bytes()
    assert new.prints("merge j --audit 100000") == total
    assert new.prints(f"count {count} --journal j") == total
    assert Path("j").read_bytes() == written
    now, was = (json.loads(command.prints("merge j --json")) for command in (new, old))
    assert now.items() >= was.items()


@pytest.mark.parametrize("count", COUNTS)
def test_shards_begun_by_the_release_are_finished_today(count, old, new):
    Path("all").mkdir()
    shard = [f"count {count} --shard {index}/3 --journal all/{index}" for index in range(3)]
    old.prints(shard[0])
    old.prints(shard[1])
    torn = Path("all/1").read_bytes()[:-5]
    Path("all/1").write_bytes(torn)
    now, was = new("merge all --json"), old("merge all --json")
    assert now.returncode == was.returncode == 3
    assert json.loads(now.stdout).items() >= json.loads(was.stdout).items()

    new.prints(shard[1])
    new.prints(shard[2])
    assert Path("all/1").read_bytes().startswith(torn[: torn.rindex(b"\n")])
    assert new.prints("merge all") == old.prints(f"count {count}")


def test_a_shard_of_size_26_resumes_to_the_values_of_the_release(old, new):
    shard = "count 26 --shard 777/1000000 --threads 1 --journal"
    old.prints(f"{shard} whole --numbering halves-1")
    lines = Path("whole").read_text().splitlines(keepends=True)
    Path("begun").write_text("".join(lines[:2]))
    new.prints(f"{shard} begun")
    resumed = Path("begun").read_text().splitlines()
    assert len(lines) == 4
    assert [line.split()[:3] for line in resumed] == [line.split()[:3] for line in lines]


def test_the_release_still_merges_and_resumes_todays_journals(old, new):
    count = "count 12 --method flags --threads 3 --journal j"
    new.prints(count)
    merged = json.loads(old.prints("merge j --audit 3 --json"))
    assert (merged["count"], merged["damaged"]) == ("14200", 0)
    Path("j").write_bytes(Path("j").read_bytes()[:-5])
    old.prints(count)
    merged = json.loads(new.prints("merge j --json"))
    assert merged["count"] == "14200"
    assert merged["undated_records"] > 0


def test_a_batch_script_of_the_release_runs_todays_command(old, new):
    script = old.prints(f"slurm 12 --shards 2 --dir all --threads 1 --program '{new.path}'")
    Path("script").write_text(script)
    for first in "01":
        task = os.environ | {"SLURM_ARRAY_TASK_ID": "0"}
        subprocess.run(["sh", "script", first], env=task, check=True)
    assert new.prints("merge all") == "14200\n"
