//! Compares the tables with an all-pairs search of every board that they cover.

use super::boards::Derived;
use super::survey;
use crate::geometry::{Board, NEAR, Point};
use crate::narrow::is_narrow;

/// Fails unless the tables give the searched distance for every pair on every board.
pub fn all_boards(tables: &Derived) -> Result<(), String> {
    let rings = Rings::new(tables)?;
    // An upright board is searched lying down, where it has fewer rows.
    for board in survey::boards(tables.side).filter(|board| board.width() >= board.height()) {
        for from in survey::starts(board) {
            let agrees = if is_narrow(board) || board.width() <= NEAR + 1 {
                survey::distances(board, from)
                    .all(|(to, moves)| pair_agrees(tables, board, from, to, moves))
            } else {
                rows_agree(tables, &rings, board, from)
            };
            if !agrees {
                return Err(format!("the tables disagree with the search from {from} on {board}"));
            }
        }
    }
    Ok(())
}

/// Looks one pair up, on the board and on its upright twin.
fn pair_agrees(tables: &Derived, board: Board, from: Point, to: Point, moves: Option<u32>) -> bool {
    let Ok(upright) = Board::new(board.height(), board.width()) else { return false };
    tables.distance(board, from, to) == moves
        && tables.distance(upright, Point::new(from.y, from.x), Point::new(to.y, to.x)) == moves
}

/// Compares far squares a row at a time, and looks each near square up.
fn rows_agree(tables: &Derived, rings: &Rings, board: Board, from: Point) -> bool {
    let near_columns = ((((1_u128 << (2 * NEAR + 1)) - 1) << from.x) >> NEAR) as u64;
    let (from_row, shift) = (from.y as usize, CENTRE - from.x);
    let mut unreached = vec![u64::MAX >> (64 - board.width()); board.height() as usize];
    let unreached = unreached.as_mut_slice();
    let mut agrees = true;
    survey::for_each_layer(board, from, |moves, rows| {
        let ring = &rings.0[moves as usize][CENTRE as usize - from_row..];
        let (mut y, height) = (0, rows.len());
        while y < height {
            let mut far = rows[y];
            unreached[y] &= !far;
            if y + NEAR as usize >= from_row && y <= from_row + NEAR as usize {
                let mut near = far & near_columns;
                far ^= near;
                while near != 0 {
                    let to = Point::new(near.trailing_zeros(), y as u32);
                    agrees &= pair_agrees(tables, board, from, to, Some(moves));
                    near &= near - 1;
                }
            }
            agrees &= far & !((ring[y] >> shift) as u64) == 0;
            y += 1;
        }
    });
    // The tables call no pair on such a board unreachable.
    agrees && unreached.iter().all(|&row| row == 0)
}

/// The row and the bit of offset 0 in a ring.
const CENTRE: u32 = 63;

/// For each number of moves, the signed offsets to which the offset table gives it.
struct Rings(Vec<[u128; 2 * CENTRE as usize + 1]>);

impl Rings {
    fn new(tables: &Derived) -> Result<Self, String> {
        let mut rings = vec![[0; 2 * CENTRE as usize + 1]; 256];
        let by_offset = |x, y| tables.view().by_offset(Point::new(0, 0), Point::new(x, y));
        for Point { x, y } in survey::squares(tables.side, tables.side) {
            if by_offset(x, y) != by_offset(y, x) {
                return Err(format!("the offset table is not symmetric at {x},{y}"));
            }
            for row in [CENTRE - y, CENTRE + y] {
                rings[by_offset(x, y) as usize][row as usize] |=
                    (1 << (CENTRE - x)) | (1 << (CENTRE + x));
            }
        }
        Ok(Self(rings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wrong_offset_is_caught() {
        let mut tables = Derived::from_search(8).unwrap();
        for Point { x, y } in survey::squares(8, 8) {
            let sound = tables.offsets.clone();
            let (here, mirrored) = ((8 * y + x) as usize, (8 * x + y) as usize);
            tables.offsets[here] += 2;
            assert!(all_boards(&tables).is_err(), "{x},{y}");
            tables.offsets[mirrored] = tables.offsets[here];
            assert!(all_boards(&tables).is_err(), "{x},{y} and its mirror image");
            tables.offsets = sound;
        }
        assert_eq!(all_boards(&tables), Ok(()));
    }

    #[test]
    fn every_wrong_edge_entry_is_caught() {
        let mut tables = Derived::from_search(8).unwrap();
        for at in (0..tables.edges.len()).step_by(2) {
            if tables.edges[at] != 0 {
                tables.edges[at] ^= 1;
                assert!(all_boards(&tables).is_err(), "slot {}", at / 2);
                tables.edges[at] ^= 1;
            }
        }
    }
}
