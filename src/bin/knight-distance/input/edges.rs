//! Finds edges of a grid that look like a header, an index or a frame. With `--walls` those become free
//! squares, on which a piece may then jump.

use super::legend::Legend;
use crate::failure::tell;

/// A larger grid loses columns and rows from its middle.
const LONGEST_SIDE: usize = 64;

/// A small copy of a grid that has the same four edges.
#[derive(Default)]
pub struct Miniature {
    pub rows: Vec<Vec<char>>,
    row: Vec<char>,
}

impl Miniature {
    #[inline]
    pub fn add_square(&mut self, square: char) {
        match self.row.get_mut(LONGEST_SIDE - 1) {
            Some(last) => *last = square,
            None => self.row.push(square),
        }
    }

    pub fn end_row(&mut self) {
        self.rows.extend(Some(std::mem::take(&mut self.row)).filter(|row| !row.is_empty()));
        if self.rows.len() > LONGEST_SIDE {
            self.rows.remove(LONGEST_SIDE / 2);
        }
    }

    pub fn move_last_row_to_top(&mut self) {
        let last = self.rows.pop();
        self.rows.splice(..0, last);
    }

    /// Gives a note for each edge that does not look like squares. `place` is that of the first row.
    pub fn note_odd_edges(&self, place: &str, legend: Legend<'_>) {
        let Some((top, below)) = self.rows.split_first() else { return };
        let column = |x: usize| self.rows.iter().map(|row| row[x]).collect();
        let columns: Vec<Vec<char>> = (0..top.len()).map(column).collect();
        let middle = &below[..below.len().saturating_sub(1)];
        let inside: Vec<char> =
            middle.iter().filter_map(|row| row.get(1..row.len() - 1)).flatten().copied().collect();
        // Two squares tell little, except in the first row, where they may be a wrong size.
        for (name, shortest, split) in [
            ("this row", 1, self.rows.split_first()),
            ("the grid's last row", 3, self.rows.split_last().filter(|_| !below.is_empty())),
            ("the grid's first column", 3, columns.split_first()),
            ("the grid's last column", 3, columns.split_last().filter(|_| top.len() > 1)),
        ] {
            let Some((edge, rest)) = split.filter(|(edge, _)| edge.len() >= shortest) else {
                continue;
            };
            if let Some(looks) = looks_of(edge, &rest.concat(), &inside, legend) {
                tell(format_args!(
                    "note: {place}: {name} looks like {looks}, but is read as squares"
                ));
            }
        }
    }
}

/// The `rest` is all other squares, and the `inside` those on no edge.
fn looks_of(
    edge: &[char],
    rest: &[char],
    inside: &[char],
    legend: Legend<'_>,
) -> Option<&'static str> {
    // Half of the edge is free squares that are not the usual floor, and that `others` never have.
    let is_unlike = |others: &[char], is_label: bool| {
        let is_foreign = |&&square: &&char| {
            !legend.names(square) && !".0".contains(square) && !others.contains(&square)
        };
        let foreign = edge.iter().filter(|it| it.is_alphanumeric() == is_label).filter(is_foreign);
        2 * foreign.count() >= edge.len() && others.iter().any(|&it| !legend.walls.contains(it))
    };
    // Where a header meets an index, the corners belong to neither count.
    let counts = [edge, &edge[1..], &edge[..edge.len() - 1]].into_iter().any(is_count);
    if edge.iter().all(|&square| legend.names(square)) {
        None
    } else if counts || (edge.iter().all(|it| it.is_alphanumeric()) && is_unlike(rest, true)) {
        Some("a header")
    } else {
        is_unlike(inside, false).then_some("a frame")
    }
}

/// Whether `labels` count up or down, as 0,1,2 and a,b,c do. Digits start again after 9.
fn is_count(labels: &[char]) -> bool {
    let follows = |a: char, b: char| a as u32 + 1 == b as u32 || (a, b) == ('9', '0');
    let start = &labels[..labels.len().min(10)];
    (start.len() > 2 && start.iter().all(char::is_ascii_alphanumeric))
        && (start.is_sorted_by(|&a, &b| follows(a, b))
            || start.is_sorted_by(|&a, &b| follows(b, a)))
}
