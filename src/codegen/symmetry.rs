//! The symmetries that let pairs share an entry.

use super::matrix::Matrix;
use crate::Point;
use crate::search::{Jump, Piece};
use alloc::{collections::BTreeSet, vec::Vec};

/// The reflections under which something stays the same.
#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// The symmetry that every answer has, blockers and all.
    pub fn of_answers(matrix: &Matrix) -> Self {
        let (width, height) = (matrix.board.width(), matrix.board.height());
        let mirrors = [
            is_unchanged_by(matrix, |point| Point::new(width - 1 - point.x, point.y)),
            is_unchanged_by(matrix, |point| Point::new(point.x, height - 1 - point.y)),
        ];
        let may_transpose = mirrors == [true; 2] && width == height;
        Self {
            mirrors,
            transposes: may_transpose
                && is_unchanged_by(matrix, |point| Point::new(point.y, point.x)),
        }
    }

    /// Whether this has every reflection that `other` has.
    pub fn includes(self, other: Self) -> bool {
        self.mirrors[0] >= other.mirrors[0]
            && self.mirrors[1] >= other.mirrors[1]
            && self.transposes >= other.transposes
    }
}

/// Whether the path back is as long as the path there, between any two squares that are not walls.
pub fn is_reversible(matrix: &Matrix) -> bool {
    let open = |end: usize| (0..end).filter(|&square| !matrix.is_wall[square]);
    open(matrix.squares()).all(|a| open(a).all(|b| matrix.code(a, b) == matrix.code(b, a)))
}

/// Whether moving every square to its `image` changes no wall and no answer.
fn is_unchanged_by(matrix: &Matrix, image: impl Fn(Point) -> Point) -> bool {
    let index = |point: Point| (point.y * matrix.board.width() + point.x) as usize;
    let images: Vec<usize> = matrix.points.iter().map(|&point| index(image(point))).collect();
    images.iter().enumerate().all(|(from, &its_image)| {
        let (row, imaged) = (matrix.row(from), matrix.row(its_image));
        matrix.is_wall[from] == matrix.is_wall[its_image]
            && row.iter().zip(&images).all(|(&code, &to)| code == imaged[to])
    })
}
