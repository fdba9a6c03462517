//! A board with blockers, and the rules for a single move on it. `Searcher`, `SmallBoard` and `Table`
//! are built on this layer.

pub mod bits;
mod blockers;
mod direction;
mod legal_moves;
mod level;
mod terrain;

pub use blockers::{Blockers, blockers_len};
pub use direction::Direction;
pub use legal_moves::{LegalMoves, Toward};
pub use level::Level;
pub use terrain::{Terrain, moved};
