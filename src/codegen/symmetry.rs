//! The symmetries that let pairs share an entry.

use super::matrix::Matrix;
use crate::{Jump, Piece, Point};
use alloc::{collections::BTreeSet, vec::Vec};

/// The reflections under which something stays the same.
#[derive(Clone, Copy)]
pub struct Symmetry {
    /// Swapping left and right, and swapping top and bottom.
    pub mirrors: [bool; 2],
    /// Swapping x and y. It is set only together with both mirrors.
    pub transposes: bool,
}

impl Symmetry {
    /// The symmetry of the jumps alone. Edges, blockers and legs can break it for some pairs.
    pub fn of_piece(piece: Piece<'_>) -> Self {
        let jumps: BTreeSet<Jump> = piece.jumps().iter().copied().collect();
        let keeps = |image: fn(i32, i32) -> Jump| {
            jumps.iter().all(|jump| jumps.contains(&image(jump.dx, jump.dy)))
        };
        let mirrors = [
            keeps(|dx, dy| Jump::new(dx.wrapping_neg(), dy)),
            keeps(|dx, dy| Jump::new(dx, dy.wrapping_neg())),
        ];
        Self { mirrors, transposes: mirrors == [true; 2] && keeps(|dx, dy| Jump::new(dy, dx)) }
    }

    /// Whether every answer has this symmetry too, blockers and all.
    pub fn holds_for(self, matrix: &Matrix) -> bool {
        let right = matrix.board.width() - 1;
        let top = matrix.board.height() - 1;
        (!self.transposes || right == top && is_unchanged_by(matrix, |x, y| Point::new(y, x)))
            && (!self.mirrors[0] || is_unchanged_by(matrix, |x, y| Point::new(right - x, y)))
            && (!self.mirrors[1] || is_unchanged_by(matrix, |x, y| Point::new(x, top - y)))
    }
}

/// Whether the path back is as long as the path there, between any two squares that are not walls.
pub fn is_reversible(matrix: &Matrix) -> bool {
    let open = |end: usize| (0..end).filter(|&square| !matrix.is_wall[square]);
    open(matrix.points.len()).all(|a| open(a).all(|b| matrix.row(a)[b] == matrix.row(b)[a]))
}

/// Whether moving every square to its `image` changes no wall and no answer.
fn is_unchanged_by(matrix: &Matrix, image: impl Fn(u32, u32) -> Point) -> bool {
    let images: Vec<usize> =
        matrix.points.iter().map(|at| matrix.index(image(at.x, at.y))).collect();
    images.iter().enumerate().all(|(from, &its_image)| {
        let row = matrix.row(from);
        let row_of_image = matrix.row(its_image);
        matrix.is_wall[from] == matrix.is_wall[its_image]
            && row.iter().zip(&images).all(|(&code, &to)| code == row_of_image[to])
    })
}
