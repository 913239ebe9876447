//! A program's copy in a temporary folder, with its driver, compiled and ready to start.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use super::Failure;
use super::capture::Keep;
use super::failure::excerpt;
use super::language::{IMPORTS, Language};
use super::process::{Event, KEPT_ERRORS, Process, cannot};
use crate::{Control, Error};

/// Compilers take seconds, and far longer on a busy machine.
const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
/// Windows needs the extension, and no other system minds it.
const BUILT: &str = "program.exe";
/// No judge refuses a leak. A failed assertion gets the lines that led to it.
const SANITIZER: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    handle_abort=1:malloc_context_size=0:print_legend=0:stack_trace_format='    at %S'";
/// A stack overflow has hundreds of frames, all alike.
const SHOWN_FRAMES: usize = 8;

/// A user's file, and the tool that is to run it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub language: &'static Language,
    pub tool: &'a str,
    pub control: &'a Control,
}

pub struct Build<'a> {
    source: Source<'a>,
    folder: TempDir,
    /// The folder of the user's file, which may hold modules or headers of theirs.
    home: PathBuf,
}

impl<'a> Build<'a> {
    /// Builds a call of the function, or without one the whole program. The inner error is the
    /// compiler's.
    pub fn new(source: Source<'a>, function: Option<&str>) -> Result<Result<Self, Failure>, Error> {
        let folder = tempfile::Builder::new().prefix("queens-test-").tempdir();
        let folder = folder.map_err(|error| cannot("make a temporary folder", &error))?;
        let mut home = std::path::absolute(source.path)?;
        home.pop();
        for (name, text) in (source.language.files)(source.text, function) {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap_or(&file))?;
            fs::write(file, text)?;
        }
        let (build, mut failures) = (Self { source, folder, home }, Vec::new());
        for line in source.language.builds {
            match build.compile(line)? {
                None => return Ok(Ok(build)),
                Some(failure) => failures.push(failure),
            }
        }
        // A file that is built in the wrong way has more errors than its own.
        let fewest = failures.into_iter().min_by_key(|(errors, _)| *errors);
        Ok(fewest.map_or(Ok(build), |(_, failure)| Err(failure)))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The command that calls the function, or without one runs the whole program.
    pub fn command(&self, function: Option<&str>) -> Command {
        let mut command = self.command_of(self.source.language.run);
        command.args(function.or(self.source.language.reflects.then_some("-")));
        command
    }

    /// Errors as if the user's own file had been run, with no word of the copy or the driver.
    pub fn tidy(&self, errors: &str) -> String {
        let (copy, folder) = (self.source.language.copy, self.file("").display().to_string());
        let errors = errors.replace(&format!("file://{folder}"), "").replace(&folder, "");
        let errors = errors.replace(&format!("./{copy}"), copy);
        // The compiler shows the first line with what was put before it, and a mark below it.
        let errors = errors.replace(IMPORTS, "").replace(&" ".repeat(IMPORTS.len()), "");
        let lines: Vec<&str> = match errors.split_once("ERROR: AddressSanitizer") {
            None => errors.lines().collect(),
            Some((before, report)) => {
                let kind = report.split_whitespace().nth(1).unwrap_or_default();
                let frames =
                    report.lines().filter(|it| it.starts_with("    at") && it.contains(copy));
                let own =
                    before.lines().filter(|it| !it.starts_with(['=']) && !it.contains("Sanitizer"));
                let start = report.find(kind).unwrap_or_default() + kind.len();
                let heading = &errors[before.len()..errors.len() - report.len() + start];
                own.chain([heading]).chain(frames.take(SHOWN_FRAMES)).collect()
            }
        };
        let own = lines.into_iter().filter(|line| !line.contains("queens_driver"));
        own.collect::<Vec<_>>()
            .join("\n")
            .replace(copy, &excerpt(&self.source.path.to_string_lossy()))
    }

    /// If it fails, the number of errors and the failure.
    fn compile(&self, line: &str) -> Result<Option<(usize, Failure)>, Error> {
        let mut process = start(&mut self.command_of(line), Some(""), Keep::First(KEPT_ERRORS))?;
        let got = match process.wait(COMPILE_TIMEOUT, self.source.control, || false)? {
            Event::Exited(status) if status.success() => return Ok(None),
            Event::Failed(failure) => format!("from the compiler, {}", failure.got),
            _ => "an error from the compiler".into(),
        };
        let errors = process.errors() + &String::from_utf8_lossy(&process.output());
        let failure = Failure::new("compile-error", got).starting_with(&self.tidy(&errors));
        Ok(Some((errors.matches("error").count(), failure)))
    }

    /// A command whose files, the temporary ones too, go when the folder does.
    fn command_of(&self, line: &str) -> Command {
        let line = line.replace("{tool}", self.source.tool);
        let line = line.replace("{.cmd}", if cfg!(windows) { ".cmd" } else { "" });
        let mut words = line.split(' ').map(|word| match word {
            "{program}" => self.file(BUILT).into(),
            "{home}" => self.home.clone().into(),
            "{both}" => env::join_paths([Path::new("."), &self.home]).unwrap_or(".".into()),
            word => OsString::from(word),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).current_dir(&self.folder).env("TMPDIR", self.folder.path());
        command.env("QUEENS_FOLDER", &self.home).env("ASAN_OPTIONS", SANITIZER);
        // Go must not fetch a toolchain or a module.
        command.env("GOTOOLCHAIN", "local").env("GOPROXY", "off");
        command
    }
}

pub fn start(command: &mut Command, input: Option<&str>, errors: Keep) -> Result<Process, Error> {
    Process::start(command, input, errors)
        .map_err(|error| cannot(format_args!("start {}", command.get_program().display()), &error))
}
