//! Tells a title or a header row from a mistyped query, and reads the order of the columns from it.

use crate::items::Value;

/// Whether these cells are a title or a header. In doubt they are not, because skipping a mistyped
/// query would shift every answer by a line.
pub fn is_heading(cells: &[&str]) -> bool {
    // How many of a query's four coordinates a cell could be.
    let coordinates = |cell: &str| match cell.as_bytes() {
        [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => 2,
        _ => usize::from(cell.parse::<f64>().is_ok()),
    };
    let words = cells.iter().filter(|cell| has_word(cell)).count();
    let is_mostly_words = match cells.iter().map(|cell| coordinates(cell)).sum() {
        ..=1 => words > 0,
        count @ 2..=3 => words >= count && coordinates(cells[0]) == 0,
        _ => false,
    };
    let has_digits = cells.iter().any(|cell| cell.contains(char::is_numeric));
    let is_missing_value = |cell: &&str| {
        ["nan", "null", "none", "na", "n/a"].iter().any(|word| cell.eq_ignore_ascii_case(word))
    };
    let is_like_two_names = cells.len() == 2 && cells.iter().all(|cell| cell.len() <= 2);
    (!has_digits || is_mostly_words || names_coordinates(cells))
        && !is_like_two_names
        && !cells.iter().any(is_missing_value)
}

/// A word has three letters in a row, or two that are not ASCII, as in Chinese. Bytes that could not
/// be decoded are most likely letters too.
fn has_word(cell: &str) -> bool {
    let weight = |character: char| match character {
        'a'..='z' | 'A'..='Z' => 2,
        _ if character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER => 3,
        _ => 0,
    };
    cell.split(|character| weight(character) == 0)
        .any(|run| run.chars().map(weight).sum::<u32>() >= 6)
}

/// Whether the cells are `x1 y1 x2 y2`, or the like with other digits, in another order, or with `r`
/// and `c` for row and column.
fn names_coordinates(cells: &[&str]) -> bool {
    let mut names: Vec<String> = cells.iter().map(|cell| cell.to_ascii_lowercase()).collect();
    names.sort_unstable();
    ["x0 x1 y0 y1", "x1 x2 y1 y2", "c0 c1 r0 r1", "c1 c2 r1 r2"].contains(&names.join(" ").as_str())
}

/// The order of the columns. The default is `x1 y1 x2 y2`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Columns {
    /// `y1 x1 y2 x2`, as in rows and columns.
    y_is_first: bool,
    /// `x1 x2 y1 y2`.
    axes_are_grouped: bool,
    target_is_first: bool,
}

impl Columns {
    /// The order that a header's `cells` name, as far as they name one.
    pub fn named_by(cells: &[&str]) -> Self {
        let names: Vec<String> = cells.iter().map(|cell| cell.to_ascii_lowercase()).collect();
        let starts_with_any =
            |name: &String, words: &[&str]| words.iter().any(|word| name.starts_with(word));
        let is_target = |name| {
            starts_with_any(name, &["to", "end", "target", "goal", "dest", "dst", "x2", "y2"])
        };
        let is_start =
            |name| starts_with_any(name, &["from", "start", "source", "src", "x1", "y1"]);
        let target_is_first = matches!(&names[..], [first, last] | [first, _, _, last] if is_target(first) && is_start(last));
        let (y_is_first, axes_are_grouped) =
            match names.iter().map(|name| is_y(name)).collect::<Option<Vec<_>>>().as_deref() {
                Some(&[first, second, _, last]) if first != last => (first, first == second),
                _ => (false, false),
            };
        Self { y_is_first, axes_are_grouped, target_is_first }
    }

    /// The start and the target of a row that holds these two values.
    #[inline]
    pub fn arrange(self, mut pair: [Value; 2]) -> [Value; 2] {
        if let [Value::Numbers(a, b), Value::Numbers(c, d)] = &mut pair {
            if self.axes_are_grouped {
                std::mem::swap(b, c);
            }
            if self.y_is_first {
                (*a, *b, *c, *d) = (*b, *a, *d, *c);
            }
        }
        if self.target_is_first { [pair[1], pair[0]] } else { pair }
    }
}

/// Whether a name such as `y1`, `from_x`, `sy` or `row2` is that of a y, or `None` if it names no axis.
fn is_y(name: &str) -> Option<bool> {
    match name.trim_end_matches(|character: char| !character.is_alphabetic()) {
        name if name.contains("row") || name == "r" => Some(true),
        name if name.contains("col") || name == "c" => Some(false),
        name if name.starts_with('y') || name.ends_with('y') => Some(true),
        name if name.starts_with('x') || name.ends_with('x') => Some(false),
        _ => None,
    }
}
