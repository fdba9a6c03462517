//! A board with blockers, drawn as text.

mod characters;
mod layout;
mod legend;
mod lines;
mod outline;
mod rules;

/// What the command line shares with [`Level`], so that both read a drawing alike.
#[doc(hidden)]
pub mod drawing {
    pub use super::characters::{Class, class_of};
    pub use super::layout::{Cell, Layout};
    pub use super::legend::{Characters, Legend};
    pub use super::lines::{Line, Lines};
    pub use super::rules::take_drawing;
}

use crate::shared::{Board, Error, Point};
use crate::walls::{Blockers, bits, blockers_len};
use characters::take_character;
use drawing::{Characters, Class, Layout, Legend, Lines, class_of, take_drawing};

/// A board drawn as rows of characters, one for each square. The last row is y = 0, unless
/// [`with_origin_top`](Self::with_origin_top) says otherwise.
///
/// Line ends of any kind, invisible characters and lines that start with `;` make no difference. Spaces may
/// indent or part the squares of a drawn floor, and they are the floor inside a closed maze or a tight
/// rectangle. Any other spaces need [`parse_with_floor`](Self::parse_with_floor).
/// `docs/input-formats.md` has the rules.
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
    layout: Layout,
    walls: Characters<'a>,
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
        Self::read(text, Legend { walls: Characters::new("#"), floor: None }, false)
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
        Self::read(text, Legend { walls: Characters::new(walls), floor: None }, true)
    }

    /// The same for a level that has only the characters of `walls` and `floor`, which includes the markers.
    /// If either has a space, the level is taken as typed: even indentation is squares, short rows are
    /// filled up with spaces, and only an empty line ends it.
    ///
    /// ```
    /// let level = knight_distance::Level::parse_with_floor("  ###\n###.#\n#@\n###", "#", " .@")?;
    /// assert_eq!(level.board().to_string(), "5x4");
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`parse_with_walls`](Self::parse_with_walls), and [`Error::UnnamedCharacter`].
    pub const fn parse_with_floor(
        text: &'a str,
        walls: &'a str,
        floor: &'a str,
    ) -> Result<Self, Error> {
        let (walls, floor) = (Characters::new(walls), Some(Characters::new(floor)));
        Self::read(text, Legend { walls, floor }, true)
    }

    /// Gives each level of a `text` in which empty lines or comments part them, as
    /// [`parse_with_floor`](Self::parse_with_floor) reads it. An error counts the lines of the whole text,
    /// and the levels after it still follow.
    ///
    /// ```
    /// let mut levels = knight_distance::Level::pack("; One\nS.\n.G\n\nTwo\nS.G\n", "#", ".SG");
    /// assert!(matches!(levels.next(), Some(Ok(_))));
    /// assert!(levels.next().unwrap().unwrap_err().to_string().starts_with("line 5"));
    /// ```
    pub fn pack(
        text: &'a str,
        walls: &'a str,
        floor: &'a str,
    ) -> impl Iterator<Item = Result<Self, Error>> {
        let legend = Legend { walls: Characters::new(walls), floor: Some(Characters::new(floor)) };
        let mut lines = Lines::new(text, legend);
        core::iter::from_fn(move || match Self::take(&mut lines, legend, true) {
            Err(Error::EmptyLevel) => None,
            level => Some(level),
        })
    }

    const fn read(text: &'a str, legend: Legend<'a>, has_any_floor: bool) -> Result<Self, Error> {
        let mut lines = Lines::new(text, legend);
        match (Self::take(&mut lines, legend, has_any_floor), lines.next_row()) {
            // The rows above a blank line need not be a level on their own.
            (Ok(_) | Err(Error::SpacesAsSquares | Error::MisalignedLevel { .. }), Some(row)) => {
                Err(Error::BlankLine { line: row.number })
            }
            (level, _) => level,
        }
    }

    /// Takes the next level from `lines`, also if it is refused.
    const fn take(
        lines: &mut Lines<'a>,
        legend: Legend<'a>,
        has_any_floor: bool,
    ) -> Result<Self, Error> {
        // No count of lines or columns can overflow below this.
        let found = lines.text().len() as u64;
        if found >= u32::MAX as u64 {
            *lines = Lines::new("", legend);
            return Err(Error::TooManySquares { found, limit: bits::MAX_SQUARES });
        }
        let (rows, layout) = take_drawing(lines, legend, None);
        match (check_characters(rows, legend, has_any_floor), layout) {
            (Err(error), _) | (_, Err(error)) => Err(error),
            (_, Ok(layout)) => Ok(Self { rows, layout, walls: legend.walls, is_origin_top: false }),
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
        self.layout.board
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
        let (mut rows, mut index, mut count) = (self.rows, 0, 0);
        while let Some(row) = rows.next_row() {
            let (mut row, mut x) = (self.layout.squares(row), 0);
            while let Some(drawn) = row.next_square() {
                if drawn == character {
                    if count < squares.len() {
                        squares[count] = self.square(x, index);
                    }
                    count = count.saturating_add(1);
                }
                x += 1;
            }
            index += 1;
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
        let (mut rows, mut index) = (self.rows, 0);
        while let Some(row) = rows.next_row() {
            let (mut row, mut x) = (self.layout.squares(row), 0);
            while let Some(drawn) = row.next_square() {
                let square = bits::square_of(self.board(), self.square(x, index));
                bits::set(plane, square, self.walls.contains(drawn));
                x += 1;
            }
            index += 1;
        }
    }

    /// `row` counts from the top of the text.
    const fn square(&self, x: u32, row: u32) -> Point {
        Point::new(x, if self.is_origin_top { row } else { self.board().height() - 1 - row })
    }
}

const fn check_characters(
    mut rows: Lines<'_>,
    legend: Legend<'_>,
    has_any_floor: bool,
) -> Result<(), Error> {
    let is_listed = legend.walls.is_list || matches!(legend.floor, Some(floor) if floor.is_list);
    let (is_floor_named, mut is_first_row) = (legend.floor.is_some(), true);
    while let Some(row) = rows.next_row() {
        let (mut rest, line, mut column) = (row.text.as_bytes(), row.number, 1_u32);
        while !rest.is_empty() {
            let character = take_character(&mut rest);
            match class_of(character) {
                Class::Invisible => continue,
                Class::Space => {}
                Class::Visible if matches!(character, '.' | '#') && !is_floor_named => {}
                _ if !has_any_floor => return Err(Error::UnknownCharacter { line, column }),
                Class::Visible if !is_floor_named => {}
                Class::Joining => return Err(Error::UnfitCharacter { line, column }),
                _ if legend.names(character) => {}
                _ if character == ',' && is_listed => return Err(Error::CsvLevel),
                _ if is_floor_named => return Err(Error::UnnamedCharacter { line, column }),
                // In the first row, punctuation would show that the text is a table or a list.
                Class::Punctuation if !is_first_row => {}
                _ => return Err(Error::UnfitCharacter { line, column }),
            }
            column += 1;
        }
        is_first_row = false;
    }
    Ok(())
}
