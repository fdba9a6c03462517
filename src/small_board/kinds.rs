//! The boundary between a user's program and the searches.
//!
//! Each kind of piece has its searches in functions of their own, which are never inlined. They are
//! compiled once, with this crate's profile, and all calls share them. Only the choice among them is
//! inlined. For a constant piece it leaves a single call, so a program links only the kinds it names.

use super::bfs::Bfs;
use super::sets::Sets;
use super::squares::Square;
use super::step::move_forward;
use crate::shared::piece::{HORSE_LEGS, Jump, KNIGHT_JUMPS};
use crate::shared::{MoveSet, Steps};

/// Advances `bfs` until it arrives at its goal or runs out of squares. The piece is looked at once.
#[cfg_attr(optimised, inline(always))]
pub const fn run(bfs: &mut Bfs, moves: MoveSet<'_>) {
    match moves {
        MoveSet::Leaper(1, 2) => while advance_knight(bfs) {},
        MoveSet::Leaper(m, n) => while advance_leaper(bfs, m, n) {},
        MoveSet::Horse => while advance_horse(bfs) {},
        MoveSet::Steps { steps, .. } => while advance_steps(bfs, steps) {},
        MoveSet::Listed { jumps, legs } => while advance_listed(bfs, jumps, legs) {},
    }
}

/// [`Bfs::advance`], in the copy for this kind of piece.
#[cfg_attr(optimised, inline(always))]
pub const fn advance(bfs: &mut Bfs, moves: MoveSet<'_>) -> bool {
    match moves {
        MoveSet::Leaper(1, 2) => advance_knight(bfs),
        MoveSet::Leaper(m, n) => advance_leaper(bfs, m, n),
        MoveSet::Horse => advance_horse(bfs),
        MoveSet::Steps { steps, .. } => advance_steps(bfs, steps),
        MoveSet::Listed { jumps, legs } => advance_listed(bfs, jumps, legs),
    }
}

#[inline(never)]
const fn advance_knight(bfs: &mut Bfs) -> bool {
    bfs.advance(MoveSet::Leaper(1, 2))
}

#[inline(never)]
const fn advance_leaper(bfs: &mut Bfs, m: u32, n: u32) -> bool {
    bfs.advance(MoveSet::Leaper(m, n))
}

#[inline(never)]
const fn advance_horse(bfs: &mut Bfs) -> bool {
    bfs.advance(MoveSet::Horse)
}

#[inline(never)]
const fn advance_steps(bfs: &mut Bfs, steps: Steps) -> bool {
    bfs.advance(MoveSet::Steps { steps, jumps: &[] })
}

#[inline(never)]
const fn advance_listed(bfs: &mut Bfs, jumps: &[Jump], legs: &[&[Jump]]) -> bool {
    bfs.advance(MoveSet::Listed { jumps, legs })
}

/// [`Bfs::first_move`], in the copy for this kind of piece.
#[cfg_attr(optimised, inline(always))]
pub const fn first_move(bfs: &Bfs, from: Square, moves: MoveSet<'_>) -> Option<Square> {
    match moves {
        MoveSet::Leaper(m, n) => first_leap(bfs, from, m, n),
        MoveSet::Horse => first_listed(bfs, from, &KNIGHT_JUMPS, &HORSE_LEGS),
        MoveSet::Steps { jumps, .. } => first_listed(bfs, from, jumps, &[]),
        MoveSet::Listed { jumps, legs } => first_listed(bfs, from, jumps, legs),
    }
}

#[inline(never)]
const fn first_leap(bfs: &Bfs, from: Square, m: u32, n: u32) -> Option<Square> {
    bfs.first_move(from, MoveSet::Leaper(m, n))
}

#[inline(never)]
const fn first_listed(bfs: &Bfs, from: Square, jumps: &[Jump], legs: &[&[Jump]]) -> Option<Square> {
    bfs.first_move(from, MoveSet::Listed { jumps, legs })
}

/// [`move_forward`], in the copy for this kind of piece.
#[cfg_attr(optimised, inline(always))]
pub const fn forward(sets: &mut Sets, moves: MoveSet<'_>) {
    match moves {
        MoveSet::Leaper(m, n) => forward_leaper(sets, m, n),
        MoveSet::Horse => forward_horse(sets),
        MoveSet::Steps { steps, .. } => forward_steps(sets, steps),
        MoveSet::Listed { jumps, legs } => forward_listed(sets, jumps, legs),
    }
}

#[inline(never)]
const fn forward_leaper(sets: &mut Sets, m: u32, n: u32) {
    move_forward(sets, MoveSet::Leaper(m, n));
}

#[inline(never)]
const fn forward_horse(sets: &mut Sets) {
    move_forward(sets, MoveSet::Horse);
}

#[inline(never)]
const fn forward_steps(sets: &mut Sets, steps: Steps) {
    move_forward(sets, MoveSet::Steps { steps, jumps: &[] });
}

#[inline(never)]
const fn forward_listed(sets: &mut Sets, jumps: &[Jump], legs: &[&[Jump]]) {
    move_forward(sets, MoveSet::Listed { jumps, legs });
}
