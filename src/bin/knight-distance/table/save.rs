//! Writes a file whole or not at all.

use crate::failure::{Failure, Outcome};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The system gives up on a longer chain of links too.
const MOST_LINKS: usize = 40;

/// Whether two names lead to one existing regular file. `-` is the file behind stdin, if any.
pub fn is_same_file(input: &OsStr, output: &OsStr) -> bool {
    let input = if input == "-" { "/dev/stdin".as_ref() } else { input };
    let resolved = |name| fs::canonicalize(name).ok().filter(|path| path.is_file());
    resolved(input).is_some_and(|input| Some(input) == resolved(output))
}

/// Whether `name` means stdout. Replacing the file behind it would undo a `>>`.
pub fn is_stdout(name: &OsStr) -> bool {
    name == "-" || is_same_file("/dev/stdout".as_ref(), name)
}

/// Gives `path` the contents `text`. If that fails, what was there stays.
pub fn replace(path: &Path, text: &str) -> Outcome {
    try_replace(path, text)
        .map_err(|error| Failure::input(format_args!("cannot write {path:?}: {error}")))
}

fn try_replace(path: &Path, text: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe has no contents to keep, and must not be replaced by a file.
        return fs::write(path, text);
    }
    if existing.is_some() {
        // Renaming would get round the file's write protection, so ask first.
        File::options().write(true).open(path)?;
    }
    // A link stays a link, and the file behind it is replaced.
    let follow =
        |link: &PathBuf| fs::read_link(link).ok().map(|to| link.with_file_name("").join(to));
    let mut chain = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    let path = chain.find(|name| !name.is_symlink()).ok_or(io::Error::other("too many links"))?;
    let temporary = path.with_file_name(format!(".knight-distance-{}.tmp", std::process::id()));
    let mut file = File::create_new(&temporary)?;
    let written = file
        .write_all(text.as_bytes())
        .and_then(|()| {
            existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))
        })
        .and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}
