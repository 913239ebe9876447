//! Testing someone's program: the smallest size at which it fails, how, and the likely cause.
//!
//! The program runs with the caller's rights, and is not sandboxed.
//!
//! ```
//! use queens::judge::{Judge, Reply};
//!
//! let report = Judge::new().test_function(|_size, _timeout| Ok(Reply::Value("1".into())))?;
//! let failure = report.failure().unwrap();
//! assert_eq!((failure.size(), failure.expected(), failure.got()), (Some(2), "0", "1"));
//! # Ok::<(), queens::Error>(())
//! ```

mod batch;
mod build;
mod capture;
mod command;
mod diagram;
mod entry;
mod failure;
mod function;
mod grading;
mod language;
mod outline;
mod printed;
mod process;
mod process_tree;
mod prose;
mod reply;
mod report;
mod session;
mod settings;
mod source_file;
mod toolbox;
mod trial;
mod value;
mod whole;
mod writer;

pub use failure::Failure;
pub use reply::{Expect, Reply};
pub use report::Report;
pub use settings::Judge;
pub use writer::{ReportFormat, ReportWriter};
