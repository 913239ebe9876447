//! What journals say about their runs, what was counted twice, and comparing two counts.

use std::collections::BTreeSet;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::job::{Comparison, History, Journal, Standing};
use queens::{Numbering, Textbook};

use super::*;

fn merger(journals: &[&str]) -> Merger {
    let mut merger = Merger::new();
    journals.iter().for_each(|journal| merger.add_reader("j", journal.as_bytes()).unwrap());
    merger
}

fn history(journals: &[&str]) -> History {
    match merger(journals).survey().unwrap() {
        Standing::Finished(merged) => merged.history,
        Standing::Unfinished(unfinished) => unfinished.history,
    }
}

fn shards_of_ten(shards: usize) -> Vec<String> {
    count_shards(open(10), shards, &Counter::new().method(Textbook::Flags))
        .iter()
        .map(text)
        .collect()
}

#[test]
fn a_run_records_its_version_cpu_dates_and_time() {
    let (folder, before) = (tempfile::tempdir().unwrap(), SystemTime::now());
    let (path, counter) =
        (folder.path().join("j"), Counter::new().method(Textbook::Flags).threads(3));
    Journal::open(&path, &Shard::whole(open(12)), &counter).unwrap().finish().unwrap();
    let (taken, journal) = (before.elapsed().unwrap(), std::fs::read_to_string(path).unwrap());
    let told = history(&[&journal]);
    assert_eq!((told.runs, told.undated_records, told.cpu_times.len()), (1, 0, 1));
    assert_eq!(told.versions, BTreeSet::from([env!("CARGO_PKG_VERSION").into()]));
    let [from, until] = told.dates.unwrap();
    assert!(before - Duration::from_secs(1) < from && from <= until && until <= before + taken);
    assert!(Duration::ZERO < told.cpu_time() && told.cpu_time() <= 3 * taken, "{told:?}");

    // Format 1 has five words in a record, and these facts are all that it holds of the machine.
    let engines =
        journal.lines().skip(1).map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
            [_, _, _, engine, _] => engine,
            _ => panic!("{line}"),
        });
    let keys = engines.flat_map(|word| word.split(',')).map(|fact| fact.split('=').next().unwrap());
    assert_eq!(
        BTreeSet::from_iter(keys),
        ["flags", "run", "version", "cpu", "from", "until", "cpu_ms"].into()
    );
}

#[test]
fn runs_add_up_once_however_their_lines_are_copied_or_lost() {
    let lines = [
        "0 8 4 flags,run=a,version=0.2.0,cpu=Old_\x1b[2JCPU,from=2030-01-01T00:00:00Z,until=2030-01-01T00:00:01Z,cpu_ms=900",
        "8 16 8 flags,run=a,until=2030-01-01T00:00:02Z,cpu_ms=2000,later=fact",
        "16 32 34 flags,run=b,version=0.3.0,cpu=New,from=2030-01-02T00:00:00Z,until=2030-01-03T00:00:00Z,cpu_ms=500",
        "32 64 46 flags",
    ];
    let journal = |order: &[usize]| sealed(EIGHT, order.iter().map(|&at| lines[at].into()));
    let told = history(&[&journal(&[0, 1, 2, 3])]);
    let times = [("New", 500), ("Old [2JCPU", 2000)]
        .map(|(cpu, ms)| (cpu.into(), Duration::from_millis(ms)));
    assert_eq!((told.runs, told.undated_records, &told.cpu_times), (2, 1, &times.into()));
    let second = |seconds: u64| UNIX_EPOCH + Duration::from_secs(1_893_456_000 + seconds);
    assert_eq!(told.dates, Some([second(0), second(2 * 86_400)]));
    assert_eq!((told.versions.len(), told.counted_twice.done), (2, 0));
    assert_eq!(history(&[&journal(&[0]), &(journal(&[3, 2, 1, 0]) + &journal(&[1, 3]))]), told);
    let headless = history(&[&journal(&[1])]);
    assert_eq!(headless.cpu_times, [("unknown".into(), Duration::from_secs(2))].into());
}

