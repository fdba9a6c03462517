//! Where each offset has its entry, and the code that finds it.
//!
//! Each fold makes the table smaller. These are the entries, with `dx` across and `dy` up:
//!
//! ```text
//! 3×2, no fold       3×2, both mirrors    3×3, all folds    4×3, all folds
//! 10 11 12 13 14                          . . 5             . . 7 8
//!  5  6  7  8  9     3 4 5                . 2 4             . 4 5 6
//!  0  1  2  3  4     0 1 2                0 1 3             0 1 2 3
//! ```
//!
//! With no fold, the offset (0, 0) is in the middle. An offset at a dot has `dx` and `dy` swapped.

use super::pair::Pair;
use crate::codegen::expression::{Expr, Operator};
use crate::codegen::{program::Program, symmetry::Symmetry};
use crate::{Board, Point};
use alloc::{vec, vec::Vec};

/// A table by offset. Offsets that are images of each other under `folds` share an entry.
#[derive(Clone, Copy)]
pub struct Folding {
    pub folds: Symmetry,
    board: Board,
}

/// A pair's folded offset, and its entry in the table.
pub struct Place {
    pub dx: u32,
    pub dy: u32,
    pub entry: usize,
}

/// The same as expressions of a program.
pub struct Offset {
    pub dx: Expr,
    pub dy: Expr,
    pub index: Expr,
}

impl Folding {
    /// The foldings that may cost least for a piece of this symmetry. Folding along the diagonal
    /// nearly halves the table, but takes code.
    pub fn candidates(board: Board, piece: Symmetry) -> Vec<Self> {
        let mut foldings = vec![Self { folds: Symmetry { transposes: false, ..piece }, board }];
        if piece.transposes && board.width().min(board.height()) > 1 {
            foldings.push(Self { folds: piece, board });
        }
        foldings
    }

    /// The number of values that each of `dx` and `dy` can take.
    fn extents(self) -> [u32; 2] {
        let sides = [self.board.width(), self.board.height()];
        [0, 1].map(|axis| if self.folds.mirrors[axis] { sides[axis] } else { 2 * sides[axis] - 1 })
    }

    pub fn entries(self) -> usize {
        let [columns, rows] = self.extents().map(|extent| extent as usize);
        let shorter = if self.folds.transposes { columns.min(rows) } else { 0 };
        columns * rows - shorter * shorter.saturating_sub(1) / 2
    }

    /// The place of a pair. The code from [`Self::locate`] finds the same.
    pub fn place(self, from: Point, to: Point) -> Place {
        let [columns, rows] = self.extents();
        let dx =
            if self.folds.mirrors[0] { to.x.abs_diff(from.x) } else { to.x + columns / 2 - from.x };
        let dy =
            if self.folds.mirrors[1] { to.y.abs_diff(from.y) } else { to.y + rows / 2 - from.y };
        if !self.folds.transposes {
            return Place { dx, dy, entry: (dy * columns + dx) as usize };
        }
        let (dx, dy) = (dx.max(dy), dx.min(dy));
        let entry = if columns == rows {
            dx * (dx + 1) / 2 + dy
        } else {
            dy * columns.max(rows) + dx - dy * (dy + 1) / 2
        };
        Place { dx, dy, entry: entry as usize }
    }

    /// Adds the code that finds the entry. With `reflects_start`, each reflection of the offset is
    /// applied to the start too. The offset and the start then stand for all the images of the pair.
    pub fn locate(self, program: &mut Program, pair: &Pair, reflects_start: bool) -> Offset {
        program.comment("Offsets that are mirror images of each other share an entry.");
        let [dx, dy] = [0, 1].map(|axis| self.along(axis, program, pair, reflects_start));
        let [columns, rows] = self.extents();
        let index = if self.folds.transposes {
            program.when(dx.less(&dy), |program| {
                program.swap(&dx, &dy);
                if reflects_start {
                    program.swap(&pair.a[0], &pair.a[1]);
                }
            });
            // Now dx >= dy, so the entries form a triangle on a square board, and a trapezoid on any
            // other.
            if columns == rows {
                ((&dx * &dx + &dx) >> 1) + &dy
            } else {
                &dy * columns.max(rows) + &dx - ((&dy * &dy + &dy) >> 1)
            }
        } else {
            &dy * columns + &dx
        };
        let last = self.entries() as u32 - 1;
        Offset { dx, dy, index: program.define_up_to("offset", last, index) }
    }

    /// The offset along one axis: its length if the axis is folded, and else shifted to start at 0.
    fn along(self, axis: usize, program: &mut Program, pair: &Pair, reflects_start: bool) -> Expr {
        let name = ["dx", "dy"][axis];
        let a = &pair.a[axis];
        let b = &pair.b[axis];
        let last = a.bound();
        if !self.folds.mirrors[axis] {
            return program.define(name, b + last - a);
        }
        // A negative difference wraps, and so sets the top bit of its type. Testing that bit is
        // the shortest code on an AVR, but the type must then have the bit to spare.
        //
        //     5 − 2 = 0000_0011    at most 0x7F, so it stays
        //     2 − 5 = 1111_1101    above 0x7F, so it is negated to 0000_0011
        let longest =
            if self.folds.transposes { pair.a[0].bound().max(pair.a[1].bound()) } else { last };
        let needs_16_bits = longest > 0x7F;
        let bound = if needs_16_bits { longest.max(0x100) } else { longest };
        let largest_positive = if needs_16_bits { 0x7FFF } else { 0x7F };
        let length = program.define_up_to(name, bound, b.with(Operator::WrappingSubtract, a));
        program.when(Expr::from(largest_positive).less(&length), |program| {
            program.assign(&length, Expr::from(0).with(Operator::WrappingSubtract, &length));
            if reflects_start {
                program.assign(a, Expr::from(last) - a);
            }
        });
        length
    }
}
