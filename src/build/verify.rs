//! Compares the tables with an all-pairs search of every board that they cover.

use super::bfs;
use super::boards::OwnedTables;
use crate::shared::narrow::is_narrow;
use crate::shared::{Board, NEAR, Point};

/// The index of the start's own row in a ring. A board has at most 63 rows on either side of it.
const CENTRE: usize = 63;

/// The squares to which the offset table gives one number of moves, as rows around a start. This is
/// the ring for one move from column 1, with bit 0 on the left:
///
/// ```text
/// CENTRE + 2    1 0 1 0
/// CENTRE + 1    0 0 0 1
/// CENTRE        0 0 0 0
/// CENTRE - 1    0 0 0 1
/// CENTRE - 2    1 0 1 0
/// ```
type Ring = [u64; 2 * CENTRE + 1];

/// Fails unless the tables give the searched distance for every pair on every board.
///
/// By symmetry, the BFS runs only from one quarter of the starts, and only on boards that are at
/// least as wide as they are high. The lookups are checked on the transposed board too.
pub fn all_boards(tables: &OwnedTables) -> Result<(), String> {
    let by_offset = |x, y| tables.borrowed().by_offset(Point::new(0, 0), Point::new(x, y));
    let mut offsets = bfs::squares(tables.side, tables.side);
    if let Some(offset) = offsets.find(|&Point { x, y }| by_offset(x, y) != by_offset(y, x)) {
        return Err(format!("the offset table is not symmetric at {offset}"));
    }
    for width in 1..=tables.side {
        for column in 0..width.div_ceil(2) {
            let rings = rings(tables, width, column);
            for board in (1..=width).filter_map(|height| Board::new(width, height).ok()) {
                let mut starts = (0..board.height().div_ceil(2)).map(|row| Point::new(column, row));
                if let Some(from) = starts.find(|&from| !start_agrees(tables, &rings, board, from))
                {
                    return Err(format!("the tables and the search differ from {from} on {board}"));
                }
            }
        }
    }
    Ok(())
}

/// The rings around a start in `column` of a board that is `width` wide, by number of moves.
fn rings(tables: &OwnedTables, width: u32, column: u32) -> Vec<Ring> {
    let mut rings = Vec::new();
    for to in bfs::squares(width, width) {
        let moves = tables.borrowed().by_offset(Point::new(column, 0), to) as usize;
        if rings.len() <= moves {
            rings.resize(moves + 1, [0; 2 * CENTRE + 1]);
        }
        rings[moves][CENTRE + to.y as usize] |= 1 << to.x;
        rings[moves][CENTRE - to.y as usize] |= 1 << to.x;
    }
    rings
}

fn start_agrees(tables: &OwnedTables, rings: &[Ring], board: Board, from: Point) -> bool {
    if is_narrow(board) || !layers_are_rings(rings, board, from) {
        return bfs::distances(board, from)
            .all(|(to, moves)| pair_agrees(tables, board, from, to, moves));
    }
    // The offset table is right for every target. It remains to check that the edge table adds
    // nothing for the near ones. Starts farther from both edges than `NEAR` have no new classes.
    if from.x.min(from.y) > NEAR {
        return true;
    }
    let near = |line: u32, side: u32| line.saturating_sub(NEAR)..side.min(line + NEAR + 1);
    let adds_nothing = |to: Point| {
        pair_agrees(tables, board, from, to, Some(tables.borrowed().by_offset(from, to)))
    };
    near(from.y, board.height())
        .all(|y| near(from.x, board.width()).all(|x| adds_nothing(Point::new(x, y))))
}

/// Compares each whole layer of the search with the offset table's ring.
fn layers_are_rings(rings: &[Ring], board: Board, from: Point) -> bool {
    let bottom = CENTRE - from.y as usize;
    let mut rings = rings.iter().map(|ring| &ring[bottom..bottom + board.height() as usize]);
    let mut same = true;
    bfs::for_each_layer(board, from, |_, rows| same &= rings.next() == Some(rows));
    // Any ring beyond the last layer must have no square on the board.
    same && rings.all(|ring| ring == &[0; 64][..ring.len()])
}

/// Looks one pair up, on the board and on the transposed board.
fn pair_agrees(
    tables: &OwnedTables,
    board: Board,
    from: Point,
    to: Point,
    moves: Option<u32>,
) -> bool {
    let Ok(transposed) = Board::new(board.height(), board.width()) else { return false };
    tables.agree_with(board, from, to, moves)
        && tables.agree_with(transposed, Point::new(from.y, from.x), Point::new(to.y, to.x), moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wrong_offset_is_caught() {
        let mut tables = OwnedTables::from_search(8).unwrap();
        for Point { x, y } in bfs::squares(8, 8) {
            let sound = tables.offsets.clone();
            let here = (8 * y + x) as usize;
            let mirrored = (8 * x + y) as usize;
            tables.offsets[here] += 2;
            assert!(all_boards(&tables).is_err(), "{x},{y}");
            tables.offsets[mirrored] = tables.offsets[here];
            assert!(all_boards(&tables).is_err(), "{x},{y} and its mirror image");
            tables.offsets = sound;
        }
        assert_eq!(all_boards(&tables), Ok(()));
    }

    #[test]
    fn whole_layers_settle_every_start_but_those_in_a_corner() {
        let tables = OwnedTables::from_search(8).unwrap();
        for from in bfs::starts(Board::CHESS) {
            let is_settled = layers_are_rings(&rings(&tables, 8, from.x), Board::CHESS, from);
            assert_eq!(is_settled, from.x != from.y || from.x > 1, "{from}");
        }
    }

    #[test]
    fn an_entry_for_an_ordinary_pair_is_caught() {
        use crate::shared::format::boards::{EdgeHash, edge_class, edge_hash};
        let sound = OwnedTables::from_search(8).unwrap();
        let mut tried = 0;
        let near = |from: Point| {
            bfs::squares(from.x + NEAR + 1, from.y + NEAR + 1).map(move |to| (from, to))
        };
        for (from, to) in near(Point::new(3, 3)).chain(near(Point::new(0, 2))) {
            let EdgeHash { slot, tag } =
                edge_hash(edge_class(Board::CHESS, from, to), sound.multiplier);
            if sound.edges[slot] == 0 {
                let mut tables = OwnedTables::from_search(8).unwrap();
                tables.edges[slot] = tag | 2;
                let rings = rings(&tables, 8, from.x);
                assert!(!start_agrees(&tables, &rings, Board::CHESS, from), "{to}");
                tried += 1;
            }
        }
        assert!(tried > 10);
    }

    #[test]
    fn every_wrong_edge_entry_is_caught() {
        let mut tables = OwnedTables::from_search(8).unwrap();
        for at in 0..tables.edges.len() {
            if tables.edges[at] != 0 {
                tables.edges[at] ^= 1;
                assert!(all_boards(&tables).is_err(), "slot {at}");
                tables.edges[at] ^= 1;
            }
        }
    }
}
