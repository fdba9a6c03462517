//! A board with blockers, drawn as text.

mod characters;
mod outline;

use crate::shared::{Board, Error, Point};
use crate::walls::{Blockers, bits, blockers_len};
use characters::{Class, Meaning, class_of, contains, meaning_of, take_character};
use outline::Outline;

/// A board drawn as rows of characters, one for each square. The last row is y = 0, unless
/// [`with_origin_top`](Self::with_origin_top) says otherwise.
///
/// Line ends of any kind, blank lines and invisible characters make no difference. The rows may be
/// indented, but all except the first must start in the same column.
///
/// Spaces between the squares are ignored if the level has a visible floor, such as `.`. In a maze with
/// no other floor, they are the free squares. Each row must then start and end with a visible character.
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
    board: Board,
    text: &'a str,
    walls: &'a str,
    are_spaces_squares: bool,
    is_origin_top: bool,
}

impl<'a> Level<'a> {
    /// Checks and measures a level of `.` for free and `#` for blocked.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownCharacter`], [`Error::MisalignedLevel`], [`Error::RaggedLevel`],
    /// [`Error::SpacesAsSquares`] or [`Error::EmptyLevel`].
    pub const fn parse(text: &'a str) -> Result<Self, Error> {
        Self::measure(text, "#", Some("."))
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
    /// a square. So a table such as `0,1,0` is not taken for a drawing.
    pub const fn parse_with_walls(text: &'a str, walls: &'a str) -> Result<Self, Error> {
        Self::measure(text, walls, None)
    }

    const fn measure(text: &'a str, walls: &'a str, floor: Option<&str>) -> Result<Self, Error> {
        let mut rest = text.as_bytes();
        let (mut line, mut column) = (1_u32, 1_u32);
        let mut outline = Outline::NEW;
        let mut has_ended = false;
        while !has_ended {
            // The end of the text gives one more line end, which closes the last row.
            has_ended = rest.is_empty();
            let character = take_character(&mut rest);
            match (class_of(character), meaning_of(character, walls, floor)) {
                (Class::Invisible, _) => continue,
                (Class::Space, _) => outline.add_space(character),
                (Class::LineEnd, _) => {
                    outline.end_line(line);
                    line = line.saturating_add(1);
                    column = 0;
                }
                (_, Meaning::Wall) => outline.add_square(character, false, line),
                (Class::Visible, Meaning::Free) => outline.add_square(character, true, line),
                // In the first row, punctuation would show that the text is a table or a list.
                (_, Meaning::Free) if outline.height > 0 => {
                    outline.add_square(character, true, line)
                }
                _ if floor.is_some() => return Err(Error::UnknownCharacter { line, column }),
                _ => return Err(Error::UnfitCharacter { line, column }),
            }
            column = column.saturating_add(1);
        }
        match outline.finish(contains(walls, ' '), floor.is_none()) {
            Ok((board, are_spaces_squares)) => {
                Ok(Self { board, text, walls, are_spaces_squares, is_origin_top: false })
            }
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
        self.board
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
        Blockers::from_words(self.board, words.as_ref())?;
        self.write(bits::take(&mut words.as_mut(), blockers_len(self.board)));
        Blockers::from_words(self.board, words)
    }

    /// Sets or clears each square's bit. The board must be small enough to search.
    pub(crate) const fn write(&self, plane: &mut [u64]) {
        let mut cursor = Cursor::new(self);
        while let Some(DrawnSquare { square, drawn }) = cursor.next() {
            bits::set(plane, bits::square_of(self.board, square), contains(self.walls, drawn));
        }
    }
}

/// A square, and the character that it is drawn with.
struct DrawnSquare {
    square: Point,
    drawn: char,
}

/// Walks over the squares of a level and their characters. An `Iterator` would not be `const`.
struct Cursor<'a> {
    level: &'a Level<'a>,
    rest: &'a [u8],
    x: u32,
    /// It counts from the first row of the text, wherever y = 0 is.
    row: u32,
}

impl<'a> Cursor<'a> {
    const fn new(level: &'a Level<'a>) -> Self {
        Self { level, rest: level.text.as_bytes(), x: 0, row: 0 }
    }

    const fn next(&mut self) -> Option<DrawnSquare> {
        let Self { level: Level { board, are_spaces_squares, is_origin_top, .. }, x, row, .. } =
            *self;
        while row < board.height() && !self.rest.is_empty() {
            let mut character = take_character(&mut self.rest);
            let is_square = match class_of(character) {
                Class::LineEnd | Class::Invisible => false,
                // The spaces before a row only indent it.
                Class::Space => {
                    character = ' ';
                    *are_spaces_squares && x > 0
                }
                _ => true,
            };
            if is_square {
                self.x += 1;
                if self.x == board.width() {
                    self.x = 0;
                    self.row += 1;
                }
                let y = if *is_origin_top { row } else { board.height() - 1 - row };
                return Some(DrawnSquare { square: Point::new(x, y), drawn: character });
            }
        }
        None
    }
}
