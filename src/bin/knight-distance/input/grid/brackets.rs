//! Rewrites the lists and strings of a program as plain rows, one on each line.

use super::legend::Legend;
use super::list::CUT_SHORT;
use super::named::Value;
use super::scan::{
    CLOSING, OPENING, first, is_ellipsis, is_one, is_word, quoted_len, tokens, unquoted,
};
use super::size::width_of;
use crate::failure::expected;
use crate::memory;
use knight_distance::__drawing::Lines;

const THREE_LEVELS: &str = "these lists are three levels deep, as in an image or with calls: \
                            give one plain value for each square";
const ONLY_ROWS: &str = ": keep only the list of the rows, from its opening to its closing bracket";
pub const SECOND_GRID: &str = "expected one list of rows, found a second: delete one";

/// Whether the first row of a list has a bracket, or is one string.
pub fn is_code(top: &str, legend: &Legend<'_>) -> bool {
    let is_string = quoted_len(top) > 0 && top[quoted_len(top)..].trim().len() < 2;
    let has_bracket = tokens(top).any(|it| it.starts_with(OPENING) && legend.is_mark(first(it)));
    is_string || has_bracket
}

/// Takes the lines of a grid in code. One that is a single list ends with that, whatever blank lines it has.
pub fn take_grid<'a>(lines: &mut Lines<'a>, legend: &Legend<'_>) -> Lines<'a> {
    let top = lines.clone().next().map_or(0, |row| row.number);
    let (mut start, mut depth) = (lines.starting_at(top), 0);
    if !Shape::of(start.text(), legend).is_whole_grid {
        *lines = start;
        return lines.take_grid();
    }
    // MATLAB's semicolon may start a line.
    start.has_comments = false;
    let mut rest = start;
    for row in rest.by_ref() {
        let count = |marks| tokens(row.text).filter(|it| it.starts_with(marks)).count() as i64;
        depth += count(OPENING) - count(CLOSING);
        if depth <= 0 {
            break;
        }
    }
    rest.has_comments = lines.has_comments;
    *lines = rest;
    start.up_to(lines)
}

/// The rows of the grid that `lines` start with.
pub fn unwrap(mut lines: Lines<'_>, legend: &Legend<'_>) -> Result<(String, Shape), String> {
    let (text, mut line) = (lines.text(), lines.next().map_or(0, |top| top.number));
    let (shape, mut rows, mut depth, mut lists) = (Shape::of(text, legend), String::new(), 0, 0);
    // The rows are never longer than their text.
    memory::grow(&mut rows, text.len())?;
    for token in tokens(text) {
        let (mark, is_in_row) = (first(token), depth == shape.depth && !shape.has_strings);
        let fail = move |problem: &str| Err(format!("line {line}: {problem}"));
        line += u32::from(mark == '\n');
        match mark {
            '"' | '\'' if shape.has_strings && quoted_len(token) > 0 => {
                match unquoted(token).trim_end_matches("\\n") {
                    row if row.contains('\\') => {
                        return fail(&expected("a row of squares", row));
                    }
                    row => rows.extend([row, "\n"]),
                }
            }
            '[' | '{' | '(' | ']' | '}' | ')' if is_in_row && legend.names(mark) => rows.push(mark),
            '[' | '{' | '(' if depth == 0 && lists > 0 && shape.is_whole_grid => {
                return fail(SECOND_GRID);
            }
            '[' | '{' | '(' if depth == shape.depth => return fail(THREE_LEVELS),
            '[' | '{' | '(' => (depth, lists) = (depth + 1, lists + 1),
            ']' | '}' | ')' if depth == 0 => return fail("this bracket was never opened"),
            ']' | '}' | ')' => {
                let has_ended = shape.row_end.is_some() && rows.ends_with('\n');
                rows.extend((is_in_row && !has_ended).then_some('\n'));
                depth -= 1;
            }
            ' ' | '\t' | '\n' | ',' | ';'
                if !is_in_row || rows.is_empty() || rows.ends_with('\n') => {}
            '"' | '\'' if !is_in_row && quoted_len(token) == 0 => {
                return fail("a quote is not closed on its line");
            }
            _ if !is_in_row => {
                let rest = &text[token.as_ptr().addr() - text.as_ptr().addr()..];
                let code = rest.split(['\n', '[', '{', '(']).next().unwrap_or(rest).trim();
                let stray = expected("only rows and their brackets, and no code", code) + ONLY_ROWS;
                return fail(if is_ellipsis(code) { CUT_SHORT } else { &stray });
            }
            _ if Some(mark) == shape.row_end => rows.push('\n'),
            '\n' | '\t' => rows.push(' '),
            _ => rows.push_str(token),
        }
    }
    if depth > 0 { Err(format!("line {line}: a bracket is not closed")) } else { Ok((rows, shape)) }
}

/// What the first innermost list shows of all.
pub struct Shape {
    /// The number of brackets around it.
    depth: usize,
    /// Whether each row is a string, as in `["010", "001"]`.
    pub has_strings: bool,
    /// What ends a row inside it: MATLAB's semicolon, or the line end of a flat list.
    row_end: Option<char>,
    /// Whether the first outermost list must be the only one.
    is_whole_grid: bool,
}

impl Shape {
    fn of(text: &str, legend: &Legend<'_>) -> Self {
        let inside =
            text.trim_start_matches(|mark: char| mark.is_whitespace() || OPENING.contains(&mark));
        let depth = text[..text.len() - inside.len()].matches(OPENING).count().min(2);
        let length = tokens(inside).take_while(|it| !it.starts_with(CLOSING)).map(str::len).sum();
        let (list, is_only) = (inside[..length].trim_end(), !inside[length..].contains(OPENING));
        let (string, after) = list.split_at(quoted_len(list));
        // Under walls such as `rock`, the strings in one list after another are cells.
        let are_cells = !is_only
            && is_word(unquoted(string))
            && legend.values().any(|it| matches!(it, Value::Text(it) if !is_one(it)));
        let has_strings = !string.is_empty()
            && (depth == 0
                || after.len() < 2
                || (depth == 1 && !is_one(unquoted(string)) && !are_cells));
        let has_semicolons = list.split_once(';').is_some_and(|(row, _)| {
            width_of(row, legend) > 1 && row.trim().contains([' ', '\t', ','])
        });
        let mut widths = list.lines().map(|line| width_of(line, legend)).filter(|&it| it > 0);
        let has_lines = list.contains('\n')
            && widths.next().is_some_and(|it| it > 1 && widths.all(|other| other == it));
        let has_inner_rows = has_semicolons || has_lines || (has_strings && after.len() > 1);
        let row_end = if has_semicolons { Some(';') } else { is_only.then_some('\n') };
        Self {
            depth: depth.max(1),
            has_strings,
            row_end: row_end.filter(|_| depth == 1),
            is_whole_grid: depth == 2 || (depth == 1 && (is_only || has_inner_rows)),
        }
    }

    /// Whether it is one list of cells, which a program may have wrapped anywhere.
    pub fn is_flat(&self) -> bool {
        self.row_end == Some('\n') && !self.has_strings
    }
}
