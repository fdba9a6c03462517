//! The command that makes a table again, for the comment at its head.
//!
//! It is rebuilt from parsed values. The one piece of user text in it is the grid's file name.

use super::write::Language;
use crate::rules::Rules;
use knight_distance::Point;
use std::ffi::OsStr;

/// `grid_file` is `None` for a grid from stdin too, whose blockers are then listed.
pub fn to_repeat(
    rules: &Rules,
    grid_file: Option<&OsStr>,
    language: Language,
    name: &str,
) -> String {
    let (board, mut blockers): (String, Vec<Point>) = match grid_file {
        Some(file) => (format!("--grid {}", shell_word(file)), rules.listed.clone()),
        None => (format!("--board {}", rules.field.board), rules.blockers().collect()),
    };
    blockers.sort_unstable();
    blockers.dedup();
    let style = rules.field.style("a1");
    let squares: Vec<String> = blockers.into_iter().map(|point| style.square(point)).collect();
    let blocked = if squares.is_empty() {
        String::new()
    } else {
        format!(" --blocked \"{}\"", squares.join(" "))
    };
    let (piece, language) = (&rules.mover.option, language.name());
    format!("knight-distance table {board} {piece}{blocked} --lang {language} --name {name}")
}

/// Quotes `word` for a shell, with no character that could end a comment or disguise its end:
/// no line end, `*`, trigraph or direction mark.
fn shell_word(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-+/,:@".contains(byte);
    if bytes.iter().all(is_plain) {
        return word.to_string_lossy().into_owned();
    }
    let escape = |byte: &u8| {
        // Three octal digits are one byte in every shell, whatever follows them.
        if is_plain(byte) || *byte == b' ' {
            char::from(*byte).to_string()
        } else {
            format!("\\{byte:03o}")
        }
    };
    let escaped: String = bytes.iter().map(escape).collect();
    format!("{}'{escaped}'", if escaped.contains('\\') { "$" } else { "" })
}
