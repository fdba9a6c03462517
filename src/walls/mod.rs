//! A board with walls: as bits, as text, and the rules for a single move on it. `Searcher`, `SmallBoard`
//! and `Table` are built on this.

pub mod bits;
mod blockers;
mod direction;
mod legal_moves;
#[allow(missing_docs, reason = "its `drawing` is public only for the command line")]
mod level;
mod path_count;
mod picture;
mod terrain;

pub use blockers::{Blockers, blockers_len};
pub use direction::Direction;
pub use legal_moves::{LegalMoves, Toward};
pub use level::{Level, drawing};
pub use path_count::PathCount;
pub use picture::Picture;
pub use terrain::{Terrain, moved};
