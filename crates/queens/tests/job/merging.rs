//! Shards, and merging their results: each unit once, or no total at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::Numbering;
use queens::job::{Audit, Standing, Unfinished, merge};
use queens::{Kernel, Method, Textbook};

use super::*;

#[test]
fn shards_add_up_for_every_method_and_split() {
    let mut hopeless = open(6);
    hopeless.add_queen((0, 0)).unwrap().add_queen((1, 1)).unwrap();
    for board in [open(1), open(2), open(11), open(12), constrained(12), hopeless] {
        let expected = Counter::new().method(Textbook::Bitmask).count(&board).unwrap().solutions;
        for method in [Method::Halves, Method::Cover, Textbook::Bitmask.into()] {
            for (shards, threads) in [(1, 7), (2, 3), (3, 2), (17, 1)] {
                let counter = Counter::new().method(method).threads(threads);
                let counts = count_shards(&board, shards, &counter);
                let sent = |count: &ShardCount| ShardCount::from_bytes(&count.to_bytes()).unwrap();
                assert_eq!(counts, counts.iter().map(sent).collect::<Vec<_>>());
                assert_eq!(merge(counts.iter().rev()).unwrap(), expected, "{method} in {shards}");
            }
        }
    }
}

#[test]
fn shards_that_do_not_exist_are_refused() {
    for (index, shards) in [(4, 4), (0, 0), (0, Shard::MAX_SHARDS + 1)] {
        assert!(matches!(Shard::new(open(8), index, shards), Err(Error::Setting(_))));
    }
    assert!(Shard::split(open(8), usize::MAX).is_err());
}

#[test]
fn lacking_shards_are_named_and_copies_count_once() {
    let (board, counter) = (open(10), Counter::new().method(Textbook::Flags));
    let (fifths, thirds) = (count_shards(&board, 5, &counter), count_shards(&board, 3, &counter));
    let lack = fault(merge([0, 2, 2, 4].map(|index| &fifths[index])));
    assert!(matches!(&lack, Fault::Lacking { lacking, shards: 5, .. } if lacking == &[1, 3]));
    assert_eq!(lack.to_string(), "no total yet: run shards 1,3 of 5 again");
    let first = counter.count_shard(&shard(&board, 7, 50)).unwrap();
    assert!(fault(merge([&first])).to_string().contains("run shards 0-6,8-49 of 50"));
    assert_eq!(merge(fifths.iter().chain(&fifths).chain(&thirds[1..])).unwrap(), 724);
    assert!(matches!(fault(merge([])), Fault::Nothing));

    let joined: String = fifths.iter().map(text).collect();
    for journal in [joined.replace('\n', "\r\n"), joined] {
        assert_eq!(merge_texts(Merger::new(), &[&journal]).unwrap().solutions, 724);
    }
}

#[test]
fn results_of_other_counts_are_refused() {
    let counted = |board: Board, method: Method| {
        Counter::new().method(method).count_shard(&Shard::whole(board)).unwrap()
    };
    let ours = counted(open(8), Method::Halves);
    for theirs in [
        counted(open(9), Method::Halves),
        counted(constrained(8), Method::Halves),
        counted(open(8), Method::Cover),
    ] {
        assert!(matches!(fault(merge([&ours, &theirs])), Fault::Mismatch { .. }));
        let joined = text(&ours) + &text(&theirs);
        assert!(matches!(fault(merge_texts(Merger::new(), &[&joined])), Fault::Mismatch { .. }));
    }
}

#[test]
fn records_that_disagree_are_an_error() {
    let whole = by_hand(EIGHT, &[(0..32, 46), (32..64, 46)]);
    let cases: [&[_]; 4] =
        [&[(0..32, 47)], &[(0..8, 4), (8..32, 41)], &[(0..8, 47)], &[(0..40, 64), (40..64, 29)]];
    for records in cases {
        let fault = fault(merge_texts(Merger::new(), &[&whole, &by_hand(EIGHT, records)]));
        assert!(matches!(&fault, Fault::Disagreement { names, .. } if names == &["j0", "j1"]));
    }
}

