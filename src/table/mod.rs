//! A table of all pairs for the user's own piece and board, filled at compile time or at run time.

mod fill;
mod path;
mod recipe;

pub use recipe::Recipe;

use crate::search::{Searcher, scratch_len};
use crate::shared::piece::Piece;
use crate::shared::{Board, Error, Point, rarely};
use crate::walls::bits::{self, saturated};
use crate::walls::{Blockers, Terrain};
use core::fmt;

/// The byte of a pair with no path. Every other byte is a number of moves.
const UNREACHABLE: u8 = u8::MAX;

/// The distance between every two squares, for one piece on one board, at a byte a pair.
///
/// [`distance_table!`](crate::distance_table) makes one at compile time, and [`Table::build`] at run
/// time. Its distances are those of the [search](crate::search), under the same rules.
///
/// # Errors
///
/// Every function that takes a [`Point`] and returns a `Result` fails with [`Error::OffBoard`] if
/// the square is not on the board.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    terrain: Terrain<'a>,
    piece: Piece<'a>,
    /// A row for each start, with a byte for each target.
    distances: &'a [u8],
}

impl<'a> Table<'a> {
    /// The largest area that [`build`](Self::build) takes. Such a table is 16 MiB.
    pub const MAX_SQUARES: u32 = 4096;

    /// The number of bytes that [`build`](Self::build) needs for `board`: one for each pair.
    ///
    /// It is 0 above 4,096 squares, where no buffer would help, and `usize::MAX` if it does not fit
    /// a 16-bit `usize`.
    #[must_use]
    pub const fn buffer_len(board: Board) -> usize {
        match board.width().checked_mul(board.height()) {
            Some(squares @ ..=Self::MAX_SQUARES) => saturated(squares * squares),
            _ => 0,
        }
    }

