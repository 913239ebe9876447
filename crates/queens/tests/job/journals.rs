//! Journals on disk: resuming, damage, refusals, and the samples that every release must finish.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use queens::job::{self, Journal};
use queens::{Control, Kernel, Method, Textbook};

use super::*;

fn resume(path: &Path, board: &Board, counter: &Counter) -> Result<u128, Error> {
    let journal = Journal::open(path, &Shard::whole(board.clone()), counter)?;
    Ok(journal.finish()?.expect("the count is whole").solutions)
}

/// A finished journal of size 8 with several records, out of order.
fn eight() -> String {
    let first_row = [4, 8, 16, 18, 18, 16, 8, 4];
    by_hand(EIGHT, &[2, 0, 1, 7, 3, 4, 6, 5].map(|c| (8 * c..8 * c + 8, first_row[c as usize])))
}

/// Closed, since on Windows a file that is open for writing is in use.
fn empty_file() -> tempfile::TempPath {
    tempfile::NamedTempFile::new().unwrap().into_temp_path()
}

#[test]
fn a_count_stopped_again_and_again_resumes_with_other_settings() {
    let kernels = Kernel::available();
    for (board, method) in [
        (open(15), Method::Auto),
        (open(16), Method::Auto),
        (constrained(14), Method::Halves),
        (constrained(14), Method::Cover),
        (constrained(11), Textbook::Scan.into()),
    ] {
        let file = empty_file();
        let (mut done, mut stops) = (0, 0);
        let solutions = loop {
            let (control, reached) = (Control::new(), Arc::new(AtomicU64::new(done)));
            let (handle, seen) = (control.clone(), Arc::clone(&reached));
            let control = control.on_progress(move |progress| {
                seen.store(progress.done, Relaxed);
                if progress.done > done + progress.total / 5 {
                    handle.cancel();
                }
            });
            // Only the first run names the method. The others must find it in the journal.
            let counter = Counter::new().method(if stops == 0 { method } else { Method::Auto });
            let counter = counter.threads([1, 2, 3, 7][stops % 4]).control(control);
            let counter =
                counter.kernel(kernels[stops % kernels.len()]).memory(128 << (20 + stops));
            let journal = Journal::open(&file, &Shard::whole(board.clone()), &counter).unwrap();
            assert_eq!(journal.progress().done, done, "all finished work is kept");
            match journal.finish() {
                Err(Error::Cancelled) => (done, stops) = (reached.load(Relaxed), stops + 1),
                outcome => break outcome.unwrap().unwrap().solutions,
            }
        };
        assert_eq!(solutions, queens::count(&board).unwrap());
        assert!(stops > 0, "{method} was never stopped");
    }
}

#[test]
fn a_finished_journal_answers_without_counting_or_writing() {
    let file = empty_file();
    // No count would give the first nine units this value.
    let journal = by_hand(EIGHT, &[(0..9, 90), (9..64, 2)]);
    fs::write(&file, &journal).unwrap();
    assert_eq!(resume(&file, &open(8), &Counter::new()).unwrap(), 92);
    assert_eq!(fs::read_to_string(&file).unwrap(), journal);
}

#[test]
fn a_finished_journal_whose_total_cannot_be_right_is_refused() {
    let file = empty_file();
    for value in [92, 1 << 32, (1 << 53) + 1, (1 << 64) + 1] {
        fs::write(&file, by_hand(EIGHT, &[(0..9, value - 1), (9..64, 2)])).unwrap();
        let refused = fault(resume(&file, &open(8), &Counter::new()));
        assert!(matches!(refused, Fault::WrongTotal { total, .. } if total == value + 1));
    }
}

#[test]
fn a_journal_cut_at_any_byte_resumes_and_gives_no_total_before() {
    let (file, journal) = (empty_file(), eight());
    let counter = Counter::new().method(Textbook::Bitmask);
    for length in 0..journal.len() {
        let lack = fault(merge_texts(Merger::new(), &[&journal[..length]]));
        assert!(matches!(lack, Fault::Lacking { .. } | Fault::Nothing), "{length}: {lack}");
        fs::write(&file, &journal[..length]).unwrap();
        assert_eq!(resume(&file, &open(8), &counter).unwrap(), 92, "cut at {length}");
        let mended = ShardCount::from_bytes(&fs::read(&file).unwrap()).unwrap();
        assert_eq!(job::merge([&mended]).unwrap(), 92);
    }
}

