//! A listing as a sequence of tasks, whose solutions follow each other in lexicographic order.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::guided::{Guided, Visit};
use super::lanes::{NewTail, Tail};
use super::limits::{MAX_SIZE, TAIL_ROWS};
use super::mirror::Mirror;
use super::paths::Paths;
use super::prefixes::{Prefix, Prefixes};
use super::unique::is_first_of_its_class;
use crate::bits::low;
use crate::cover::{CoverUnits, Units};
use crate::openings::Openings;
use crate::solve::glance;
use crate::{Board, Control, Error, Kernel, Method};

/// The walk pauses this often, about a millisecond, even if it has found no prefix.
const STEPS_PER_TASK: usize = 1 << 15;

/// What is to be listed, and how. Threads share it.
pub(super) struct Listing {
    pub size: usize,
    enumerator: Enumerator,
    kernel: Kernel,
    unique: bool,
    mirror: Option<Mirror>,
}

enum Enumerator {
    /// For each row, the columns where its queen may stand.
    Lanes(Vec<u64>),
    Cover(Box<dyn Units>),
    Guided(Guided),
    Textbook(Openings),
    /// The solver has proved that there is no solution.
    Nothing,
}

/// The tasks that have not been handed out.
pub(super) enum Tasks {
    Prefixes(Prefixes),
    Units(Range<u64>),
}

#[derive(Clone)]
pub(super) enum Task {
    Prefixes(Vec<Prefix>),
    Unit(u64),
}

impl Listing {
    pub fn new(board: &Board, method: Method, kernel: Kernel, unique: bool) -> Result<Self, Error> {
        let size = board.size();
        if board.is_open() {
            board.require_size(Board::MAX_SIZE_TO_ENUMERATE, "listing an open board")?;
        }
        let enumerator = match method {
            Method::Halves => return Err(method.unfit_for("list")),
            Method::Textbook(method) => Enumerator::Textbook(Openings::new(board, method)?),
            Method::Auto if !suits_lanes(board) => {
                let cover = Box::new(CoverUnits::new(board)?);
                Guided::new(board).map_or(Enumerator::Cover(cover), Enumerator::Guided)
            }
            Method::Cover => Enumerator::Cover(Box::new(CoverUnits::new(board)?)),
            Method::Auto | Method::Lanes => {
                board.require_size(MAX_SIZE, "listing in lanes")?;
                let mut allowed = board.allowed_columns();
                if unique {
                    // Otherwise the mirror image comes first.
                    allowed[0] &= low(size.div_ceil(2));
                }
                Enumerator::Lanes(allowed)
            }
        };
        let mirror = Mirror::new(size).filter(|_| board.is_open() && !unique);
        Ok(Self { size, enumerator, kernel: kernel.resolve()?, unique, mirror })
    }

    /// Drops the search if the solver proves that it would find nothing.
    pub fn unless_hopeless(self, board: &Board, control: &Control) -> Self {
        let method = match &self.enumerator {
            Enumerator::Lanes(_) => Method::Lanes,
            Enumerator::Textbook(openings) => openings.method.into(),
            Enumerator::Cover(_) => Method::Cover,
            Enumerator::Guided(_) | Enumerator::Nothing => return self,
        };
        // A cancellation is for the search to report.
        match glance::is_hopeless(board, method, control) {
            Ok(true) => Self { enumerator: Enumerator::Nothing, ..self },
            _ => self,
        }
    }

    /// A listing that knows nothing of the rule but its units.
    pub fn of_units(
        size: usize,
        units: Box<dyn Units>,
        kernel: Kernel,
        unique: bool,
    ) -> Result<Self, Error> {
        let enumerator = Enumerator::Cover(units);
        Ok(Self { size, enumerator, kernel: kernel.resolve()?, unique, mirror: None })
    }

    /// Whether a task is always short, and has few enough solutions to hold.
    pub fn has_small_tasks(&self) -> bool {
        matches!(self.enumerator, Enumerator::Lanes(_) | Enumerator::Nothing)
    }

    /// Whether further threads would have nothing to do.
    pub fn is_one_task(&self) -> bool {
        match self.enumerator {
            Enumerator::Lanes(_) => self.size <= TAIL_ROWS,
            Enumerator::Guided(_) | Enumerator::Nothing => true,
            Enumerator::Cover(_) | Enumerator::Textbook(_) => false,
        }
    }

