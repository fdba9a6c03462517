//! A backward BFS in a narrow band, then in a wide one, and then on the whole board.
//!
//! Scattered blockers add few moves to a path, and a low limit on moves keeps a BFS in a band between
//! the two squares. But a start in a closed room would cost every stage in full. So before each stage
//! come *probes*: short searches from both ends, which run out of squares if their end is enclosed.

use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Bfs, Outcome, Reach};
use crate::search::pair::{Needs, PairQuery};
use crate::walls::Direction::{self, Backward, Forward};
use crate::walls::bits;

const NO_LIMIT: u32 = u32::MAX;
/// A probe of fewer squares would take longer to set up than to run.
const SHORTEST_PROBE: u32 = 16;

/// The distance of `query`, which lies in `least..=most` if there is one.
pub fn distance(
    query: &PairQuery<'_>,
    mut least: u32,
    most: u32,
    scratch: &mut Scratch<'_>,
    needs: Needs,
) -> Option<u32> {
    let is_maze = is_stepping_in_maze(query);
    // A stage is slower for each square if the piece is a list, or if it records parents. It is then
    // worth longer probes. In a maze it has fewer squares, and far fewer without diagonal steps.
    let stage_to_probe = match (query.piece.moves.list().is_some(), needs.parent_planes() > 0) {
        _ if is_maze && query.piece.moves.len() <= 4 => 32,
        _ if is_maze => 8,
        (false, false) => 8,
        (true, true) => 2,
        _ => 4,
    };
    let mut probed = 0;
    // A step aside and back costs two moves.
    for limit in
        [2, 6 + least / 32 * 2, NO_LIMIT].map(|detour| least.saturating_add(detour).min(most))
    {
        let cost = cost_in_squares(query, limit);
        // A band rarely holds the way through a maze, so it is tried there only if it is cheap.
        let is_too_wide = is_maze && limit < most && cost > query.terrain.board.area() as u32 / 4;
        if limit < least || is_too_wide {
            continue;
        }
        let longest = SHORTEST_PROBE + cost / stage_to_probe;
        let probes = probes(probed, longest).map(|(direction, squares)| (direction, most, squares));
        for (direction, most_moves, most_squares) in probes.chain([(Backward, limit, NO_LIMIT)]) {
            // Most probes find no path, so they record none.
            let records = if most_squares == NO_LIMIT { needs } else { Needs::Nothing };
            let bfs = Bfs { most_moves, most_squares, ..query.bfs(direction, records) };
            match bfs.run(scratch, None) {
                Outcome::Found(moves) => {
                    if records != needs {
                        Bfs { most_moves: moves, ..query.bfs(Backward, needs) }.run(scratch, None);
                    }
                    return Some(moves);
                }
                Outcome::OutOfMoves if most_moves < most => least = most_moves + 1,
                Outcome::OutOfMoves | Outcome::Exhausted => return None,
                Outcome::OutOfSquares => probed = probed.max(most_squares),
            }
        }
    }
    None
}

/// Whether the piece makes single steps, and walls fill over a third of 16 words across the board.
fn is_stepping_in_maze(&PairQuery { ref terrain, piece, .. }: &PairQuery<'_>) -> bool {
    let words = bits::plane_len(terrain.board) as usize;
    let sample = (0..16).map(|place| bits::word(terrain.blocked, place * words / 16));
    piece.moves.steps().is_some() && sample.map(u64::count_ones).sum::<u32>() > 16 * u64::BITS / 3
}

/// The probes that follow one of `probed` squares, and end with a forward one of `longest`. The two
/// ends take turns, each with four times the squares of the last, so a small room at either end is
/// found early.
fn probes(probed: u32, longest: u32) -> impl Iterator<Item = (Direction, u32)> {
    let shortest = SHORTEST_PROBE.max(2 * probed);
    let count = (longest / shortest).checked_ilog(16).map_or(0, |rounds| 2 * rounds + 1);
    (0..count)
        .rev()
        .map(move |later| (if later % 2 == 0 { Forward } else { Backward }, longest >> (2 * later)))
}

/// About what a BFS for `query` that may take `moves` costs on open ground. A square of a band counts
/// twice, because few of them share a word.
fn cost_in_squares(query: &PairQuery<'_>, moves: u32) -> u32 {
    let Reach { across, up, both } = Reach::of(query.piece.moves);
    let (dx, dy) = query.from.offset(query.to);
    // The band is a parallelogram, at its widest as wide as the ground that the piece can afford to lose.
    let mut spare = [(across, dx), (up, dy), (both, dx + dy)]
        .map(|(reach, way)| reach.saturating_mul(moves).saturating_sub(way));
    spare.sort_unstable();
    let (length, width) = (across.max(up).saturating_mul(moves), spare[0].saturating_add(spare[1]));
    (u64::from(length) * u64::from(width)).min(query.terrain.board.area()) as u32
}
