//! A board with blockers, drawn as text.

mod characters;
mod lines;
mod outline;
mod reading;

/// What the command line shares with [`Level`], so that both read a drawing alike.
#[doc(hidden)]
pub mod drawing {
    pub use super::characters::{Class, Walls, class_of};
    pub use super::lines::{Line, Lines};
    pub use super::reading::Reading;
}

use crate::shared::{Board, Error, Point};
use crate::walls::{Blockers, bits, blockers_len};
use characters::take_character;
use drawing::{Class, Lines, Reading, Walls, class_of};

/// A board drawn as rows of characters, one for each square. The last row is y = 0, unless
/// [`with_origin_top`](Self::with_origin_top) says otherwise.
///
/// Line ends of any kind, invisible characters and indentation make no difference. Blank lines may
/// stand around the level, or between every two of its rows.
///
/// If every second column is blank, those columns only part the squares. Other spaces are floor if the
/// rows are equally long, and the level either has no other floor or has only walls in its first and last
/// rows. `docs/input-formats.md` has examples.
///
/// ```
/// use knight_distance::{Board, Level, Point};
///
/// let level = Level::parse("
///     . . #
///     . . .
/// ")?;
/// assert_eq!(level.board(), Board::new(3, 2)?);
/// assert!(level.blockers([0])?.is_blocked(Point::new(2, 1)));
/// # Ok::<(), knight_distance::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Level<'a> {
    rows: Lines<'a>,
    reading: Reading,
    is_origin_top: bool,
}

impl<'a> Level<'a> {
    /// Checks and measures a level of `.` for free and `#` for blocked.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownCharacter`], [`Error::MisalignedLevel`], [`Error::RaggedLevel`],
    /// [`Error::SpacesAsSquares`], [`Error::BlankLine`], [`Error::EmptyLevel`], or
    /// [`Error::TooManySquares`] for a text of 4 GiB.
    pub const fn parse(text: &'a str) -> Result<Self, Error> {
        Self::read(text, Walls::new("#"), false)
    }

    /// The same for a level in which the characters of `walls` are blocked, and all others free.
    /// Even `#` is free unless `walls` has it. If `walls` has a space, the spaces inside rows are walls.
    ///
    /// ```
    /// use knight_distance::{Level, Piece, Point, Table, distance_table};
    ///
    /// const LEVEL: Level = match Level::parse_with_walls("S.~$\n$.*E", "*~") {
    ///     Ok(level) => level.with_origin_top(),
    ///     Err(error) => panic!("{}", error.as_str()),
    /// };
    /// const START: Point = LEVEL.find('S').unwrap();
    /// const COINS: [Point; 2] = {
    ///     let mut coins = [START; 2];
    ///     assert!(LEVEL.find_all('$', &mut coins) == 2);
    ///     coins
    /// };
    /// static MOVES: Table = distance_table!(Piece::KING, LEVEL);
    /// assert_eq!(COINS.map(|coin| MOVES.distance(START, coin)), [Ok(None), Ok(Some(1))]);
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`parse`](Self::parse), but with [`Error::UnfitCharacter`] for a character that cannot be
    /// a square, and [`Error::CsvLevel`] for a comma under `walls` such as `"42,43"`. So a table is not
    /// taken for a drawing.
    pub const fn parse_with_walls(text: &'a str, walls: &'a str) -> Result<Self, Error> {
        Self::read(text, Walls::new(walls), true)
    }

    const fn read(text: &'a str, walls: Walls<'a>, has_any_floor: bool) -> Result<Self, Error> {
        let mut rows = Lines::new(text, 1, walls);
        // No count of lines or columns can overflow below this.
        if text.len() as u64 >= u32::MAX as u64 {
            return Err(Error::TooManySquares {
                found: text.len() as u64,
                limit: bits::MAX_SQUARES,
            });
        } else if let Err(error) = check_characters(rows, has_any_floor) {
            return Err(error);
        } else if let Err(error) = rows.keep_only_grid() {
            return Err(error);
        }
        match Reading::of(&mut rows, has_any_floor, None) {
            Ok(reading) => Ok(Self { rows, reading, is_origin_top: false }),
            Err(error) => Err(error),
        }
    }

    /// The same level with its first row as y = 0, as most mazes and screens count.
    #[must_use]
    pub const fn with_origin_top(self) -> Self {
        Self { is_origin_top: true, ..self }
    }

    /// The board that the level covers.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.reading.board
    }

    /// The square that holds `character`, or `None` unless exactly one does.
    #[must_use]
    pub const fn find(&self, character: char) -> Option<Point> {
        let mut found = [Point::new(0, 0)];
        if self.find_all(character, &mut found) == 1 { Some(found[0]) } else { None }
    }

    /// Counts the squares that hold `character`, and puts as many as fit into `squares`, in the order
    /// of the text.
    pub const fn find_all(&self, character: char, squares: &mut [Point]) -> usize {
        let mut cursor = Cursor::new(self);
        let mut count = 0;
        while let Some(DrawnSquare { square, drawn }) = cursor.next() {
            if drawn == character && count < squares.len() {
                squares[count] = square;
            }
            count += (drawn == character) as usize;
        }
        count
    }

    /// The level as a map, in `words`. What they hold does not matter.
    ///
    /// # Errors
    ///
    /// Those of [`Blockers::from_words`].
    pub fn blockers<S: AsRef<[u64]> + AsMut<[u64]>>(
        &self,
        mut words: S,
    ) -> Result<Blockers<S>, Error> {
        // The first call only checks the words, so that nothing is written if they do not fit.
        Blockers::from_words(self.board(), words.as_ref())?;
        self.write(bits::take(&mut words.as_mut(), blockers_len(self.board())));
        Blockers::from_words(self.board(), words)
    }

    /// Sets or clears each square's bit. The board must be small enough to search.
    pub(crate) const fn write(&self, plane: &mut [u64]) {
        let mut cursor = Cursor::new(self);
        while let Some(DrawnSquare { square, drawn }) = cursor.next() {
            let index = bits::square_of(self.reading.board, square);
            bits::set(plane, index, self.rows.walls.contains(drawn));
        }
    }
}

