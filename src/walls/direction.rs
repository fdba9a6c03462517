//! Following moves forward or backward.

use crate::shared::piece::Jump;

/// Which way a search follows the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// From a square to those that it can move to.
    Forward,
    /// From a square to those that can move to it.
    Backward,
}

impl Direction {
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }

    /// The offset that a search takes for `jump`.
    #[inline]
    pub const fn jump(self, jump: Jump) -> Jump {
        match self {
            Self::Forward => jump,
            Self::Backward => jump.reversed(),
        }
    }

    /// The offset to a `leg` of `jump`, from the square that a search stands on. Going backward, that
    /// is where the move ends. An offset that saturates is off every board, as the true one would be.
    #[inline]
    pub const fn leg(self, jump: Jump, leg: Jump) -> Jump {
        match self {
            Self::Forward => leg,
            Self::Backward => {
                Jump::new(leg.dx.saturating_sub(jump.dx), leg.dy.saturating_sub(jump.dy))
            }
        }
    }
}
