//! A board with blockers, drawn as text.

use crate::map::{Blockers, bits, blockers_len};
use crate::shared::{Board, Error};

/// A board drawn as rows of `.` for free and `#` for blocked, with the highest y first.
///
/// Any line ends, blank lines, a byte order mark, indentation and spaces between the squares make no
/// difference.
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
}

impl<'a> Level<'a> {
    /// Checks `text` and measures it.
    ///
    /// # Errors
    ///
    /// [`Error::UnknownCharacter`], [`Error::RaggedLevel`] or [`Error::EmptyLevel`]. And
    /// [`Error::SpacesAsSquares`] if there are spaces but no `.`, since the spaces are then surely
    /// meant as squares.
    pub const fn parse(text: &'a str) -> Result<Self, Error> {
        let (mut rest, mut line, mut column) = (text.as_bytes(), 1_u32, 0_u32);
        let (mut width, mut height, mut in_row) = (0, 0_u32, 0_u32);
        let (mut has_free, mut has_spaces, mut ragged) = (false, false, None);
        loop {
            let symbol = Symbol::take(&mut rest);
            column = column.saturating_add(!matches!(symbol, Symbol::Invisible) as u32);
            match symbol {
                Symbol::Square { is_blocked } => {
                    in_row = in_row.saturating_add(1);
                    has_free |= !is_blocked;
                }
                Symbol::Space => has_spaces = true,
                Symbol::Invisible => {}
                Symbol::Unknown => return Err(Error::UnknownCharacter { line, column }),
                Symbol::LineEnd | Symbol::End => {
                    if width == 0 {
                        width = in_row;
                    } else if in_row != width && in_row != 0 && ragged.is_none() {
                        ragged = Some(Error::RaggedLevel { line, needed: width, found: in_row });
                    }
                    height = height.saturating_add((in_row != 0) as u32);
                    (line, column, in_row) = (line.saturating_add(1), 0, 0);
                }
            }
            if matches!(symbol, Symbol::End) {
                break;
            }
        }
        match (Board::new(width, height), ragged) {
            (Err(_), _) => Err(Error::EmptyLevel),
            _ if has_spaces && !has_free => Err(Error::SpacesAsSquares),
            (_, Some(error)) => Err(error),
            (Ok(board), None) => Ok(Self { board, text }),
        }
    }

    /// The board that the level covers.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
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
        Blockers::from_words(self.board, words.as_ref())?;
        self.write(bits::take(&mut words.as_mut(), blockers_len(self.board)));
        Blockers::from_words(self.board, words)
    }

    /// Sets or clears each square's bit. The board must be small enough to search.
    pub(crate) const fn write(&self, plane: &mut [u64]) {
        let (mut rest, width) = (self.text.as_bytes(), self.board.width());
        let (mut x, mut rows_left) = (0, self.board.height());
        while rows_left > 0 && !rest.is_empty() {
            if let Symbol::Square { is_blocked } = Symbol::take(&mut rest) {
                bits::set(plane, (rows_left - 1) * width + x, is_blocked);
                (x, rows_left) =
                    if x + 1 == width { (0, rows_left - 1) } else { (x + 1, rows_left) };
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Symbol {
    Square { is_blocked: bool },
    Space,
    Invisible,
    LineEnd,
    End,
    Unknown,
}

impl Symbol {
    /// Removes the first symbol from UTF-8 `text`. It matches bytes because `chars` is not `const`.
    const fn take(text: &mut &[u8]) -> Self {
        let (symbol, rest) = match *text {
            [] => (Self::End, *text),
            [mark @ (b'.' | b'#'), rest @ ..] => (Self::Square { is_blocked: *mark == b'#' }, rest),
            // CRLF, LF, CR, and Unicode's next line, line separator and paragraph separator.
            [b'\r', b'\n', rest @ ..]
            | [b'\n' | b'\r', rest @ ..]
            | [0xC2, 0x85, rest @ ..]
            | [0xE2, 0x80, 0xA8 | 0xA9, rest @ ..] => (Self::LineEnd, rest),
            // A space, a tab, and the no-break and the full-width space.
            [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] | [0xE3, 0x80, 0x80, rest @ ..] => {
                (Self::Space, rest)
            }
            // A byte order mark, a space of no width, and the Ctrl-Z that ends old Windows files.
            [0xEF, 0xBB, 0xBF, rest @ ..] | [0xE2, 0x80, 0x8B, rest @ ..] | [0x1A, rest @ ..] => {
                (Self::Invisible, rest)
            }
            [_, rest @ ..] => (Self::Unknown, rest),
        };
        *text = rest;
        symbol
    }
}
