//! The settings that say how a count or a listing is made. None of them changes its result.

use pyo3::prelude::*;
use queens::{Counter, Kernel, Lister, Method};

use crate::arguments::{Object, memory_bytes, named, optional};

/// The settings that counts and listings share.
#[pyclass(module = "n_queens._native", frozen)]
pub struct SearchSettings {
    threads: Option<usize>,
    method: Method,
    kernel: Kernel,
}

#[pymethods]
impl SearchSettings {
    #[new]
    fn new(threads: Option<&Object>, method: &str, kernel: &str) -> PyResult<Self> {
        let threads = optional(threads, "threads")?;
        Ok(Self { threads, method: named(method)?, kernel: named(kernel)? })
    }
}

impl SearchSettings {
    pub fn counter(&self, unique: bool, memory: Option<&Object>) -> PyResult<Counter> {
        let counter = Counter::new().method(self.method).kernel(self.kernel).unique(unique);
        let counter = self.threads.into_iter().fold(counter, Counter::threads);
        Ok(memory.map(memory_bytes).transpose()?.into_iter().fold(counter, Counter::memory))
    }

    pub fn lister(&self, unique: bool, limit: Option<&Object>) -> PyResult<Lister> {
        let lister = Lister::new().method(self.method).kernel(self.kernel).unique(unique);
        let lister = self.threads.into_iter().fold(lister, Lister::threads);
        Ok(optional(limit, "limit")?.into_iter().fold(lister, Lister::limit))
    }
}

/// The names of the kernels that this CPU has, the widest first.
#[pyfunction]
pub fn kernels() -> Vec<String> {
    Kernel::available().iter().map(Kernel::to_string).collect()
}