#[test]
fn sums_are_exact_past_every_width_and_never_wrap() {
    for bits in [32, 53, 64, 100] {
        let half = (1 << (bits - 1)) + 1;
        let parts = [0..30, 30..64].map(|units| by_hand(EIGHT, &[(units, half)]));
        let whole = by_hand(EIGHT, &[(0..64, 2 * half)]);
        for journals in [&[&*parts[0], &parts[1]][..], &[&parts[0], &parts[1], &whole]] {
            let refused = fault(merge_texts(Merger::new(), journals));
            assert!(matches!(refused, Fault::WrongTotal { total, .. } if total == (1 << bits) + 2));
        }
    }
    for second in [30..64, 0..64] {
        let journal = by_hand(EIGHT, &[(0..30, u128::MAX), (second, 1)]);
        assert!(matches!(fault(merge_texts(Merger::new(), &[&journal])), Fault::Impossible(_)));
    }
}

#[test]
fn an_audit_finds_a_wrong_record_whose_checksum_is_right() {
    let journal = by_hand(EIGHT, &[(0..8, 4), (8..32, 43), (32..64, 45)]);
    assert_eq!(merge_texts(Merger::new(), &[&journal]).unwrap().solutions, 92);
    assert_eq!(
        fault(merge_texts(Merger::new().audit(3), &[&journal])).to_string(),
        "the audit failed: j0 has 43 for units 8 to 31, but flags counts 42"
    );
    let caught = |&seed: &u64| merge_texts(Merger::new().audit(1).seed(seed), &[&journal]).is_err();
    assert!((25..=55).contains(&(0..60).filter(caught).count()), "about two times in three");
}

#[test]
fn an_audit_spends_its_sample_on_records_with_a_value_and_checks_zeros_besides() {
    let zeros = |units: &[u64]| Vec::from_iter(units.iter().map(|&unit| (unit..unit + 1, 0)));
    let audit = |seed, records: &[_]| {
        unfinished(Merger::new().audit(2).seed(seed), &by_hand(EIGHT, records))
    };
    let empty = zeros(&[0, 1, 8, 9, 10, 17, 18, 19, 26, 27, 28]);
    for seed in 0..20 {
        let audit = |more: &[_]| audit(seed, &[&empty[..], more, &empty].concat());
        let Audit { records, zeros, .. } = audit(&[(32..48, 34), (48..64, 12)]).unwrap().audit;
        assert_eq!((records, zeros), (2, 2));
        let copies = [(32..48, 34), (32..48, 34), (32..48, 34), (48..64, 13)];
        assert!(matches!(fault(audit(&copies)), Fault::AuditFailed { .. }));
    }
    let zeroed = audit(0, &[(0..8, 0), (32..48, 34), (48..64, 12)]);
    assert!(matches!(fault(zeroed), Fault::AuditFailed { recorded: 0, recounted: 4, .. }));
}

fn unfinished(mut merger: Merger, journal: &str) -> Result<Unfinished, Error> {
    merger.add_reader("j", journal.as_bytes())?;
    match merger.survey()? {
        Standing::Unfinished(unfinished) => Ok(unfinished),
        finished => panic!("{finished:?}"),
    }
}

#[test]
fn an_unfinished_count_is_audited_too() {
    let right = unfinished(Merger::new().audit(5), &by_hand(EIGHT, &[(0..8, 4), (8..32, 42)]));
    assert_eq!(right.unwrap().audit.records, 2);
    let wrong = by_hand(EIGHT, &[(0..8, 4), (8..32, 43)]);
    assert!(matches!(fault(unfinished(Merger::new().audit(2), &wrong)), Fault::AuditFailed { .. }));
    assert!(matches!(
        fault(merge_texts(Merger::new().audit(2), &[&wrong])),
        Fault::AuditFailed { .. }
    ));
}

