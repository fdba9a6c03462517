//! Pieces, as lists of jumps.

use super::{Error, MoveSet, Steps, max, min};
use core::fmt;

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
    #[inline]
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }

    #[inline]
    pub(crate) const fn is_zero(self) -> bool {
        self.dx | self.dy == 0
    }

    /// The jump that undoes this one. `i32::MIN` stays as it is, and leaves every board either way.
    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        Self::new(self.dx.wrapping_neg(), self.dy.wrapping_neg())
    }
}

/// How a piece moves.
///
/// Two pieces are equal if they are the same named piece or leaper, or the same lists in order.
///
/// ```
/// use knight_distance::{Jump, Piece};
///
/// const ANTELOPE: Piece = Piece::leaper(3, 4);
/// const PAWN: Piece = Piece::from_jumps(&[Jump::new(0, 1)]);
/// assert_eq!((ANTELOPE.jumps().len(), PAWN.jumps().len()), (8, 1));
///
/// let jumps = [Piece::KNIGHT.jumps(), Piece::CAMEL.jumps()].concat();
/// let gnu = Piece::from_jumps(&jumps);
/// assert_eq!(gnu.jumps().len(), 16);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece<'a> {
    pub(crate) moves: MoveSet<'a>,
    pub(crate) captures: bool,
    /// What [`jumps`](Self::jumps) lends out for a leaper. No search reads it.
    leaper_jumps: [Jump; 8],
}

/// The crate's one list of the knight's jumps.
pub const KNIGHT_JUMPS: [Jump; 8] = leaper_jumps(1, 2);

/// The leg of each of `KNIGHT_JUMPS`: one step along its longer axis.
pub const HORSE_LEGS: [&[Jump]; 8] = {
    let (up, down): (&[Jump], &[Jump]) = (&[Jump::new(0, 1)], &[Jump::new(0, -1)]);
    let (left, right): (&[Jump], &[Jump]) = (&[Jump::new(-1, 0)], &[Jump::new(1, 0)]);
    [up, up, down, down, left, right, left, right]
};

impl Piece<'static> {
    /// The (1, 2)-leaper.
    pub const KNIGHT: Self = Self::leaper(1, 2);
    /// The (1, 3)-leaper.
    pub const CAMEL: Self = Self::leaper(1, 3);
    /// The (2, 3)-leaper.
    pub const ZEBRA: Self = Self::leaper(2, 3);
    /// The (1, 4)-leaper.
    pub const GIRAFFE: Self = Self::leaper(1, 4);
    /// The (0, 1)-leaper, which moves one square up, down, left or right.
    pub const WAZIR: Self = Self::leaper(0, 1);
    /// The xiangqi horse: a knight that a blocker on its orthogonal first step stops. Its
    /// distances are not symmetric.
    pub const HORSE: Self = Self::of(MoveSet::Horse);
    /// The xiangqi elephant: a (2, 2)-leaper that a blocker on the square in between stops. It
    /// knows no river, so block the far half of the board to keep it on its own side.
    pub const ELEPHANT: Self = {
        const JUMPS: [Jump; 4] = leaper_jumps(2, 2);
        const LEGS: [Jump; 4] = leaper_jumps(1, 1);
        Self::of(MoveSet::Listed {
            jumps: &JUMPS,
            legs: &[&[LEGS[0]], &[LEGS[1]], &[LEGS[2]], &[LEGS[3]]],
        })
    };
    /// The shogi knight, which jumps only forward, to (±1, +2). Its distances are not symmetric.
    pub const SHOGI_KNIGHT: Self = Self::from_jumps(&[Jump::new(-1, 2), Jump::new(1, 2)]);
    /// The king, which steps to any of the eight squares around it.
    pub const KING: Self = {
        const JUMPS: [Jump; 8] = {
            let ([a, b, c, d], [e, f, g, h]) = (leaper_jumps(0, 1), leaper_jumps(1, 1));
            [a, b, c, d, e, f, g, h]
        };
        Self::from_jumps(&JUMPS)
    };

    /// The piece that jumps `m` squares along one axis and `n` along the other, in any direction.
    #[inline]
    #[must_use]
    pub const fn leaper(m: u32, n: u32) -> Self {
        // A jump of `i32::MAX` already leaves every board that can be searched.
        let longest = i32::MAX as u32;
        let (m, n) = (min(min(m, n), longest), min(max(m, n), longest));
        Self { leaper_jumps: leaper_jumps(m as i32, n as i32), ..Self::of(MoveSet::Leaper(m, n)) }
    }
}

