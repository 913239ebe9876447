//! Drains one of a program's pipes on a thread of its own, and keeps a bounded part of it.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{mem, thread};

/// A pipe closes when the program is stopped, unless a process that got away still holds it.
const CLOSING: Duration = Duration::from_millis(500);

/// Which bytes to keep.
#[derive(Clone, Copy)]
pub enum Keep {
    /// So many, and one more to show that there were more.
    First(usize),
    Last(usize),
}

pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent: the thread hangs up when it ends.
    open: Receiver<()>,
}

impl Capture {
    pub fn new(mut pipe: impl Read + Send + 'static, keep: Keep) -> io::Result<Self> {
        let (sender, open) = channel();
        let capture = Self { kept: Arc::default(), open };
        let kept = Arc::clone(&capture.kept);
        thread::Builder::new().spawn(move || {
            let (_sender, mut chunk) = (sender, vec![0; 1 << 16]);
            loop {
                match pipe.read(&mut chunk) {
                    Ok(length @ 1..) => keep.add(&mut lock(&kept), &chunk[..length]),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    _ => return,
                }
            }
        })?;
        Ok(capture)
    }

    pub fn len(&self) -> usize {
        lock(&self.kept).len()
    }

    /// What was kept, once the program has been stopped.
    pub fn take(&self) -> Vec<u8> {
        let _ = self.open.recv_timeout(CLOSING);
        mem::take(&mut lock(&self.kept))
    }
}

impl Keep {
    fn add(self, kept: &mut Vec<u8>, chunk: &[u8]) {
        match self {
            Self::First(limit) => {
                kept.extend_from_slice(&chunk[..chunk.len().min(limit + 1 - kept.len())]);
            }
            Self::Last(limit) => {
                kept.extend_from_slice(chunk);
                kept.drain(..kept.len().saturating_sub(limit));
            }
        }
    }
}

fn lock(kept: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    kept.lock().expect("no thread panics")
}
