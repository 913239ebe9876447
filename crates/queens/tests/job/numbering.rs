//! The choice of a numbering: by the counter, by a journal, or by the journals beside a new one.

use std::fs;
use std::path::Path;

use queens::job::{Journal, SlurmScript, merge};
use queens::{Method, Numbering, Textbook};

use super::*;

const BY_HALVES: [Numbering; 2] = [Numbering::Halves1, Numbering::Halves2];

fn numbered(numbering: Numbering) -> Counter {
    Counter::new().numbering(numbering)
}

/// Counts a shard into a journal of the folder, and gives the numbering that it took.
fn count_in(folder: &Path, shard: &Shard, counter: &Counter) -> Result<Numbering, Error> {
    let name = format!("{}-{}-of-{}", shard.puzzle().size(), shard.index(), shard.shards());
    let journal = Journal::open(folder.join(name), shard, counter)?;
    let numbering = journal.numbering();
    journal.finish().map(|_| numbering)
}

#[test]
fn every_numbering_counts_in_shards_that_pass_an_audit() {
    for &numbering in Numbering::ALL {
        assert_eq!(numbering.to_string().parse::<Numbering>().unwrap(), numbering);
        let (puzzle, solutions) = match numbering {
            Numbering::Lanes1 | Numbering::Cover2 => (under(Rules::Torus, open(17)), 140_692),
            _ => (open(9).into(), 352),
        };
        let mut merger = Merger::new().audit(2);
        for count in count_shards(&puzzle, 3, &numbered(numbering)) {
            assert_eq!(count.numbering(), numbering);
            merger.add(&count).unwrap();
        }
        let merged = merger.finish().unwrap();
        assert_eq!((merged.solutions, merged.numbering), (solutions, numbering));
    }
}

#[test]
fn a_numbering_that_does_not_suit_the_method_or_the_board_is_refused() {
    let refusal = |counter: Counter| counter.count(constrained(8)).unwrap_err().to_string();
    assert!(refusal(numbered(Numbering::Halves2)).contains("halves-2 is for open boards"));
    assert!(refusal(numbered(Numbering::Halves3)).contains("halves-3 is for open boards"));
    let clash = refusal(numbered(Numbering::Cover1).method(Textbook::Flags));
    assert_eq!(clash, "the numbering cover-1 is for the cover method, not for the flags method");
    let count = numbered(Numbering::Openings1).method(Textbook::Flags).count(open(8)).unwrap();
    assert_eq!(count.method, Textbook::Flags.into());
    assert!("halves".parse::<Numbering>().unwrap_err().to_string().contains("halves-1, halves-2"));
}

#[test]
fn a_journal_keeps_its_numbering_and_new_shards_follow_it() {
    for [first, other] in [BY_HALVES, [BY_HALVES[1], BY_HALVES[0]]] {
        let (temporary, board) = (tempfile::tempdir().unwrap(), open(10));
        let folder = temporary.path();
        fs::write(folder.join("slurm.out"), "queens-journal 1 is no header\n").unwrap();
        count_in(folder, &shard(&open(9), 0, 3), &numbered(other)).unwrap();
        count_in(folder, &shard(&board, 0, 3), &numbered(first)).unwrap();
        let halves = Counter::new().method(Method::Halves);
        for (index, shards, counter) in
            [(0, 3, &halves), (1, 3, &halves), (2, 3, &Counter::new()), (0, 2, &halves)]
        {
            assert_eq!(count_in(folder, &shard(&board, index, shards), counter).unwrap(), first);
        }
        let mismatch = fault(count_in(folder, &shard(&board, 0, 3), &numbered(other))).to_string();
        assert!(mismatch.ends_with(&format!("{first}, not of a count in the numbering {other}")));
        let script = SlurmScript::new(board, 3, folder).text().unwrap();
        assert!(script.contains(&format!("--numbering {first} ")), "{script}");
    }
}

#[test]
fn another_method_is_followed_only_by_shards_of_the_same_split() {
    let (folder, board) = (tempfile::tempdir().unwrap(), open(8));
    count_in(folder.path(), &shard(&board, 0, 3), &numbered(Numbering::Cover1)).unwrap();
    let followed = |name: &str, shards: usize, method: Method| {
        let (path, counter) = (folder.path().join(name), Counter::new().method(method));
        let journal = Journal::open(path, &shard(&board, 0, shards), &counter).unwrap();
        assert_eq!(journal.numbering() == Numbering::Cover1, journal.followed().is_some());
        journal.followed().map(Path::to_owned)
    };
    assert_eq!(followed("a", 3, Method::Auto), Some(folder.path().join("8-0-of-3")));
    assert_eq!([followed("b", 4, Method::Auto), followed("c", 3, Method::Halves)], [None, None]);
}

#[test]
fn a_clash_is_named_by_a_merge_and_by_a_new_shard() {
    let (folder, board) = (tempfile::tempdir().unwrap(), open(10));
    for (index, numbering) in BY_HALVES.into_iter().enumerate() {
        count_in(folder.path(), &shard(&board, index, 3), &numbered(numbering)).unwrap();
    }
    let third = |counter| count_in(folder.path(), &shard(&board, 2, 3), &counter);
    let refusal = third(Counter::new()).unwrap_err().to_string();
    assert!(refusal.contains("0-of-3 is numbered halves-1 but") && refusal.contains("halves-2"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(third(numbered(Numbering::Halves1)).unwrap(), Numbering::Halves1);

    let counts = BY_HALVES.map(|n| numbered(n).count_shard(&shard(&board, 0, 2)).unwrap());
    assert_eq!(
        fault(merge(&counts)).to_string(),
        "result 2 (shard 0/2) is a journal of a count in the numbering halves-2, not of a count \
         in the numbering halves-1 as result 1 (shard 0/2) is"
    );
}
