//! Refuses a grid that can be read, but was most likely meant otherwise. The user can overrule this.

use super::advice::{on_flat_list, state_size};
use super::legend::Square;
use super::named::Value;
use super::scan::{first, is_one};
use super::sheet::{Form, Sheet};
use crate::failure::shown;

/// In the order in which they come to the top as the grid is turned clockwise.
const EDGES: [&str; 4] = ["first row", "first column", "last row", "last column"];
/// A sample has so many rows and columns from the start, and the last of each.
pub const SAMPLED: u32 = 40;

/// Fails if `--walls` matches nothing, although the grids have just two kinds of cell.
pub fn check_walls(sheets: &[&mut Sheet<'_>]) -> Result<(), String> {
    let doubted = sheets.iter().find(|sheet| !sheet.legend.is_settled() && !sheet.is_flat);
    let Some(walls) = doubted.and_then(|it| it.legend.options.walls) else { return Ok(()) };
    let mut kinds: Vec<&str> = Vec::new();
    let kind_of = |cell| Value::of(cell).unflipped();
    let has_only_these = sheets.iter().all(|sheet| {
        sheet.all(|text| {
            if !kinds.iter().any(|&kind| kind == text || kind_of(kind) == kind_of(text)) {
                match sheet.legend.square(text) {
                    Ok(Square::Marker(_)) => {}
                    Ok(Square::Free) if kinds.len() < 2 => kinds.push(text),
                    _ => return false,
                }
            }
            true
        })
    });
    let (true, &[a, b], Some(sheet)) = (has_only_these, &kinds[..], doubted) else { return Ok(()) };
    let ([walls, a, b], advice) =
        ([walls, a, b].map(shown), state_size(sheet.legend.options, sheet.board));
    Err(format!(
        "--walls {walls} matches no cell, and the cells are {a} and {b}: name one of them, or if there is no wall, {advice}"
    ))
}

/// Fails if the grid is flat and has no size, looks drawn twice as wide, or an edge like a header, an index or a frame.
pub fn check_shape(sheet: &Sheet<'_>, sample: &[&str]) -> Result<(), String> {
    if sheet.is_flat && sheet.legend.size().is_none() {
        return Err(on_flat_list(sheet.legend.options));
    } else if sheet.legend.is_settled() {
        return Ok(());
    }
    let (board, is_named) =
        (sheet.board, |cell: &str| sheet.legend.square(cell) != Ok(Square::Free));
    let rows = sample.chunks(board.width().min(SAMPLED + 1) as usize).map(Vec::from).collect();
    // A judge's `4 4 2 3` starts with the size of the rows below it.
    let below = [board.width(), board.height() - 1].map(|side| side.to_string());
    let is_sized = matches!(sample, [a, b, ..] if below == [*a, *b] || below == [*b, *a]);
    let edge = odd_edge(rows, &is_named).or((is_sized && sheet.is_parted()).then_some(EDGES[0]));
    let problem = match edge {
        _ if has_walls_in_pairs(sheet) => {
            "each square seems to take two characters: draw it with one, or if each is a square"
                .into()
        }
        Some(edge) => format!(
            "the {edge} looks like a header, an index or a frame: delete it, or if it is squares"
        ),
        None => return Ok(()),
    };
    Err(format!("{problem}, {}{}", state_size(sheet.legend.options, board), sheet.titles))
}

/// Whether a floor of spaces has many walls, all in pairs. In Minigrid's `WG`, the second character is a colour.
fn has_walls_in_pairs(sheet: &Sheet<'_>) -> bool {
    let Form::Drawing(layout) = sheet.form else { return false };
    let is_wall = |cell: &str| sheet.legend.walls.characters.contains(first(cell));
    let (mut waiting, mut pairs) = (None, 0);
    let fits_pair = |cell| match waiting.take() {
        None => waiting.replace(cell).is_none(),
        Some(left) => {
            pairs += u32::from(is_wall(left));
            is_wall(left) == is_wall(cell) || (left, cell) == ("W", "G")
        }
    };
    let may_be_paired =
        layout.are_spaces_squares() && !layout.is_parted && layout.board.width() % 2 == 0;
    may_be_paired && sheet.all(fits_pair) && pairs >= 8
}

/// Turns each edge of the `rows` to the top, and gives the name of one that is odd.
fn odd_edge(mut rows: Vec<Vec<&str>>, is_named: &dyn Fn(&str) -> bool) -> Option<&'static str> {
    // Two squares tell little, except in the first row, where they may be a header.
    for (name, shortest) in EDGES.into_iter().zip([2, 3, 3, 3]) {
        let (edge, rest) = rows.split_first()?;
        if edge.len() >= shortest && !rest.is_empty() && is_odd(edge, rest, is_named) {
            return Some(name);
        }
        let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
        rows = (0..edge.len()).map(column).collect();
    }
    None
}

fn is_odd(edge: &[&str], rest: &[Vec<&str>], is_named: &dyn Fn(&str) -> bool) -> bool {
    // A frame has its characters on the other edges too, so it is compared only with the inside.
    let inside = rest[..rest.len() - 1].iter().flat_map(|row| &row[1..row.len() - 1]);
    let is_labels = edge.iter().all(|cell| first(cell).is_alphanumeric());
    let others: Vec<&str> = if is_labels { rest.concat() } else { inside.copied().collect() };
    // Tile maps often have a border of their own, so among numbers no number is foreign.
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let has_numbers = rest.iter().flatten().any(|cell| is_number(cell));
    let is_usual = |cell: &str| matches!(cell, "." | " ") || (has_numbers && is_number(cell));
    let is_foreign = |cell: &&str| !is_usual(cell) && !others.contains(cell);
    let free = edge.iter().copied().filter(|cell| !is_named(cell));
    let (foreign, usual): (Vec<&str>, Vec<&str>) = free.partition(is_foreign);
    // Two different characters in a longer edge are more likely a start and an exit.
    let is_many =
        foreign.len() > 2 || foreign.len() == edge.len() || matches!(foreign[..], [a, b] if a == b);
    let is_unlike = is_many && 2 * foreign.len() >= edge.len() && foreign.len() > 2 * usual.len();
    // Where a header meets an index, the corner belongs to neither count.
    let counts = edge.windows((edge.len() - 1).clamp(3, 32)).any(is_count);
    (is_unlike && others.iter().any(|cell| !is_named(cell)))
        || (counts && !edge.iter().all(|it| is_named(it)))
}

/// Whether `labels` count up or down, as 0,1,2 and a,b,c do. Single digits start again after 9.
fn is_count(labels: &[&str]) -> bool {
    let value =
        |label: &str| label.parse().ok().or(is_one(label).then(|| f64::from(first(label) as u32)));
    let follows = |a: &&str, b: &&str| {
        value(a).is_some_and(|a| Some(a + 1.0) == value(b)) || (*a, *b) == ("9", "0")
    };
    labels.is_sorted_by(follows) || labels.is_sorted_by(|a, b| follows(b, a))
}
