//! Writes a file whole or not at all.

use crate::failure::{Failure, Outcome};
use std::ffi::OsStr;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The system gives up on a longer chain of links too.
const MOST_LINKS: usize = 40;

/// Whether `name` means stdout, or the file behind it. Replacing that would undo a `>>`.
pub fn is_stdout(name: &OsStr) -> bool {
    let resolved = |name: &OsStr| fs::canonicalize(name).ok().filter(|path| path.is_file());
    name == "-" || resolved(name).is_some_and(|it| Some(it) == resolved("/dev/stdout".as_ref()))
}

/// Gives `path` the contents `parts`, one after the other. If that fails, what was there stays.
pub fn replace(path: &Path, parts: [&str; 2]) -> Outcome {
    try_replace(path, parts)
        .map_err(|error| Failure::input(format_args!("cannot write {path:?}: {error}")))
}

fn try_replace(path: &Path, parts: [&str; 2]) -> io::Result<()> {
    let write = |file: &mut File| parts.iter().try_for_each(|part| file.write_all(part.as_bytes()));
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe has no contents to keep, and must not be replaced by a file.
        return write(&mut File::create(path)?);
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
    let (temporary, mut file) = create_beside(&path)?;
    let inherited = existing.map_or(Ok(()), |existing| inherit(&file, &existing));
    let written = inherited.and_then(|()| write(&mut file)).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

/// A new file in the folder of `path`. A name may be taken by what a killed run left behind, since
/// process numbers are reused, so the next one is tried.
fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0_u64;
    loop {
        let temporary =
            path.with_file_name(format!(".knight-distance-{}-{attempt}.tmp", std::process::id()));
        match File::create_new(&temporary) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
            created => return created.map(|file| (temporary, file)),
        }
    }
}

/// Gives `file` the permissions of the file that it replaces, and its owner and group if it may.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, but a member of the group may still keep that.
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    file.set_permissions(old.permissions())
}
