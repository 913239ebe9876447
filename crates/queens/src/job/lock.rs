//! Keeps a second count out of a journal, but never a reader, so that `merge` can run at any time.
//!
//! | Where | How |
//! |---|---|
//! | Unix | `flock`, which binds only those who ask for it. Every release takes this same lock |
//! | Linux on SMB | There `flock` would deny reads, so one byte far past the end is locked |
//! | Windows | Locks deny reads too, so the file is opened in a mode that admits no other writer |

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

pub(super) enum Lock {
    Held,
    /// Another process has it.
    Busy,
    /// Some cluster file systems have no locks, and say so in various ways.
    Unsupported,
}

/// Opens or creates the file, to be read as well. `None` if another writer is in the way.
#[cfg(windows)]
pub(super) fn open_to_write(path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    // A handle that only appends could not cut off a torn line.
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false).share_mode(FILE_SHARE_READ);
    match options.open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

/// Opens or creates the file, to be read as well. Appending keeps lines whole even without a lock.
#[cfg(not(windows))]
pub(super) fn open_to_write(path: &Path) -> io::Result<Option<File>> {
    File::options().read(true).append(true).create(true).open(path).map(Some)
}

/// Locks an open file until it is closed. Those who cannot write to it share their lock.
pub(super) fn take(file: &File, writable: bool) -> Lock {
    if cfg!(windows) {
        return Lock::Held;
    }
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    if let Some(lock) = take_on_smb(file, writable) {
        return lock;
    }
    match if writable { file.try_lock() } else { file.try_lock_shared() } {
        Ok(()) => Lock::Held,
        Err(TryLockError::WouldBlock) => Lock::Busy,
        Err(TryLockError::Error(_)) => Lock::Unsupported,
    }
}

/// `None` on any other file system. SMB takes `flock` for a lock on every byte, so the two kinds
/// exclude each other.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn take_on_smb(file: &File, writable: bool) -> Option<Lock> {
    use nix::errno::Errno;
    use nix::fcntl::{FcntlArg, fcntl};
    use nix::libc::{F_RDLCK, F_WRLCK, SEEK_SET, flock};

    /// `CIFS_SUPER_MAGIC` and `SMB2_SUPER_MAGIC`.
    const SMB: [u32; 2] = [0xff53_4d42, 0xfe53_4d42];
    const FAR_BYTE: i64 = 1 << 62;

    if !SMB.contains(&(nix::sys::statfs::fstatfs(file).ok()?.filesystem_type().0 as u32)) {
        return None;
    }
    let l_type = if writable { F_WRLCK } else { F_RDLCK } as _;
    let byte = flock { l_type, l_whence: SEEK_SET as _, l_start: FAR_BYTE, l_len: 1, l_pid: 0 };
    Some(match fcntl(file, FcntlArg::F_OFD_SETLK(&byte)) {
        Ok(_) => Lock::Held,
        Err(Errno::EAGAIN | Errno::EACCES) => Lock::Busy,
        Err(_) => Lock::Unsupported,
    })
}