#[test]
fn only_separate_runs_count_work_twice() {
    let (first, again) = (shards_of_ten(2), shards_of_ten(2));
    let twice = |journals: &[&str]| {
        let History { counted_twice, confirmed, runs, .. } = history(journals);
        assert_eq!(counted_twice, confirmed);
        (counted_twice.done, runs)
    };
    assert_eq!(twice(&[&first[0], &first[1], &first[0], &first.concat()]), (0, 2));
    assert_eq!(twice(&[&first[0], &first[1], &again[1]]), (50, 3));
    assert_eq!(twice(&[&first.concat(), &shards_of_ten(3).concat()]), (100, 5));
}

#[test]
fn two_counts_are_compared_in_any_numbering() {
    let whole =
        |numbering| text(&count_shards(open(10), 1, &Counter::new().numbering(numbering))[0]);
    let compare = |a: &str, b: &str| merger(&[a]).compare(merger(&[b]));
    let outcome = |a: &str, b: &str| {
        let Comparison { counts, confirmed, .. } = compare(a, b).unwrap();
        (counts.map(|count| count.merged().ok().map(|it| it.solutions)), confirmed.percent())
    };
    let (plain, cover, halves) =
        (whole(Numbering::Openings1), whole(Numbering::Cover1), shards_of_ten(2));
    assert_eq!(outcome(&plain, &cover), ([Some(724); 2], "100%".into()));
    assert_eq!(outcome(&plain, &halves.concat()), ([Some(724); 2], "100%".into()));
    assert_eq!(outcome(&plain, &plain), ([Some(724); 2], "0%".into()));
    assert_eq!(outcome(&cover, &halves[0]), ([Some(724), None], "0%".into()));

    let ten = plain.split_once(" shard=").unwrap().0;
    let wrong = by_hand(ten, &[(0..100, 732)]);
    assert!(matches!(fault(compare(&cover, &wrong)), Fault::TotalsDiffer([724, 732])));
    assert!(matches!(fault(compare(&wrong, &cover)), Fault::TotalsDiffer([732, 724])));
    let [even, uneven] =
        [362, 363].map(|left| by_hand(ten, &[(0..50, left), (50..100, 724 - left)]));
    assert!(matches!(fault(compare(&even, &uneven)), Fault::Disagreement { .. }));
    assert!(matches!(fault(compare(&cover, &by_hand(EIGHT, &[]))), Fault::Mismatch { .. }));
    assert!(matches!(fault(compare(&cover, "")), Fault::Nothing));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    /// A record is checked if the others link its ends.
    #[test]
    fn the_shares_counted_twice_are_those_of_a_plain_count(
        spans in prop::collection::btree_set((0..12u64, 1..5u64), 1..14),
    ) {
        let ranges = Vec::from_iter(spans.iter().map(|&(start, length)| start..start + length));
        let is_checked = |range: &&Range<u64>| {
            let mut reached = BTreeSet::from([range.start]);
            for other in ranges.iter().cycle().take(200).filter(|other| other != range) {
                if reached.contains(&other.start) || reached.contains(&other.end) {
                    reached.extend([other.start, other.end]);
                }
            }
            reached.contains(&range.end)
        };
        let twice = (0..16).filter(|unit| ranges.iter().filter(|it| it.contains(unit)).count() > 1);
        let confirmed = BTreeSet::from_iter(ranges.iter().filter(is_checked).cloned().flatten());
        let records = Vec::from_iter(ranges.iter().map(|it| (it.clone(), (it.end - it.start).into())));
        let told = history(&[&by_hand(EIGHT, &records)]);
        prop_assert_eq!(told.counted_twice.done as usize, twice.count());
        prop_assert_eq!(told.confirmed.done as usize, confirmed.len());
    }
}
