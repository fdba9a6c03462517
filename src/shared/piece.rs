//! Pieces, as lists of jumps.

use crate::shared::{max, min};

/// One move, as an offset from the square that it starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The change of column.
    pub dx: i32,
    /// The change of row.
    pub dy: i32,
}

impl Jump {
    /// The jump of `dx` columns and `dy` rows.
    #[must_use]
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }
}

/// How a piece moves.
///
/// Two pieces are equal if they are the same named piece or leaper, or the same list in order.
///
/// ```
/// use knight_distance::search::{Jump, Piece};
///
/// const ANTELOPE: Piece = Piece::leaper(3, 4);
/// const PAWN: Piece = Piece::from_jumps(&[Jump::new(0, 1)]);
/// assert_eq!((ANTELOPE.jumps().len(), PAWN.jumps().len()), (8, 1));
///
/// let jumps = [Piece::KNIGHT.jumps(), Piece::CAMEL.jumps()].concat();
/// let gnu = Piece::from_jumps(&jumps);
/// assert_eq!(gnu.jumps().len(), 16);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece<'a>(pub(crate) Kind<'a>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind<'a> {
    /// Has a kind of its own so that the search can be compiled for its jumps.
    Knight,
    Horse,
    /// A leaper along a line or a diagonal.
    FourWay([Jump; 4]),
    EightWay([Jump; 8]),
    Listed(&'a [Jump]),
}

/// The crate's one list of the knight's jumps.
pub const KNIGHT_JUMPS: [Jump; 8] = eight_ways(1, 2);

impl Piece<'static> {
    /// The (1, 2)-leaper.
    pub const KNIGHT: Self = Self::leaper(1, 2);
    /// The (1, 3)-leaper.
    pub const CAMEL: Self = Self::leaper(1, 3);
    /// The (2, 3)-leaper.
    pub const ZEBRA: Self = Self::leaper(2, 3);
    /// The (1, 4)-leaper.
    pub const GIRAFFE: Self = Self::leaper(1, 4);
    /// The xiangqi horse: a knight that a blocker on its orthogonal first step stops. Its
    /// distances are not symmetric.
    pub const HORSE: Self = Self(Kind::Horse);
    /// The shogi knight, which jumps only forward, to (±1, +2). Its distances are not symmetric.
    pub const SHOGI_KNIGHT: Self = Self::from_jumps(&[Jump::new(-1, 2), Jump::new(1, 2)]);

    /// The piece that jumps `m` squares along one axis and `n` along the other, in any direction.
    #[must_use]
    pub const fn leaper(m: u32, n: u32) -> Self {
        // A jump of `i32::MAX` already leaves every board that can be searched.
        let clamped = (min(m, i32::MAX as u32), min(n, i32::MAX as u32));
        let (m, n) = (min(clamped.0, clamped.1) as i32, max(clamped.0, clamped.1) as i32);
        Self(match (m, n) {
            (1, 2) => Kind::Knight,
            _ if m == 0 || m == n => Kind::FourWay(four_ways(m, n)),
            _ => Kind::EightWay(eight_ways(m, n)),
        })
    }
}

impl<'a> Piece<'a> {
    /// The piece that has exactly these one-way jumps. Repeats and (0, 0) change no answer.
    #[must_use]
    pub const fn from_jumps(jumps: &'a [Jump]) -> Self {
        Self(Kind::Listed(jumps))
    }

    /// The jumps that the piece has on an empty board, in no promised order.
    ///
    /// A list knows nothing of legs: a piece made from those of the horse jumps like a knight.
    #[must_use]
    pub const fn jumps(&self) -> &[Jump] {
        match &self.0 {
            Kind::Knight | Kind::Horse => &KNIGHT_JUMPS,
            Kind::FourWay(jumps) => jumps,
            Kind::EightWay(jumps) => jumps,
            Kind::Listed(jumps) => jumps,
        }
    }
}

const fn four_ways(m: i32, n: i32) -> [Jump; 4] {
    [Jump::new(m, n), Jump::new(-n, m), Jump::new(-m, -n), Jump::new(n, -m)]
}

/// Four pairs, each of a jump to the left and its mirror image. `m` and `n` are positive.
const fn eight_ways(m: i32, n: i32) -> [Jump; 8] {
    let (a, b) = (Jump::new(m, n), Jump::new(m, -n));
    let (c, d) = (Jump::new(n, m), Jump::new(n, -m));
    [mirrored(a), a, mirrored(b), b, mirrored(c), c, mirrored(d), d]
}

const fn mirrored(jump: Jump) -> Jump {
    Jump::new(-jump.dx, jump.dy)
}