    /// Fills `buffer` with the table of `piece` among `blockers`, for a game that loads its levels.
    /// What the buffer holds does not matter, and it may be longer than needed.
    ///
    /// ```
    /// use knight_distance::search;
    /// use knight_distance::{Level, Piece, Point, Table};
    ///
    /// let level = Level::parse("....\n.#..\n....\n")?;
    /// let walls = level.blockers(vec![0; search::blockers_len(level.board())])?;
    /// let mut buffer = vec![0; Table::buffer_len(level.board())];
    /// let table = Table::build(&walls, Piece::KNIGHT, &mut buffer)?;
    /// assert_eq!(table.distance(Point::new(0, 0), Point::new(3, 1))?, Some(2));
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TableTooLarge`] above 4,096 squares, [`Error::TableBufferTooSmall`] below
    /// [`buffer_len`](Self::buffer_len), and [`Error::DistanceTooLarge`] if a distance is above 254.
    pub fn build(
        blockers: &'a Blockers<impl AsRef<[u64]>>,
        piece: Piece<'a>,
        buffer: &'a mut [u8],
    ) -> Result<Self, Error> {
        let board = blockers.board();
        let length = Self::checked_len(board, buffer.len())?;
        let distances = buffer.get_mut(..length).unwrap_or_default();
        // The search's scratch is on the stack, so a small board gets a small one.
        let filled = if board.area() <= 256 {
            fill_rows::<{ scratch_for(256) }>(blockers, piece, distances)
        } else {
            fill_rows::<{ scratch_for(Table::MAX_SQUARES) }>(blockers, piece, distances)
        };
        if let Err(error) = filled {
            // Half a table must not pass `from_built`.
            distances.fill(UNREACHABLE);
            return Err(error);
        }
        Ok(Self { terrain: blockers.terrain(), piece, distances })
    }

    /// The table that [`build`](Self::build) has left in `buffer`, for the same `blockers` and `piece`.
    ///
    /// It takes constant time. So a struct can own the map and the buffer, and make the table
    /// whenever it needs one. The bytes may change between versions, so do not save them.
    ///
    /// **After a wall has changed, call `build` again.** This function cannot tell that the buffer
    /// is for other walls or another piece, and the answers would be the old ones.
    ///
    /// # Errors
    ///
    /// [`Error::TableTooLarge`] and [`Error::TableBufferTooSmall`], as for `build`, and
    /// [`Error::TableNotBuilt`] for a buffer that plainly holds no table, such as one of zeros.
    #[inline]
    pub fn from_built(
        blockers: &'a Blockers<impl AsRef<[u64]>>,
        piece: Piece<'a>,
        buffer: &'a [u8],
    ) -> Result<Self, Error> {
        let length = Self::checked_len(blockers.board(), buffer.len())?;
        // The first and the last byte are each a square's distance to itself, which is 0. The second
        // byte is for two different squares, so it is never 0.
        match buffer.get(..length) {
            Some(distances @ ([0] | [0, 1..=u8::MAX, .., 0])) => {
                Ok(Self { terrain: blockers.terrain(), piece, distances })
            }
            _ => Err(Error::TableNotBuilt),
        }
    }

    /// The length of the table for `board`, if a buffer of `found` bytes holds it.
    #[inline]
    const fn checked_len(board: Board, found: usize) -> Result<usize, Error> {
        match Self::buffer_len(board) {
            0 => Err(Error::TableTooLarge { found: board.area(), limit: Self::MAX_SQUARES }),
            needed if found < needed => Err(Error::TableBufferTooSmall { needed, found }),
            needed => Ok(needed),
        }
    }

    /// The board that the table covers.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> Board {
        self.terrain.board
    }

    /// The fewest moves from `from` to `to`, or `None` if there is no path.
    #[inline]
    pub const fn distance(&self, from: Point, to: Point) -> Result<Option<u32>, Error> {
        match self.board().check_pair(from, to) {
            Ok(()) => Ok(self.between(from, to)),
            Err(error) => Err(error),
        }
    }

    /// The distance from `from` to every square, at `y * width + x`, or 255 where there is no path.
    /// An engine that wants a plain number reads it here at the speed of a raw array.
    ///
    /// ```
    /// use knight_distance::{Piece, Point, Table, distance_table};
    ///
    /// static KNIGHT: Table = distance_table!(Piece::KNIGHT, 3, 3);
    /// assert_eq!(KNIGHT.distances_from(Point::new(0, 0))?, [0, 3, 2, 3, 255, 1, 2, 1, 4]);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    #[inline]
    pub const fn distances_from(&self, from: Point) -> Result<&'a [u8], Error> {
        if let Err(error) = self.board().check(from) {
            return Err(error);
        }
        // Both cuts always succeed. Testing them keeps the panic of slicing out of the program.
        let squares = self.squares();
        if let Some((_, rest)) = self.distances.split_at_checked(self.index_of(from) * squares) {
            if let Some((row, _)) = rest.split_at_checked(squares) {
                return Ok(row);
            }
        }
        Ok(&[])
    }

    /// The [`distance`](Self::distance) between two squares that are given as `y * width + x`.
    ///
    /// Chess engines number their squares so. Many shogi engines count along the files instead. For
    /// those, make the table with x and y swapped, both in the board and in the piece's jumps.
    ///
    /// # Errors
    ///
    /// [`Error::IndexOffBoard`] if `from` or `to` is not below the board's area.
    #[inline]
    pub const fn distance_by_index(&self, from: usize, to: usize) -> Result<Option<u32>, Error> {
        let squares = self.squares();
        if from >= squares || to >= squares {
            rarely();
            return Err(Error::IndexOffBoard {
                index: if from >= squares { from } else { to },
                squares,
            });
        }
        Ok(self.entry(from, to))
    }

    #[inline]
    const fn squares(&self) -> usize {
        self.board().width() as usize * self.board().height() as usize
    }

    /// The distance between two squares of the board.
    #[inline]
    const fn between(&self, from: Point, to: Point) -> Option<u32> {
        self.entry(self.index_of(from), self.index_of(to))
    }

    #[inline]
    const fn index_of(&self, point: Point) -> usize {
        point.y as usize * self.board().width() as usize + point.x as usize
    }

    #[inline]
    const fn entry(&self, from: usize, to: usize) -> Option<u32> {
        let index = from * self.squares() + to;
        // The index is always in range. Testing it keeps the panic of indexing out of the program.
        if index >= self.distances.len() {
            rarely();
            return None;
        }
        match self.distances[index] {
            UNREACHABLE => None,
            moves => Some(moves as u32),
        }
    }
}

/// The words of scratch for any board of up to `squares`.
const fn scratch_for(squares: u32) -> usize {
    scratch_len(Board::of_checked_sides(squares, 1), Piece::KNIGHT)
}

/// Makes each row of `distances` the distance map from its square.
#[inline(never)]
fn fill_rows<const WORDS: usize>(
    blockers: &Blockers<impl AsRef<[u64]>>,
    piece: Piece<'_>,
    mut distances: &mut [u8],
) -> Result<(), Error> {
    let board = blockers.board();
    let mut searcher = Searcher::new([0; WORDS]);
    for y in 0..board.height() {
        for x in 0..board.width() {
            let row = bits::take(&mut distances, board.area() as usize);
            searcher.distance_map(blockers, piece, &[Point::new(x, y)], row)?;
        }
    }
    Ok(())
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("board", &self.board()).finish_non_exhaustive()
    }
}
