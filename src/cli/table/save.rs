//! Writes a file whole or not at all.

use crate::cli::failure::{Failure, Outcome};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Whether two names lead to one existing file.
pub fn is_same(a: &OsStr, b: &OsStr) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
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
    let linked = || fs::read_link(path).map(|target| path.with_file_name("").join(target));
    let path = fs::canonicalize(path).or_else(|_| linked()).unwrap_or_else(|_| path.to_owned());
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
