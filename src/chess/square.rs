//! The 64 squares, by name.

use crate::shared::{Board, Error, Point};
use core::fmt;
use core::str::FromStr;

macro_rules! squares {
    ($($name:ident)*) => {
        /// A square of the 8×8 board.
        ///
        /// `square as u8` is its index: a1 is 0, b1 is 1 and h8 is 63, as in `shakmaty`,
        /// `cozy-chess` and `chess`.
        ///
        /// ```
        /// use knight_distance::{Point, chess::Square};
        ///
        /// assert_eq!("E4".parse(), Ok(Square::E4));
        /// assert_eq!(Square::from_index(28), Some(Square::E4));
        /// assert_eq!(Square::E4.to_string(), "e4");
        /// assert_eq!(Point::from(Square::E4), Point::new(4, 3));
        /// assert_eq!(Square::try_from(Point::new(4, 3)), Ok(Square::E4));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")] $name,)*
        }

        impl Square {
            /// Every square, in the order of their indices.
            pub const ALL: [Self; 64] = [$(Self::$name),*];

            /// The square with this index, or `None` above 63.
            #[inline]
            #[must_use]
            pub const fn from_index(index: u8) -> Option<Self> {
                // A `match` compiles to one comparison, where `ALL[index]` would keep a table.
                $(const $name: u8 = Square::$name as u8;)*
                match index {
                    $($name => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The same square as a [`Point`]. Unlike `From`, this works in constants.
    #[inline]
    #[must_use]
    pub const fn point(self) -> Point {
        Point::new(self as u32 % 8, self as u32 / 8)
    }

    /// The name in lower case, as in `"e4"`. Firmware can log this without linking in `core::fmt`.
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        // One string of all names is 128 bytes. A `&str` for each square would add 512 more.
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        let Some((_, rest)) = NAMES.split_at_checked(2 * self as usize) else { return "" };
        let Some((name, _)) = rest.split_at_checked(2) else { return "" };
        name
    }

    /// The bitboard that holds only this square.
    #[inline]
    #[must_use]
    pub const fn bit(self) -> u64 {
        1 << self as u8
    }
}

impl From<Square> for Point {
    #[inline]
    fn from(square: Square) -> Self {
        square.point()
    }
}

impl TryFrom<Point> for Square {
    type Error = Error;

    /// Fails with [`Error::OffBoard`] outside the 8×8 board.
    #[inline]
    fn try_from(point: Point) -> Result<Self, Error> {
        Board::CHESS.check(point)?;
        Self::from_index((8 * point.y + point.x) as u8).ok_or(Error::NotASquare)
    }
}

impl FromStr for Square {
    type Err = Error;

    /// Reads a file in either case and a rank, or fails with [`Error::NotASquare`].
    fn from_str(name: &str) -> Result<Self, Error> {
        let &[file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] = name.as_bytes() else {
            return Err(Error::NotASquare);
        };
        Point::new((file.to_ascii_lowercase() - b'a').into(), (rank - b'1').into()).try_into()
    }
}

impl fmt::Display for Square {
    /// Prints the name in lower case, as in `e4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
