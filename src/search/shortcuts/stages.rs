//! Cheap searches that often settle a pair, and after them a BFS that has no limit of its own.

use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Bfs, Outcome};
use crate::search::pair::{Needs, PairQuery};
use crate::shared::Board;
use crate::walls::Direction::{self, Backward, Forward};
use crate::walls::bits::plane_len;

const NO_LIMIT: u32 = u32::MAX;
/// The spans that a BFS needs to fill a pocket of about a dozen squares, and one of a few hundred.
const SMALL_POCKET: u32 = 12;
const LARGE_POCKET: u32 = 96;

/// One BFS to try.
struct Stage {
    direction: Direction,
    most_moves: u32,
    most_spans: u32,
}

impl Stage {
    /// Scattered blockers add few moves to a path, and a low limit on moves keeps a BFS in a narrow
    /// band between the two squares. A step aside and back costs two moves.
    fn band(least: u32, detours: u32) -> Self {
        let most_moves = least.saturating_add(2 * detours);
        Self { direction: Backward, most_moves, most_spans: NO_LIMIT }
    }

    /// If the end that a probe starts from is hemmed in, it soon runs out of squares, where a BFS from
    /// the other end would have to cross the board.
    fn probe(direction: Direction, most_spans: u32) -> Self {
        Self { direction, most_moves: NO_LIMIT, most_spans }
    }
}

/// The stages for a pair that is `least` moves apart on an empty board. Each probe gets a small share
/// of the spans that the stage after it could take.
fn stages(board: Board, least: u32) -> [Stage; 6] {
    let share_of_board = plane_len(board) / 16;
    let share_of_bands = (least / 16).saturating_pow(2).min(share_of_board);

    let start_in_a_pocket = Stage::probe(Forward, SMALL_POCKET + share_of_bands);
    let narrow_band = Stage::band(least, 1);
    let wide_band = Stage::band(least, 3 + least / 32);
    let target_in_a_pocket = Stage::probe(Backward, LARGE_POCKET.min(share_of_board));
    let start_in_a_room = Stage::probe(Forward, SMALL_POCKET + 2 * share_of_board);
    let whole_board = Stage::probe(Backward, NO_LIMIT);
    [start_in_a_pocket, narrow_band, wide_band, target_in_a_pocket, start_in_a_room, whole_board]
}

/// The distance of `query`, which lies in `least..=most` if there is one. Each stage narrows that.
pub fn distance(
    query: &PairQuery<'_>,
    mut least: u32,
    mut most: u32,
    scratch: &mut Scratch<'_>,
    needs: Needs,
) -> Option<u32> {
    for Stage { direction, most_moves, most_spans } in stages(query.terrain.board, least) {
        let most_moves = most_moves.min(most);
        if most_moves < least {
            continue;
        }
        let bfs = Bfs { most_moves, most_spans, ..query.bfs(direction, needs) };
        match bfs.run(scratch, None) {
            Outcome::Found(moves) if direction == Backward || needs == Needs::Nothing => {
                return Some(moves);
            }
            Outcome::Found(moves) => (least, most) = (moves, moves),
            Outcome::Exhausted => return None,
            Outcome::OutOfMoves => least = most_moves.checked_add(1)?,
            Outcome::OutOfSpans => {}
        }
    }
    None
}
