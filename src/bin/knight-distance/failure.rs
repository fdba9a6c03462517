//! Why a run stops early, and the messages that say so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The command line has the wrong shape.
    Usage(String),
    /// A value is impossible, the input is bad, or I/O failed.
    Input(String),
    /// The reader of the output closed it, as `head` does. That is no error.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn with_advice(self, advice: &str) -> Self {
        match self {
            Self::Usage(message) => Self::Usage(message + advice),
            Self::Input(message) => Self::Input(message + advice),
            Self::ClosedPipe => self,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(message) => {
                tell(format_args!("error: {message}\nRun knight-distance --help for the usage."));
                ExitCode::from(2)
            }
            Self::Input(message) => {
                tell(format_args!("error: {message}"));
                ExitCode::FAILURE
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

impl From<knight_distance::Error> for Failure {
    fn from(error: knight_distance::Error) -> Self {
        Self::input(error)
    }
}

/// The complaint about `text` at `place`.
pub fn mismatch(place: impl Display, wanted: impl Display, text: &str) -> String {
    format!("{place}: {}", expected(wanted, text))
}

/// The same, for a caller who adds the place.
pub fn expected(wanted: impl Display, text: &str) -> String {
    let complaint = format!("expected {wanted}, found {}", shown(text));
    match lookalike_in(text) {
        Some((letter, script)) => {
            format!(
                "{complaint}; its {letter} is a {script} letter, but a square needs one from a to z"
            )
        }
        None => complaint,
    }
}

/// The letter of a square such as `А2` that is not Latin although it may look so, and its script.
fn lookalike_in(text: &str) -> Option<(char, &'static str)> {
    text.split(|mark: char| !mark.is_alphabetic() && !mark.is_numeric()).find_map(|word| {
        let mut marks = word.chars();
        let letter = marks.next().filter(|_| marks.next().is_some_and(char::is_numeric))?;
        match letter {
            'Α'..='ω' => Some((letter, "Greek")),
            'Ѐ'..='ӿ' => Some((letter, "Cyrillic")),
            'Ａ'..='ｚ' => Some((letter, "full-width")),
            _ => None,
        }
    })
}

/// A user's text in quotes. Control characters are escaped, and long text is cut.
pub fn shown(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// Prints a line to stderr. Unlike `eprintln!`, it does not panic if that fails.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