    pub fn tasks(&self) -> Tasks {
        match &self.enumerator {
            Enumerator::Lanes(allowed) => Tasks::Prefixes(Prefixes::new(allowed)),
            Enumerator::Cover(cover) => Tasks::Units(0..cover.units()),
            Enumerator::Textbook(openings) => Tasks::Units(0..openings.units()),
            Enumerator::Guided(_) => Tasks::Units(0..1),
            Enumerator::Nothing => Tasks::Units(0..0),
        }
    }

    /// Shows `visit` the columns of each solution of the task, until it fails. Each thread passes
    /// its own `tail`, which starts as `None`.
    pub fn run(
        &self,
        task: Task,
        tail: &mut Option<Box<dyn Tail>>,
        control: &Control,
        mut visit: impl FnMut(&[u32]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        control.check()?;
        let mut visit = |columns: &[u32]| match self.unique && !is_first_of_its_class(columns) {
            true => Ok(()),
            false => visit(columns),
        };
        match (&self.enumerator, task) {
            (Enumerator::Lanes(allowed), Task::Prefixes(prefixes)) => {
                let tail = match tail {
                    Some(tail) => tail,
                    None => tail.insert(self.kernel.run(NewTail(allowed))?),
                };
                let (columns, head) =
                    (&mut vec![0; self.size], self.size.saturating_sub(TAIL_ROWS));
                let paths = &mut Paths::default();
                for prefix in &prefixes {
                    control.check()?;
                    widen(&prefix.columns[..head], columns);
                    match &self.mirror {
                        Some(mirror) => mirror.complete(&mut **tail, prefix, paths),
                        None => tail.complete(prefix, paths),
                    }
                    for &path in &paths.packed {
                        paths.unpack(path, &mut columns[head..]);
                        visit(columns)?;
                    }
                }
                Ok(())
            }
            (Enumerator::Cover(cover), Task::Unit(unit)) => {
                until_failure(visit, |visit| cover.list_unit(unit, control, visit))
            }
            (Enumerator::Guided(guided), Task::Unit(_)) => {
                until_failure(visit, |visit| guided.list(control, visit))
            }
            (Enumerator::Textbook(openings), Task::Unit(unit)) => {
                let columns = &mut vec![0; self.size];
                openings.search(unit, control, |narrow| {
                    widen(narrow, columns);
                    visit(columns)
                })
            }
            _ => unreachable!("a task comes from its own listing"),
        }
    }
}

impl Tasks {
    /// The next task. If tasks are runs of prefixes, it has at most `prefixes` of them.
    pub fn next(&mut self, prefixes: usize) -> Option<Task> {
        match self {
            Self::Prefixes(walk) => walk.advance(STEPS_PER_TASK, prefixes).map(Task::Prefixes),
            Self::Units(units) => units.next().map(Task::Unit),
        }
    }

    /// How far the handing out has got, and out of what.
    pub fn progress(&self) -> (u64, u64) {
        match self {
            Self::Prefixes(walk) => walk.progress(),
            Self::Units(units) => (units.start, units.end),
        }
    }
}

/// Lanes take the rows from the top whatever the board, and may take ages to meet a cramped row or
/// column near the bottom. The cover search goes there first, but is slower on a roomy board.
pub(crate) fn suits_lanes(board: &Board) -> bool {
    let size = board.size();
    if size <= TAIL_ROWS + 2 {
        return true;
    }
    size <= MAX_SIZE && board.queens().len() == 0 && board.blocked().nth(size).is_none()
}

/// Runs a search whose visitor can only break, with one that can fail.
fn until_failure(
    mut visit: impl FnMut(&[u32]) -> Result<(), Error>,
    search: impl FnOnce(Visit) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    let mut outcome = Ok(());
    let _ = search(&mut |columns| {
        outcome = visit(columns);
        if outcome.is_ok() { Continue(()) } else { Break(()) }
    })?;
    outcome
}

fn widen(narrow: &[u8], columns: &mut [u32]) {
    columns.iter_mut().zip(narrow).for_each(|(column, &narrow)| *column = narrow.into());
}
