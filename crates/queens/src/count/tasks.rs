//! Numbered tasks that threads take one at a time, where it does not matter who takes which.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::{Control, Error};

/// Hands out each number below `len` once. Dear tasks tend to lie together, so the order is
/// scattered: the share of the tasks that is done is then a fair measure of progress.
pub(crate) struct Tasks {
    len: u64,
    turns: AtomicU64,
    done: Mutex<u64>,
}

impl Tasks {
    pub fn new(len: u64) -> Self {
        Self { len, turns: AtomicU64::new(0), done: Mutex::new(0) }
    }

    /// How many of these threads would have a task.
    pub fn threads(&self, threads: usize) -> usize {
        self.len.min(threads as u64) as usize
    }

    /// Runs tasks on this thread until none is left, and reports each to `control`.
    pub fn take(
        &self,
        control: &Control,
        run: &mut dyn FnMut(u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let bits = self.len.next_power_of_two().ilog2();
        let turns = std::iter::repeat_with(|| self.turns.fetch_add(1, Relaxed));
        let tasks = turns.take_while(|turn| turn >> bits == 0);
        let tasks = tasks.map(|turn| turn.reverse_bits().unbounded_shr(u64::BITS - bits));
        for task in tasks.filter(|&task| task < self.len) {
            run(task)?;
            control.check()?;
            // Under the lock, so that progress never runs backwards.
            let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
            *done += 1;
            control.report(*done, self.len);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_is_taken_once() {
        for len in 0..70 {
            let mut taken = Vec::new();
            let mut run = |task| {
                taken.push(task);
                Ok(())
            };
            Tasks::new(len).take(&Control::new(), &mut run).unwrap();
            taken.sort_unstable();
            assert_eq!(taken, Vec::from_iter(0..len));
        }
    }
}