const fn check_characters(mut rows: Lines<'_>, has_any_floor: bool) -> Result<(), Error> {
    let mut is_first_row = true;
    while let Some(row) = rows.next_row() {
        let (mut rest, line, mut column) = (row.text.as_bytes(), row.number, 1_u32);
        while !rest.is_empty() {
            let character = take_character(&mut rest);
            match class_of(character) {
                Class::Invisible => continue,
                Class::Space => {}
                Class::Visible if has_any_floor || matches!(character, '.' | '#') => {}
                _ if !has_any_floor => return Err(Error::UnknownCharacter { line, column }),
                _ if character == ',' && rows.walls.is_list => return Err(Error::CsvLevel),
                // In the first row, punctuation would show that the text is a table or a list.
                Class::Punctuation if !is_first_row => {}
                Class::Punctuation | Class::Control if rows.walls.contains(character) => {}
                _ => return Err(Error::UnfitCharacter { line, column }),
            }
            column += 1;
        }
        is_first_row = false;
    }
    Ok(())
}

/// A square, and the character that it is drawn with.
struct DrawnSquare {
    square: Point,
    drawn: char,
}

/// Walks over the squares of a level and their characters. An `Iterator` would not be `const`.
struct Cursor<'a> {
    /// It has lost the rows that were begun, and `rest` is what is left of the current one.
    level: Level<'a>,
    rest: &'a [u8],
    column: u32,
    x: u32,
    /// It counts from 1 at the first row of the text, wherever y = 0 is.
    row: u32,
}

impl<'a> Cursor<'a> {
    const fn new(level: &Level<'a>) -> Self {
        Self { level: *level, rest: &[], column: 0, x: 0, row: 0 }
    }

    const fn next(&mut self) -> Option<DrawnSquare> {
        let Level { rows, reading, is_origin_top } = &mut self.level;
        loop {
            if self.rest.is_empty() {
                let Some(line) = rows.next_row() else { return None };
                (self.rest, self.column, self.x) = (line.text.as_bytes(), 0, 0);
                self.row += 1;
            }
            let character = take_character(&mut self.rest);
            let drawn = match class_of(character) {
                Class::Invisible => continue,
                Class::Space => ' ',
                _ => character,
            };
            if reading.is_square(&mut self.column, drawn == ' ') {
                let (x, height) = (self.x, reading.board.height());
                let y = if *is_origin_top { self.row - 1 } else { height - self.row };
                self.x += 1;
                return Some(DrawnSquare { square: Point::new(x, y), drawn });
            }
        }
    }
}