#[test]
fn a_flipped_byte_gives_the_exact_count_or_an_error() {
    let (file, journal) = (empty_file(), eight().into_bytes());
    let header_end = journal.iter().position(|&byte| byte == b'\n').unwrap();
    for (at, &byte) in journal.iter().enumerate() {
        let with = |byte: u8| [&journal[..at], &[byte], &journal[at + 1..]].concat();
        let changes = (0..8).map(|bit| byte ^ 1 << bit).chain(*b"\n\r \0");
        for changed in changes.filter(|&changed| changed != byte).map(with) {
            let mut merger = Merger::new();
            assert!(merger.add_reader("j", &changed[..]).and_then(|()| merger.finish()).is_err());
            assert!(ShardCount::from_bytes(&changed).is_err());
        }
        let changed = with(byte ^ 1 << (at % 8));
        fs::write(&file, &changed).unwrap();
        match Journal::open(&file, &Shard::whole(open(8)), &Counter::new()) {
            Ok(opened) => {
                assert_eq!(opened.damage().is_empty(), at == journal.len() - 1, "byte {at}");
                assert_eq!(opened.finish().unwrap().unwrap().solutions, 92, "byte {at}");
            }
            Err(_) => assert!(at <= header_end && fs::read(&file).unwrap() == changed),
        }
    }
}

#[test]
fn any_other_file_is_refused_and_left_as_it_was() {
    let file = empty_file();
    let other = |from: &str, to: &str| by_hand(&EIGHT.replace(from, to), &[(0..8, 4)]) + "8 1";
    let second_shard = Counter::new().count_shard(&shard(&open(8), 1, 2)).unwrap();
    for (held, method, cause) in [
        (".Q..\n...Q\n".into(), Method::Auto, "is not a journal"),
        ("queens-journal 1 size=9".into(), Method::Auto, "line 1: the header is cut short"),
        (other("size=8", "size=9"), Method::Auto, "another board (size 9), not of size 8"),
        (other("blocked=", "blocked=1,1"), Method::Auto, "0 given, 1 blocked"),
        (other("journal 1", "journal 3"), Method::Auto, "does not know format 3"),
        (other("journal 1", "journal 2"), Method::Auto, "the header is damaged"),
        (other("openings-1", "openings-2"), Method::Auto, "newer release"),
        (other("units=64", "units=65"), Method::Auto, "65 units"),
        (eight(), Method::Halves, "a textbook method, not of a count by the halves method"),
        (text(&second_shard), Method::Auto, "shard 1/2, not of the whole count"),
        (by_hand(EIGHT, &[(0..8, 4), (0..8, 5)]), Method::Auto, "disagree about units 0 to 7"),
    ] {
        fs::write(&file, &held).unwrap();
        let fault = fault(resume(&file, &open(8), &Counter::new().method(method)));
        assert!(fault.to_string().contains(cause), "{fault}");
        assert_eq!(fs::read_to_string(&file).unwrap(), held);
    }
}

#[test]
fn a_journal_has_one_holder_and_a_count_that_cannot_start_makes_none() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    assert!(resume(&path, &open(8), &Counter::new().memory(1)).is_err());
    assert!(resume(&path, &constrained(8), &Counter::new().unique(true)).is_err());
    assert!(!path.exists());
    let holder = Journal::open(&path, &Shard::whole(open(8)), &Counter::new()).unwrap();
    assert!(matches!(fault(resume(&path, &open(8), &Counter::new())), Fault::InUse { .. }));
    drop(holder);
    assert_eq!(resume(&path, &open(8), &Counter::new().unique(true)).unwrap(), 12);
}

/// The samples are never to be written again: if this test fails,
/// the journals of users no longer resume. Each is one shard, and is cut short here.
#[test]
fn sample_journals_still_resume_to_the_same_units_and_values() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/journals");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension() == Some("journal".as_ref())).collect();
    assert_eq!(paths.len(), 13);
    for path in paths {
        let (old, file) = (fs::read_to_string(&path).unwrap(), empty_file());
        let shard = ShardCount::from_bytes(old.as_bytes()).unwrap().shard().clone();
        let open = || Journal::open(&file, &shard, &Counter::new().threads(1)).unwrap();
        fs::write(&file, &old).unwrap();
        let progress = open().progress();
        assert!(progress.done == progress.total && progress.done > 0, "{path:?}");

        fs::write(&file, &old[..old.find('\n').unwrap() + 3]).unwrap();
        open().finish().unwrap();
        let new = fs::read_to_string(&file).unwrap();
        let lack = |journals: &[&str]| fault(merge_texts(Merger::new(), journals)).to_string();
        assert!(lack(&[&old]).starts_with("no total yet"));
        assert_eq!([lack(&[&new]), lack(&[&old, &new])], [lack(&[&old]), lack(&[&old])]);
    }
}