#[test]
fn the_share_done_counts_each_unit_once_and_goes_by_its_cost() {
    let said = |subject: &str, records: &[_]| {
        unfinished(Merger::new(), &by_hand(subject, records)).unwrap().to_string()
    };
    assert_eq!(said(EIGHT, &[]), "0% of the work is done: 0 of 64 units");
    assert_eq!(
        said(EIGHT, &[(0..16, 12), (8..24, 24)]),
        "37.5% of the work is done: 24 of 64 units"
    );
    // The units of a blocked square cost nothing.
    let corner = EIGHT.replace("blocked=", "blocked=1,1");
    assert_eq!(said(&corner, &[(0..8, 0)]), "under 0.1% of the work is done: 8 of 64 units");
    assert_eq!(said(&corner, &[(8..64, 88)]), "99.9% of the work is done: 56 of 64 units");

    let counts = count_shards(open(8), 4, &Counter::new().method(Textbook::Flags));
    let part = unfinished(Merger::new(), &(text(&counts[0]) + &text(&counts[2]))).unwrap();
    assert_eq!(part.to_string(), "50% of the work is done: 32 of 64 units, and 2 of 4 shards");
    assert_eq!((part.lacking, part.progress.fraction()), (vec![1, 3], 0.5));
}

#[test]
fn an_audit_uses_another_kernel_where_there_is_one() {
    let kernels = Kernel::available();
    let by_halves = kernels.iter().map(|&kernel| (Method::Halves, kernel, kernels.len() == 1));
    for (method, kernel, same) in by_halves.chain([(Method::Cover, Kernel::Auto, true)]) {
        let mut merger = Merger::new().audit(2);
        for count in count_shards(open(13), 3, &Counter::new().method(method).kernel(kernel)) {
            merger.add(&count).unwrap();
        }
        let Merged { solutions, audit, .. } = merger.finish().unwrap();
        assert_eq!((solutions, audit.records), (73_712, 2));
        assert_eq!(audit.on_same_kernel, if same { 2 } else { 0 });
    }
}

#[test]
fn an_audit_checks_cells_of_each_record_wherever_there_are_any() {
    for &numbering in Numbering::ALL {
        let is_classic = !matches!(numbering, Numbering::Lanes1 | Numbering::Cover2);
        let puzzle = under(if is_classic { Rules::Classic } else { Rules::Knight }, open(13));
        let counts = count_shards(puzzle, 8, &Counter::new().numbering(numbering));
        for seed in 0..4 {
            let mut merger = Merger::new().audit(3).seed(seed);
            counts.iter().for_each(|count| merger.add(count).unwrap());
            let cells = merger.finish().unwrap().audit.cells;
            let has_cells = numbering.to_string().starts_with("halves");
            assert!(if has_cells { cells >= 3 } else { cells == 0 }, "{numbering}: {cells}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn records_that_overlap_in_any_way_give_the_count_if_they_cover_it(
        spans in prop::collection::vec((0..84u64, 1..40u64), 1..24),
    ) {
        let mut values = [0; 64];
        for solution in queens::solutions(open(8)).unwrap() {
            let columns = solution.columns();
            values[(8 * columns[0] + columns[1]) as usize] += 1;
        }
        let ranges = spans.iter().map(|&(at, length)| at.saturating_sub(length)..at.min(64));
        let value = |units: Range<u64>| units.map(|unit| values[unit as usize]).sum();
        let records: Vec<_> = ranges.filter(|r| !r.is_empty()).map(|r| (r.clone(), value(r))).collect();
        let outcome = merge_texts(Merger::new(), &[&by_hand(EIGHT, &records)]);
        if (0..64).all(|unit| records.iter().any(|(units, _)| units.contains(&unit))) {
            prop_assert_eq!(outcome.unwrap().solutions, 92);
        } else {
            let lacks = matches!(fault(outcome), Fault::Lacking { .. });
            prop_assert!(lacks);
        }
    }
}
