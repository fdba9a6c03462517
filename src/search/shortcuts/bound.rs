//! What an empty board with no edges says about a pair. Blockers and edges only lengthen paths.

use crate::leaper::Leaper;
use crate::search::bfs::Reach;
use crate::shared::piece::Jump;
use crate::shared::{MoveSet, Point};

/// A number of moves that no path from `from` to `to` is shorter than, or `None` if there is surely
/// no path.
#[inline]
pub fn least_moves(moves: MoveSet<'_>, from: Point, to: Point) -> Option<u32> {
    let way = signed_offset(from, to);
    match moves {
        MoveSet::Leaper(1, 2) | MoveSet::Horse => Some(crate::unbounded_distance(way.dx, way.dy)),
        MoveSet::Leaper(m, n) => {
            Leaper::new(m, n).unbounded_distance(way.dx, way.dy)?.try_into().ok()
        }
        MoveSet::Steps { jumps, .. } | MoveSet::Listed { jumps, .. } => {
            if !can_point_along(jumps, way) {
                return None;
            }
            least_by_reach(jumps, Reach::of(moves), from.offset(to))
        }
    }
}

/// A number of moves that no path from `from` to `to` is longer than. It is `u32::MAX` unless every
/// jump gains ground in one direction, as a pawn's do. Such a piece cannot come back once it has passed.
#[inline]
pub fn most_moves(moves: MoveSet<'_>, from: Point, to: Point) -> u32 {
    let Some(jumps) = moves.list() else { return u32::MAX };
    let sum = |axis: fn(&Jump) -> i32| jumps.iter().map(|jump| i64::from(axis(jump))).sum::<i64>();
    let (across, up) = (sum(|jump| jump.dx).signum(), sum(|jump| jump.dy).signum());
    let ground = |jump: Jump| i64::from(jump.dx) * across + i64::from(jump.dy) * up;
    match jumps.iter().map(|&jump| ground(jump)).min() {
        Some(least_gain @ 1..) => (ground(signed_offset(from, to)).max(0) / least_gain) as u32,
        _ => u32::MAX,
    }
}

/// The squares of a board that can be searched are less than 2³¹ apart, so this cannot overflow.
#[inline]
fn signed_offset(from: Point, to: Point) -> Jump {
    Jump::new(to.x.wrapping_sub(from.x) as i32, to.y.wrapping_sub(from.y) as i32)
}

/// A lower bound from how far one jump can go, and from the colours of the squares.
fn least_by_reach(jumps: &[Jump], reach: Reach, (dx, dy): (u32, u32)) -> Option<u32> {
    let needs = [(dx, reach.across), (dy, reach.up), (dx + dy, reach.both)];
    let least =
        needs.into_iter().fold(0, |least, (length, most)| length.div_ceil(most.max(1)).max(least));
    let colour_changes = jumps.iter().filter(|jump| (jump.dx ^ jump.dy) & 1 == 1).count();
    match colour_changes {
        0 if (dx ^ dy) & 1 == 1 => None,
        // If every jump changes colour, the colours of the two squares fix the parity.
        all if all == jumps.len() => Some(least + ((least ^ dx ^ dy) & 1)),
        _ => Some(least),
    }
}

/// Whether some mix of `jumps` points along `way`. For a one-way piece, most directions have none.
///
/// Either a jump points that way, or the nearest jumps on its two sides are less than half a turn
/// apart.
fn can_point_along(jumps: &[Jump], way: Jump) -> bool {
    let (mut nearest_left, mut nearest_right): (Option<Jump>, Option<Jump>) = (None, None);
    for &jump in jumps {
        if is_left_of(jump, way) {
            nearest_left = nearest_left.filter(|&left| is_left_of(jump, left)).or(Some(jump));
        } else if is_left_of(way, jump) {
            nearest_right = nearest_right.filter(|&right| is_left_of(right, jump)).or(Some(jump));
        } else if (jump.dx.signum(), jump.dy.signum()) == (way.dx.signum(), way.dy.signum()) {
            return true;
        }
    }
    way.is_zero()
        || nearest_left.zip(nearest_right).is_some_and(|(left, right)| is_left_of(left, right))
}

/// Whether `a` is less than half a turn anticlockwise from `b`.
fn is_left_of(a: Jump, b: Jump) -> bool {
    i64::from(b.dx) * i64::from(a.dy) > i64::from(b.dy) * i64::from(a.dx)
}
