//! What an error tells the user to do. It never advises an option that was given.

use super::legend::Legend;
use super::size::width_of;
use super::{GridOptions, Size};
use crate::failure::shown;
use knight_distance::__drawing::{Class, Lines, class_of};
use knight_distance::Error;
use std::collections::BTreeSet;
use std::fmt::Display;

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
    // Until a wall is seen, the other characters may be the walls.
    let has_wall = kinds.iter().any(|&it| legend.walls.characters.contains(it));
    kinds.retain(|&it| {
        !legend.names(it) && (has_wall || legend.options.walls.is_some() || it == '.')
    });
    // A comma that stands first cannot be taken for a separator.
    let start = if kinds.remove(&',') { ", " } else { " " };
    let floor = start.to_owned() + &String::from_iter(kinds.iter().take(40)).replace('\'', r"'\''");
    let advice = format!(
        "; if each space is a square, add --floor '{floor}'; otherwise delete the extra ones"
    );
    if legend.size().is_some() {
        advice
    } else {
        advice + ", or " + &state_size(legend.options, "WxH")
    }
}

/// Puts the command's advice in place of the library's, which follows a semicolon.
pub fn explain(error: Error, rows: Lines<'_>, legend: &Legend<'_>) -> String {
    match error.to_string().split_once(';') {
        None => error.to_string(),
        Some(_) if !on_titles(rows, legend).is_empty() => "not every line is a row".into(),
        Some((problem, _)) => problem.to_owned() + &on_spaces(rows, legend),
    }
}

/// Names the first lines, if they are a title or a judge's numbers. Otherwise it is empty.
pub fn on_titles(lines: Lines<'_>, legend: &Legend<'_>) -> String {
    let top = Vec::from_iter(lines.take(12));
    let has_comma = |row: &str| row.contains(|mark| ",;".contains(mark) && legend.is_mark(mark));
    let is_title = |&at: &usize| {
        let (line, below) = (top[at].text.trim(), &top[at + 1..]);
        let is_rare = |has: &dyn Fn(&str) -> bool| {
            2 * below.iter().filter(|row| has(row.text)).count() < below.len()
        };
        let is_foreign = |&mark: &char| {
            let is_alike = |it: char| it == mark || (it.is_numeric() && mark.is_numeric());
            mark.is_alphanumeric() && !legend.names(mark) && is_rare(&|row| row.contains(is_alike))
        };
        let is_in_excess = |(a, b): Size| {
            let grid = lines.clone().take_grid();
            let width = grid.last().map_or(0, |row| width_of(row.text, legend));
            grid.skip(at).count() as u64 * u64::from(width) > u64::from(a) * u64::from(b)
        };
        let marks = Vec::from_iter(line.chars().filter(|&it| it != ' ').take(80));
        let is_uneven = is_rare(&|row| width_of(row, legend) == width_of(line, legend));
        // A run of one character may be a border of its own.
        let is_text = 2 * marks.iter().filter(|it| is_foreign(it)).count() > marks.len()
            && (is_uneven || marks.iter().any(|&it| it != marks[0]));
        let has_word =
            marks.windows(3).any(|it| it.iter().all(|&it| it.is_alphabetic() && !legend.names(it)));
        let is_above_list = has_word && !has_comma(line) && is_rare(&|row| !has_comma(row));
        is_text || is_above_list || (is_uneven && legend.size().is_some_and(is_in_excess))
    };
    let titles = (0..top.len()).take_while(|at| top[*at].text.len() < 400 && is_title(at));
    let named =
        titles.map(|at| format!("line {} ({})", top[at].number, shown(top[at].text.trim())));
    let comment = if lines.has_comments { ", or start it with ; to make it a comment" } else { "" };
    match Vec::from_iter(named).join(", ") {
        none if none.is_empty() => none,
        all => format!(
            "; only the size may stand above the rows, so delete what is no row{comment}: {all}"
        ),
    }
}
