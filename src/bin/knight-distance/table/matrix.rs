//! The searched answer for every pair of squares.

use crate::failure::Outcome;
use crate::rules::Rules;
use crate::solver;
use knight_distance::{Board, Point};

/// Answers are stored as codes: 0 for unreachable, and else one more than the number of moves.
pub struct Matrix {
    pub board: Board,
    /// The squares by index, `y * width + x`.
    pub points: Vec<Point>,
    pub blocked: Vec<bool>,
    codes: Vec<u16>,
}

impl Matrix {
    pub fn search(rules: &Rules) -> Outcome<Self> {
        let (board, piece, mut buffer) = (rules.field.board, rules.mover.piece(), Vec::new());
        let mut grid = solver::grid(rules, &mut buffer)?;
        let row = |y| (0..board.width()).map(move |x| Point::new(x, y));
        let points: Vec<Point> = (0..board.height()).flat_map(row).collect();
        let mut distances = vec![0; points.len()];
        let mut codes = Vec::with_capacity(points.len().pow(2));
        for &from in &points {
            grid.distance_map(piece, &[from], &mut distances)?;
            // `UNREACHABLE` wraps round to 0.
            codes.extend(distances.iter().map(|moves| moves.wrapping_add(1) as u16));
        }
        let blocked = points.iter().map(|&point| grid.is_blocked(point)).collect();
        Ok(Self { board, points, blocked, codes })
    }

    pub fn squares(&self) -> usize {
        self.points.len()
    }

    /// The codes from one square to each square.
    pub fn row(&self, from: usize) -> &[u16] {
        &self.codes[from * self.squares()..][..self.squares()]
    }

    pub fn code(&self, from: usize, to: usize) -> u16 {
        self.codes[from * self.squares() + to]
    }

    /// The size of a plain table of all pairs, at a byte each if that is enough.
    pub fn raw_bytes(&self) -> usize {
        let is_wide = self.codes.iter().any(|&code| code > u8::MAX.into());
        self.codes.len() * if is_wide { 2 } else { 1 }
    }

    /// Whether the way back is as long as the way there, between any two free squares.
    pub fn is_reversible(&self) -> bool {
        let free = |end: usize| (0..end).filter(|&square| !self.blocked[square]);
        free(self.squares()).all(|a| free(a).all(|b| self.code(a, b) == self.code(b, a)))
    }

    /// Whether moving every square to its `image` changes no blocker and no answer.
    pub fn is_unchanged_by(&self, image: impl Fn(Point) -> Point) -> bool {
        let index = |point: Point| (point.y * self.board.width() + point.x) as usize;
        let images: Vec<usize> = self.points.iter().map(|&point| index(image(point))).collect();
        images.iter().enumerate().all(|(from, &its_image)| {
            let (row, imaged) = (self.row(from), self.row(its_image));
            self.blocked[from] == self.blocked[its_image]
                && row.iter().zip(&images).all(|(&code, &to)| code == imaged[to])
        })
    }
}
