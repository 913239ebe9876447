//! Progress, cancelling, and the rough time of each question.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use queens::ask::{Asker, Question, Symmetry};
use queens::{Board, Control, Error, Method};

use super::open;
use crate::published;

type Job = fn(&Asker, &Board) -> Result<(), Error>;

/// Each goes to the far end of the listing.
const JOBS: [Job; 5] = [
    |asker, board| asker.sample(board, 40).map(drop),
    |asker, board| asker.nth(board, published::total(board.size()) - 1).map(drop),
    |asker, board| asker.rank(board, &last(board.size())).map(drop),
    |asker, board| asker.heat_map(board).map(drop),
    |asker, board| asker.symmetric(board, Symmetry::HalfTurn).map(drop),
];

fn last(size: usize) -> Vec<u32> {
    published::first(size).iter().map(|column| size as u32 - 1 - column).collect()
}

#[test]
fn progress_rises_to_one_total() {
    for (size, method, threads) in [(14, Method::Auto, 2), (11, Method::Cover, 3)] {
        for (index, job) in JOBS.into_iter().enumerate() {
            let reports = Arc::new(Mutex::new(Vec::new()));
            let heard = Arc::clone(&reports);
            let control = Control::new().on_progress(move |now| heard.lock().unwrap().push(now));
            job(&Asker::new().method(method).threads(threads).control(control), &open(size))
                .unwrap();
            let reports = reports.lock().unwrap();
            let end = reports.last().unwrap();
            assert!(reports.is_sorted_by_key(|now| now.done), "{method}, job {index}");
            assert!(reports.iter().all(|now| now.total == end.done));
            assert!(
                reports.iter().any(|now| (0.05..0.95).contains(&now.fraction())),
                "{method}, job {index}"
            );
        }
    }
}

#[test]
fn a_job_of_hours_can_be_cancelled() {
    for job in JOBS {
        let control = Control::new();
        let asker = Asker::new().threads(2).control(control.clone());
        std::thread::scope(|scope| {
            let running = scope.spawn(|| job(&asker, &open(25)));
            std::thread::sleep(Duration::from_millis(50));
            control.cancel();
            assert!(matches!(running.join().unwrap(), Err(Error::Cancelled)));
        });
    }
}

#[test]
fn a_cancelled_continuation_says_so() {
    let control = Control::new();
    let mut rest = Asker::new().skip(open(8), 5).unwrap().control(control.clone());
    assert!(rest.try_next().unwrap().is_some());
    control.cancel();
    assert!(matches!(rest.try_next(), Err(Error::Cancelled)));
}

#[test]
fn rough_times_tell_hours_from_seconds() {
    let is_long = |size, question: Question| {
        Asker::new().threads(1).rough_time(open(size), question).unwrap().as_secs() >= 3600
    };
    for (size, expected) in [(18, false), (25, true)] {
        assert_eq!(is_long(size, Question::HeatMap), expected);
        assert_eq!(is_long(size, Question::Sample(1000)), expected);
        assert_eq!(is_long(size, Question::Skip(published::total(size) / 2)), expected);
        assert_eq!(is_long(size, Question::Rank(&[&last(size)])), expected);
        assert!(!is_long(size, Question::Skip(1_000_000)));
        assert!(!is_long(size, Question::Rank(&[&published::first(size)])));
        assert!(!is_long(size, Question::Symmetric(Symmetry::HalfTurn)));
    }
    assert!(is_long(8, Question::Sample(1 << 40)));
    assert!(is_long(32, Question::Symmetric(Symmetry::HalfTurn)));
    assert!(!is_long(32, Question::Symmetric(Symmetry::QuarterTurn)));
}
