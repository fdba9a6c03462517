//! Refuses a grid with an edge that looks like a header, an index or a frame. A piece would jump on it.

use super::legend::{Legend, Square, first, is_one};

/// In the order in which they come to the top as the grid is turned clockwise.
const EDGES: [&str; 4] = ["first row", "first column", "last row", "last column"];

/// Turns each edge of the `sample` of a grid to the top, and gives the name of one that is odd.
pub fn odd_edge(sample: &[Vec<String>], legend: &Legend<'_>) -> Option<&'static str> {
    let mut rows: Vec<Vec<&str>> =
        sample.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
    // Two squares tell little, except in the first row, where they may be a header.
    for (name, shortest) in EDGES.into_iter().zip([2, 3, 3, 3]) {
        let (edge, rest) = rows.split_first()?;
        if edge.len() >= shortest && !rest.is_empty() && is_odd(edge, rest, legend) {
            return Some(name);
        }
        let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
        rows = (0..edge.len()).map(column).collect();
    }
    None
}

fn is_odd(edge: &[&str], rest: &[Vec<&str>], legend: &Legend<'_>) -> bool {
    let is_by_value = legend.has_only_values || !rest.concat().into_iter().all(is_one);
    let is_named = |cell: &str| match is_by_value || !is_one(cell) {
        true => legend.of_value(cell) != Ok(Square::Free),
        false => legend.names(first(cell)),
    };
    // A frame has its characters on the other edges too, so it is compared only with the inside.
    let inside = rest[..rest.len() - 1].iter().flat_map(|row| &row[1..row.len() - 1]);
    let is_labels = edge.iter().all(|cell| first(cell).is_alphanumeric());
    let others: Vec<&str> = if is_labels { rest.concat() } else { inside.copied().collect() };
    // Tile maps often have a border of their own, so a number is never foreign.
    let is_foreign =
        |cell: &&str| *cell != "." && cell.parse::<f64>().is_err() && !others.contains(cell);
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
