//! The command that makes a table again, for the comment at its head.
//!
//! It is rebuilt from parsed values. Whatever text of the user's is in it passes [`shell_word`].

use crate::failure::{Failure, Outcome};
use crate::input::is_stdin;
use crate::notation::Origin;
use crate::rules::{Options, Rules, Source};
use knight_distance::Point;
use std::collections::BTreeSet;
use std::ffi::OsStr;

/// `$(…)` drops closing line ends, so those come from the end of the shell's list of separators.
const LINE_END: &str = "${IFS##*[[:blank:]]}";

/// The options for `rules` and for the `target`, which comes with its text.
pub fn table_options(rules: &Rules, target: Option<(&str, Point)>) -> Outcome<Vec<String>> {
    // A generated function takes numbers, so they must have only one reading.
    let numbers = rules.notation.style(false).map_err(Failure::usage)?;
    let style = rules.notation.style(true).unwrap_or(numbers);
    let (board, options) = (rules.board(), &rules.options);
    let mut blocked: BTreeSet<Point> = rules.listed.iter().copied().collect();
    let mut to = target.map(|(_, square)| style.square(square));
    let mut words = grid_options(options);
    match &options.source {
        Source::Grid { file, .. } if !is_stdin(Some(file)) => {
            words.insert(0, format!("--grid {}", shell_word(file)));
            // The grid may be readable only because this names its marker.
            to = target.map(|(text, _)| shell_word(text));
        }
        Source::Fen { text, .. } => words.insert(0, format!("--fen {}", shell_word(text))),
        // A grid from stdin cannot be read again, so its blockers are listed.
        _ => {
            let row = |y| (0..board.width()).map(move |x| Point::new(x, y));
            blocked.extend((0..board.height()).flat_map(row).filter(|&at| rules.is_blocked(at)));
            words.retain(|word| word.starts_with("--origin"));
            words.insert(0, format!("--board {board}"));
        }
    }
    words.extend(options.base.map(|base| format!("--base {base}")));
    words.push(options.piece.options.clone());
    let squares = Vec::from_iter(blocked.into_iter().map(|square| style.square(square)));
    words.extend((!squares.is_empty()).then(|| format!("--blocked \"{}\"", squares.join(" "))));
    words.extend(to.map(|to| format!("--to {to}")));
    Ok(words)
}

/// The options that say how a grid is read.
pub fn grid_options(options: &Options) -> Vec<String> {
    let mut words = Vec::new();
    if let Source::Grid { walls, floor, size, .. } = &options.source {
        words.extend(walls.iter().map(|walls| format!("--walls {}", shell_word(walls))));
        words.extend(floor.iter().map(|floor| format!("--floor {}", shell_word(floor))));
        words.extend(size.map(|(width, height)| format!("--board {width}x{height}")));
    }
    let origin = Origin::CHOICES.into_iter().find(|choice| Some(choice.1) == options.origin);
    words.extend(origin.map(|(name, _)| format!("--origin {name}")));
    words
}

/// Quotes `word` for any POSIX shell. Whatever could end a comment or disguise its end is escaped: line ends,
/// the `?` of a trigraph, and direction marks.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let needs_no_quotes =
        |character: char| character.is_ascii_alphanumeric() || "._-+/,:@".contains(character);
    let is_safe = |character: char| {
        needs_no_quotes(character)
            || character.is_alphanumeric()
            || " \\#*()[]~=&".contains(character)
    };
    match word.to_str() {
        Some(text) if text.chars().all(needs_no_quotes) => text.into(),
        // Inside single quotes a backslash is itself, so a Windows path stays as it was typed.
        Some(text) if text.chars().all(is_safe) => format!("'{text}'"),
        _ => {
            let escape = |&byte: &u8| match char::from(byte) {
                // A dash could start an option of `printf`.
                plain if plain != '-' && (needs_no_quotes(plain) || plain == ' ') => {
                    plain.to_string()
                }
                // Three octal digits are one byte, whatever follows them.
                _ => format!("\\{byte:03o}"),
            };
            let bytes = word.as_encoded_bytes();
            let line_ends = bytes.iter().rev().take_while(|&&byte| byte == b'\n').count();
            let escaped = String::from_iter(bytes.iter().map(escape));
            format!("\"$(printf '{escaped}'){}\"", LINE_END.repeat(line_ends))
        }
    }
}
