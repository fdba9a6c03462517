//! Buffered stdout.

use crate::failure::{Failure, Outcome};
use std::cell::RefCell;
use std::fmt;
use std::io::{self, BufWriter, ErrorKind, Write};

/// Shared by a command and its input, which flushes it before waiting for more.
pub struct Output(RefCell<BufWriter<Box<dyn Write>>>);

impl Output {
    pub fn new(sink: Box<dyn Write>) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(1 << 16, sink)))
    }

    pub fn stdout() -> Self {
        // `Stdout` reports success for a descriptor that is not open for writing. `File` does not.
        #[cfg(unix)]
        if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
            return Self::new(Box::new(std::fs::File::from(descriptor)));
        }
        Self::new(Box::new(io::stdout()))
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) -> Outcome {
        self.0.borrow_mut().write_fmt(text).map_err(failed_write)
    }

    pub fn flush(&self) -> Outcome {
        self.0.borrow_mut().flush().map_err(failed_write)
    }
}

fn failed_write(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::input(format_args!("cannot write the output: {error}")),
    }
}
