//! Testing many files side by side, one on each thread.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use super::Report;
use super::language::Language;
use super::process::cannot;
use super::toolbox::Toolbox;
use super::trial::Trial;
use crate::Error;
use crate::parallel::{self, Tasks};

/// Folders that tools make. Those whose names start with a dot are passed over too.
const NOT_WORK: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];
/// Files that may be someone's work, and so get a row though they cannot be tested.
const OTHER_WORK: [&str; 12] =
    ["cs", "dart", "hs", "ipynb", "kt", "php", "pl", "rb", "scala", "swift", "rar", "zip"];

pub fn test(
    paths: &[PathBuf],
    trial: &Trial,
    threads: Option<usize>,
    each: &mut (dyn FnMut(Report) -> io::Result<()> + Send),
) -> Result<(), Error> {
    let (threads, mut files) = (parallel::allot(threads, false)?, Vec::new());
    for path in paths {
        let before = files.len();
        if path.is_dir() {
            add_folder(path, &mut files);
        }
        if files.len() == before {
            files.push(path.clone());
        }
    }
    // The reports that wait for an earlier one, and how many have been handed on.
    let (toolbox, queue) = (Toolbox::default(), Mutex::new((BTreeMap::new(), 0, each)));
    Tasks::rising(files.len() as u64).run(threads, &trial.control, &|tasks, control| {
        let trial = Trial { control: control.muted(), ..trial.clone() };
        for index in tasks {
            let path = &files[index as usize];
            let report =
                if path.is_dir() { Err(no_program(path)) } else { toolbox.test(path, &trial) };
            control.check()?;
            let report = report.unwrap_or_else(|error| Report::untested(&error));
            let (waiting, next, each) = &mut *queue.lock().expect("no thread panics");
            waiting.insert(index, Report { path: Some(path.clone()), ..report });
            while let Some(report) = waiting.remove(next) {
                *next += 1;
                each(report)?;
            }
        }
        Ok(())
    })
}

/// Adds the programs in a folder and below it, by name. A folder that cannot be read is added itself.
fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = fs::read_dir(folder) else { return files.push(folder.into()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name(), entry.path());
        if name.to_string_lossy().starts_with('.') || NOT_WORK.iter().any(|&it| name == it) {
            continue;
        }
        let is_other =
            path.extension().is_some_and(|it| OTHER_WORK.iter().any(|&other| it == other));
        // A link to a folder is not followed, since it may lead back.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folder(&path, files);
        } else if path.is_file() && (is_other || Language::of(&path).is_ok()) {
            files.push(path);
        }
    }
}

fn no_program(folder: &Path) -> Error {
    match fs::read_dir(folder) {
        Ok(_) => Error::Setting("the folder holds no program".into()),
        Err(error) => cannot("read the folder", &error),
    }
}
