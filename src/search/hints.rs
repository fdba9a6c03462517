//! The moves that begin a shortest path.

use super::bfs::scratch::Scratch;
use super::pair::{Needs, PairQuery};
use super::shortcuts::{self, small};
use crate::shared::{FAVOURS_SPEED, Point};
use crate::walls::{LegalMoves, Toward};

/// The squares that are nearer to the target than the start is.
pub fn toward<'a>(query: &PairQuery<'_>, mut scratch: Scratch<'a>) -> Toward<'a> {
    let is_found = shortcuts::distance(query, &mut scratch, Needs::EveryPath).is_some();
    // Only squares that are set in both planes count, so empty planes give none.
    let planes = if is_found { scratch.into_planes() } else { [&[][..]; 2] };
    Toward { target: query.to, planes }
}

/// The first move to such a square.
pub fn next_move(query: &PairQuery<'_>, scratch: Scratch<'_>) -> Option<Point> {
    let &PairQuery { terrain, piece, from, to, .. } = query;
    if FAVOURS_SPEED && small::takes(terrain.board) {
        return small::next_move(&terrain, piece, from, to);
    }
    LegalMoves::new(terrain, piece, from, Some(toward(query, scratch))).next()
}
