//! Everything that spares a query the BFS of a whole board. Firmware leaves it out to save flash.
//!
//! | Shortcut | What it tries |
//! |---|---|
//! | [`small`] | The search of `SmallBoard`, on a board or in a window of up to 16×16 |
//! | [`bound`] | What a board with no walls says about a pair |
//! | [`walk`] | A depth-first walk straight to the target |
//! | [`stages`] | A BFS in a narrow band, and short ones that find an end which is hemmed in |

mod bound;
pub mod small;
mod stages;
#[cfg(all(test, favour_speed))]
mod tests;
mod walk;

use super::bfs::Outcome;
use super::bfs::scratch::Scratch;
use super::pair::{Needs, PairQuery};
use crate::shared::FAVOURS_SPEED;
use crate::walls::Direction;

/// The distance of `query`. It leaves what the caller `needs` in `scratch`.
pub fn distance(query: &PairQuery<'_>, scratch: &mut Scratch<'_>, needs: Needs) -> Option<u32> {
    if !query.is_target_open() {
        return None;
    }
    if !FAVOURS_SPEED {
        return match query.bfs(Direction::Backward, needs).run(scratch, None) {
            Outcome::Found(moves) => Some(moves),
            _ => None,
        };
    }
    let &PairQuery { piece, from, to, most_moves, .. } = query;
    let least = bound::least_moves(piece.moves, from, to)?;
    let most = bound::most_moves(piece.moves, from, to).min(most_moves);
    let may_walk = least <= most && needs != Needs::EveryPath;
    if may_walk && walk::finds_path(query, least, scratch, needs.parent_planes()) {
        return Some(least);
    }
    stages::distance(query, least, most, scratch, needs)
}
