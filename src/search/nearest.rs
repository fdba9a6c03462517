//! The nearest of several targets.

use crate::search::bfs::scratch::Scratch;
use crate::search::bfs::{Bfs, Layer};
use crate::shared::piece::Piece;
use crate::shared::{Error, IS_HOSTED, MoveSet, Point};
use crate::small_board::{self, SmallBoard};
use crate::walls::bits::{self, square_of};
use crate::walls::{Direction, Terrain};
use core::array;
use core::ops::ControlFlow;

/// The side of the window around the start.
const SIDE: u32 = small_board::SIDE as u32;

type Nearest = Option<(Point, u32)>;

/// Runs a BFS forward from `from`, and looks for the targets in each layer. A host first tries that in
/// a small window.
#[inline]
pub fn nearest(
    terrain: Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
    mut scratch: Scratch<'_>,
) -> Result<Nearest, Error> {
    let (board, terrain) = (terrain.board, terrain.vacating(from));
    // With no early exit, the compiler tests several targets at once.
    if targets.iter().fold(false, |any, &target| any | !board.contains(target)) {
        targets.iter().try_for_each(|&target| board.check(target))?;
    }
    if let Some(answer) = IS_HOSTED.then(|| in_window(&terrain, piece, from, targets)).flatten() {
        return Ok(answer);
    }
    let is_open = |target: &Point| piece.captures() || !terrain.is_blocked(*target);
    if targets.contains(&from) {
        return Ok(Some((from, 0)));
    }
    // With no target to stop at, the BFS would cross the whole board.
    if !targets.iter().any(is_open) {
        return Ok(None);
    }
    let mut found = None;
    let mut look_for_targets = |layer: &mut Layer<'_>| {
        let (visited, targets) = (layer.visited(), if layer.moves == 0 { &[] } else { targets });
        let mut reached = targets.iter().filter(|&&at| bits::get(visited, square_of(board, at)));
        found = reached.find(|target| is_open(target)).map(|&target| (target, layer.moves));
        if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    Bfs::new(&terrain, MoveSet::of(piece), Direction::Forward, &[from])
        .run(&mut scratch, Some(&mut look_for_targets));
    Ok(found)
}

/// The answer, if a BFS in a window around `from` settles it. That takes a fraction of the time of the
/// general BFS, and is exact until it reaches the rim, from where a jump could leave the window.
fn in_window(
    terrain: &Terrain<'_>,
    piece: &Piece<'_>,
    from: Point,
    targets: &[Point],
) -> Option<Nearest> {
    let (board, (_, reach)) = (terrain.board, MoveSet::of(piece).leaper_sides()?);
    let (left, rim_columns) = place_window(from.x, board.width(), reach);
    let (bottom, rim_rows) = place_window(from.y, board.height(), reach);
    let window = SmallBoard::window(board, terrain.blocked, Point::new(left, bottom));

    // All squares outside the window go to one extra row or column, so that no branch is needed.
    let within = |square: Point| {
        Point::new(square.x.wrapping_sub(left).min(SIDE), square.y.wrapping_sub(bottom).min(SIDE))
    };
    let mut marked = [0_u32; SIDE as usize + 1];
    targets.iter().map(|&target| within(target)).for_each(|at| marked[at.y as usize] |= 1 << at.x);
    let goals = array::from_fn(|y| {
        if rim_rows & (1 << y) == 0 { rim_columns | marked[y] as u16 } else { u16::MAX }
    });
    let found = window.first_layer_with(piece, within(from), &goals);
    let Some((layer, moves)) = found else { return Some(None) };
    let is_reached = |&&target: &&Point| {
        let at = within(target);
        layer.get(at.y as usize).is_some_and(|&row| u32::from(row) & (1 << at.x) != 0)
    };
    targets.iter().find(is_reached).map(|&target| Some((target, moves)))
}

/// Along one axis of `length`: the first line of a window around `centre`, and a bit for each of its
/// lines that is within `reach` of a line beyond it.
fn place_window(centre: u32, length: u32, reach: u32) -> (u32, u16) {
    let last_start = length.saturating_sub(SIDE);
    let first = centre.saturating_sub(SIDE / 2).min(last_start);
    let rim = bits::lowest(reach) as u16;
    let low_rim = if first > 0 { rim } else { 0 };
    let high_rim = if first < last_start { rim.reverse_bits() } else { 0 };
    (first, low_rim | high_rim)
}
