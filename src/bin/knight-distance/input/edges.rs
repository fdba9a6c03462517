//! Finds edges of a grid that look like a header, an index or a frame. With `--walls` those become free
//! squares, on which a piece may then jump.

use super::legend::Legend;
use crate::failure::tell;

/// A larger grid loses columns and rows from its middle.
const LONGEST_SIDE: usize = 64;
/// In the order in which they come to the top as the grid is turned clockwise.
const EDGES: [&str; 4] =
    ["this row", "the grid's first column", "the grid's last row", "the grid's last column"];

/// A small copy of a grid that has the same four edges.
#[derive(Default)]
pub struct Miniature {
    pub rows: Vec<Vec<char>>,
    row: Vec<char>,
}

impl Miniature {
    #[inline]
    pub fn add_square(&mut self, square: char) {
        self.row.truncate(LONGEST_SIDE - 1);
        self.row.push(square);
    }

    pub fn end_row(&mut self) {
        self.rows.extend(Some(std::mem::take(&mut self.row)).filter(|row| !row.is_empty()));
        if self.rows.len() > LONGEST_SIDE {
            self.rows.remove(LONGEST_SIDE / 2);
        }
    }

    /// Turns each edge to the top, and notes it if it is odd. `place` is that of the first row.
    pub fn note_odd_edges(self, place: &str, legend: Legend<'_>) {
        let mut rows = self.rows;
        // Two squares tell little, except in the first row, where they may be a wrong size.
        for (edge, shortest) in EDGES.into_iter().zip([1, 3, 3, 3]) {
            let Some((top, rest)) = rows.split_first() else { return };
            if let Some(looks) = looks_of(top, rest, legend).filter(|_| top.len() >= shortest) {
                tell(format!("note: {place}: {edge} looks like {looks}, but is read as squares"));
            }
            let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
            rows = (0..top.len()).map(column).collect();
        }
    }
}

/// What the `edge` above the other `rows` looks like, unless it looks like squares.
fn looks_of(edge: &[char], rows: &[Vec<char>], legend: Legend<'_>) -> Option<&'static str> {
    let is_labels = edge.iter().all(|square| square.is_alphanumeric());
    // A frame has its characters on the other edges too, so it is compared only with the inside.
    let inside = rows.split_last()?.1.iter().filter_map(|row| row.get(1..row.len() - 1));
    let others = if is_labels { rows.concat() } else { inside.flatten().copied().collect() };
    let is_foreign =
        |&&it: &&char| !legend.names(it) && !".0".contains(it) && !others.contains(&it);
    let has_floor = others.iter().any(|&square| !legend.walls.contains(square));
    let is_unlike = has_floor && 2 * edge.iter().filter(is_foreign).count() >= edge.len();
    // Where a header meets an index, the corner belongs to neither count.
    let counts = edge.windows((edge.len() - 1).clamp(3, 10)).any(is_count);
    let is_odd = (is_unlike || counts) && !edge.iter().all(|&square| legend.names(square));
    is_odd.then_some(if is_labels || counts { "a header" } else { "a frame" })
}

/// Whether `labels` count up or down, as 0,1,2 and a,b,c do. Digits start again after 9.
fn is_count(labels: &[char]) -> bool {
    let follows = |a: &char, b: &char| *a as u32 + 1 == *b as u32 || (a, b) == (&'9', &'0');
    labels.is_sorted_by(follows) || labels.is_sorted_by(|a, b| follows(b, a))
}
