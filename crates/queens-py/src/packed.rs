//! Many solutions in one buffer, for NumPy. Running out of memory is an exception here, not the end
//! of the interpreter.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use queens::{Control, Error};

use crate::arguments::Object;
use crate::long_call;

/// Up to this size a signed byte holds any column, and the sum or difference of any two.
const LARGEST_IN_BYTES: usize = 64;

/// The solutions' columns end to end, the size, and the bytes in a column.
pub type PackedFields<'py> = (Bound<'py, PyByteArray>, usize, usize);

pub struct Packed {
    pub bytes: Vec<u8>,
    size: usize,
    fits: bool,
    control: Control,
}

impl Packed {
    /// Runs a job that pushes solutions of this size.
    pub fn gather(
        py: Python,
        size: usize,
        progress: Option<&Object>,
        job: impl FnOnce(Control, &mut Self) -> Result<u64, Error> + Send,
    ) -> PyResult<Self> {
        let packed = long_call::run(py, progress, |control| {
            let mut packed = Self { bytes: Vec::new(), size, fits: true, control: control.clone() };
            let done = job(control, &mut packed);
            if packed.fits { done.map(|_| Some(packed)) } else { Ok(None) }
        })?;
        packed.ok_or_else(|| PyMemoryError::new_err("the solutions do not fit in memory"))
    }

    #[inline]
    pub fn push(&mut self, columns: &[u32]) {
        self.fits = self.fits && self.bytes.try_reserve(columns.len() * self.width()).is_ok();
        match (self.fits, self.width()) {
            (false, _) => self.control.cancel(),
            (_, 1) => self.bytes.extend(columns.iter().map(|&column| column as u8)),
            _ => self.bytes.extend(columns.iter().flat_map(|column| column.to_ne_bytes())),
        }
    }

    pub fn into_fields(self, py: Python) -> PyResult<PackedFields> {
        let array = PyByteArray::new_with(py, self.bytes.len(), |array| {
            array.copy_from_slice(&self.bytes);
            Ok(())
        })?;
        Ok((array, self.size, self.width()))
    }

    fn width(&self) -> usize {
        if self.size <= LARGEST_IN_BYTES { 1 } else { size_of::<u32>() }
    }
}
