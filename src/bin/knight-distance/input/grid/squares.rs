//! The squares of a grid as one bit each, in the order of the file.

use super::Grid;
use super::legend::Square;
use crate::failure::{Failure, Outcome, shown};
use crate::memory;
use crate::notation::Origin;
use knight_distance::search::{Blockers, blockers_len};
use knight_distance::{Board, Point};

/// The sample has so many rows and columns from the start, and the last of each.
const SAMPLED: usize = 40;

#[derive(Default)]
pub struct Squares {
    bits: Vec<u64>,
    count: u64,
    /// Each marker that was found, with the index of its square.
    markers: Vec<(char, u64)>,
    /// A small copy of the cells that has the same four edges.
    pub sample: Vec<Vec<String>>,
}

impl Squares {
    /// Fails if there are `limit` squares already.
    #[inline(always)]
    pub fn push(&mut self, square: Square, limit: u64) -> Result<(), String> {
        if self.count == limit || self.count % 64 == 0 {
            self.make_room(limit)?;
        }
        if let Square::Marker(marker) = square {
            self.add_marker(marker)?;
        }
        self.bits[(self.count / 64) as usize] |=
            u64::from(square == Square::Wall) << (self.count % 64);
        self.count += 1;
        Ok(())
    }

    fn make_room(&mut self, limit: u64) -> Result<(), String> {
        if self.count == limit {
            return Err(format!("the grid may have at most {limit} squares"));
        }
        memory::grow(&mut self.bits, 1).map(|()| self.bits.push(0))
    }

    fn add_marker(&mut self, marker: char) -> Result<(), String> {
        if self.markers.iter().any(|found| found.0 == marker) {
            return Err(shown(&marker.to_string()) + " stands more than once in the grid");
        }
        self.markers.push((marker, self.count));
        Ok(())
    }

    pub fn add_to_sample(&mut self, mut cells: impl DoubleEndedIterator<Item = impl ToString>) {
        let Some(last) = cells.next_back() else { return };
        self.sample.truncate(SAMPLED);
        self.sample.push(cells.take(SAMPLED).chain([last]).map(|cell| cell.to_string()).collect());
    }

    pub fn into_grid(self, board: Board, origin: Option<Origin>) -> Outcome<Grid> {
        let width = board.width();
        let y_of = |row| origin.unwrap_or_default().y_of(row, board);
        let point_of = |index: u64| Point::new(index as u32 % width, y_of(index as u32 / width));
        let markers = self.markers.iter().map(|&(marker, at)| (marker, point_of(at))).collect();
        if self.bits.iter().all(|&word| word == 0) {
            return Ok(Grid { board, blockers: None, origin, markers });
        }
        let words = memory::zeroed(blockers_len(board)).map_err(Failure::Input)?;
        let mut blockers = Blockers::from_words(board, words)?;
        for (mut word, first) in self.bits.into_iter().zip((0..).step_by(64)) {
            while word != 0 {
                blockers.set_blocked(point_of(first + u64::from(word.trailing_zeros())), true)?;
                word &= word - 1;
            }
        }
        Ok(Grid { board, blockers: Some(blockers), origin, markers })
    }
}
