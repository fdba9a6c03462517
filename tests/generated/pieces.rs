//! Pieces as the command line and the library each name them, so that their hints can be compared.

use crate::common::command::piece_options;
use crate::common::reference::{Cell, World};
use crate::common::worlds::any_piece;
use crate::common::{blockers, cell, listed_piece, point};
use fastrand::Rng;
use knight_distance::Piece;
use knight_distance::search::{Searcher, scratch_len};

#[derive(Clone)]
pub struct SamePiece {
    pub options: String,
    pub in_library: Piece<'static>,
}

impl SamePiece {
    pub fn named(name: &str, in_library: Piece<'static>) -> Self {
        Self { options: format!("--piece {name}"), in_library }
    }

    /// The piece of `world`, by its list of jumps unless it is the horse or the elephant.
    pub fn of(world: &World) -> Option<Self> {
        let piece = match (world.lame, world.jumps.len()) {
            (true, 8) => Piece::HORSE,
            (true, _) => Piece::ELEPHANT,
            _ => listed_piece(world),
        };
        let in_library = if world.captures { piece.capturing() } else { piece };
        Some(Self { options: piece_options(world)?, in_library })
    }

    /// A piece of any kind that the command line can express, on an empty board.
    pub fn random(width: u32, height: u32, random: &mut Rng) -> (World, Self) {
        loop {
            let (world, _) = any_piece(width, height, random);
            if let Some(piece) = Self::of(&world) {
                return (world, piece);
            }
        }
    }

    /// The library's `next_move` among the walls of `world`, as the index of a square or -1.
    pub fn next_move(&self, world: &World) -> impl FnMut(Cell, Cell) -> i16 {
        let walls = blockers(world);
        let mut searcher = Searcher::new(vec![0; scratch_len(walls.board(), self.in_library)]);
        move |from, to| {
            let next = searcher.next_move(&walls, self.in_library, point(from), point(to)).unwrap();
            next.map_or(-1, |next| world.index(cell(next)) as i16)
        }
    }
}
