//! Whether a line is a header, and which orders of the columns it then allows.

use super::cells::{DELIMITERS, cells_of, delimiter_of, filled_len, names_over};
use super::columns::{Columns, PLAIN_ORDER};
use super::line::Line;
use super::names::Names;
use super::orders::Symmetry;
use super::role::Role;
use super::shape::is_number;
use crate::notation::Notation;

pub struct Header {
    /// Whether its words name both squares, and whether it has a name over each cell of the first row.
    /// With neither, it could be a title as well.
    pub has_words: bool,
    pub has_shape: bool,
    /// It is `None` if the answers could depend on how the names are meant.
    pub columns: Option<Columns>,
}

/// The first row of pairs, by which the lines above it are judged.
pub struct FirstRow<'a> {
    pub text: &'a str,
    pub notation: &'a Notation,
    pub symmetry: Symmetry,
}

impl FirstRow<'_> {
    /// The header in `line`, under the line `above` it. It is `None` for a title or a mere comment.
    pub fn header_in(&self, line: &Line, above: &str) -> Option<Header> {
        let (is_comment, line) = (line.is_comment(), without_wrapping(&line.text));
        let names_at = |delimiter| self.names_in(line, above, delimiter);
        let fitting = DELIMITERS.into_iter().find(|&mark| self.stands_under(&names_at(mark), mark));
        let delimiter = fitting.unwrap_or(delimiter_of(line));
        let mut names = Names::new(names_at(delimiter), delimiter, self.notation.axes());
        if is_comment && !names.say_more_than_a_remark() {
            return None;
        }
        let has_shape = fitting.is_some() && !names.are_a_phrase();
        let has_words = names.name_both_squares() && (has_shape || !names.are_prose(is_comment));
        let is_sure = has_shape || has_words;
        let is_like_code = filled_len(&names.columns.names) > 1 && !line.contains([' ', '-']);
        let is_possible = names.could_be_a_header() || is_like_code;
        // A line that could be a title too must give the same answers both ways.
        names.orders.extend((!is_sure && !names.orders.is_empty()).then_some(PLAIN_ORDER));
        let is_settled =
            self.symmetry.settles(&names.orders) && !(is_sure && names.leave_an_end_open());
        let columns = is_settled.then_some(names.columns);
        let header = Header { has_words, has_shape, columns };
        (is_sure || (!is_settled && (is_possible || fitting.is_some()))).then_some(header)
    }

    /// Whether there is a name over each cell. Only an index may have none.
    fn stands_under(&self, names: &[String], delimiter: char) -> bool {
        let cells = cells_of(self.text, delimiter);
        let has_word = |text: &str| text.contains(|mark: char| mark.is_alphanumeric());
        let fits =
            |(name, cell): (&String, &&str)| cell.is_empty() || has_word(name) == has_word(cell);
        (names.len() == cells.len() || filled_len(names) == filled_len(&cells))
            && names.iter().filter(|name| has_word(name)).count() > 1
            && names.iter().zip(&cells).skip(1).all(fits)
            && !names.iter().any(|name| is_number(name))
    }

    fn names_in(&self, line: &str, above: &str, delimiter: char) -> Vec<String> {
        let mut names = names_over(self.text, line, delimiter);
        // Indentation is the empty name of an index, if the first row has a cell under it.
        let first_gap = self.text.find("  ").filter(|&end| end > 0 && delimiter == ' ');
        if first_gap.is_some_and(|end| line.starts_with(&" ".repeat(end + 1))) {
            names.insert(0, "");
        } else if line.starts_with('\t') && names.len() > cells_of(self.text, delimiter).len() {
            names = names.into_iter().skip_while(|name| name.is_empty()).collect();
        }
        with_groups(&names, cells_of(above, delimiter))
    }
}

/// The names in `line`, without a `#` before them, a comment behind them, or brackets around them all.
pub fn without_wrapping(line: &str) -> &str {
    const ENCLOSING: [char; 5] = ['"', '[', ']', '(', ')'];
    let line = line.trim_start().strip_prefix('#').map_or(line, |it| it.trim_start_matches(' '));
    let comment = line.split_once(" # ").filter(|(_, it)| !it.contains(&DELIMITERS[..4]));
    let line = comment.map_or(line, |(names, _)| names);
    let inner = line.trim().trim_matches(ENCLOSING);
    if inner.contains(ENCLOSING) || inner == line.trim() { line } else { inner }
}

/// Completes `names` that give only axes, as `x,y,x,y` does, by the `groups` in the line above.
fn with_groups(names: &[&str], mut groups: Vec<&str>) -> Vec<String> {
    let has_ends = groups.iter().filter(|name| Role::of(name).end.is_some()).count() > 1;
    if has_ends && 2 * groups.len() == names.len() {
        groups = groups.into_iter().flat_map(|name| [name, ""]).collect();
    }
    let is_bare_axis = |role: &Role| role.axes.len() == 1 && !role.tells_its_end();
    let are_axes = names.iter().map(|name| Role::of(name)).filter(is_bare_axis).count() == 4;
    let are_grouped =
        are_axes && filled_len(&groups) > 2 && (has_ends || groups.len() == names.len());
    // An empty cell is the rest of a merged one.
    let whole_name =
        |(at, name): (usize, &&str)| match groups.iter().take(at + 1).rfind(|it| !it.is_empty()) {
            Some(group) if are_grouped && !name.is_empty() => format!("{group} {name}"),
            _ => name.to_string(),
        };
    names.iter().enumerate().map(whole_name).collect()
}
