//! The command that makes a table again, for the comment at its head.
//!
//! It is rebuilt from parsed values. Whatever text of the user's is in it passes [`shell_word`].

use crate::failure::{Failure, Outcome};
use crate::input::is_stdin;
use crate::notation::Origin;
use crate::rules::{Rules, Source};
use knight_distance::Point;
use std::collections::BTreeSet;
use std::ffi::OsStr;

/// The options for `rules` and for the `target`, which comes with its text, and then `own_options`.
pub fn to_repeat(
    rules: &Rules,
    target: Option<(&str, Point)>,
    own_options: &str,
) -> Outcome<String> {
    let style =
        rules.notation.style(true).or(rules.notation.style(false)).map_err(Failure::usage)?;
    let board = rules.board();
    let options = &rules.options;
    let mut blocked: BTreeSet<Point> = rules.listed.iter().copied().collect();
    let mut words = vec!["knight-distance table".to_owned()];
    let mut to = target.map(|(_, square)| style.square(square));
    match &options.source {
        Source::Grid { file, walls, size } if !is_stdin(Some(file)) => {
            words.push(format!("--grid {}", shell_word(file)));
            words.extend(
                walls.iter().map(|walls| format!("--walls {}", shell_word(walls.as_ref()))),
            );
            words.extend(size.map(|_| format!("--board {board}")));
            // The grid may be readable only because this names its marker.
            to = target.map(|(text, _)| shell_word(text.as_ref()));
        }
        Source::Fen { text, .. } => words.push(format!("--fen {}", shell_word(text.as_ref()))),
        // A grid from stdin cannot be read again, so its blockers are listed.
        _ => {
            let squares =
                (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Point::new(x, y)));
            blocked.extend(squares.filter(|&square| rules.is_blocked(square)));
            words.push(format!("--board {board}"));
        }
    }
    words.extend(options.origin.map(origin_option));
    words.extend((rules.field.base == 1).then(|| "--base 1".into()));
    words.push(options.piece.options.clone());
    let squares: Vec<String> = blocked.into_iter().map(|square| style.square(square)).collect();
    words.extend((!squares.is_empty()).then(|| format!("--blocked \"{}\"", squares.join(" "))));
    words.extend(to.map(|to| format!("--to {to}")).into_iter().chain([own_options.into()]));
    Ok(words.join(" "))
}

pub fn origin_option(origin: Origin) -> String {
    format!("--origin {}", if origin == Origin::Top { "top" } else { "bottom" })
}

/// Quotes `word` for a shell. Whatever could end a comment or disguise its end is escaped: line ends,
/// the `?` of a trigraph, and direction marks.
pub fn shell_word(word: &OsStr) -> String {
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
                plain if needs_no_quotes(plain) || plain == ' ' => plain.to_string(),
                '\\' => "\\\\".into(),
                // Three octal digits are one byte in every shell, whatever follows them.
                _ => format!("\\{byte:03o}"),
            };
            format!("$'{}'", word.as_encoded_bytes().iter().map(escape).collect::<String>())
        }
    }
}