impl<'a> Piece<'a> {
    /// The piece that has exactly these one-way jumps. Repeats and (0, 0) change no answer.
    ///
    /// A list of steps to neighbouring squares has a faster search on a `SmallBoard`. In firmware,
    /// make the piece in a `const`, so that only its own search is linked.
    #[inline]
    #[must_use]
    pub const fn from_jumps(jumps: &'a [Jump]) -> Self {
        Self::of(match Steps::of(jumps) {
            Some(steps) => MoveSet::Steps { steps, jumps },
            None => MoveSet::Listed { jumps, legs: &[] },
        })
    }

    /// A lame leaper: it can make `jumps[i]` only if each square in `legs[i]` is on the board and
    /// free. A leg, like a jump, is an offset from the square that the move starts on.
    ///
    /// List a jump twice if either of two sets of legs will do.
    ///
    /// ```
    /// use knight_distance::{Jump, Piece};
    ///
    /// // Two of the eight moves of janggi's elephant: one step straight, then two diagonally.
    /// let jumps = [Jump::new(2, 3), Jump::new(-2, 3)];
    /// let legs: [&[Jump]; 2] =
    ///     [&[Jump::new(0, 1), Jump::new(1, 2)], &[Jump::new(0, 1), Jump::new(-1, 2)]];
    /// assert_eq!(Piece::with_legs(&jumps, &legs)?.jumps(), jumps);
    /// # Ok::<(), knight_distance::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::LengthMismatch`] unless `legs` has one entry for each jump.
    #[inline]
    pub const fn with_legs(jumps: &'a [Jump], legs: &'a [&'a [Jump]]) -> Result<Self, Error> {
        if legs.len() != jumps.len() {
            return Err(Error::LengthMismatch { needed: jumps.len(), found: legs.len() });
        }
        Ok(Self::of(MoveSet::Listed { jumps, legs }))
    }

    /// The same piece, but its last move may land on a blocked square.
    ///
    /// This differs from freeing the target, which would also stop it from blocking legs.
    #[inline]
    #[must_use]
    pub const fn capturing(self) -> Self {
        Self { captures: true, ..self }
    }

    #[inline]
    const fn of(moves: MoveSet<'a>) -> Self {
        Self { moves, captures: false, leaper_jumps: [Jump::new(0, 0); 8] }
    }

    /// The jumps of the piece. A list keeps its order, and moves always come in this order.
    ///
    /// They do not include its [`legs`](Self::legs), so a piece made from the horse's jumps moves like a knight.
    #[must_use]
    pub const fn jumps(&self) -> &[Jump] {
        match self.moves {
            MoveSet::Leaper(..) if self.moves.len() == 4 => self.leaper_jumps.split_at(4).0,
            MoveSet::Leaper(..) => &self.leaper_jumps,
            MoveSet::Horse => &KNIGHT_JUMPS,
            MoveSet::Steps { jumps, .. } | MoveSet::Listed { jumps, .. } => jumps,
        }
    }

    /// Whether its last move may land on a blocked square. See [`capturing`](Self::capturing).
    #[inline]
    #[must_use]
    pub const fn captures(&self) -> bool {
        self.captures
    }

    /// The squares that must be free for `jumps()[index]`, as offsets from the square that the move
    /// starts on. There are none for a leaper, or for an index past the last jump.
    #[inline]
    #[must_use]
    pub const fn legs(&self, index: usize) -> &'a [Jump] {
        self.moves.legs(index)
    }
}

impl fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Piece")
            .field("moves", &self.moves)
            .field("captures", &self.captures)
            .finish()
    }
}

#[inline]
const fn leaper_jumps<const COUNT: usize>(m: i32, n: i32) -> [Jump; COUNT] {
    let mut jumps = [Jump::new(0, 0); COUNT];
    let mut index = 0;
    while index < COUNT {
        jumps[index] = leaper_jump(m, n, index);
        index += 1;
    }
    jumps
}

/// The jump at `index` of the (m, n)-leaper, where `0 <= m <= n`.
///
/// Among eight jumps, bit 0 of the index chooses left or right, bit 1 up or down, and bit 2 whether
/// the longer side lies along y or along x. Four jumps are quarter turns of the first.
#[inline]
pub const fn leaper_jump(m: i32, n: i32, index: usize) -> Jump {
    let (is_turned, is_left, is_down) = if m == 0 || m == n {
        (index & 1 == 1, index == 1 || index == 2, index >= 2)
    } else {
        (index >= 4, index & 1 == 0, index & 2 == 2)
    };
    let (across, up) = if is_turned { (n, m) } else { (m, n) };
    Jump::new(if is_left { -across } else { across }, if is_down { -up } else { up })
}
