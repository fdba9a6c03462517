//! What an error tells the user to do. It never advises an option that was given.

use super::GridOptions;
use super::legend::{Legend, NAME_WALLS};
use super::size::width_of;
use crate::failure::shown;
use knight_distance::__drawing::{Class, Line, Lines, class_of};
use knight_distance::Error;
use std::collections::BTreeSet;
use std::fmt::Display;

/// So many lines at an end of a grid are compared, to find those that are no rows.
const COMPARED: usize = 12;

/// `--board` would hold for every level of a pack.
pub fn state_size(options: GridOptions<'_>, size: impl Display) -> String {
    match options.is_pack {
        true => format!("state the size as {size} on a line above this level"),
        false => format!("state the size with --board {size} or on a line above the rows"),
    }
}

/// It suggests no size, since a program may have wrapped the list anywhere.
pub fn on_flat_list(options: GridOptions<'_>) -> String {
    let board = if options.is_pack { "" } else { ", or state the size with --board WxH" };
    format!(
        "this list may be a flattened grid: put each row on a line, below a line with the size{board}"
    )
}

/// How to say which spaces of the drawing in `rows` are squares.
pub fn on_spaces(rows: Lines<'_>, legend: &Legend<'_>) -> String {
    if legend.options.floor.is_some() {
        return "; if each space is a square, put a space in the floor too".into();
    }
    let marks = rows.flat_map(|row| row.text.chars()).filter(|&it| it != ' ');
    let mut kinds = BTreeSet::from_iter(legend.options.is_pack.then_some('.'));
    kinds.extend(marks.filter(|&it| matches!(class_of(it), Class::Visible | Class::Punctuation)));
    let has_wall = kinds.iter().any(|&it| legend.walls.characters.contains(it));
    kinds.retain(|&it| !legend.names(it));
    // Until a wall is seen, the other characters may be the walls.
    if !has_wall && legend.options.walls.is_none() && kinds.iter().any(|&it| it != '.') {
        return NAME_WALLS.into();
    }
    // A comma that stands first cannot be taken for a separator.
    let start = if kinds.remove(&',') { ", " } else { " " };
    let floor = start.to_owned() + &String::from_iter(kinds.iter().take(40)).replace('\'', r"'\''");
    let advice = format!(
        "; if each space is a square, add --floor '{floor}'; otherwise delete the extra ones and any line that is no row"
    );
    if legend.size().is_some() {
        advice
    } else {
        advice + ", or " + &state_size(legend.options, "WxH")
    }
}

/// Puts the command's advice in place of the library's, which follows a semicolon. If the grid `has_titles`,
/// the caller adds the advice on those.
pub fn explain(error: Error, rows: Lines<'_>, legend: &Legend<'_>, has_titles: bool) -> String {
    let message = error.to_string();
    let Some((problem, _)) = message.split_once(';') else { return message };
    // In a pack, a real row may be unlike the later levels, so the grid's own rows must show the title too.
    if has_titles && !on_titles(rows, legend).is_empty() {
        return "not every line is a row".into();
    }
    let mut bottom = Vec::from_iter(rows.skip(rows.count().saturating_sub(COMPARED)));
    bottom.reverse();
    match no_rows(&bottom, legend, &|_| false) {
        [] => problem.to_owned() + &on_spaces(rows, legend),
        footers => format!("text stands below the rows, so {}", to_delete(footers, rows)),
    }
}

/// Names the first lines, if they are a title or a judge's numbers. Otherwise it is empty.
pub fn on_titles(lines: Lines<'_>, legend: &Legend<'_>) -> String {
    let top = Vec::from_iter(lines.take(COMPARED));
    let exceeds_size = |skipped: usize| {
        let Some((a, b)) = legend.size() else { return false };
        let grid = lines.clone().take_grid();
        let width = grid.last().map_or(0, |row| width_of(row.text, legend));
        grid.skip(skipped).count() as u64 * u64::from(width) > u64::from(a) * u64::from(b)
    };
    match no_rows(&top, legend, &exceeds_size) {
        [] => String::new(),
        titles => {
            format!("; only the size may stand above the rows, so {}", to_delete(titles, lines))
        }
    }
}

/// The first of `lines`, as far as they are unlike the later ones. `exceeds_size` tells whether the grid is
/// still too large without so many lines.
fn no_rows<'a>(
    lines: &'a [Line<'a>],
    legend: &Legend<'_>,
    exceeds_size: &dyn Fn(usize) -> bool,
) -> &'a [Line<'a>] {
    let has_comma = |row: &str| row.contains(|mark| ",;".contains(mark) && legend.is_mark(mark));
    let is_no_row = |&at: &usize| {
        let (line, later) = (lines[at].text.trim(), &lines[at + 1..]);
        let is_rare = |has: &dyn Fn(&str) -> bool| {
            2 * later.iter().filter(|row| has(row.text)).count() < later.len()
        };
        let is_foreign = |&mark: &char| {
            let is_alike = |it: char| it == mark || (it.is_numeric() && mark.is_numeric());
            mark.is_alphanumeric() && !legend.names(mark) && is_rare(&|row| row.contains(is_alike))
        };
        let marks = Vec::from_iter(line.chars().filter(|&it| it != ' ').take(80));
        let is_uneven = is_rare(&|row| width_of(row, legend) == width_of(line, legend));
        // A run of one character may be a border of its own.
        let is_text = 2 * marks.iter().filter(|it| is_foreign(it)).count() > marks.len()
            && (is_uneven || marks.iter().any(|&it| it != marks[0]));
        let is_letter = |&mark: &char| mark.is_alphabetic() && !legend.names(mark);
        let has_word = marks.windows(3).any(|three| three.iter().all(is_letter));
        let is_beside_list = has_word && !has_comma(line) && is_rare(&|row| !has_comma(row));
        let is_numbers = is_uneven && line.contains(char::is_numeric) && exceeds_size(at);
        is_text || is_beside_list || is_numbers
    };
    &lines[..(0..lines.len()).take_while(|at| lines[*at].text.len() < 400 && is_no_row(at)).count()]
}

fn to_delete(no_rows: &[Line<'_>], lines: Lines<'_>) -> String {
    let named = no_rows.iter().map(|it| format!("line {} ({})", it.number, shown(it.text.trim())));
    let comment = if lines.has_comments { ", or start it with ; to make it a comment" } else { "" };
    format!("delete what is no row{comment}: {}", Vec::from_iter(named).join(", "))
}
